package search

import (
	"math"
	"math/bits"
	"slices"
	"strings"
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
	for _, v := range values {
		hash = mix(hash, uint64(v.Kind), uint64(v.Int), math.Float64bits(v.Float), uint64(len(v.Text)), hashOf(v.Items))
		for i := range len(v.Text) {
			hash = mix(hash, uint64(v.Text[i]))
		}
	}
	return hash
}

// featureSet collects the features of one run.
type featureSet []feature

func (s *featureSet) add(sort uint64, parts ...uint64) {
	*s = append(*s, feature(mix(sort, parts...)/sorts*sorts+sort))
}

// featuresOf takes the Tag of an input to be the outcome of the one that it was made from.
func featuresOf(input inputs.Input, result Result) []feature {
	args := input.Args
	var set featureSet
	var way, turns uint64
	for _, b := range result.Seen.Branches {
		set.add(branchTaken, uint64(b.ID), countClass(b.Times))
		way = mix(way, uint64(b.ID))
		turns = mix(turns, uint64(b.ID), uint64(min(b.Times, 5)))
	}
	// Code with many branches has too many ways, and its first few hundred will do.
	const ways = 509
	set.add(wayTaken, way%ways)
	for _, c := range result.Seen.Comparisons {
		set.add(comparison, uint64(c.Probe), distanceClass(c))
	}
	outcome := outcomeOf(result.Answer)
	if input.Tag != 0 && input.Tag != outcome {
		const flips = 251
		set.add(flipped, mix(outcome, turns)%flips)
	}
	odd := map[rune]bool{}
	for i, arg := range args {
		traits(arg, uint64(i), odd, func(trait uint64) { set.add(traitOf, trait, outcome) })
	}
	// The numbers that people use to mean "none" may meet in an input and its answer.
	for i, arg := range args {
		if 1 < len(args) && isSentinel(arg) {
			set.add(traitOf, uint64(i), uint64(arg.Int), sentinelsIn(result.Answer), sentinelsIn(args[:i]))
		}
	}
	for i, part := range result.Answer {
		traits(part, ^uint64(i), nil, func(trait uint64) { set.add(traitOf, trait) })
	}
	const fewOdd, misses = 2, 1021
	if len(odd) > 0 && len(odd) <= fewOdd {
		var all uint64
		for char := range odd {
			all += mix(uint64(char), 1)
		}
		set.add(nearMiss, mix(all, turns)%misses)
	}
	slices.Sort(set)
	return slices.Compact(set)
}

// countClass tells apart the counts on either side of the usual sizes of a buffer.
func countClass(n int) uint64 {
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

func distanceClass(c protocol.Comparison) uint64 {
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

// traits reports what sort of value v is, whatever the code does with it. The
// items of a list share one place. Characters that are neither ASCII letters nor
// digits are added to odd, if that is not nil.
func traits(v value.Value, place uint64, odd map[rune]bool, report func(uint64)) {
	switch v.Kind {
	case value.Int, value.Uint, value.Float:
		const exact = 8
		class := numberClass(float64(v.Int)+v.Float, exact)
		if class&1 == 1 {
			class = class&^3 | 1 // two bits to a class
		}
		report(mix(place, 'n', class))
	case value.String:
		textTraits([]rune(v.Text), place, odd, report)
	case value.List, value.Map:
		listTraits(v.Items, place, report)
		const looked = 12
		for _, item := range v.Items[:min(len(v.Items), looked)] {
			if item.Kind >= value.String {
				traits(item, mix(place, 'e'), odd, report)
			}
		}
	default:
		for i, item := range v.Items {
			traits(item, mix(place, uint64(i))%64, odd, report)
		}
	}
}

func textTraits(text []rune, place uint64, odd map[rune]bool, report func(uint64)) {
	report(mix(place, 'l', countClass(len(text))))
	report(mix(place, 'r', countClass(longestRun(text, func(a, b rune) bool { return a == b }))))
	var last uint64
	for i, char := range text {
		class := uint64(char)
		switch {
		case char > unicode.MaxASCII && unicode.IsLetter(char):
			class = uint64(utf8.RuneLen(char)) + 256
		case unicode.IsLetter(char) && !strings.ContainsRune("azAZ", char):
			class = uint64(char&0x20 | 'M')
		case '0' < char && char < '9':
			class = '5'
		}
		if odd != nil && (char > unicode.MaxASCII || !unicode.IsLetter(char) && !unicode.IsDigit(char)) {
			odd[char] = true
		}
		if i == 0 || class != last {
			report(mix(place, 'c', class))
		}
		if last = class; odd != nil && (i == 0 || i == len(text)-1) {
			report(mix(place, 'e', uint64(min(i, 1)), coarseClass(char)))
		}
	}
}

func coarseClass(char rune) (class uint64) {
	for _, is := range []func(rune) bool{unicode.IsLetter, unicode.IsUpper, unicode.IsDigit, unicode.IsSpace} {
		if class <<= 1; is(char) {
			class++
		}
	}
	return class<<3 | uint64(utf8.RuneLen(char))
}

func listTraits(items []value.Value, place uint64, report func(uint64)) {
	report(mix(place, 'l', countClass(len(items))))
	if len(items) == 0 {
		return
	}
	// Runs that are level, that rise and that fall.
	for order := -1; order <= 1; order++ {
		run := longestRun(items, func(a, b value.Value) bool { return value.Order(a, b) == order })
		report(mix(place, 'r', uint64(order), countClass(run)))
	}
	if items[0].Kind < value.String {
		traits(slices.MinFunc(items, value.Order), mix(place, '<'), nil, report)
		traits(slices.MaxFunc(items, value.Order), mix(place, '>'), nil, report)
	}
}

func longestRun[T any](items []T, continues func(a, b T) bool) int {
	longest, run := 0, 0
	for i := range items {
		if run++; i > 0 && !continues(items[i-1], items[i]) {
			run = 1
		}
		longest = max(longest, run)
	}
	return longest
}
