package slices

import (
	"cmp"
	"iter"
)

func sortOrdered(s any)
func sortFunc(s, compare any, stable bool)
func reverse(s any)

// outgrow panics as growing a slice beyond the address space does.
func outgrow()

func Sort[S ~[]E, E cmp.Ordered](x S)                         { sortOrdered(x) }
func SortFunc[S ~[]E, E any](x S, cmp func(a, b E) int)       { sortFunc(x, cmp, false) }
func SortStableFunc[S ~[]E, E any](x S, cmp func(a, b E) int) { sortFunc(x, cmp, true) }
func Reverse[S ~[]E, E any](s S)                              { reverse(s) }

func IsSorted[S ~[]E, E cmp.Ordered](x S) bool { return IsSortedFunc(x, cmp.Compare[E]) }

func IsSortedFunc[S ~[]E, E any](x S, cmp func(a, b E) int) bool {
	end := len(x) - 1
	for end > 0 && cmp(x[end], x[end-1]) >= 0 {
		end--
	}
	return end <= 0
}

func Sorted[E cmp.Ordered](seq iter.Seq[E]) []E {
	all := Collect(seq)
	sortOrdered(all)
	return all
}

func SortedFunc[E any](seq iter.Seq[E], cmp func(E, E) int) []E {
	all := Collect(seq)
	sortFunc(all, cmp, false)
	return all
}

func SortedStableFunc[E any](seq iter.Seq[E], cmp func(E, E) int) []E {
	all := Collect(seq)
	sortFunc(all, cmp, true)
	return all
}

func BinarySearch[S ~[]E, E cmp.Ordered](x S, target E) (int, bool) {
	return BinarySearchFunc(x, target, cmp.Compare[E])
}

func BinarySearchFunc[S ~[]E, E, T any](x S, target T, cmp func(E, T) int) (int, bool) {
	below, notBelow := 0, len(x)
	for below != notBelow {
		if middle := (below + notBelow) / 2; cmp(x[middle], target) < 0 {
			below = middle + 1
		} else {
			notBelow = middle
		}
	}
	return below, below < len(x) && cmp(x[below], target) == 0
}

func first[E any](s []E, caller string) E {
	if len(s) == 0 {
		panic("slices." + caller + ": empty list")
	}
	return s[0]
}

func Min[S ~[]E, E cmp.Ordered](x S) E {
	least := first(x, "Min")
	for _, item := range x {
		least = min(least, item)
	}
	return least
}

func Max[S ~[]E, E cmp.Ordered](x S) E {
	most := first(x, "Max")
	for _, item := range x {
		most = max(most, item)
	}
	return most
}

func MinFunc[S ~[]E, E any](x S, cmp func(a, b E) int) E {
	least := first(x, "MinFunc")
	for _, item := range x[1:] {
		if cmp(item, least) < 0 {
			least = item
		}
	}
	return least
}

func MaxFunc[S ~[]E, E any](x S, cmp func(a, b E) int) E {
	most := first(x, "MaxFunc")
	for _, item := range x[1:] {
		if cmp(item, most) > 0 {
			most = item
		}
	}
	return most
}

func Contains[S ~[]E, E comparable](s S, v E) bool         { return Index(s, v) != -1 }
func ContainsFunc[S ~[]E, E any](s S, f func(E) bool) bool { return IndexFunc(s, f) != -1 }

func Index[S ~[]E, E comparable](s S, v E) int {
	for at, item := range s {
		if item == v {
			return at
		}
	}
	return -1
}

func IndexFunc[S ~[]E, E any](s S, f func(E) bool) int {
	for at, item := range s {
		if f(item) {
			return at
		}
	}
	return -1
}

func Equal[S ~[]E, E comparable](s1, s2 S) bool {
	same := len(s1) == len(s2)
	for i := 0; same && i < len(s1); i++ {
		same = s1[i] == s2[i]
	}
	return same
}

func EqualFunc[S1 ~[]E1, S2 ~[]E2, E1, E2 any](s1 S1, s2 S2, eq func(E1, E2) bool) bool {
	same := len(s1) == len(s2)
	for i := 0; same && i < len(s1); i++ {
		same = eq(s1[i], s2[i])
	}
	return same
}

func Compare[S ~[]E, E cmp.Ordered](s1, s2 S) int { return CompareFunc(s1, s2, cmp.Compare[E]) }

func CompareFunc[S1 ~[]E1, S2 ~[]E2, E1, E2 any](s1 S1, s2 S2, compare func(E1, E2) int) int {
	for i := range min(len(s1), len(s2)) {
		if order := compare(s1[i], s2[i]); order != 0 {
			return order
		}
	}
	return cmp.Compare(len(s1), len(s2))
}

