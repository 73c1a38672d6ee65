package search

import (
	"math"
	"math/bits"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/inputs"
	"github.com/judge/judge/judge/internal/value"
)

// A feature is a hash of one thing that a run showed. Its lowest bits say of what sort.
type feature uint64

// The sorts of feature.
const (
	branchTaken = iota // so many times
	comparison         // whose sides were so far apart
	wayTaken           // the set of all the branches
	traitOf            // an input or an answer
	nearMiss           // an odd character, and how far the code then came
	flipped            // one change turned a yes into a no or the other way, and the code came so far
	sorts       = 8
)

// weight says how much a small set of inputs should strive to show the feature.
func (f feature) weight() int {
	return [sorts]int{branchTaken: 12, comparison: 1, wayTaken: 3, traitOf: 4, nearMiss: 2, flipped: 6}[f%sorts]
}

// mix is a hash that is the same on every machine.
func mix(hash uint64, parts ...uint64) uint64 {
	for _, part := range parts {
		hi, lo := bits.Mul64(hash^part^0x9e3779b97f4a7c15, 0xd6e8feb86659fd93)
		hash = hi ^ lo + part
	}
	return hash
}

func hashOf(values []value.Value) (hash uint64) {
	for at := range values {
		v := &values[at]
		hash = mix(hash, uint64(v.Kind)|uint64(len(v.Text))<<8, uint64(v.Int)^math.Float64bits(v.Float))
		if len(v.Items) > 0 {
			hash = mix(hash, hashOf(v.Items))
		}
		for i := range len(v.Text) {
			hash = mix(hash, uint64(v.Text[i]))
		}
	}
	return hash
}

// A featureSet collects the features of one run, some of them many times.
type featureSet struct {
	features []feature
	odd      []rune // up to one more than fewOdd of the input's characters that are neither ASCII letters nor digits

	inInput bool // traits are of the input, and not of the answer
	outcome uint64
	text    []rune
}

const fewOdd = 2

func (s *featureSet) add(sort uint64, parts ...uint64) {
	s.features = append(s.features, feature(mix(sort, parts...)/sorts*sorts+sort))
}

// collect starts afresh. It takes the Tag of an input to be the outcome of the one that it was made from.
func (s *featureSet) collect(input inputs.Input, result Result) {
	args := input.Args
	s.features, s.odd, s.outcome = s.features[:0], s.odd[:0], outcomeOf(result.Answer)
	var way, turns uint64
	for _, b := range result.Branches {
		s.add(branchTaken, uint64(b.ID), countClass(b.Times))
		way = mix(way, uint64(b.ID))
		turns = mix(turns, uint64(b.ID), uint64(min(b.Times, 5)))
	}
	// Code with many branches has too many ways, and its first few hundred will do.
	const ways = 509
	s.add(wayTaken, way%ways)
	for c := range result.Comparisons.All() {
		s.add(comparison, uint64(c.Probe), distanceClass(c))
	}
	if input.Tag != 0 && input.Tag != s.outcome {
		const flips = 251
		s.add(flipped, mix(s.outcome, turns)%flips)
	}
	s.inInput = true
	for i, arg := range args {
		s.traits(arg, uint64(i))
	}
	// The numbers that people use to mean "none" may meet in an input and its answer.
	for i, arg := range args {
		if 1 < len(args) && isSentinel(arg) {
			s.add(traitOf, uint64(i), uint64(arg.Int), sentinelsIn(result.Answer), sentinelsIn(args[:i]))
		}
	}
	s.inInput = false
	for i, part := range result.Answer {
		s.traits(part, ^uint64(i))
	}
	if len(s.odd) > 0 && len(s.odd) <= fewOdd {
		const misses = 1021
		var all uint64
		for _, char := range s.odd {
			all += mix(uint64(char), 1)
		}
		s.add(nearMiss, mix(all, turns)%misses)
	}
}

func (s *featureSet) addTrait(trait uint64) {
	if s.inInput {
		s.add(traitOf, trait, s.outcome)
	} else {
		s.add(traitOf, trait)
	}
}

// countClass tells apart the counts on either side of the usual sizes of a buffer.
func countClass(n int) uint64 {
	if n <= 10 {
		return uint64(n)
	}
	at, _ := slices.BinarySearch([]int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 20, 32, 64, 100, 128, 256, 1024}, n)
	return uint64(at)
}

func bitLength(f float64) int {
	_, exponent := math.Frexp(f)
	return max(0, exponent)
}

// numberClass is a number itself up to exact, and beyond that its sign and its length in bits.
func numberClass(f, exact float64) uint64 {
	if math.Abs(f) <= exact {
		return uint64(int64(math.Ceil(math.Abs(f))*math.Copysign(1, f))) << 1
	}
	return uint64(int64(math.Copysign(float64(bitLength(f)), f)))<<1 | 1
}

