package inputs

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// What a type gets when the level says nothing. The reference's constants widen each.
const (
	smallNumber   = 20
	modestNumber  = 1000      // any constant up to here widens a range
	largestNumber = 1_000_000 // and a threshold up to here
	shortList     = 8
	shortInner    = 5 // a list or a string inside another
	longestList   = 64
	smallGrid     = 5
	plainChars    = "abce zAB01"
)

var (
	runeType   = &value.Type{Kind: value.Int, Name: "rune", Bits: 32}
	lengthType = &value.Type{Kind: value.Int, Name: "length", Bits: 64}
)

func (b *builder) number(t *value.Type, input levels.Input) shape {
	lo, hi, stated := b.ends(t, input)
	open := input.Range != nil && (input.Range.Min == "" || input.Range.Max == "")
	var n *number
	switch {
	case t.Kind == value.Float && stated:
		n = newFloat(t, lo.Float, hi.Float, b.Exact)
	case t.Kind == value.Float:
		n = newFloat(t, -smallNumber, smallNumber, b.Exact)
	case stated:
		n = newInteger(t, span{lo.Int, hi.Int})
	default:
		least, _ := t.Bounds()
		n = newInteger(t, span{max(least, -smallNumber), smallNumber})
	}
	var constants []int64
	for _, c := range b.Constants.Numbers {
		size := math.Abs(c)
		widens := size <= modestNumber || size <= largestNumber && slices.Contains(b.Constants.Thresholds, c)
		if size*n.scale < 1<<53 && (stated || widens) {
			constants = append(constants, n.units(c))
		}
	}
	if t.IsChar() {
		for _, c := range b.Constants.Chars {
			constants = append(constants, int64(c))
		}
	}
	if !stated {
		n.widen(constants)
		b.reach(n)
	}
	if open {
		n.limit(*input.Range)
	}
	n.aimAt(constants)
	b.numbers = append(b.numbers, n)
	return n
}

// widen makes room for the constants and their first multiples.
func (n *number) widen(constants []int64) {
	limits := span{math.MinInt64, math.MaxInt64}
	if n.typ.Kind != value.Float {
		limits.lo, limits.hi = n.typ.Bounds()
	}
	for _, c := range constants {
		n.lo, n.hi = limits.clamp(min(n.lo, c-n.grain)), limits.clamp(max(n.hi, 3*c+n.grain))
	}
	// Where the rules turn on large numbers, those between them matter too.
	if n.hi > 10*n.usual.hi {
		n.usual.hi = n.hi / 2
	}
}

// limit keeps a number within a range, which may lack an end.
func (n *number) limit(r levels.Range) {
	if lo, err := strconv.ParseFloat(r.Min, 64); err == nil && n.units(lo) > n.lo {
		n.lo = n.units(lo)
		n.hi = max(n.hi, n.lo)
	}
	if hi, err := strconv.ParseFloat(r.Max, 64); err == nil && n.units(hi) < n.hi {
		n.hi = n.units(hi)
		n.lo = min(n.lo, n.hi)
	}
	n.usual = span{n.clamp(n.usual.lo), n.clamp(n.usual.hi)}
}

// ends reads an input's range, and reports whether it has a sound one with both ends.
func (b *builder) ends(t *value.Type, input levels.Input) (lo, hi value.Value, ok bool) {
	if input.Range == nil || input.Range.Min == "" || input.Range.Max == "" {
		return lo, hi, false
	}
	lo, loErr := t.Parse(input.Range.Min)
	hi, hiErr := t.Parse(input.Range.Max)
	if loErr != nil || hiErr != nil || math.IsInf(lo.Float-hi.Float, 0) || math.IsNaN(lo.Float-hi.Float) {
		b.fail(input.Pos, "the range %s..%s does not fit the type %s; both its ends must be values of that type",
			input.Range.Min, input.Range.Max, t.Name)
		return lo, hi, false
	}
	if t.Kind == value.Uint && hi.Int < 0 {
		lo.Int, hi.Int = int64(min(uint64(lo.Int), math.MaxInt64)), math.MaxInt64
	}
	return lo, hi, true
}

// letter is a string of one letter from a range such as A..F.
func (b *builder) letter(input levels.Input) shape {
	first, _ := utf8.DecodeRuneInString(input.Range.Min)
	last, _ := utf8.DecodeRuneInString(input.Range.Max)
	if !unicode.IsLetter(first) {
		b.fail(input.Pos, "a range of numbers does not apply to a string; for its length write {len: %s..%s}", input.Range.Min, input.Range.Max)
		last = first
	}
	c := &choice{values: []value.Value{value.Text(string(first))}}
	for r := first + 1; r <= last; r++ {
		c.values = append(c.values, value.Text(string(r)))
	}
	return c
}

