package inputs

import (
	"slices"

	"github.com/judge/judge/judge/internal/value"
)

// A sequence is a list, a string of characters, or a map of key and value records.
type sequence struct {
	typ    *value.Type
	length *number
	item   shape
	words  []value.Value // the reference's own strings

	brackets [][]value.Value // the pairs among a string's characters
	kinship  int             // how often in a hundred it is made from an earlier one
}

// split returns the items of a value of the sequence's type.
func (s *sequence) split(v value.Value) []value.Value {
	var items []value.Value
	switch s.typ.Kind {
	case value.String:
		return runeType.Chars(v.Text).Items
	case value.Map:
		for entry := range slices.Chunk(v.Items, 2) {
			items = append(items, value.Value{Kind: value.Struct, Items: entry})
		}
		return items
	}
	return slices.Clone(v.Items)
}

// join undoes split.
func (s *sequence) join(items []value.Value) value.Value {
	switch s.typ.Kind {
	case value.String:
		text := make([]rune, len(items))
		for i, char := range items {
			text[i] = rune(char.Int)
		}
		return value.Text(string(text))
	case value.Map:
		var entries []value.Value
		for _, entry := range items {
			entries = append(entries, entry.Items...)
		}
		return value.NewMap(entries)
	}
	return value.Value{Kind: value.List, Items: items}
}

func (s *sequence) invent(in *inventor) value.Value {
	if v, ok := s.borrow(in); ok && in.target != s.length && allows(s, v) {
		return v
	}
	if s.typ.Kind == value.Map {
		return s.inventMap(in)
	}
	items := make([]value.Value, s.length.length(in))
	if len(s.brackets) > 0 && in.aims(50) {
		if v := s.join(nest(in, s.brackets, len(items))); allows(s, v) {
			return v
		}
	}
	for i := range items {
		items[i] = s.item.invent(in)
	}
	if len(items) > 1 && in.aims(35) {
		arrange(in, items)
		if in.aims(35) {
			items[in.IntN(len(items))] = s.item.invent(in)
		}
	}
	return s.join(items)
}

func (s *sequence) inventMap(in *inventor) value.Value {
	length := s.length.length(in)
	var entries []value.Value
	fill := func(from *inventor) {
		for range length - len(entries) {
			entries = append(entries, s.item.invent(from))
		}
		entries = s.split(s.join(entries))
	}
	fill(in)
	// The input's mood may leave too few keys, so the rest are made without one.
	for try := 0; len(entries) < length && (try < 3 || try < 1000 && int64(len(entries)) < s.length.lo); try++ {
		plain := newInventor(in.Rand, -1, nil)
		plain.plain = true
		fill(plain)
	}
	in.stuck = in.stuck || int64(len(entries)) < s.length.lo
	return s.join(entries)
}

func (s *sequence) transcribe(t *tape, v value.Value) value.Value {
	given := s.split(v)
	items := make([]value.Value, 0, len(given))
	for t.another(len(items), len(given), s.length) {
		items = append(items, s.item.transcribe(t, item(given, len(items))))
	}
	v = s.join(items)
	t.invalid = t.invalid || s.typ.Kind == value.Map && int64(len(v.Items)/2) < s.length.lo
	return v
}

// A grid is a list of rows that are all of one length.
type grid struct {
	rows *number
	row  *sequence
}

func (g *grid) invent(in *inventor) value.Value {
	cells := make([][]value.Value, g.rows.length(in))
	width := g.row.length.length(in)
	symmetric := g.row.length.has(int64(len(cells))) && in.aims(20)
	if symmetric {
		width = len(cells)
	}
	for y := range cells {
		cells[y] = make([]value.Value, width)
		for x := range width {
			cells[y][x] = g.row.item.invent(in)
		}
	}
	if symmetric && width > 0 {
		mirror(cells)
		cells[in.IntN(width)][in.IntN(width)] = g.row.item.invent(in)
	}
	rows := make([]value.Value, len(cells))
	for y, row := range cells {
		rows[y] = g.row.join(row)
	}
	return value.Value{Kind: value.List, Items: rows}
}

// transcribe gives each column a flag, since its cells do not lie together on
// the tape: clearing the flag drops the column.
func (g *grid) transcribe(t *tape, v value.Value) value.Value {
	cols := g.row.length
	width := cols.transcribe(t, cols.value(int64(len(g.row.split(item(v.Items, 0)))))).Int
	keep, spare := make([]bool, width), width-cols.lo
	for x := range keep {
		if keep[x] = t.flag(true) || spare == 0; !keep[x] {
			spare--
		}
	}
	var rows []value.Value
	for t.another(len(rows), len(v.Items), g.rows) {
		given := g.row.split(item(v.Items, len(rows)))
		var cells []value.Value
		for x := range keep {
			if cell := g.row.item.transcribe(t, item(given, x)); keep[x] {
				cells = append(cells, cell)
			}
		}
		rows = append(rows, g.row.join(cells))
	}
	return value.Value{Kind: value.List, Items: rows}
}
