package shrink

import "slices"

// A move depends only on the best tape and on the answers to what it asks, so a rehearsal can repeat it.

// longestElement is how many draws one element of a list is looked for in.
const longestElement = 12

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
func (s *shrinker) cutElements(at int) {
	for n := 1; n <= longestElement && at < len(s.best) && s.best[at] > 0; n++ {
		for run := n; run >= n; {
			if at+run <= len(s.best) && s.acceptWhole(s.without(at, run)) {
				run *= 2
			} else {
				run /= 2
			}
		}
	}
}

// cutCounted removes elements from lists whose length is drawn first. Such a
// draw is known by the tape getting shorter when it is lowered.
func (s *shrinker) cutCounted(count int) {
	if s.best[count] == 0 {
		return
	}
	lowered := s.ask(s.with(s.best[count]-1, count), func([]uint64) bool { return false })
	n := len(s.best) - len(lowered.used)
	for at := count + 1; lowered.ok && n > 0 && at+n <= len(s.best) && s.best[count] > 0 && !s.Spent(); {
		tape := s.without(at, n)
		tape[count]--
		if !s.acceptWhole(tape) {
			at++
		}
	}
}

// cutAnything removes runs of n draws, whatever that does to the draws after them.
func (s *shrinker) cutAnything(at, n int) {
	for cut := true; cut && at+n <= len(s.best); {
		cut = s.accept(s.without(at, n))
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

// jump tries, for a draw of a short tape, its last digits and then each small
// number. Halving finds neither, where the numbers that fail lie far apart.
func (s *shrinker) jump(at int) {
	const short, small = 3, 128
	if len(s.best) > short {
		return
	}
	for unit := uint64(10); at < len(s.best) && unit < s.best[at] && unit < 1e18; unit *= 10 {
		s.accept(s.with(s.best[at]%unit, at))
	}
	for n := uint64(2); at < len(s.best) && n < min(s.best[at], small); n++ {
		s.accept(s.with(n, at))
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
func (s *shrinker) lowerPairs(i int) {
	for j := i + 1; j < min(len(s.best), i+longestElement); j++ {
		if min(s.best[i], s.best[j]) > 1 {
			s.lower(i, j)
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
