// Package shrink makes a failing case smaller by making it again from fewer and
// smaller random draws. Whatever the draws, a generator gives a valid input.
package shrink

import (
	"cmp"
	"slices"
)

// A Subject makes cases from tapes of draws, and tries them.
type Subject interface {
	// Make makes the case of a tape, and returns the draws that it took. It
	// reports false if the tape gives no case.
	Make(tape []uint64) (used []uint64, ok bool)
	// Fails tries the case that was made last. Trying costs far more than making.
	Fails() bool
	// Spent reports whether the search has used up its budget.
	Spent() bool
}

// longestElement is how many draws one element of a list is looked for in.
const longestElement = 12

// A long tape of few values has too many draws to lower one by one.
const longTape, fewValues = 100, 6

type shrinker struct {
	Subject
	best []uint64
}

// Tape returns the smallest tape it finds whose case fails, as that of tape does.
// It is that of the last case for which Fails was true.
func Tape(tape []uint64, subject Subject) []uint64 {
	s := shrinker{subject, tape}
	if s.accept(nil) {
		return s.best
	}
	s.truncate()
	if len(s.best) > longTape && len(slices.Compact(slices.Sorted(slices.Values(s.best)))) <= fewValues {
		s.lowerEqual() // a long run, at one go
	}
	for !s.Spent() {
		before := s.best
		s.zeroRuns()
		s.cutElements()
		s.cutCounted()
		s.lowerEach()
		if slices.Equal(before, s.best) {
			s.lowerEqual()
			s.lowerPairs()
			s.cutAnything()
			s.jump()
		}
		if slices.Equal(before, s.best) {
			break
		}
	}
	return s.best
}

// accept makes tape the best, if its case is smaller and still fails.
func (s *shrinker) accept(tape []uint64) bool {
	return s.acceptIf(tape, func([]uint64) bool { return true })
}

func (s *shrinker) acceptIf(tape []uint64, promising func(used []uint64) bool) bool {
	if s.Spent() {
		return false
	}
	used, ok := s.Make(tape)
	smaller := cmp.Or(cmp.Compare(len(used), len(s.best)), slices.Compare(used, s.best)) < 0
	if !ok || !smaller || !promising(used) || !s.Fails() {
		return false
	}
	s.best = used
	return true
}

// truncate drops as much of the tape's end as it can, by halving.
func (s *shrinker) truncate() {
	for lo, hi := 0, len(s.best); lo+1 < hi; {
		if mid := (lo + hi) / 2; s.accept(s.best[:mid]) {
			hi = min(mid, len(s.best))
		} else {
			lo = mid
		}
	}
}

func (s *shrinker) without(at, n int) []uint64 { return slices.Concat(s.best[:at], s.best[at+n:]) }

func (s *shrinker) with(draw uint64, at ...int) []uint64 {
	tape := slices.Clone(s.best)
	for _, i := range at {
		tape[i] = draw
	}
	return tape
}

// cutElements removes runs of draws without which the rest mean what they did.
// After a success it tries twice as many at once, and after a failure half.
func (s *shrinker) cutElements() {
	cut := func(at, n int) bool {
		if at+n > len(s.best) {
			return false
		}
		tape := s.without(at, n)
		return s.acceptIf(tape, func(used []uint64) bool { return slices.Equal(used, tape) })
	}
	for at := 0; at < len(s.best) && !s.Spent(); at++ {
		for n := 1; n <= longestElement && at < len(s.best) && s.best[at] > 0; n++ {
			for run := n; run >= n; {
				if cut(at, run) {
					run *= 2
				} else {
					run /= 2
				}
			}
		}
	}
}

// cutCounted removes elements from lists whose length is drawn first. Such a
// draw is known by the tape getting shorter when it is lowered.
func (s *shrinker) cutCounted() {
	for count := 0; count < len(s.best) && !s.Spent(); count++ {
		if s.best[count] == 0 {
			continue
		}
		used, ok := s.Make(s.with(s.best[count]-1, count))
		n := len(s.best) - len(used)
		for at := count + 1; ok && n > 0 && at+n <= len(s.best) && s.best[count] > 0 && !s.Spent(); {
			tape := s.without(at, n)
			tape[count]--
			if !s.acceptIf(tape, func(used []uint64) bool { return slices.Equal(used, tape) }) {
				at++
			}
		}
	}
}

// cutAnything removes short runs, whatever that does to the draws after them.
func (s *shrinker) cutAnything() {
	for n := 4; n > 0; n-- {
		for at := 0; at+n <= len(s.best) && !s.Spent(); {
			if !s.accept(s.without(at, n)) {
				at++
			}
		}
	}
}

// zeroRuns clears long runs of draws, which is quicker than one at a time. It
// goes on to shorter runs for as long as that pays.
func (s *shrinker) zeroRuns() {
	for n, pays := len(s.best)/2, true; n >= 8 && pays; n /= 2 {
		pays = false
		for at := 0; at+n <= len(s.best) && !s.Spent(); at += n {
			tape := slices.Clone(s.best)
			clear(tape[at : at+n])
			pays = s.accept(tape) || pays
		}
	}
}

func (s *shrinker) lowerEach() {
	for at := 0; at < len(s.best) && !s.Spent(); at++ {
		s.lower(at)
	}
}

// jump tries, for each draw of a short tape, its last digits and then each small
// number. Halving finds neither, where the numbers that fail lie far apart.
func (s *shrinker) jump() {
	const short, small = 3, 128
	for at := 0; at < len(s.best) && len(s.best) <= short; at++ {
		for unit := uint64(10); at < len(s.best) && unit < s.best[at] && unit < 1e18; unit *= 10 {
			s.accept(s.with(s.best[at]%unit, at))
		}
		for n := uint64(2); at < len(s.best) && n < min(s.best[at], small); n++ {
			s.accept(s.with(n, at))
		}
	}
}

// lowerEqual lowers equal draws together, which keeps a tie a tie.
func (s *shrinker) lowerEqual() {
	for _, draw := range slices.Compact(slices.Sorted(slices.Values(s.best))) {
		if s.Spent() {
			return
		}
		var places []int
		for at := range s.best {
			if s.best[at] == draw {
				places = append(places, at)
			}
		}
		if len(places) > 1 && draw > 1 {
			s.lower(places...)
		}
	}
}

// lowerPairs lowers two draws by the same amount, which keeps neighbours neighbours.
func (s *shrinker) lowerPairs() {
	for i := 0; i < len(s.best) && !s.Spent(); i++ {
		for j := i + 1; j < min(len(s.best), i+longestElement); j++ {
			if min(s.best[i], s.best[j]) > 1 {
				s.lower(i, j)
			}
		}
	}
}

// lower takes as much as it can from the draws at places, the same from each.
func (s *shrinker) lower(places ...int) {
	start := s.best
	least := start[places[0]]
	for _, at := range places {
		least = min(least, start[at])
	}
	leaving := func(rest uint64) bool {
		tape := slices.Clone(start)
		for _, at := range places {
			tape[at] -= least - rest
		}
		return s.accept(tape)
	}
	if least == 0 || leaving(0) || least == 1 || leaving(1) {
		return
	}
	for lo, hi := uint64(1), least; lo+1 < hi && !s.Spent(); {
		if mid := lo + (hi-lo)/2; leaving(mid) {
			hi = mid
		} else {
			lo = mid
		}
	}
}
