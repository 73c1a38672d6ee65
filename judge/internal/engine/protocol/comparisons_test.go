package protocol

import (
	"math"
	"reflect"
	"testing"

	"github.com/judge/judge/judge/internal/value"
)

var someComparisons = []Comparison{
	{0, value.Value{Kind: value.Int, Int: math.MinInt64}, value.Value{Kind: value.Int, Int: 7}},
	{1, value.Value{Kind: value.Uint, Int: -1}, value.Value{Kind: value.Uint}},
	{200, value.Value{Kind: value.Float, Float: -0.1}, value.Value{Kind: value.Float, Float: math.Inf(1)}},
	{200, value.Text(""), value.Text("é\xff")},
}

func pack(all []Comparison) (packed []byte) {
	for _, c := range all {
		packed = c.AppendTo(packed)
	}
	return packed
}

func unpack(packed []byte) []Comparison {
	all := []Comparison{}
	for c := range Comparisons(packed).All() {
		all = append(all, *c)
	}
	return all
}

func TestComparisonsComeBackAsFarAsTheyAreWhole(t *testing.T) {
	packed, whole := pack(someComparisons), 0
	for end := range len(packed) + 1 {
		if end == len(pack(someComparisons[:whole+1])) {
			whole++
		}
		if got := unpack(packed[:end]); !reflect.DeepEqual(got, someComparisons[:whole]) {
			t.Errorf("%d bytes hold %v", end, got)
		}
	}
}

// A worker may send any bytes.
func FuzzComparisons(f *testing.F) {
	f.Add(pack(someComparisons))
	f.Add([]byte{0, byte(value.String), 1, 0}) // a length of -1
	f.Add([]byte{0, byte(value.List), 2, 2})
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, c := range unpack(data) {
			if c.X.Kind != c.Y.Kind || c.X.Kind < value.Int || c.X.Kind > value.String {
				t.Errorf("got %v", c)
			}
		}
	})
}
