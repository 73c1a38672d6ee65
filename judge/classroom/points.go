package classroom

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
)

// Points are a number of points, counted in hundredths so that sums are exact.
// In JSON they are a decimal number, such as 7.5.
type Points int64

// Point is one whole point.
const Point Points = 100

func whole(score int) Points { return Points(score) * Point }

// Scale returns p × to ÷ from, rounded to a hundredth. Halves round away from
// zero, as a spreadsheet's do. from must be positive.
func (p Points) Scale(to, from Points) Points {
	n := new(big.Int).Mul(big.NewInt(int64(p)), big.NewInt(int64(to)))
	n.Add(n, big.NewInt(int64(n.Sign())*int64(from/2)))
	return Points(n.Quo(n, big.NewInt(int64(from))).Int64())
}

// String returns p with a decimal point and no trailing zeros: "7", "7.5" or "-0.25".
func (p Points) String() string {
	if p < 0 {
		return "-" + (-p).String()
	}
	return strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%d.%02d", p/Point, p%Point), "0"), ".")
}

// MarshalJSON writes p as a decimal number.
func (p Points) MarshalJSON() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalJSON reads a decimal number.
func (p *Points) UnmarshalJSON(data []byte) error {
	number, err := strconv.ParseFloat(string(data), 64)
	if err != nil || math.Abs(number) > 1e12 {
		return fmt.Errorf("%.20s is not a number of points", data)
	}
	*p = Points(math.Round(number * float64(Point)))
	return nil
}
