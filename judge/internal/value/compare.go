package value

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Order sorts any two values of one type. Nil sorts as an empty list or map does.
func Order(a, b Value) int {
	switch {
	case a.Kind != b.Kind && a.isEmpty() && b.isEmpty():
		return 0
	case a.Kind != b.Kind:
		return cmp.Compare(a.Kind, b.Kind)
	case a.Kind == Int, a.Kind == Bool:
		return cmp.Compare(a.Int, b.Int)
	case a.Kind == Uint:
		return cmp.Compare(uint64(a.Int), uint64(b.Int))
	case a.Kind == Float:
		return cmp.Compare(a.Float, b.Float)
	case a.Kind == String, a.Kind == Error:
		return strings.Compare(a.Text, b.Text)
	case len(a.Items) == len(b.Items) && (len(a.Items) == 0 || &a.Items[0] == &b.Items[0]):
		return 0
	}
	return slices.CompareFunc(a.ordered(), b.ordered(), Order)
}

func (v Value) isEmpty() bool {
	return len(v.Items) == 0 && (v.Kind == Nil || v.Kind == List || v.Kind == Map)
}

// ordered returns Items, with a map's entries in the order of their keys.
func (v Value) ordered() []Value {
	if v.Kind != Map || rises(v.Items) {
		return v.Items
	}
	return slices.Concat(sortedEntries(v.Items)...)
}

// rises reports whether each key among a map's items comes after the one before.
func rises(items []Value) bool {
	for i := 2; i < len(items); i += 2 {
		if Order(items[i-2], items[i]) >= 0 {
			return false
		}
	}
	return true
}

func sortedEntries(items []Value) [][]Value {
	return slices.SortedStableFunc(slices.Chunk(items, 2), func(a, b []Value) int { return Order(a[0], b[0]) })
}

// NewMap returns the map of alternating keys and values. Of equal keys it keeps the first.
// It may keep items itself.
func NewMap(items []Value) Value {
	if rises(items) {
		return Value{Kind: Map, Items: items}
	}
	entries := slices.CompactFunc(sortedEntries(items), func(a, b []Value) bool { return Order(a[0], b[0]) == 0 })
	return Value{Kind: Map, Items: slices.Concat(entries...)}
}

// Sorted returns a list with its items in order, and any other value as it is.
func (v Value) Sorted() Value {
	if v.Kind == List {
		v.Items = slices.SortedStableFunc(slices.Values(v.Items), Order)
	}
	return v
}

// A Comparer says whether two values are the same answer. Nil equals empty, and
// NaN equals NaN. An error without text stands for any error.
type Comparer struct {
	// Unordered frees the order of the outermost list.
	Unordered bool
	// Tolerance is how far a float may be from the wanted one: by that much, or
	// by that fraction of it if that is more.
	Tolerance float64
}

// Equal reports whether got is as good as want.
func (c Comparer) Equal(want, got Value) bool {
	if !c.Unordered || want.Kind != List || got.Kind != List {
		return c.same(want, got)
	}
	return PairOff(want.Sorted().Items, got.Sorted().Items, c.same)
}

func (c Comparer) same(want, got Value) bool {
	switch {
	case want.isEmpty() && got.isEmpty():
		return true
	case want.Kind != got.Kind:
		return false
	case want.Kind == Float:
		return c.Near(want.Float, got.Float)
	case want.Kind == Error && want.Text == "":
		return true
	}
	return want.Int == got.Int && want.Text == got.Text && slices.EqualFunc(want.ordered(), got.ordered(), c.same)
}

// Near reports whether two floats are the same answer. They are if, written as
// decimals, they differ by exactly the tolerance.
func (c Comparer) Near(want, got float64) bool {
	if cmp.Compare(want, got) == 0 {
		return true
	}
	if c.Tolerance == 0 || math.IsInf(want, 0) {
		return false
	}
	return c.within(want, got) || isFloat32(want) && isFloat32(got) && c.within(decimal32(want), decimal32(got))
}

func (c Comparer) within(want, got float64) bool {
	const lastDigits = 0x1p-51
	allowed := float64(c.Tolerance * max(1, math.Abs(want))) // a conversion keeps processors from fusing operations
	return math.Abs(want-got) <= allowed+float64(lastDigits*max(math.Abs(want), allowed))
}

func isFloat32(f float64) bool { return float64(float32(f)) == f }

// decimal32 returns the decimal that a float32 is printed as.
func decimal32(f float64) float64 {
	decimal, _ := strconv.ParseFloat(strconv.FormatFloat(f, 'g', -1, 32), 64)
	return decimal
}

// PairOff reports whether each wanted item can have an item of got to itself.
// Sorting cannot tell, where items are the same without being equal, but it
// makes this quick.
func PairOff[T any](want, got []T, same func(want, got T) bool) bool {
	if len(want) != len(got) {
		return false
	}
	partner := slices.Repeat([]int{-1}, len(got))
	tried := make([]int, len(got)) // the last round in which each was tried, from 1
	var seat func(w, round int) bool
	seat = func(w, round int) bool {
		for i := range got {
			if g := (w + i) % len(got); tried[g] != round && same(want[w], got[g]) {
				tried[g] = round
				if partner[g] < 0 || seat(partner[g], round) {
					partner[g] = w
					return true
				}
			}
		}
		return false
	}
	for w := range want {
		if !seat(w, w+1) {
			return false
		}
	}
	return true
}

// AnyError returns v with the text taken from its errors, so that any error matches them.
func (v Value) AnyError() Value {
	if v.Kind == Error {
		return Value{Kind: Error}
	}
	if slices.ContainsFunc(v.Items, Value.hasError) {
		items := make([]Value, len(v.Items))
		for i, item := range v.Items {
			items[i] = item.AnyError()
		}
		v.Items = items
	}
	return v
}

func (v Value) hasError() bool {
	return v.Kind == Error || slices.ContainsFunc(v.Items, Value.hasError)
}
