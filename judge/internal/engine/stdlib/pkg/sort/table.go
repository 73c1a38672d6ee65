// Package sort offers Go's own sort.
package sort

import (
	"math/bits"
	"reflect"
	"sort"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:all

func table(r bind.Runtime) bind.Table {
	bySlice := func(sortSlice func(any, func(i, j int) bool)) any {
		return func(x any, less func(i, j int) bool) {
			s := contents(r, x)
			if v := reflect.ValueOf(s); v.Kind() == reflect.Slice {
				r.Charge(0, bind.SortSteps(v.Len()))
			}
			sortSlice(s, less)
		}
	}
	sorting := bind.Cost{Before: func(args []reflect.Value) int { return bind.SortSteps(args[0].Len()) }}
	searching := bind.Items(func(args, _ []reflect.Value) int { return 2 * bits.Len(uint(args[0].Len())) })
	costs := map[string]bind.Cost{}
	for _, of := range []string{"Int", "Float64", "String"} {
		costs[of+"s"], costs[of+"Slice.Sort"] = sorting, sorting
		costs["Search"+of+"s"], costs[of+"Slice.Search"] = searching, searching
		for _, method := range []string{"Len", "Less", "Swap"} {
			costs[of+"Slice."+method] = bind.Constant()
		}
	}
	return bind.Table{
		Funcs: map[string]any{
			"Slice":         bySlice(sort.Slice),
			"SliceStable":   bySlice(sort.SliceStable),
			"SliceIsSorted": func(x any, less func(i, j int) bool) bool { return sort.SliceIsSorted(contents(r, x), less) },
			"Sort":          func(data sort.Interface) { sort.Sort(metered{data, r, bind.SortSteps}) },
			"Stable":        func(data sort.Interface) { sort.Stable(metered{data, r, bind.SortSteps}) },
			"IsSorted": func(data sort.Interface) bool {
				return sort.IsSorted(metered{data, r, func(n int) int { return bind.ItemSteps * n }})
			},
		},
		Costs:   costs,
		Proxies: proxies,
	}
}

// contents returns a native value of the kind that x has, so that Go's panic names that kind.
func contents(r bind.Runtime, x any) any {
	switch {
	case x == nil:
		return nil
	case r.TypeOf(x).Kind() == reflect.Chan:
		return (chan int)(nil)
	}
	return r.ValueOf(x).Interface()
}

// metered charges the full cost of a sort when the sort asks for the length, which it does once.
type metered struct {
	sort.Interface
	r     bind.Runtime
	steps func(n int) int
}

func (m metered) Len() int {
	n := m.Interface.Len()
	m.r.Charge(0, m.steps(n))
	return n
}
