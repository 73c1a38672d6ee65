package inputs

import (
	"slices"
	"strings"
	"unicode/utf8"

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
		items = slices.Grow(items, len(v.Items)/2)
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
		entries := make([]value.Value, 0, 2*len(items))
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
	switch s.typ.Kind {
	case value.String:
		return s.transcribeText(t, v.Text)
	case value.List:
		return value.Value{Kind: value.List, Items: s.transcribeItems(t, v.Items)}
	}
	v = s.join(s.transcribeItems(t, s.split(v)))
	t.invalid = t.invalid || int64(len(v.Items)/2) < s.length.lo
	return v
}

func (s *sequence) transcribeItems(t *tape, given []value.Value) []value.Value {
	items := given[:0:0]
	for t.another(len(items), len(given), s.length) {
		items = follow(given, items, s.item.transcribe(t, item(given, len(items))))
	}
	return items
}

func (s *sequence) transcribeText(t *tape, given string) value.Value {
	var text strings.Builder
	text.Grow(len(given))
	for n, length := 0, utf8.RuneCountInString(given); t.another(n, length, s.length); n++ {
		var char value.Value
		if r, size := utf8.DecodeRuneInString(given); size > 0 {
			char, given = value.Value{Kind: value.Int, Int: int64(r)}, given[size:]
		}
		text.WriteRune(rune(s.item.transcribe(t, char).Int))
	}
	return value.Text(text.String())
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
		cells := given[:0:0]
		for x := range keep {
			if cell := g.row.item.transcribe(t, item(given, x)); keep[x] {
				cells = follow(given, cells, cell)
			}
		}
		rows = append(rows, g.row.join(cells))
	}
	return value.Value{Kind: value.List, Items: rows}
}
