package growth

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// A valueSet is a type, with all that is said of its values.
type valueSet struct {
	typ   *value.Type
	said  []*levels.Input // each overrides those after it
	chars []rune          // for a string of which nothing is said
	depth int
}

func rangeOf(in *levels.Input) *levels.Range { return in.Range }
func lenOf(in *levels.Input) *levels.Range   { return in.Len }
func rowsOf(in *levels.Input) *levels.Range  { return cmp.Or(in.Rows, in.Len) }
func colsOf(in *levels.Input) *levels.Range  { return in.Cols }

// stated returns a range, whose ends are "" where nothing is said.
func (o valueSet) stated(key func(*levels.Input) *levels.Range) levels.Range {
	for _, in := range o.said {
		if r := key(in); r != nil {
			return *r
		}
	}
	return levels.Range{}
}

func (o valueSet) lengths(key func(*levels.Input) *levels.Range) (least, most int64) {
	r := o.stated(key)
	least, _ = strconv.ParseInt(r.Min, 10, 64)
	most, err := strconv.ParseInt(r.Max, 10, 64)
	if err != nil {
		most = math.MaxInt32
	}
	return least, most
}

func (o valueSet) choices() []levels.Data {
	if i := slices.IndexFunc(o.said, func(in *levels.Input) bool { return in.Choices != nil || in.Range != nil }); i >= 0 {
		return o.said[i].Choices
	}
	return nil
}

//go:noinline // for size
func (o valueSet) inner(t *value.Type, part func(*levels.Input) *levels.Input) valueSet {
	in := valueSet{typ: t, chars: o.chars, depth: o.depth + 1}
	for _, outer := range o.said {
		if said := part(outer); said != nil {
			in.said = append(in.said, said)
		}
		if outer.Chars != "" {
			in.said = append(in.said, &levels.Input{Chars: outer.Chars})
		}
	}
	return in
}

func (o valueSet) field(fields []value.Field, i int) valueSet {
	return o.inner(fields[i].Type, func(in *levels.Input) *levels.Input {
		for name, said := range in.Fields {
			if at, err := value.FindField(fields, name, ""); err == nil && at == i {
				return said
			}
		}
		return nil
	})
}

func (o valueSet) each(t *value.Type) valueSet {
	return o.inner(t, func(in *levels.Input) *levels.Input { return in.Each })
}

// named returns the entries of a map that always has the same keys, as a program's files do, or nil.
func (o valueSet) named() map[string]valueSet {
	i := slices.IndexFunc(o.said, func(in *levels.Input) bool { return in.Fields != nil })
	if o.typ.Kind != value.Map || i < 0 {
		return nil
	}
	entries := map[string]valueSet{}
	for name := range o.said[i].Fields {
		entries[name] = o.inner(o.typ.Elem, func(in *levels.Input) *levels.Input { return in.Fields[name] })
	}
	return entries
}

// isGrid reports whether the values are rectangles, as they are in ordinary cases.
func (o valueSet) isGrid() bool {
	ragged := slices.ContainsFunc(o.said, func(in *levels.Input) bool { return in.Pos.Line > 0 && (in.Len != nil || in.Each != nil) })
	return slices.ContainsFunc(o.said, func(in *levels.Input) bool { return in.Rows != nil || in.Cols != nil }) || o.typ.IsGrid() && !o.typ.Elem.Array && !ragged
}

// extent returns the sizes that a parameter can have, or zeros if it has none.
func (o valueSet) extent(byNumber bool) (least, most int64) {
	t := o.typ
	switch {
	case o.choices() != nil:
	case byNumber && (t.Kind == value.Int || t.Kind == value.Uint) && t.Members == nil && !t.IsChar():
		_, widest := t.Bounds()
		lo, hi := o.numbers(0, float64(min(widest, 1<<53)))
		return int64(max(lo, 0)), int64(hi)
	case byNumber || !HasLength(t) || o.stated(rangeOf) != levels.Range{}:
	case o.named() != nil:
		for _, entry := range o.named() {
			if lo, hi := entry.extent(false); hi > most || hi == most && lo > least {
				least, most = lo, hi
			}
		}
		return least, most
	case o.isGrid():
		fewestRows, mostRows := o.lengths(rowsOf)
		fewestCols, mostCols := o.lengths(colsOf)
		return fewestRows * fewestCols, mostRows * mostCols
	default:
		return o.lengths(lenOf)
	}
	return 0, 0
}

// numbers returns the ends of a range. An end that is not stated is the given one, if that can be.
func (o valueSet) numbers(lo, hi float64) (float64, float64) {
	r, width := o.stated(rangeOf), hi-lo
	least, loErr := o.typ.Parse(r.Min)
	most, hiErr := o.typ.Parse(r.Max)
	if loErr == nil && r.Min != "" {
		lo = least.Float + float64(least.Int)
		hi = max(hi, lo+min(width, longestInput))
	}
	if hiErr == nil && r.Max != "" {
		hi = most.Float + float64(most.Int)
		if o.typ.Kind == value.Uint && hi < 0 {
			hi = math.MaxInt64
		}
	}
	return min(lo, hi), hi
}

