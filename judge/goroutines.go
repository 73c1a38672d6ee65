package judge

import (
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/judge/internal/exam/advice"
	"github.com/judge/judge/judge/internal/value"
)

// tellGoroutines adds to a failure what the goroutines of its attempt did.
func (j *judging) tellGoroutines(failure *Failure, failed exam.Attempt, story exam.Story) {
	var deeds []advice.Deed
	switch g := failed.Goroutines; {
	case failed.Hazard() == exam.Races:
		deeds, failure.Hint = advice.Accesses(*g.Race)
		failure.Want = ""
	case failed.Hazard() == exam.Leaks:
		deeds, failure.Hint = advice.Leak(g)
		failure.Want = ""
	case len(g.Blocked) > 0 && failed.Fault != nil && failed.Fault.Cause == protocol.Deadlock:
		deeds, failure.Hint = advice.Deadlock(g)
	}
	if failure.Goroutines = j.deeds(deeds); len(deeds) > 0 {
		failure.Cause, failure.Trace = string(failed.Fault.Cause), nil
		if i := slices.IndexFunc(failure.Goroutines, func(d Deed) bool { return d.File != "" }); i >= 0 {
			j.place(failure, failure.Goroutines[i].File, failure.Goroutines[i].Line, 0)
		}
	}
	if failed.Hazard() != exam.Races && failed.Rescheduled() {
		failure.Story = j.deeds(advice.Story(story.Failing, story.Usual, func(at protocol.Frame) bool { return j.file(at.File) != nil }))
		if failure.Rare, failure.Grids = true, nil; len(deeds) == 0 {
			failure.Hint = strings.TrimSpace(failure.Hint + " " + advice.Order)
		}
	}
}

// deeds shows the lines that are the student's, and nothing of the level's.
func (j *judging) deeds(all []advice.Deed) (shown []Deed) {
	for _, deed := range all {
		var at Failure
		if j.file(deed.Place.File) != nil {
			j.place(&at, deed.Place.File, deed.Place.Line, 0)
		}
		shown = append(shown, Deed{deed.Goroutine, deed.Does, at.File, at.Line, strings.TrimSpace(at.Source)})
	}
	return shown
}

// noteHazard tells of a failure that the level allows, once for each kind.
func (j *judging) noteHazard(allowed exam.Attempt, hidden bool) {
	const longest = 200 // bytes
	note := Note{Kind: strings.TrimSuffix(string(allowed.Hazard()), "s"), Hidden: hidden}
	if j.hasNote(note) {
		return
	}
	var failure Failure
	j.tellGoroutines(&failure, allowed, exam.Story{})
	switch allowed.Hazard() {
	case exam.Races:
		note.Text = "There is a " + value.Cut(allowed.Fault.Message, 0, longest) + "."
	case exam.Leaks:
		note.Text = "A goroutine is left waiting for ever."
	case exam.Schedules:
		note.Text = "What " + value.Cut(j.exam.Call(allowed.Case), 0, longest) + " gives depends on the order in which its goroutines run."
	}
	note.File, note.Line, note.Text = failure.File, failure.Line, note.Text+" This costs no points on this level."
	j.notes = append(j.notes, note)
}
