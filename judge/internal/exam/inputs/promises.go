package inputs

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/internal/lazy"
	"github.com/judge/judge/levels"
)

// upperBound matches the usual ways of saying that something is no larger than a number.
var upperBound = lazy.Regexp(`(?i)(\b(at most|up to|below|under|less than|fewer than|max(imum)?( of| is)?|(no|not|none|never)\b[^.;]{0,40}?(than|exceeds?|above|over|beyond))|` +
	`\b(between|from) -?[0-9,]+ (and|to)|[0-9] ?(to|\.\.)|<=?|≤) ?(?P<number>10\^[0-9]+|[0-9](,?[0-9])*|(an?|one|ten) (hundred|thousand|million|billion))`)

var strictBound = lazy.Regexp(`(?i)^(below|under|less|fewer|< ?[^=])`)

// promises returns the upper bounds in a statement that are promises about the
// input, though it is not clear about which part of it. A bound that the reference
// mentions is a rule of the task instead, and one in read has its place already.
func promises(statement string, reference Constants, read []map[string]*levels.Input) []int64 {
	const least = 10 // the random cases are past smaller ones already
	var placed []float64
	for _, inputs := range read {
		placed = append(placed, endsIn(inputs)...)
	}
	var bounds []int64
	for _, match := range upperBound().FindAllStringSubmatch(statement, -1) {
		n := parseAmount(strings.ToLower(match[upperBound().SubexpIndex("number")]))
		near := func(other float64) bool { return math.Abs(other-n) <= 1 }
		if least <= n && n <= 1e15 && !slices.ContainsFunc(reference.Numbers, near) && !slices.ContainsFunc(placed, near) {
			if strictBound().MatchString(match[0]) {
				n--
			}
			bounds = append(bounds, int64(n))
		}
	}
	return bounds
}

func parseAmount(text string) float64 {
	if exponent, ok := strings.CutPrefix(text, "10^"); ok {
		text = "1e" + exponent
	}
	if count, unit, ok := strings.Cut(text, " "); ok {
		n := map[string]float64{"hundred": 1e2, "thousand": 1e3, "million": 1e6, "billion": 1e9}[unit]
		if count == "ten" {
			n *= 10
		}
		return n
	}
	n, _ := strconv.ParseFloat(strings.ReplaceAll(text, ",", ""), 64)
	return n
}

// endsIn returns the upper ends of all the ranges in inputs.
func endsIn(inputs map[string]*levels.Input) (ends []float64) {
	for _, input := range inputs {
		if input == nil {
			continue
		}
		for _, r := range []*levels.Range{input.Range, input.Len, input.Rows, input.Cols} {
			if r != nil {
				ends = append(ends, parseAmount(r.Max))
			}
		}
		ends = slices.Concat(ends, endsIn(input.Fields), endsIn(map[string]*levels.Input{"each": input.Each, "keys": input.Keys}))
	}
	return ends
}