func distanceClass(c *protocol.Comparison) uint64 {
	if c.X.Kind != value.String {
		const exact = 24
		return numberClass(float64(c.X.Int)+c.X.Float-float64(c.Y.Int)-c.Y.Float, exact)
	}
	common := 0
	for common < min(len(c.X.Text), len(c.Y.Text)) && c.X.Text[common] == c.Y.Text[common] {
		common++
	}
	return mix(countClass(common), uint64(value.Order(c.X, c.Y)))
}

// outcomeOf is the coarsest thing that can be said of an answer: yes or no, an error or none.
func outcomeOf(answer []value.Value) (outcome uint64) {
	for _, v := range answer {
		if v.Kind == value.Bool || v.Kind == value.Error || v.Kind == value.Nil {
			outcome = mix(outcome, uint64(v.Kind), uint64(v.Int))
		}
	}
	return outcome
}

func isSentinel(v value.Value) bool { return v.Kind == value.Int && -1 <= v.Int && v.Int <= 1 }

func sentinelsIn(values []value.Value) (hash uint64) {
	for i, v := range values {
		if isSentinel(v) {
			hash = mix(hash, uint64(i), uint64(v.Int))
		}
	}
	return hash
}

// traits adds what sort of value v is, whatever the code does with it. The
// items of a list share one place.
func (s *featureSet) traits(v value.Value, place uint64) {
	switch v.Kind {
	case value.Int, value.Uint, value.Float:
		const exact = 8
		class := numberClass(float64(v.Int)+v.Float, exact)
		if class&1 == 1 {
			class = class&^3 | 1 // two bits to a class
		}
		s.addTrait(mix(place, 'n', class))
	case value.String:
		s.text = s.text[:0]
		for _, char := range v.Text {
			s.text = append(s.text, char)
		}
		s.textTraits(s.text, place)
	case value.List, value.Map:
		s.listTraits(v.Items, place)
		const looked = 12
		for _, item := range v.Items[:min(len(v.Items), looked)] {
			if item.Kind >= value.String {
				s.traits(item, mix(place, 'e'))
			}
		}
	default:
		for i, item := range v.Items {
			s.traits(item, mix(place, uint64(i))%64)
		}
	}
}

func (s *featureSet) textTraits(text []rune, place uint64) {
	s.addTrait(mix(place, 'l', countClass(len(text))))
	s.addTrait(mix(place, 'r', countClass(longestRun(text))))
	var last uint64
	for i, char := range text {
		class := uint64(char)
		switch {
		case char > unicode.MaxASCII && unicode.IsLetter(char):
			class = uint64(utf8.RuneLen(char)) + 256
		case unicode.IsLetter(char) && char|0x20 != 'a' && char|0x20 != 'z':
			class = uint64(char&0x20 | 'M')
		case '0' < char && char < '9':
			class = '5'
		}
		if s.inInput && len(s.odd) <= fewOdd && isOdd(char) && !slices.Contains(s.odd, char) {
			s.odd = append(s.odd, char)
		}
		if i == 0 || class != last {
			s.addTrait(mix(place, 'c', class))
		}
		if last = class; s.inInput && (i == 0 || i == len(text)-1) {
			s.addTrait(mix(place, 'e', uint64(min(i, 1)), coarseClass(char)))
		}
	}
}

func isOdd(char rune) bool {
	return char > unicode.MaxASCII || !unicode.IsLetter(char) && !unicode.IsDigit(char)
}

func coarseClass(char rune) (class uint64) {
	for _, is := range []func(rune) bool{unicode.IsLetter, unicode.IsUpper, unicode.IsDigit, unicode.IsSpace} {
		if class <<= 1; is(char) {
			class++
		}
	}
	return class<<3 | uint64(utf8.RuneLen(char))
}

func (s *featureSet) listTraits(items []value.Value, place uint64) {
	s.addTrait(mix(place, 'l', countClass(len(items))))
	if len(items) == 0 {
		return
	}
	// The longest runs that rise, that are level and that fall, by one more than their order.
	longest := [3]int{1, 1, 1}
	for i, run, last := 1, 1, 0; i < len(items); i++ {
		order := value.Order(items[i-1], items[i])
		if run++; order != last {
			run, last = 2, order
		}
		longest[order+1] = max(longest[order+1], run)
	}
	for i, run := range longest {
		s.addTrait(mix(place, 'r', uint64(i-1), countClass(run)))
	}
	if items[0].Kind < value.String {
		s.traits(slices.MinFunc(items, value.Order), mix(place, '<'))
		s.traits(slices.MaxFunc(items, value.Order), mix(place, '>'))
	}
}

func longestRun(text []rune) int {
	longest, run := 0, 0
	for i, char := range text {
		if run++; i > 0 && char != text[i-1] {
			run = 1
		}
		longest = max(longest, run)
	}
	return longest
}