// chars is one character of a string, a rune or a byte.
func (b *builder) chars(t *value.Type, stated string) *choice {
	mentioned := string(b.Constants.Chars) + strings.Join(b.Constants.Words, "")
	if b.Constants.FoldsCase {
		mentioned += "a"
		mentioned = strings.ToLower(mentioned) + strings.ToUpper(mentioned)
	}
	unstated := plainChars
	if b.Reach != nil {
		unstated = b.Reach.Chars
		if t.Name == "byte" { // half a character is not ordinary
			unstated = asciiChars
		}
	}
	c := &choice{places: map[int64]int{}}
	for _, char := range t.Chars(cmp.Or(stated, unstated+mentioned)).Items {
		if !c.hasChar(char.Int) {
			c.places[char.Int] = len(c.values)
			c.values = append(c.values, char)
			if strings.ContainsRune(mentioned, rune(char.Int)) {
				c.favoured = append(c.favoured, char)
			}
		}
	}
	for _, char := range c.values {
		if upper := int64(unicode.ToUpper(rune(char.Int))); upper != char.Int && c.hasChar(upper) {
			c.twins = append(c.twins, []value.Value{char, {Kind: char.Kind, Int: upper}})
		}
	}
	return c
}

// listLength is the usual length of a list at the place that is being built.
func (b *builder) listLength() span {
	inner := slices.ContainsFunc(b.path[:len(b.path)-1], func(p place) bool { return p.typ.Elem != nil })
	t := b.path[len(b.path)-1].typ
	switch {
	case reaches(t, t, map[*value.Type]bool{}):
		return span{0, 2}
	case inner:
		return span{0, shortInner}
	}
	return span{0, shortList}
}

func (b *builder) length(t *value.Type, stated *levels.Range, usual span) *number {
	n := newInteger(lengthType, usual)
	switch {
	case t.Array:
		n = newInteger(lengthType, span{int64(t.Len), int64(t.Len)})
	case stated != nil && stated.Min != "" && stated.Max != "":
		lo, _ := strconv.ParseInt(stated.Min, 10, 64)
		hi, _ := strconv.ParseInt(stated.Max, 10, 64)
		n = newInteger(lengthType, span{lo, max(lo, hi)})
	case usual.hi >= shortInner:
		for _, length := range b.Constants.Lengths {
			if length < longestList {
				n.hi = max(n.hi, length+1)
			}
		}
		n.hi = max(n.hi, b.reachLength(t, usual))
	}
	if stated != nil && !t.Array {
		n.limit(*stated)
	}
	n.mark(n.lo, n.lo+1, n.lo+2, n.usual.hi)
	for _, length := range b.Constants.Lengths {
		n.mark(length, length-1, length+1)
	}
	for _, c := range b.Constants.Numbers {
		if math.Abs(c) < math.MaxInt32 {
			n.mark(int64(c), int64(c)+1)
		}
	}
	b.numbers = append(b.numbers, n)
	return n
}

func (b *builder) sequence(t *value.Type, input levels.Input, usual span) *sequence {
	s := &sequence{typ: t, length: b.length(t, input.Len, usual), kinship: 25}
	if len(b.path) == 1 { // a parameter
		s.kinship = 65
	}
	switch {
	case t.Kind == value.String:
		chars := b.chars(runeType, input.Chars)
		s.item, s.brackets = chars, bracketsIn(chars.values)
		for _, word := range b.Constants.Words {
			s.words = append(s.words, value.Text(word))
			if input.Len == nil {
				s.length.hi = max(s.length.hi, int64(len(word))+2)
			}
		}
	case t.Kind == value.Map:
		s.item = &record{fields: []shape{b.shape(t.Key, input.Keys), b.shape(t.Elem, input.Each)}}
	case input.Chars != "":
		s.item = b.shape(t.Elem, overlay(&levels.Input{Pos: input.Pos, Chars: input.Chars}, input.Each))
	default:
		s.item = b.shape(t.Elem, input.Each)
	}
	return s
}

// grid is what rows and cols describe, and also a bare list of lists of
// scalars, since a reference that takes one seldom expects it ragged or empty.
func (b *builder) grid(t *value.Type, input levels.Input) shape {
	if t.Elem.Kind == value.String && input.Each != nil {
		b.fail(input.Each.Pos, "the rows of this grid are strings; list their characters under chars, in place of each")
	}
	usual := span{1, smallGrid}
	return &grid{
		rows: b.length(t, cmp.Or(input.Rows, input.Len), usual),
		row:  b.sequence(t.Elem, levels.Input{Pos: input.Pos, Len: input.Cols, Chars: input.Chars, Each: input.Each}, usual),
	}
}
