package judge

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
)

// JudgeAndReview is Judge, but a solution that passes also gets up to three notes
// of what a reviewer would say. Their kinds are "vet" and "review".
func (t *Task) JudgeAndReview(ctx context.Context, solution Solution) (LevelResult, error) {
	j := judging{exam: t.exam, solution: solution, reviewAs: t.exam}
	return j.whole(ctx)
}

// review adds the notes on a solution whose groups have these results, if they are wanted and it has passed.
func (j *judging) review(results []GroupResult) error {
	if j.reviewAs == nil || j.elsewhere != nil || !allPassed(results) {
		return nil
	}
	remarks, err := j.runner.Review(j.reviewAs, j.loaded)
	for _, remark := range remarks {
		note := Note{Kind: "review", Text: remark.Says + describeEdit(remark), File: remark.File, Line: remark.Line}
		if remark.Vet {
			note.Kind = "vet"
		}
		note.Text = value.Cut(note.Text, 0, maxMessage)
		j.notes = append(j.notes, note)
	}
	return err
}

func allPassed(groups []GroupResult) bool {
	return !slices.ContainsFunc(groups, func(g GroupResult) bool { return g.Verdict != Passed })
}

// describeEdit says what to write, with the Go indented on lines of its own.
func describeEdit(remark protocol.Remark) string {
	const mostLines = 8 // more would bury the point
	edit := remark.Edit
	place := fmt.Sprintf("line %d", remark.Line)
	if edit.Lines > 1 {
		place = fmt.Sprintf("lines %d to %d", remark.Line, remark.Line+edit.Lines-1)
	}
	imports := ""
	if edit.Imports != nil {
		imports += " Import " + quoted(edit.Imports) + "."
	}
	if edit.Unused != nil {
		imports += " Delete the import of " + quoted(edit.Unused) + "."
	}
	lines := strings.Split(safetext.Untab(edit.Go), "\n")
	switch {
	case edit.Lines == 0:
		return ""
	case edit.Go == "":
		return imports + " Delete " + place + "."
	case len(lines) > mostLines:
		lines = slices.Concat(lines[:mostLines/2], []string{"…"}, lines[len(lines)-mostLines/2:])
	}
	return imports + " In place of " + place + ", write:\n\n" + safetext.Indent(strings.Join(lines, "\n"), "    ")
}

func quoted(paths []string) string {
	texts := make([]string, len(paths))
	for i, path := range paths {
		texts[i] = strconv.Quote(path)
	}
	return strings.Join(texts, " and ")
}
