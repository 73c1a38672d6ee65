package inputs

import (
	"math"
	"slices"
	"strconv"

	"github.com/judge/judge/judge/internal/value"
)

// count returns how many items to make: mostly a few, and now and then just more
// than a digit, a word of bits or a buffer can hold.
func (m *varier) count() int {
	switch n := m.IntN(100); {
	case n < 35:
		return 1 + m.IntN(8)
	case n < 60:
		return 9 + m.IntN(13)
	case n < 72:
		return pick(m.inventor, []int{26, 27, 32, 33, 40, 51, 64, 65})
	case n < 77:
		return pick(m.inventor, []int{100, 101, 128, 129, 256, 257})
	case n < 78 && m.oneIn(3):
		return pick(m.inventor, []int{513, 1001, 1025})
	case n < 90 && len(m.Numbers) > 0:
		return int(max(1, min(pick(m.inventor, m.Numbers)+float64(m.IntN(3)), reachOuter)))
	}
	if gap := math.Abs(m.gap()) + float64(m.IntN(2)); 1 <= gap && gap <= reachOuter {
		return int(gap)
	}
	return 2
}

// stretch returns a part of a list of n items, which is not empty. Short ones are likelier.
func (m *varier) stretch(n int) (from, to int) {
	if !m.oneIn(6) {
		from = m.IntN(n)
	}
	return from, from + 1 + min(m.IntN(n-from), m.IntN(n-from))
}

// place returns a place in a list of n items at which to insert, and favours the ends.
func (m *varier) place(n int) int { return pick(m.inventor, []int{0, n, m.IntN(n + 1), m.IntN(n + 1)}) }

func (s *sequence) vary(m *varier, v value.Value) value.Value {
	if s.typ.Kind == value.String && m.IntN(100) < 35 {
		if text, ok := m.varyText(v.Text); ok {
			return value.Text(text)
		}
	}
	items := s.split(v)
	switch {
	case len(items) == 0 || m.oneIn(12):
		items = slices.Insert(items, m.place(len(items)), s.many(m, items)...)
	case s.typ.Array || m.oneIn(2):
		items = s.varyItems(m, items)
	default:
		items = s.varyLength(m, items)
	}
	return s.join(items[:min(int64(len(items)), s.length.hi)])
}

// another returns a new item for a list.
func (s *sequence) another(m *varier, items []value.Value) value.Value {
	if len(items) > 0 && m.oneIn(4) {
		return pick(m.inventor, items)
	}
	like := s.item.invent(m.inventor)
	if len(items) > 0 && m.oneIn(2) {
		like = pick(m.inventor, items)
	} else if m.oneIn(2) {
		return like
	}
	return s.varyItem(m, like)
}

func (s *sequence) varyItem(m *varier, v value.Value) value.Value {
	back := m.other
	defer func() { m.other = back }()
	m.other = value.Value{}
	if others := back.Items; s.typ.Kind == value.List && len(others) > 0 {
		m.other = pick(m.inventor, others)
	}
	return s.item.vary(m, v)
}

// many returns new items: all alike, all different, or a few kinds in any order,
// as a long series of calls with few keys is.
func (s *sequence) many(m *varier, items []value.Value) []value.Value {
	made := make([]value.Value, min(int64(m.count()), s.length.hi))
	kinds := make([]value.Value, pick(m.inventor, []int{1, 2, 3, 4, 6, 9}))
	for i := range kinds {
		kinds[i] = s.another(m, items)
	}
	way, step := m.IntN(6), float64(2*m.IntN(2)-1)
	m.narrow()
	for i := range made {
		switch way {
		case 0:
			made[i] = s.item.invent(m.inventor)
		case 1, 2:
			made[i] = leaves(kinds[0], func(leaf value.Value) value.Value {
				if leaf.Kind == value.String {
					return value.Text(leaf.Text + strconv.Itoa(i))
				}
				return withNumber(leaf, floatOf(leaf)+step*float64(i))
			})
		default:
			made[i] = pick(m.inventor, kinds)
		}
	}
	return made
}

// narrow, half of the time, keeps the numbers that are invented from now on near 0.
func (m *varier) narrow() {
	if m.oneIn(2) {
		m.near = int64(1 + m.IntN(5))
		clear(m.windows)
	}
}

