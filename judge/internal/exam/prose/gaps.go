package prose

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// Fill returns a level's inputs, with their gaps filled from what a statement
// says, ready to be written in the level. Open ends are closed so as to hold
// the samples, which are arguments made from the inputs as they are. It also
// returns the index of the smallest sample that the filling rules out, or -1.
func Fill(params []value.Field, stated, said map[string]*levels.Input, samples [][]value.Value) (filled map[string]*levels.Input, ruledOut int) {
	all := make([]sample, len(samples))
	for i, args := range samples {
		all[i] = sample{value.Value{Items: args}, i}
	}
	f := filler{out: map[int]bool{}}
	filled = f.fields(params, stated, said, all)
	if len(f.out) == 0 {
		return filled, -1
	}
	return filled, slices.MinFunc(slices.Sorted(maps.Keys(f.out)), func(a, b int) int { return weight(all[a].Value) - weight(all[b].Value) })
}

func weight(v value.Value) int {
	n := 1 + len(v.Text)
	for _, item := range v.Items {
		n += weight(item)
	}
	return n
}

// A sample is a part of the arguments with an index.
type sample struct {
	value.Value
	index int
}

// items returns every step-th item of the samples, from first on.
//
//go:noinline // for size
func items(samples []sample, first, step int) (all []sample) {
	for _, s := range samples {
		for i := first; i < len(s.Items); i += step {
			all = append(all, sample{s.Items[i], s.index})
		}
	}
	return all
}

type filler struct{ out map[int]bool }

func (f filler) fields(fields []value.Field, stated, said map[string]*levels.Input, samples []sample) map[string]*levels.Input {
	filled := map[string]*levels.Input{}
	for name, input := range stated {
		if i, err := value.FindField(fields, name, ""); err == nil {
			filled[fields[i].Name] = input
		}
	}
	for i, field := range fields {
		if said[field.Name] != nil {
			filled[field.Name] = f.input(field.Type, filled[field.Name], said[field.Name], items(samples, i, len(fields)))
		}
	}
	return filled
}

func isGrid(in *levels.Input) bool { return in.Rows != nil || in.Cols != nil }

func (f filler) input(t *value.Type, stated, said *levels.Input, samples []sample) *levels.Input {
	if said == nil || stated != nil && (stated.Range != nil || stated.Choices != nil) {
		return stated
	}
	if t.Kind == value.Pointer {
		return f.input(t.Elem, stated, said, items(samples, 0, 1))
	}
	if t.IsGrid() && !isGrid(said) && (stated == nil || isGrid(stated)) && (said.Each == nil || said.Each.Len == nil) {
		// Unless its rows are mentioned, a grid that has inputs is ragged.
		said = &levels.Input{Rows: cmp.Or(said.Len, &levels.Range{}), Each: cmp.Or(said.Each, &levels.Input{}).Each}
	}
	if stated != nil && isGrid(stated) != isGrid(said) {
		return stated
	}
	in := *cmp.Or(stated, &levels.Input{})
	in.Range = f.numbers(said.Range, samples)
	in.Len, in.Rows = f.lengths(in.Len, said.Len, samples), f.lengths(in.Rows, said.Rows, samples)
	if isGrid(said) {
		t, samples = t.Elem, items(samples, 0, 1)
		in.Cols = f.lengths(in.Cols, said.Cols, samples)
	}
	if in.Chars == "" && said.Chars != "" {
		in.Chars = said.Chars
		f.ruleOut(samples, func(v value.Value) bool { return strings.Trim(v.Text, said.Chars) != "" })
	}
	switch t.Kind {
	case value.Struct:
		in.Fields = f.fields(t.Fields, in.Fields, said.Fields, samples)
	case value.Map:
		in.Keys, in.Each = f.input(t.Key, in.Keys, said.Keys, items(samples, 0, 2)), f.input(t.Elem, in.Each, said.Each, items(samples, 1, 2))
	case value.List:
		in.Each = f.input(t.Elem, in.Each, said.Each, items(samples, 0, 1))
	}
	return &in
}

func (f filler) ruleOut(samples []sample, outside func(value.Value) bool) {
	for _, s := range samples {
		if outside(s.Value) {
			f.out[s.index] = true
		}
	}
}

func lengthOf(v value.Value) int {
	if v.Kind == value.Map {
		return len(v.Items) / 2
	}
	return len(v.Items) + utf8.RuneCountInString(v.Text)
}

// lengths keeps what it adds short, since every case may be as long as that.
func (f filler) lengths(stated, said *levels.Range, samples []sample) *levels.Range {
	const longest = 30
	if stated != nil || said == nil {
		return stated
	}
	lengths := make([]sample, len(samples))
	for i, s := range samples {
		lengths[i] = sample{value.Value{Kind: value.Int, Int: int64(lengthOf(s.Value))}, s.index}
	}
	closed := f.numbers(said, lengths)
	lo, _ := strconv.Atoi(closed.Min)
	hi, _ := strconv.Atoi(closed.Max)
	lo = max(lo, 0)
	return &levels.Range{Min: strconv.Itoa(lo), Max: strconv.Itoa(max(lo, min(hi, lo+longest)))}
}

func (f filler) numbers(said *levels.Range, samples []sample) *levels.Range {
	const room = 20 // past a stated end, if no sample is there
	if said == nil {
		return nil
	}
	number := func(v value.Value) float64 { return v.Float + float64(v.Int) }
	lo, loErr := strconv.ParseFloat(said.Min, 64)
	hi, hiErr := strconv.ParseFloat(said.Max, 64)
	f.ruleOut(samples, func(v value.Value) bool { return loErr == nil && number(v) < lo || hiErr == nil && number(v) > hi })
	var seen []float64
	for _, s := range samples {
		seen = append(seen, number(s.Value))
	}
	if len(seen) == 0 {
		seen = []float64{1}
	}
	least, most := slices.Min(seen), slices.Max(seen)
	if loErr == nil && most <= lo {
		most = lo + room
	} else if hiErr == nil && least >= hi {
		least = hi - room
	}
	text := func(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }
	return &levels.Range{Min: cmp.Or(said.Min, text(least)), Max: cmp.Or(said.Max, text(most))}
}
