package prose

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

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
	case in.Choices != nil:
		list := &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
		for _, choice := range in.Choices {
			list.Content = append(list.Content, oneLine(choice.Node))
		}
		text, _ := yaml.Marshal(list) // what was read can be written
		return strings.TrimSpace(string(text))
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

// oneLine copies a tree without what would break a line.
func oneLine(n *yaml.Node) *yaml.Node {
	copied := &yaml.Node{Kind: n.Kind, Tag: n.Tag, Value: n.Value}
	if n.Tag == "!!str" {
		copied.Style = yaml.DoubleQuotedStyle
	}
	for _, child := range n.Content {
		copied.Content = append(copied.Content, oneLine(child))
	}
	return copied
}
