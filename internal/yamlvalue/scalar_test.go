package yamlvalue

import (
	"errors"
	"math"
	"strconv"
	"testing"
)

// Decode is tested through its two targets, in packages levels and value.
func TestParseScalar(t *testing.T) {
	for _, test := range []struct {
		text string
		kind Kind
		bits int
		want Scalar
		err  error
	}{
		{text: " On", kind: Bool, want: Scalar{Int: 1}},
		{text: "NO", kind: Bool},
		{text: "1", kind: Bool, err: strconv.ErrSyntax},
		{text: "010", kind: Int, bits: 64, want: Scalar{Int: 10}},
		{text: "-0x80", kind: Int, bits: 8, want: Scalar{Int: -128}},
		{text: "128", kind: Int, bits: 8, err: strconv.ErrRange},
		{text: "1_0e2", kind: Int, bits: 64, want: Scalar{Int: 1000}},
		{text: "9007199254740993.0", kind: Int, bits: 64, want: Scalar{Int: 1<<53 + 1}},
		{text: "9007199254740993.5", kind: Int, bits: 64, err: strconv.ErrSyntax},
		{text: "1e999999999", kind: Int, bits: 64, err: strconv.ErrSyntax},
		{text: "18446744073709551615", kind: Uint, bits: 64, want: Scalar{Int: -1}},
		{text: "18446744073709551616", kind: Uint, bits: 64, err: strconv.ErrRange},
		{text: "-1", kind: Uint, bits: 64, err: strconv.ErrRange},
		{text: "-.Inf", kind: Float, bits: 64, want: Scalar{Float: math.Inf(-1)}},
		{text: "0.1", kind: Float, bits: 32, want: Scalar{Float: float64(float32(0.1))}},
		{text: "1e39", kind: Float, bits: 32, err: strconv.ErrRange},
		{text: " As Is ", kind: Text, want: Scalar{Text: " As Is "}},
	} {
		got, err := ParseScalar(test.text, test.kind, test.bits)
		if !errors.Is(err, test.err) || err == nil && got != test.want {
			t.Errorf("%q: got %+v, %v; want %+v, %v", test.text, got, err, test.want, test.err)
		}
	}
}
