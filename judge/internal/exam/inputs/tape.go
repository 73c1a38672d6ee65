package inputs

import (
	"slices"

	"github.com/judge/judge/challenges/draw"
	"github.com/judge/judge/judge/internal/value"
)

// A tape is a source of draws that is being read, or written from a value.
type tape struct {
	*draw.Source
	writing bool
	invalid bool

	// reach, unless it is 0, is how far a number or a length may be from the simplest.
	reach uint64
}

func reading(draws []uint64) *tape { return &tape{Source: draw.Replay(draws)} }
func writing() *tape               { return &tape{Source: draw.Replay(nil), writing: true} }

// draw returns a number from 0 to most: the next of the tape, or n if it is being written.
func (t *tape) draw(n, most uint64) uint64 {
	if t.writing {
		return t.Put(min(n, most), draw.Range{Most: most})
	}
	return t.In(draw.Range{Most: most})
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
		t.Put(1, draw.Range{Most: 1})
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
			t := reading(draws)
			t.reach = reach
			t.KeepRanges()
			args := params.transcribe(t, value.Value{}).Items
			same := func(other []value.Value) bool { return slices.CompareFunc(args, other, value.Order) == 0 }
			if !t.invalid && !slices.ContainsFunc(all, same) {
				all = append(all, args)
			}
			// Count on, as an odometer does.
			used := t.Tape()
			last := len(used) - 1
			for last >= 0 && used[last] == t.Ranges()[last].Most {
				last--
			}
			if last < 0 {
				return all
			}
			draws = used[:last+1]
			draws[last]++
		}
	}
	return nil
}
