package prose

import (
	"slices"
	"strings"
	"unicode"

	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// A part is a parameter, or its length, its elements or a field, with what is known of it.
type part struct {
	typ  *value.Type
	name string // the phrases that name it
	// nouns are the common words for a part of its type, and sole says that no other part is of that sort.
	nouns string
	sole  bool

	length, cols, each, keys *part
	fields                   []*part

	bounds bounds
	chars  string
	traits []Trait
	grid   bool // its rows or its columns were spoken of
}

// parts are all the parts of one function's parameters.
type parts struct{ params, inner []*part }

const (
	numberNouns = "number|integer|int|value|float"
	textNouns   = "string|text|word|sentence|phrase"
	listNouns   = "list|slice|array|sequence"
	gridNouns   = "grid|matrix|board|rectangle"
	itemNouns   = "element|item|entry|cell"
	deepest     = 3
)

func newParts(params []value.Field) *parts {
	all := &parts{}
	for _, param := range params {
		all.params = append(all.params, all.newPart(param.Type, spellings(param.Name), 0))
	}
	for _, p := range all.params {
		// A program's input has a layout of its own, and "the word" is only a piece of it.
		p.sole = p.name != spellings("stdin") && !slices.ContainsFunc(slices.Concat(all.params, all.inner), func(other *part) bool {
			return other != p && other.nouns == p.nouns
		})
	}
	for _, p := range all.inner {
		p.sole = !slices.ContainsFunc(all.inner, func(other *part) bool { return other != p && other.nouns == p.nouns })
	}
	return all
}

func (all *parts) newPart(t *value.Type, name string, depth int) *part {
	for t.Kind == value.Pointer && t.Elem.Kind != value.Pointer {
		t = t.Elem
	}
	p := &part{typ: t, name: name}
	inner := func(t *value.Type, name string) *part {
		part := all.newPart(t, name, depth+1)
		all.inner = append(all.inner, part)
		return part
	}
	switch {
	case p.isNumber():
		p.nouns = numberNouns
	case t.Kind == value.String:
		p.nouns, p.length = textNouns, newLength()
	case depth >= deepest:
	case t.Kind == value.Map:
		p.nouns, p.length, p.keys, p.each = "map", newLength(), inner(t.Key, "key"), inner(t.Elem, "value")
	case t.IsGrid():
		p.nouns, p.length, p.cols, p.each = gridNouns, newLength(), newLength(), inner(t.Elem, "row")
	case t.Kind == value.List:
		p.nouns, p.length, p.each = listNouns, newLength(), inner(t.Elem, singular(name))
		if t.Elem.Kind == value.String {
			p.cols = newLength()
		}
	case t.Kind == value.Struct:
		p.name += "|" + spellings(t.Name)
		for _, field := range t.Fields {
			p.fields = append(p.fields, inner(field.Type, spellings(field.Name)))
		}
	}
	return p
}

func newLength() *part { return &part{typ: &value.Type{Kind: value.Int, Name: "int", Bits: 32}} }

// spellings returns "maxlen|max len" for maxLen.
func spellings(name string) string {
	var spaced strings.Builder
	for _, c := range name {
		if unicode.IsUpper(c) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(c)
	}
	return strings.ToLower(name + "|" + spaced.String())
}

// singular returns the singulars of those phrases that look plural.
func singular(phrases string) string {
	var forms []string
	for phrase := range strings.SplitSeq(phrases, "|") {
		if stem, ok := strings.CutSuffix(phrase, "ies"); ok {
			forms = append(forms, stem+"y")
		}
		if stem, ok := strings.CutSuffix(phrase, "s"); ok {
			forms = append(forms, stem)
		}
	}
	return strings.Join(forms, "|")
}

// orPlural returns the phrases and their plurals.
func orPlural(phrases string) string {
	return phrases + "|" + strings.NewReplacer("y|", "ies|", "|", "s|").Replace(strings.Trim(phrases, "|")+"|")
}

func (p *part) isNumber() bool {
	return (p.typ.Kind == value.Int || p.typ.Kind == value.Uint || p.typ.Kind == value.Float) && !p.typ.IsChar() && p.typ.Members == nil
}

// leaf returns what a list holds in the end, since "the scores are positive" speaks of each score.
func (p *part) leaf() *part {
	if p.typ.Kind == value.List && p.each != nil {
		return p.each.leaf()
	}
	return p
}

// input returns what is known of the part, or nil if nothing is.
func (p *part) input() *levels.Input {
	if p == nil {
		return nil
	}
	in := levels.Input{Chars: p.chars, Len: p.length.span(), Each: p.each.input(), Keys: p.keys.input()}
	if p.isNumber() {
		in.Range = p.span()
	}
	if p.grid {
		in.Rows, in.Cols, in.Len, in.Each = in.Len, p.cols.span(), nil, p.each.each.input()
		in.Chars = p.each.chars
	}
	for i, field := range p.fields {
		if input := field.input(); input != nil {
			if in.Fields == nil {
				in.Fields = map[string]*levels.Input{}
			}
			in.Fields[p.typ.Fields[i].Name] = input
		}
	}
	if in.Range == nil && in.Len == nil && in.Rows == nil && in.Cols == nil && in.Chars == "" && in.Each == nil && in.Keys == nil && in.Fields == nil {
		return nil
	}
	return &in
}

func (p *part) span() *levels.Range {
	if p == nil {
		return nil
	}
	return p.bounds.written(p.typ)
}

func possessives(phrases string) string { return strings.ReplaceAll(phrases+"|", "|", "'s|") }
