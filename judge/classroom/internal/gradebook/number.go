package gradebook

import (
	"math"
	"strconv"
	"strings"
)

// parseNumber reads a number as Canvas does: the last point or comma begins the fraction.
func parseNumber(cell string) (float64, bool) {
	cell = strings.ReplaceAll(cell, " ", "")
	if strings.Trim(cell, "0123456789.,eE+-") != "" {
		return 0, false
	}
	if last := strings.LastIndexAny(cell, ".,"); last >= 0 {
		cell = strings.NewReplacer(".", "", ",", "").Replace(cell[:last]) + "." + cell[last+1:]
	}
	number, err := strconv.ParseFloat(cell, 64)
	return number, err == nil
}

// parseMaximum refuses "1,000", which may be one or a thousand.
func parseMaximum(cell string) (float64, bool) {
	number, ok := parseNumber(cell)
	last := strings.LastIndexAny(cell, ".,")
	return number, ok && number >= 0 && (last < 0 || len(cell)-last != len(",000"))
}

// Round rounds to the hundredths that both platforms show. Halves round up, even
// where the nearest float64 is just below one.
//
//go:noinline // for size
func Round(points float64) float64 { return math.Round(float64(points*100)+1e-7) / 100 }

func format(points float64) string { return strconv.FormatFloat(Round(points), 'f', -1, 64) }

// scale returns a grade out of another maximum, or as it is if that is 0.
func (c Column) scale(points, outOf float64) float64 {
	if outOf == 0 || c.Max == 0 {
		return points
	}
	return Round(points * outOf / c.Max)
}