// long returns a parameter of the size n, with its elements at spots.
func (o valueSet) long(n int, spots []spot) value.Value {
	if entries := o.named(); entries != nil {
		var items []value.Value
		for _, name := range slices.Sorted(maps.Keys(entries)) {
			entry := entries[name]
			text := entry.value(spots[0])
			if least, most := entry.extent(false); most > 0 && least <= int64(n) {
				text = entry.sequence(spots[:min(int64(n), most)])
			}
			items = append(items, value.Text(name), text)
		}
		return value.NewMap(items)
	}
	if !o.isGrid() {
		return o.sequence(spots)
	}
	fewestRows, mostRows := o.lengths(rowsOf)
	fewestCols, mostCols := o.lengths(colsOf)
	size := int64(n)
	rows := max(1, fewestRows, min(max(int64(math.Sqrt(float64(n))), size/max(1, mostCols)), mostRows))
	cols := int(max(fewestCols, min(size/rows, mostCols)))
	row, grid := o, value.Value{Kind: value.List}
	if row.typ = o.typ.Elem; o.stated(colsOf) == (levels.Range{}) && !slices.ContainsFunc(o.said, func(in *levels.Input) bool { return in.Rows != nil }) {
		row = o.each(o.typ.Elem) // the statement speaks of the rows' elements
	}
	for y := range int(rows) {
		cells := make([]spot, cols)
		for x := range cells {
			cells[x] = spots[(y*cols+x)%n]
		}
		grid.Items = append(grid.Items, row.sequence(cells))
	}
	return grid
}

// sequence returns a string, a list or a map with an element for each spot.
func (o valueSet) sequence(spots []spot) value.Value {
	t := o.typ
	if t.Kind == value.String {
		alphabet := o.alphabet()
		var text strings.Builder
		for _, p := range spots {
			text.WriteRune(atSpot(alphabet, p))
		}
		return value.Text(text.String())
	}
	element := o.each(t.Elem)
	var items []value.Value
	for i, p := range spots {
		if t.Kind == value.Map {
			keys := o.inner(t.Key, func(in *levels.Input) *levels.Input { return in.Keys })
			items = append(items, keys.value(spot{at: float64(i) / float64(len(spots))}))
		}
		items = append(items, element.value(p))
	}
	if t.Kind == value.Map {
		return value.NewMap(items)
	}
	return value.Value{Kind: value.List, Items: items}
}

func (o valueSet) alphabet() []rune {
	for _, in := range o.said {
		if in.Chars != "" {
			return slices.Sorted(slices.Values([]rune(in.Chars)))
		}
	}
	if len(o.chars) < 2 {
		return []rune("abcez")
	}
	return o.chars
}

func atSpot[T any](values []T, p spot) T {
	return values[min(int(p.at*float64(len(values))), len(values)-1)]
}

// value returns one element. A later spot gives one that sorts later, or the same.
func (o valueSet) value(p spot) value.Value {
	const deepest = 5
	t, letters := o.typ, o.stated(rangeOf)
	switch {
	case o.choices() != nil:
		v, _ := t.Decode(atSpot(o.choices(), p).Node) // ordinary cases have been made from it
		return v
	case t.Members != nil && letters == levels.Range{}:
		return atSpot(t.Members, p).Value
	case t.Kind == value.Bool:
		return value.Value{Kind: value.Bool, Int: atSpot([]int64{0, 1}, p)}
	case t.Kind == value.String && isNumeral(letters.Min) && isNumeral(letters.Max):
		o.typ = &value.Type{Kind: value.Int, Name: "int", Bits: 64}
		return value.Text(strconv.FormatInt(o.number(p).Int, 10))
	case t.Kind == value.String && letters != levels.Range{}:
		return value.Text(atSpot([]string{letters.Min, letters.Max}, p))
	case t.IsChar() && letters == levels.Range{}:
		return atSpot(t.Chars(string(o.alphabet())).Items, p)
	case t.Kind == value.Int || t.Kind == value.Uint || t.Kind == value.Float:
		return o.number(p)
	case t.Kind == value.Error || o.depth > deepest && t.Zero().Kind == value.Nil:
		return t.Zero()
	case t.Kind == value.Pointer:
		return value.Value{Kind: value.Pointer, Items: []value.Value{o.inner(t.Elem, func(in *levels.Input) *levels.Input { return in }).value(p)}}
	case t.Kind == value.Struct:
		v := value.Value{Kind: value.Struct}
		for i := range t.Fields {
			v.Items, p = append(v.Items, o.field(t.Fields, i).value(p)), p.next()
		}
		return v
	}
	return o.short(p)
}

func isNumeral(text string) bool {
	_, err := strconv.ParseInt(text, 10, 64)
	return err == nil
}

// short returns a string, a list or a map inside the argument. A string spells out its spot, digit by digit.
func (o valueSet) short(p spot) value.Value {
	least, most := o.lengths(lenOf)
	n := max(least, min(2, most))
	if o.typ.Kind == value.String {
		n = max(least, min(6, most))
	} else if o.typ.Array {
		n = int64(o.typ.Len)
	}
	spots := make([]spot, n)
	for i := range spots {
		spots[i] = p
		if o.typ.Kind != value.String {
			p = p.next()
		} else if p.at < 1 {
			_, p.at = math.Modf(p.at * float64(len(o.alphabet())))
		}
	}
	if o.isGrid() && o.typ.Kind == value.List && n > 0 {
		return o.long(int(n), spots)
	}
	return o.sequence(spots)
}

func (o valueSet) number(p spot) value.Value {
	t := o.typ
	least, most := int64(-longestInput), int64(longestInput)
	if t.Kind != value.Float {
		lo, hi := t.Bounds()
		least, most = max(least, lo), min(most, hi)
	}
	lo, hi := o.numbers(float64(least), float64(most))
	x := lo + float64(p.at*(hi-lo+1))
	if t.Kind == value.Float {
		x = lo + float64(p.at*(hi-lo))
	}
	if p.zero {
		x = 0
	}
	const exact = 1 << 53
	if x = max(lo, min(x, hi)); t.Kind != value.Float {
		return value.Value{Kind: t.Kind, Int: int64(math.Floor(max(-exact, min(x, exact))))}
	}
	if t.Bits == 32 {
		x = float64(float32(x))
	}
	return value.Value{Kind: value.Float, Float: x}
}
