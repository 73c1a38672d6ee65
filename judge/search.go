package judge

import (
	"context"
	"fmt"
	"slices"

	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/judge/internal/value"
)

// search looks for a rare fault in each group that has passed, and fails the
// group on one. Only a solution that has passed them all is searched in full.
func (j *judging) search(ctx context.Context, results []GroupResult) error {
	passed := allPassed(results)
	if passed {
		j.runner.SearchAhead(spareCores())
	}
	for i, group := range j.exam.Groups {
		if results[i].Verdict != Passed || !group.Searched() {
			continue
		}
		finding, err := j.runner.Search(group, passed)
		if err == nil && finding.Failed != nil {
			results[i] = resultOf(group, verdictOf(*finding.Failed), nil)
			if err = j.keep(*finding.Failed); err == nil {
				results[i].Failure, err = j.explain(ctx, group, *finding.Failed)
			}
		}
		if err != nil {
			results[i] = resultOf(group, JudgeError, &Failure{Message: err.Error()})
			return err
		}
		for _, note := range finding.Notes {
			j.note(note, group.Hidden)
		}
	}
	if j.exam.Level.Searched && allPassed(results) {
		j.notes = append(j.notes, Note{Kind: "search", Text: "Grading searches further, with inputs made for your own code, so it can find a fault that these cases miss."})
	}
	return nil
}

// note tells of a difference that is not held against the solution, once for each kind.
func (j *judging) note(found exam.Note, hidden bool) {
	const longest = 200 // bytes of a call or an answer
	note := Note{Kind: string(found.Excuse), Hidden: hidden}
	if j.hasNote(note) {
		return
	}
	shown := j.exam.Present(found.Attempt)
	call := value.Cut(shown.Call, 0, longest)
	what := fmt.Sprintf("gives %s, where %s is right", value.Cut(shown.Got, 0, longest), value.Cut(shown.Want, 0, longest))
	if found.Fault != nil {
		failure := j.faultFailure(found.Fault)
		what, note.File, note.Line = "gives no answer ("+value.Cut(failure.Message, 0, longest)+")", failure.File, failure.Line
	}
	if j.file(found.Place.File) != nil {
		note.File, note.Line = found.Place.File, found.Place.Line
	}
	why := map[exam.Excuse]string{
		exam.Overflow: "A number grows too large for its type on the way.",
		exam.Rounding: "The difference comes from the rounding of floats.",
		exam.Limit:    "A slow way is allowed here, but check that it does come to an end.",
	}[found.Excuse]
	note.Text = fmt.Sprintf("For %s your code %s. %s This costs no points.", call, what, why)
	j.notes = append(j.notes, note)
}

// hasNote reports whether there is a note of the same kind that is shown wherever this one would be.
func (j *judging) hasNote(note Note) bool {
	return slices.ContainsFunc(j.notes, func(n Note) bool { return n.Kind == note.Kind && (note.Hidden || !n.Hidden) })
}
