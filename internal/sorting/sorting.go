// Package sorting sorts as package slices does, but with one copy of each algorithm.
//
// The compiler repeats the sorts of package slices for every type of element, at
// about 6 KB each in the gzipped program, which has a limit on its size. Those
// are quicker, so code that sorts while a solution runs still uses them.
package sorting

import (
	"iter"
	"slices"
	"sort"
)

// Sort is [slices.SortFunc].
//
//go:noinline // for size
func Sort[E any](s []E, cmp func(a, b E) int) {
	sort.Slice(s, func(i, j int) bool { return cmp(s[i], s[j]) < 0 })
}

// Stable is [slices.SortStableFunc].
//
//go:noinline // for size
func Stable[E any](s []E, cmp func(a, b E) int) {
	sort.SliceStable(s, func(i, j int) bool { return cmp(s[i], s[j]) < 0 })
}

// Sorted is [slices.SortedStableFunc].
func Sorted[E any](seq iter.Seq[E], cmp func(a, b E) int) []E {
	s := slices.Collect(seq)
	Stable(s, cmp)
	return s
}
