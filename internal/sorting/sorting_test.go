package sorting

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestEqualElementsEndUpWherePackageSlicesPutsThem(t *testing.T) {
	type item struct{ key, place int }
	byKey := func(a, b item) int { return a.key - b.key }
	random := rand.New(rand.NewPCG(1, 2))
	for size := range 200 {
		items := make([]item, size)
		for i := range items {
			items[i] = item{random.IntN(10), i}
		}
		sorted, stable := slices.Clone(items), slices.Clone(items)
		Sort(sorted, byKey)
		Stable(stable, byKey)
		if want := slices.SortedFunc(slices.Values(items), byKey); !slices.Equal(sorted, want) {
			t.Fatalf("Sort(%v) = %v, want %v", items, sorted, want)
		}
		want := slices.SortedStableFunc(slices.Values(items), byKey)
		if !slices.Equal(stable, want) {
			t.Fatalf("Stable(%v) = %v, want %v", items, stable, want)
		}
		if got := Sorted(slices.Values(items), byKey); !slices.Equal(got, want) {
			t.Fatalf("Sorted(%v) = %v, want %v", items, got, want)
		}
	}
}
