package inputs

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/judge/judge/internal/lazy"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// A Reach is how far inputs that a level does not state may go, and still be
// what its teacher would call ordinary.
type Reach struct {
	Number int64 // the largest, either side of 0
	Length int64 // the longest
	Chars  string
}

// The longest that is ordinary, a little past the sizes that people give buffers.
const (
	reachOuter = 1100 // a list or a string
	reachInner = 70   // one inside another
	reachMap   = 300
	reachGrid  = 18
	reachFloat = 1_000_000
)

const (
	// The simplest come first, since a failing input shrinks towards them.
	asciiChars = "abcdefghijklmnopqrstuvwxyz ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,-_+!?:;'\"/()[]{}<>=*#$%&@^`|~\\"
	// Each letter here has one upper and one lower case, of the same length.
	otherChars = "éÉñüжЖ€世🙂"
	spaceChars = "\t\n"
)

// What a statement may say of its inputs in passing.
var (
	saysAnyText   = lazy.Regexp(`(?i)\b(any|arbitrary) (text|string|character)s?\b`)
	saysUnicode   = lazy.Regexp(`(?i)\b(unicode|utf-?8|runes?|accent\w*|(non-?|not |beyond |outside )ascii)\b`)
	saysASCII     = lazy.Regexp(`(?i)\b(ascii|english (text|letters|alphabet|words))\b`)
	saysSpace     = lazy.Regexp(`(?i)\b(white ?-?space|tabs?|newlines?|line breaks?)\b`)
	saysAnyNumber = lazy.Regexp(`(?i)\bany (whole number|integer|int|number)s?\b`)
)

// ReachOf judges what is ordinary from a level's statement, the text of its
// examples and its reference. In doubt it leaves a sort of input out: text
// beyond ASCII where the reference counts bytes, and tabs where nothing speaks of them.
// What the level states, or has been read from its statement, is in read.
func ReachOf(statement, examples string, reference Constants, read []map[string]*levels.Input) Reach {
	reach := Reach{Number: 1e9, Length: reachOuter, Chars: asciiChars}
	for _, threshold := range reference.Thresholds {
		if size := math.Abs(threshold); size <= 1e14 {
			reach.Number = max(reach.Number, int64(10*size))
		}
	}
	if bounds := promises(statement, reference, read); len(bounds) > 0 {
		reach.Length, reach.Number = min(reach.Length, slices.Min(bounds)), slices.Max(bounds)
	}
	if saysAnyNumber().MatchString(statement) {
		reach.Number = max(reach.Number, 1e12)
	}
	anyText := saysAnyText().MatchString(statement)
	if anyText || saysSpace().MatchString(statement) {
		reach.Chars += spaceChars
	}
	switch {
	case saysUnicode().MatchString(statement) || strings.ContainsFunc(examples, func(c rune) bool { return c > unicode.MaxASCII }):
		reach.Chars += otherChars
	case saysASCII().MatchString(statement):
	case anyText || reference.KnowsRunes || !reference.ReadsBytes:
		reach.Chars += otherChars
	}
	reach.Chars += examples
	return reach
}

// reach widens a range that nothing states.
func (b *builder) reach(n *number) {
	if b.Reach == nil {
		return
	}
	far := n.units(float64(min(reachFloat, b.Reach.Number)))
	limits := span{-far, far}
	if n.typ.Kind != value.Float {
		limits.lo, limits.hi = n.typ.Bounds()
		far = b.Reach.Number
	}
	n.lo, n.hi = min(n.lo, limits.clamp(-far)), max(n.hi, limits.clamp(far))
}

// reachLength is the longest that a list may be, whose usual lengths are given.
func (b *builder) reachLength(t *value.Type, usual span) int64 {
	switch {
	case b.Reach == nil || usual.hi < shortInner:
		return usual.hi
	case usual.lo > 0:
		return min(reachGrid, b.Reach.Length)
	case usual.hi == shortInner || t.Elem != nil && t.Elem.Elem != nil:
		return min(reachInner, b.Reach.Length)
	case t.Kind == value.Map:
		return min(reachMap, b.Reach.Length)
	}
	return b.Reach.Length
}
