package yamlvalue

import (
	"math"
	"math/big"
	"strconv"
	"strings"
)

// A Scalar is a boolean, a number or a text. Only the field for its Kind is set.
type Scalar struct {
	Int   int64 // also the bits of a Uint, and a Bool as 0 or 1
	Float float64
	Text  string
}

// ParseScalar reads text as a scalar of the given kind and, for a number, size in
// bits. Its errors are strconv.ErrSyntax and strconv.ErrRange, possibly wrapped.
func ParseScalar(text string, kind Kind, bits int) (Scalar, error) {
	if kind == Text {
		return Scalar{Text: text}, nil
	}
	word := strings.ToLower(strings.TrimSpace(text))
	switch kind {
	case Bool:
		return parseBool(word)
	case Float:
		f, err := strconv.ParseFloat(floatSpelling.Replace(word), bits)
		return Scalar{Float: f}, err
	}
	n, ok := parseInteger(word)
	if !ok {
		return Scalar{}, strconv.ErrSyntax
	}
	if kind == Int {
		i, err := strconv.ParseInt(n.String(), 10, bits)
		return Scalar{Int: i}, err
	}
	if n.Sign() < 0 || n.BitLen() > bits {
		return Scalar{}, strconv.ErrRange
	}
	return Scalar{Int: int64(n.Uint64())}, nil
}

// floatSpelling turns YAML's floats into Go's.
var floatSpelling = strings.NewReplacer("_", "", ".inf", "inf", ".nan", "nan")

func parseBool(word string) (Scalar, error) {
	switch word {
	case "true", "yes", "on":
		return Scalar{Int: 1}, nil
	case "false", "no", "off":
		return Scalar{}, nil
	}
	return Scalar{}, strconv.ErrSyntax
}

// parseInteger accepts 007, 1_000, 0xff, 3.0 and 1e6.
func parseInteger(word string) (*big.Int, bool) {
	word = strings.ReplaceAll(word, "_", "")
	for _, base := range []int{10, 0} {
		if n, ok := new(big.Int).SetString(word, base); ok {
			return n, true
		}
	}
	f, err := strconv.ParseFloat(word, 64)
	if err != nil || f != math.Trunc(f) || math.IsInf(f, 0) {
		return nil, false
	}
	// Above 2^53 a float64 has lost digits, so read them again.
	if math.Abs(f) >= 1<<53 {
		if exact, ok := new(big.Rat).SetString(word); ok {
			return exact.Num(), exact.IsInt()
		}
	}
	n, _ := big.NewFloat(f).Int(nil)
	return n, true
}
