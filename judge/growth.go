package judge

import (
	"fmt"
	"slices"

	"github.com/judge/judge/judge/internal/exam"
)

// growthHints say what is usually behind steps that grow more quickly than an order.
var growthHints = map[string]string{
	"1":       "Look for a loop, or a call that goes through a whole slice, string or map. Can you work the answer out directly, or keep it up to date?",
	"log n":   "Look for a loop or a call that goes through everything. Can each round rule out half of what is left?",
	"n":       "Look for a sort, or for a loop inside a loop. " + hiddenLoops,
	"n log n": "Look for a loop or a sort inside a loop. " + hiddenLoops,
	"n^2":     "Look for three loops inside each other, or for recursion that works out the same thing many times. " + hiddenLoops,
}

const hiddenLoops = "Calls such as slices.Contains, slices.Insert and copy are loops too, and so is += on a string."

// measureGrowth takes the result of a group that has passed or has earned points, and
// fails it if the solution's steps grow more quickly than the level allows.
func (j *judging) measureGrowth(group *exam.Group, result GroupResult) (GroupResult, error) {
	test, measured, err := j.runner.Measure(group)
	if err != nil || test == nil {
		return result, err
	}
	order := "O(" + test.Order + ")"
	if test.PerItem() {
		order += " for each item"
	}
	order += ", where n is the size of the input"
	var failure Failure
	if measured.Fault != nil {
		failure = j.faultFailure(measured.Fault)
	}
	switch {
	case measured.TooSlow:
		failure.Message = fmt.Sprintf("Your code slows down too much as the input gets bigger. This level asks for %s.\n%s\nIt is slowest on inputs like %s",
			order, measured.Table(), j.exam.Brief(measured.Slowest))
		failure.Hint = growthHints[test.Order]
		return resultOf(group, StepLimit, &failure), nil
	case measured.Fault != nil:
		text := fmt.Sprintf("Your code gives no answer for inputs of size %d (%s), so its growth could not be measured in full.", measured.FaultSize, failure.Message)
		j.noteGrowth(group, Note{Text: text, File: failure.File, Line: failure.Line})
	default:
		j.noteGrowth(group, Note{Text: fmt.Sprintf("Your steps grow slowly enough for %s.\n%s", order, measured.Table())})
	}
	return result, nil
}

// noteGrowth adds a note, unless an earlier group has given it. Visible groups come first.
func (j *judging) noteGrowth(group *exam.Group, note Note) {
	if !slices.ContainsFunc(j.notes, func(earlier Note) bool { return earlier.Text == note.Text }) {
		note.Kind, note.Hidden = "growth", group.Hidden
		j.notes = append(j.notes, note)
	}
}
