package text

import (
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
)

// Trial returns what became of a call, with no final newline.
func Trial(trial judge.Trial, look Look) string {
	remark := eachLine(prose(trial.Remark, look.Width), look.Faint)
	switch {
	case trial.Verdict != judge.Passed && trial.Failure.Cause != "":
		return paragraphs(look.Bad("✗ ")+Styled(trial.Failure, look), remark)
	case trial.Verdict != judge.Passed:
		verdict := Verdict(trial.Verdict)
		if trial.BadCall {
			verdict = "the call does not compile"
		}
		look.Width -= len(margin)
		return paragraphs(look.Bad("✗")+" "+look.Strong(verdict), safetext.Indent(paragraphs(Styled(trial.Failure, look), remark), margin))
	case trial.Right:
		look.Width -= len(margin)
		return paragraphs(look.Good("✓")+" "+look.Strong("right"), safetext.Indent(ran(trial, look), margin))
	}
	return paragraphs(ran(trial, look), remark)
}

// ran is the call, and under it all that it gave.
func ran(trial judge.Trial, look Look) string {
	const mostLines, mostPrinted = 40, 200
	var results, rows []string
	for _, v := range trial.Values {
		if v.Name == "" {
			results = append(results, v.Text)
		} else {
			rows = append(rows, v.Name+" is now "+v.Text)
		}
	}
	got := "got  "
	if trial.Reference != "" {
		got, rows = "yours    ", append(rows, "level's  "+trial.Reference)
	}
	if len(results) > 0 {
		rows = append([]string{got + strings.Join(results, ", ")}, rows...)
	}
	if len(rows) == 0 && trial.Failure.Output == "" && !trial.Right {
		rows = []string{"It gives no value, and prints nothing."}
	}
	room := look.Width - len(margin)
	for i, row := range rows {
		rows[i] = excerpt(safetext.WrapGo(shown(row), room, strings.Repeat(" ", len(got))), mostLines, mostLines*room)
	}
	return paragraphs(
		lines(theCase(judge.Failure{Call: trial.Failure.Call}, look), safetext.Indent(lines(rows...), margin)),
		printed(trial.Failure.Output, mostPrinted, look),
	)
}
