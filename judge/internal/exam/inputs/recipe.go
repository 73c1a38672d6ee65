package inputs

import (
	"github.com/judge/judge/challenges/draw"
	"github.com/judge/judge/judge/internal/value"
)

// A Recipe says how to make one input, whatever makes it.
type Recipe struct {
	Tape []uint64
	// Fresh asks for random draws past the end of the tape, in place of zeros.
	// With no tape, that makes the Nth input of a series.
	Fresh bool
	Seed  uint64
	N     int
	// Like, in place of all that, asks a Generator for its nearest to these arguments.
	Like []value.Value
	// Tag is passed on to the Input.
	Tag uint64
	// Ranged asks for Input.Ranges.
	Ranged bool
}

// An Input is the arguments of one call, with the draws that make them again.
type Input struct {
	Args   []value.Value
	Tape   []uint64
	Ranges []draw.Range // of each draw, where a level's own generator made them
	Tag    uint64
	// Cost reckons the work of making it, in steps.
	Cost int64
}

// Size counts the elements and the bytes of text in values.
func Size(values []value.Value) int {
	n := 0
	for i := range values {
		v := &values[i]
		if n += 1 + len(v.Text); len(v.Items) > 0 {
			n += Size(v.Items)
		}
	}
	return n
}
