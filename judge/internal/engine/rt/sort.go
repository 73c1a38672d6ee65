package rt

import (
	"math/bits"
	"reflect"
	"slices"

	"github.com/judge/judge/judge/internal/engine/layout"
)

func (m *Machine) sortOrdered(x layout.Iface) {
	s := m.opened(x)
	m.charge(s.Len() * bits.Len(uint(s.Len())) / 8)
	switch plain := x.V.(type) {
	case []int:
		slices.Sort(plain)
	case []string:
		slices.Sort(plain)
	case []float64:
		slices.Sort(plain)
	default:
		sortBy(s, m.compare, false)
	}
}

func (m *Machine) sortFunc(x, compare layout.Iface, stable bool) {
	f := m.opened(compare)
	sortBy(m.opened(x), func(a, b reflect.Value) int {
		if f.IsNil() {
			m.NilPanic()
		}
		return asInt(f.Call(values(a, b))[0])
	}, stable)
}

// sortBy sorts the positions and then moves the elements. The host's sort makes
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

func (m *Machine) reverse(x layout.Iface) {
	s := m.opened(x)
	m.charge(s.Len() / 8)
	swap := reflect.Swapper(s.Interface())
	for i := range s.Len() / 2 {
		swap(i, s.Len()-1-i)
	}
}