func Clip[S ~[]E, E any](s S) S { return s[:len(s):len(s)] }

func Clone[S ~[]E, E any](s S) S { return append(Clip(s[:0]), s...) }

func Grow[S ~[]E, E any](s S, n int) S {
	if n < 0 {
		panic("cannot be negative")
	}
	if short := n - (cap(s) - len(s)); short > 0 {
		if short > 1<<48 {
			outgrow()
		}
		return append(s[:cap(s)], make(S, short)...)[:len(s)]
	}
	return s
}

// resize gives s the length n, growing it as append does.
func resize[S ~[]E, E any](s S, n int) S {
	if n > cap(s) {
		s = append(s[:cap(s)], make(S, n-cap(s))...)
	}
	return s[:n]
}

// shorten cuts s to length n, and zeroes what is cut off.
func shorten[S ~[]E, E any](s S, n int) S {
	clear(s[n:])
	return s[:n]
}

func Insert[S ~[]E, E any](s S, i int, v ...E) S {
	_ = s[i:]
	return Replace(s, i, i, v...)
}

func Delete[S ~[]E, E any](s S, i, j int) S {
	gone := s[i:j:len(s)]
	copy(s[i:], s[j:])
	return shorten(s, len(s)-len(gone))
}

func Replace[S ~[]E, E any](s S, i, j int, v ...E) S {
	n := len(s) - len(s[i:j]) + len(v)
	tail, added := s[j:], Clone(v) // v may be a part of s
	result := resize(s, max(n, len(s)))
	copy(result[i+len(added):], tail)
	copy(result[i:], added)
	return shorten(result, n)
}

func DeleteFunc[S ~[]E, E any](s S, del func(E) bool) S {
	kept := 0
	for _, item := range s {
		if !del(item) {
			s[kept] = item
			kept++
		}
	}
	return shorten(s, kept)
}

func Compact[S ~[]E, E comparable](s S) S {
	return CompactFunc(s, func(a, b E) bool { return a == b })
}

func CompactFunc[S ~[]E, E any](s S, eq func(E, E) bool) S {
	var previous E
	kept := 0
	for at, item := range s {
		if at == 0 || !eq(item, previous) {
			s[kept] = item
			kept++
		}
		previous = item
	}
	return shorten(s, kept)
}

func Concat[S ~[]E, E any](slices ...S) S {
	total := 0
	for _, part := range slices {
		total += len(part)
	}
	if total < 0 {
		panic("len out of range")
	}
	whole, at := append(S(nil), make(S, total)...), 0
	for _, part := range slices {
		at += copy(whole[at:], part)
	}
	return whole
}

func Repeat[S ~[]E, E any](x S, count int) S {
	if count < 0 {
		panic("cannot be negative")
	}
	if count > 0 && len(x) > (1<<63-1)/count {
		panic("the result of (len(x) * count) overflows")
	}
	repeated := make(S, len(x)*count)
	for filled := copy(repeated, x); filled < len(repeated); filled *= 2 {
		copy(repeated[filled:], repeated[:filled])
	}
	return repeated
}

func All[S ~[]E, E any](s S) iter.Seq2[int, E] {
	return func(yield func(int, E) bool) {
		for i := 0; i < len(s) && yield(i, s[i]); i++ {
		}
	}
}

func Backward[S ~[]E, E any](s S) iter.Seq2[int, E] {
	return func(yield func(int, E) bool) {
		for i := len(s) - 1; i >= 0 && yield(i, s[i]); i-- {
		}
	}
}

func Values[S ~[]E, E any](s S) iter.Seq[E] {
	return func(yield func(E) bool) {
		for i := 0; i < len(s) && yield(s[i]); i++ {
		}
	}
}

func Chunk[S ~[]E, E any](s S, n int) iter.Seq[S] {
	if n < 1 {
		panic("cannot be less than 1")
	}
	return func(yield func(S) bool) {
		for rest := s; len(rest) > 0; {
			chunk := Clip(rest[:min(n, len(rest))])
			if !yield(chunk) {
				return
			}
			rest = rest[len(chunk):]
		}
	}
}

func AppendSeq[S ~[]E, E any](s S, seq iter.Seq[E]) S {
	seq(func(item E) bool {
		s = append(s, item)
		return true
	})
	return s
}

func Collect[E any](seq iter.Seq[E]) []E { return AppendSeq[[]E](nil, seq) }