// varyItems changes a list, which is not empty, and mostly keeps its length.
func (s *sequence) varyItems(m *varier, items []value.Value) []value.Value {
	from, to := m.stretch(len(items))
	switch m.IntN(13) {
	case 12: // the sum stays the same
		if other, by := m.IntN(len(items)), float64(1+m.IntN(2)); isNumber(items[from]) {
			items[from] = withNumber(items[from], floatOf(items[from])+by)
			items[other] = withNumber(items[other], floatOf(items[other])-by)
		}
	case 0:
		items[from], items[to-1] = items[to-1], items[from]
	case 1:
		arrange(m.inventor, items)
	case 2:
		slices.Reverse(items)
	case 3:
		m.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	case 4:
		items[from] = pick(m.inventor, items)
	case 11: // a short run
		for i := from; i < min(from+2+m.IntN(3), len(items)); i++ {
			items[i] = items[from]
		}
	case 5:
		for i := from; i < to; i++ {
			items[i] = s.varyItem(m, items[i])
		}
	default:
		at := min(m.place(len(items)), len(items)-1)
		items[at] = s.varyItem(m, items[at])
	}
	return items
}

// varyLength makes a list, which is not empty, longer or shorter.
func (s *sequence) varyLength(m *varier, items []value.Value) []value.Value {
	from, to := m.stretch(len(items))
	repeated := func(part []value.Value, times int) []value.Value {
		return slices.Repeat(part, min(times, 1+int(s.length.hi)/max(1, len(part)), maxSize))
	}
	switch m.IntN(14) {
	case 0, 1:
		return slices.Delete(items, from, from+1)
	case 2:
		return slices.Delete(items, from, to)
	case 3:
		return items[from:to]
	case 4:
		return slices.Insert(items, m.place(len(items)), slices.Clone(items[from:to])...)
	case 5:
		return slices.Replace(items, from, from+1, repeated(items[from:from+1], m.count())...)
	case 6:
		return slices.Replace(items, from, to, repeated(items[from:to], m.count())...)
	case 7: // as many of one item as of another, as nested brackets have
		if times := m.count(); to-from > 1 {
			return slices.Concat(items[:from], repeated(items[from:from+1], times), items[from+1:to-1], repeated(items[to-1:to], times), items[to:])
		}
	case 8:
		if others := s.split(m.other); m.other.Kind == s.typ.Kind && len(others) > 0 {
			return slices.Concat(items[:m.place(len(items))], others[m.place(len(others))%len(others):])
		}
	}
	return slices.Insert(items, m.place(len(items)), s.another(m, items))
}

func (g *grid) vary(m *varier, v value.Value) value.Value {
	var cells [][]value.Value
	for _, row := range v.Items {
		cells = append(cells, g.row.split(row))
	}
	if len(cells) == 0 || len(cells[0]) == 0 || m.oneIn(12) {
		return g.invent(m.inventor)
	}
	// What is done to rows is done to columns by turning the grid over.
	turned := m.oneIn(2)
	if turned {
		cells = transpose(cells)
	}
	y, x, all := m.IntN(len(cells)), m.IntN(len(cells[0])), slices.Concat(cells...)
	switch m.IntN(12) {
	case 0:
		cells = slices.Delete(cells, y, y+min(1, len(cells)-1))
	case 1:
		for range min(m.count(), reachGrid) {
			cells = slices.Insert(cells, y, slices.Clone(cells[y]))
		}
	case 2:
		row := make([]value.Value, len(cells[0]))
		for x := range row {
			row[x] = g.row.another(m, all)
		}
		cells = slices.Insert(cells, m.place(len(cells)), row)
	case 3:
		slices.Reverse(cells)
	case 4:
		cells[y] = slices.Repeat(cells[y][x:x+1], len(cells[y]))
	case 5:
		cells[y][x] = pick(m.inventor, all)
	case 6:
		turned = !turned
	case 7: // stripes, or a chessboard
		tiles, across := []value.Value{cells[y][x], g.row.another(m, all)}, m.IntN(2)
		for y, row := range cells {
			for x := range row {
				row[x] = tiles[(y+across*x)%2]
			}
		}
	case 8:
		cells = slices.Concat(cells, cells)
	default:
		cells[y][x] = g.row.varyItem(m, cells[y][x])
	}
	if turned {
		cells = transpose(cells)
	}
	rows := make([]value.Value, len(cells))
	for y, row := range cells {
		rows[y] = g.row.join(row)
	}
	return value.Value{Kind: value.List, Items: rows}
}

func transpose(cells [][]value.Value) [][]value.Value {
	turned := make([][]value.Value, len(cells[0]))
	for x := range turned {
		for _, row := range cells {
			turned[x] = append(turned[x], item(row, x))
		}
	}
	return turned
}
