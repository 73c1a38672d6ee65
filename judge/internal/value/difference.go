package value

import (
	"cmp"
	"fmt"
	"strconv"
	"unicode"
	"unicode/utf8"
)

// Difference says in words where a list, a map or a struct first differs from
// the wanted one. It is empty when the two are equal, or have no parts.
func (c Comparer) Difference(t *Type, want, got Value) string {
	switch {
	case c.Equal(want, got) || t.IsScalar():
		return ""
	case c.Unordered && t.Kind == List:
		return c.unpaired(t.Elem, want.Items, got.Items)
	}
	return c.difference("", t, want, got)
}

func (c Comparer) difference(path string, t *Type, want, got Value) string {
	switch {
	case t.Kind == Map:
		return c.mapDifference(path, t, want.ordered(), got.ordered())
	case t.Kind == List && len(want.Items) != len(got.Items):
		return fmt.Sprintf("The length%s should be %d, but is %d.", labelled(" of ", path), len(want.Items), len(got.Items))
	case len(want.Items) == len(got.Items):
		for i, item := range want.Items {
			if !c.same(item, got.Items[i]) {
				return c.difference(path+t.step(i), t.part(i), item, got.Items[i])
			}
		}
	}
	if path == "" {
		return ""
	}
	wantText, gotText := Contrast(t.Print(want), t.Print(got), briefLength)
	return fmt.Sprintf("The first difference is at %s: want %s, got %s.", path, wantText, gotText)
}

func (c Comparer) mapDifference(path string, t *Type, want, got []Value) string {
	for i := 0; i < max(len(want), len(got)); i += 2 {
		switch {
		case i >= len(got) || i < len(want) && Order(want[i], got[i]) < 0:
			return fmt.Sprintf("The key %s is missing%s.", t.Key.brief(want[i]), labelled(" from ", path))
		case i >= len(want) || Order(want[i], got[i]) > 0:
			return fmt.Sprintf("The key %s should not be in %s.", t.Key.brief(got[i]), cmp.Or(path, "the map"))
		case !c.same(want[i+1], got[i+1]):
			return c.difference(path+"["+t.Key.brief(want[i])+"]", t.Elem, want[i+1], got[i+1])
		}
	}
	return ""
}

// unpaired names an item that one list has more often than the other.
func (c Comparer) unpaired(t *Type, want, got []Value) string {
	taken := make([]bool, len(got))
wanted:
	for _, item := range want {
		for i := range got {
			if !taken[i] && c.same(item, got[i]) {
				taken[i] = true
				continue wanted
			}
		}
		return fmt.Sprintf("Any order will do, but %s is missing.", t.brief(item))
	}
	for i, item := range got {
		if !taken[i] {
			return fmt.Sprintf("Any order will do, but %s is one too many.", t.brief(item))
		}
	}
	return ""
}

// step is the Go that leads from a value of type t to its Items[i].
func (t *Type) step(i int) string {
	switch t.Kind {
	case Struct:
		return "." + t.Fields[i].Name
	case List:
		return "[" + strconv.Itoa(i) + "]"
	}
	return ""
}

func labelled(label, text string) string {
	if text == "" {
		return ""
	}
	return label + text
}

const briefLength = 40

func (t *Type) brief(v Value) string { return Cut(t.Print(v), 0, briefLength) }

// Contrast prepares two printed values to be shown one above the other. It cuts
// each to about length bytes around their first difference, and spells out
// characters there that could be taken for each other.
func Contrast(want, got string, length int) (string, string) {
	if at := parting(want, got); lookAlike(want[at:], got[at:]) {
		want, got = escape(want), escape(got)
	}
	from := 0
	if at := parting(want, got); max(len(want), len(got)) > length && at > length/2 {
		from = at - length/2
	}
	return Cut(want, from, length), Cut(got, from, length)
}

// parting returns the offset of the first character at which a and b differ.
func parting(a, b string) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	for n > 0 && n < len(a) && !utf8.RuneStart(a[n]) {
		n--
	}
	return n
}

// lookAlike reports whether two texts begin with characters that may look the
// same: an accent as a character of its own, or a letter of another script.
func lookAlike(a, b string) bool {
	x, xSize := utf8.DecodeRuneInString(a)
	y, ySize := utf8.DecodeRuneInString(b)
	if xSize == 0 || ySize == 0 {
		return false
	}
	afterX, _ := utf8.DecodeRuneInString(a[xSize:])
	afterY, _ := utf8.DecodeRuneInString(b[ySize:])
	const endOfLatin = 0x250
	return unicode.IsMark(x) || unicode.IsMark(y) || unicode.IsMark(afterX) || unicode.IsMark(afterY) ||
		(x < endOfLatin) != (y < endOfLatin)
}

// escape rewrites printed Go in ASCII.
func escape(printed string) string {
	var out []byte
	for _, r := range printed {
		switch {
		case r < utf8.RuneSelf:
			out = append(out, byte(r))
		case r <= 0xffff:
			out = fmt.Appendf(out, `\u%04x`, r)
		default:
			out = fmt.Appendf(out, `\U%08x`, r)
		}
	}
	return string(out)
}

// Cut returns about length bytes of text, beginning at from, and marks what it leaves out.
func Cut(text string, from, length int) string {
	boundary := func(i int) int {
		i = min(i, len(text))
		for back := 0; back < utf8.UTFMax-1 && i > 0 && i < len(text) && !utf8.RuneStart(text[i]); back++ {
			i--
		}
		return i
	}
	start, end := boundary(from), boundary(from+length)
	cut := text[start:end]
	if start > 0 {
		cut = "…" + cut
	}
	if end < len(text) {
		cut += "…"
	}
	return cut
}
