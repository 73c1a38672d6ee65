// Package slices offers slices, which is interpreted but for sorting and reversing.
package slices

import (
	"math"
	"math/bits"
	"reflect"
	"slices"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

func table(r bind.Runtime) bind.Table {
	return bind.Table{Funcs: map[string]any{
		"sortOrdered": func(x any) { sortOrdered(r, r.ValueOf(x)) },
		"sortFunc":    func(x, compare any, stable bool) { sortFunc(r, r.ValueOf(x), r.ValueOf(compare), stable) },
		"reverse":     func(x any) { reverse(r, r.ValueOf(x)) },
		"outgrow":     func() { _ = slices.Grow([]byte(nil), math.MaxInt) },
	}}
}

func sortOrdered(r bind.Runtime, s reflect.Value) {
	r.Charge(s.Len()*bits.Len(uint(s.Len()))/8, bind.SortSteps(s.Len()))
	switch plain := s.Interface().(type) {
	case []int:
		slices.Sort(plain)
	case []string:
		slices.Sort(plain)
	case []float64:
		slices.Sort(plain)
	default:
		sortBy(s, r.Compare, false)
	}
}

func sortFunc(r bind.Runtime, s, compare reflect.Value, stable bool) {
	r.Charge(0, bind.SortSteps(s.Len()))
	sortBy(s, func(a, b reflect.Value) int {
		if compare.IsNil() {
			r.ValueOf(nil) // panics as a call of nil does
		}
		return int(compare.Call([]reflect.Value{a, b})[0].Int())
	}, stable)
}

// sortBy sorts the positions and then moves the elements. The native sort makes
// the same comparisons as on the elements, so ties fall as in compiled Go.
func sortBy(s reflect.Value, compare func(a, b reflect.Value) int, stable bool) {
	order := make([]int, s.Len())
	for i := range order {
		order[i] = i
	}
	original := reflect.MakeSlice(s.Type(), s.Len(), s.Len())
	reflect.Copy(original, s)
	sort := slices.SortFunc[[]int]
	if stable {
		sort = slices.SortStableFunc[[]int]
	}
	sort(order, func(i, j int) int { return compare(original.Index(i), original.Index(j)) })
	for to, from := range order {
		s.Index(to).Set(original.Index(from))
	}
}

func reverse(r bind.Runtime, s reflect.Value) {
	r.Charge(s.Len()/8, bind.ItemSteps*s.Len())
	swap := reflect.Swapper(s.Interface())
	for i := range s.Len() / 2 {
		swap(i, s.Len()-1-i)
	}
}
