package growth

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/judge/internal/value"
)

// FromGenerator makes a test with a generator that Steer has rewritten. It returns
// nil if the inputs cannot grow enough. The numbers in a text count as numbers
// if it is a program's input.
func (p Plan) FromGenerator(ctx context.Context, calls int, program bool) (*Test, error) {
	s := &steeredGrower{Plan: p, sizing: make([]drawRule, calls)}
	survey := s.surveyLengths
	if p.ByNumber {
		if p.hasList() && !program {
			return nil, nil
		}
		survey = s.surveyNumbers
	}
	if err := survey(ctx, p.longest()); err != nil {
		return nil, err
	}
	return p.test(ctx, s)
}

// surveyLengths finds the calls of draw that set the size, and how far they can take it.
func (s *steeredGrower) surveyLengths(ctx context.Context, wanted int64) (err error) {
	// The length of a list is preferred to that of each word in it, which soon stops growing.
	for _, probe := range [][2]int64{{32, 512}, {8, 32}} {
		if err := s.findSizing(ctx, probe[0], probe[1], (probe[1]-probe[0])*3/4); err != nil {
			return err
		}
		if slices.Max(append(s.sizing, 0)) != 0 {
			break
		}
	}
	if s.least, err = s.sizeAt(ctx, s.sizing, 0, 1, drawLeast, drawSmall, drawRandom); err != nil {
		return err
	}
	wanted = max(wanted, 64*min(s.least, longestInput/16))
	for n, before := int64(8), int64(-1); err == nil && before < s.most && s.most < wanted; n *= 2 {
		var size int64
		size, err = s.sizeAt(ctx, s.sizing, n, 2*wanted, drawRandom, drawSmall)
		before, s.most = s.most, max(s.most, size)
	}
	return err
}

// findSizing keeps each rule for one call that adds so much to the size between two numbers.
func (s *steeredGrower) findSizing(ctx context.Context, from, to, gain int64) error {
	for call := range s.sizing {
		for _, rule := range []drawRule{drawAbove, drawHighThenLo, drawLowThenHi} {
			alone := make([]drawRule, len(s.sizing))
			alone[call] = rule
			var sizes [2]int64
			for i, n := range []int64{from, to} {
				var err error
				if sizes[i], err = s.sizeAt(ctx, alone, n, 32*from, drawSmall, drawRandom); err != nil {
					return err
				} else if sizes[i] == 0 {
					break
				}
			}
			// A rule that only makes numbers longer adds less than the size that there was.
			if sizes[0] > 0 && sizes[1]-sizes[0] >= gain && (rule == drawAbove || sizes[1] > 2*sizes[0]) {
				s.sizing[call] = rule
				break
			}
		}
	}
	return nil
}

// surveyNumbers finds the calls that make a large number, where there is no list.
func (s *steeredGrower) surveyNumbers(ctx context.Context, wanted int64) error {
	reached := make([]int64, len(s.sizing))
	usual, err := s.run(ctx, s.sizing, nil, drawLeast, 1)
	if err != nil || usual == nil {
		return err
	}
	for call := range s.sizing {
		alone := make([]drawRule, len(s.sizing))
		alone[call] = drawExactly
		args, err := s.run(ctx, alone, func(int) int64 { return wanted }, drawLeast, 1)
		if err != nil || args == nil || len(wordsIn(args)) != len(wordsIn(usual)) {
			s.most = 0 // a program's input has a list after all
			return err
		}
		reached[call] = s.sizeOf(args)
		s.most = max(s.most, reached[call])
	}
	for call := range s.sizing {
		if reached[call] >= s.most/2 {
			s.sizing[call] = drawExactly
		}
	}
	s.least = s.sizeOf(usual)
	return nil
}

func (s *steeredGrower) extent() (least, most int64) { return s.least, s.most }

func (s *steeredGrower) grown(ctx context.Context, a arrangement, size int64) ([]value.Value, error) {
	if a >= firstWithNumbers {
		return nil, nil // the generator has chosen the numbers
	}
	rest := [...]drawRule{
		atRandom: drawRandom, ascending: drawRising, descending: drawFalling, allLeast: drawLeast,
		allGreatest: drawGreatest, fewValues: drawEnds, allDifferent: drawSmall, thenZeros: drawThenZero,
	}[a]
	var best []value.Value
	off := func(args []value.Value) float64 { return math.Abs(float64(s.sizeOf(args))/float64(size) - 1) }
	const nearEnough, tolerable, tries = 0.02, 0.15, 8
	if s.ByNumber {
		args, err := s.run(ctx, s.sizing, func(call int) int64 { return hardNumber(a, size, call) }, rest, 1)
		if off(args) > tolerable {
			return nil, err
		}
		return args, err
	}
	// The size is about a power of n, so each try aims along the line through the last two.
	n, power := float64(size/64+4), 1.0
	if sized := len(s.sizing) - countOf(s.sizing, 0); sized > 1 {
		n, power = min(n, 8), 2
	}
	var lastN, lastSize float64
	for try := 0; try < tries && n != lastN && off(best) > nearEnough; try++ {
		args, err := s.run(ctx, s.sizing, func(int) int64 { return int64(n) }, rest, size)
		if err != nil {
			return nil, err
		}
		got := float64(s.sizeOf(args))
		if got == 0 {
			break
		}
		if off(args) < off(best) {
			best = args
		}
		if try > 0 {
			power = max(0.25, math.Log(got/lastSize)/math.Log(n/lastN))
		}
		lastN, lastSize, n = n, got, max(1, min(math.Round(n*math.Pow(float64(size)/got, 1/power)), float64(2*size)))
	}
	if off(best) > tolerable {
		return nil, nil
	}
	return best, nil
}

func countOf(rules []drawRule, rule drawRule) int {
	return len(slices.DeleteFunc(slices.Clone(rules), func(other drawRule) bool { return other != rule }))
}

// sizeOf returns the length of the longest argument, or else the greatest number.
func (s *steeredGrower) sizeOf(args []value.Value) (size int64) {
	for _, arg := range args {
		if !s.ByNumber {
			size = max(size, elementsIn(arg))
			continue
		}
		size = max(size, arg.Int)
		for _, word := range wordsIn([]value.Value{arg}) {
			n, _ := strconv.ParseInt(word, 10, 64)
			size = max(size, n)
		}
	}
	return size
}

// wordsIn returns those of a program's input, its arguments and its files.
func wordsIn(args []value.Value) (words []string) {
	for _, arg := range args {
		words = append(append(words, strings.Fields(arg.Text)...), wordsIn(arg.Items)...)
	}
	return words
}

// elementsIn counts a string's bytes, a grid's cells, a map's entries and a tree's nodes.
func elementsIn(v value.Value) int64 {
	n := int64(len(v.Text))
	for i, item := range v.Items {
		switch {
		case v.Kind == value.Struct:
			n += elementsIn(item)
		case v.Kind == value.Pointer:
			n += 1 + elementsIn(item)
		case v.Kind == value.List || i%2 == 1:
			n += max(1, elementsIn(item))
		}
	}
	return n
}
