package prose

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/levels"
)

// Write returns inputs as they are written in a level, on one line.
func Write(inputs map[string]*levels.Input) string {
	var entries []string
	for _, name := range slices.Sorted(maps.Keys(inputs)) {
		entries = append(entries, name+": "+write(inputs[name]))
	}
	return "{" + strings.Join(entries, ", ") + "}"
}

func write(in *levels.Input) string {
	switch {
	case in.Range != nil:
		return in.Range.Min + ".." + in.Range.Max
	case in.Fields != nil:
		return Write(in.Fields)
	}
	var entries []string
	add := func(key string, lengths *levels.Range) {
		if lengths != nil {
			entries = append(entries, key+": "+lengths.Min+".."+lengths.Max)
		}
	}
	add("len", in.Len)
	add("rows", in.Rows)
	add("cols", in.Cols)
	if in.Chars != "" {
		runs := strings.NewReplacer(lowercase, "a..z", strings.ToUpper(lowercase), "A..Z", digits, "0..9")
		entries = append(entries, "chars: "+strconv.Quote(runs.Replace(in.Chars)))
	}
	if in.Keys != nil {
		entries = append(entries, "keys: "+write(in.Keys))
	}
	if in.Each != nil {
		entries = append(entries, "each: "+write(in.Each))
	}
	return "{" + strings.Join(entries, ", ") + "}"
}
