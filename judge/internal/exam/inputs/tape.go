package inputs

import (
	"slices"

	"github.com/judge/judge/judge/internal/value"
)

// A tape is a series of draws that is being written or read.
type tape struct {
	writing bool
	given   []uint64 // when reading; zeros follow
	used    []uint64
	most    []uint64 // that each of used could have been
	invalid bool

	// reach, unless it is 0, is how far a number or a length may be from the simplest.
	reach uint64
}

// draw returns a number from 0 to most: the next of the tape, or n if it is being written.
func (t *tape) draw(n, most uint64) uint64 {
	if !t.writing {
		n = 0
		if len(t.used) < len(t.given) {
			n = t.given[len(t.used)]
		}
	}
	t.used, t.most = append(t.used, min(n, most)), append(t.most, most)
	return min(n, most)
}

// within narrows the most that a draw can be to the tape's reach, and extra more.
func (t *tape) within(most, extra uint64) uint64 {
	if t.reach == 0 {
		return most
	}
	return min(most, t.reach+extra)
}

// flag is a draw of yes or no.
func (t *tape) flag(yes bool) bool {
	if yes {
		return t.draw(1, 1) == 1
	}
	return t.draw(0, 1) == 1
}

// another is the flag before each item of a list that has n so far, and should
// have length. It takes its place on the tape even where there is no choice.
func (t *tape) another(n, length int, bounds *number) bool {
	switch {
	case int64(n) < bounds.lo:
		t.used, t.most = append(t.used, 1), append(t.most, 1)
		return true
	case uint64(int64(n)-bounds.lo) >= t.within(bounds.width(), 0):
		t.draw(0, 0)
		return false
	}
	return t.flag(n < length)
}

// tiniest lists every input that is within a short reach of the simplest, if
// there are few enough. Most faults show on one of them.
func tiniest(params *record) [][]value.Value {
	const most, tries = 45, 200
	for _, reach := range []uint64{2, 1} {
		var all [][]value.Value
		var draws []uint64
		for try := 0; try < tries && len(all) <= most && len(draws) < tries; try++ {
			t := tape{given: draws, reach: reach}
			args := params.transcribe(&t, value.Value{}).Items
			same := func(other []value.Value) bool { return slices.CompareFunc(args, other, value.Order) == 0 }
			if !t.invalid && !slices.ContainsFunc(all, same) {
				all = append(all, args)
			}
			// Count on, as an odometer does.
			last := len(t.used) - 1
			for last >= 0 && t.used[last] == t.most[last] {
				last--
			}
			if last < 0 {
				return all
			}
			draws = t.used[:last+1]
			draws[last]++
		}
	}
	return nil
}
