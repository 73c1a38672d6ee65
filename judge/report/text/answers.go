package text

import (
	"fmt"
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
)

const (
	labelWidth  = len("want ")
	obviousSize = 24 // two answers this short need no caret
	wholeLines  = 6  // an answer that wraps to more lines is cut down to its difference
	nearLines   = 4  // of a printed answer, shown on each side of the difference
)

// answers sets the wanted answer above the student's, and points at the first difference.
func answers(failure judge.Failure, look Look) string {
	want, got := failure.Want, failure.Got
	if strings.Contains(want+got, "\n") {
		return printedAnswers(want, got, look)
	}
	want, got = shown(want), shown(got)
	room := look.Width - labelWidth
	longest := max(safetext.Width(want), safetext.Width(got))
	wantWhole, gotWhole := safetext.WrapGo(want, room, ""), safetext.WrapGo(got, room, "")
	whole := lines(labelled(look.Good("want"), wantWhole, room), labelled(look.Bad("got"), gotWhole, room))
	if failure.Checked && want != "" {
		return lines(whole, look.Faint("There may be other right answers."))
	}
	if want == "" || got == "" || longest <= obviousSize {
		return whole
	}

	at := runeStart(want, commonPrefix(want, got))
	closeUp := closeUp(want, got, at, look)
	if longest <= room || strings.Count(whole, "\n") >= 2*wholeLines || !strings.Contains(wantWhole+gotWhole, "\n") {
		return closeUp
	}
	return whole + "\n\n" + look.Faint("They first differ here:") + "\n" + closeUp
}

// closeUp shows the same stretch of two lines, with a caret under the byte at.
func closeUp(want, got string, at int, look Look) string {
	room := look.Width - labelWidth
	// Padding makes both lines long, or both short, so that they are cut alike.
	longest := max(safetext.Width(want), safetext.Width(got))
	want, _ = window(safetext.Pad(want, longest), at, room)
	got, caret := window(safetext.Pad(got, longest), at, room)
	unpad := func(line string) string {
		if strings.HasSuffix(line, "  …") {
			line = strings.TrimSuffix(line, "…")
		}
		return strings.TrimRight(line, " ")
	}
	return lines(
		labelled(look.Good("want"), unpad(want), room),
		labelled(look.Bad("got"), unpad(got), room),
		strings.Repeat(" ", labelWidth+caret)+look.Bad("^"),
	)
}

// printedAnswers shows two texts of several lines around the first line that differs.
func printedAnswers(want, got string, look Look) string {
	wantRows, gotRows := strings.Split(shown(want), "\n"), strings.Split(shown(got), "\n")
	first := 0
	for first < min(len(wantRows), len(gotRows)) && wantRows[first] == gotRows[first] {
		first++
	}
	at := 0
	if first < min(len(wantRows), len(gotRows)) {
		at = runeStart(wantRows[first], commonPrefix(wantRows[first], gotRows[first]))
	}
	return lines(
		look.Good("want"), numbered(wantRows, first, at, look),
		look.Bad("got"), numbered(gotRows, first, at, look),
	)
}

// numbered shows the rows near marked, and that row around its byte at.
func numbered(rows []string, marked, at int, look Look) string {
	if len(rows) == 1 && rows[0] == "" {
		return look.Faint("  (nothing)")
	}
	var text []string
	from, to := max(0, marked-nearLines), min(len(rows), marked+nearLines+1)
	for i := from; i < to; i++ {
		gutter := fmt.Sprintf("  %3d | ", i+1)
		row := safetext.Truncate(rows[i], look.Width-len(gutter))
		if i == marked {
			gutter = ">" + gutter[1:]
			row, _ = window(rows[i], at, look.Width-len(gutter))
		}
		text = append(text, strings.TrimRight(look.Faint(gutter)+row, " "))
	}
	switch {
	case to < len(rows):
		text = append(text, look.Faint(fmt.Sprintf("      … %d lines in all", len(rows))))
	case marked == len(rows):
		text = append(text, look.Faint(">     (it ends here)"))
	}
	return strings.Join(text, "\n")
}

// labelled puts label before the first line of an answer, and aligns the others.
func labelled(label, answer string, room int) string {
	if answer == "" {
		return ""
	}
	answer = excerpt(answer, wholeLines, room)
	return safetext.Pad(label, labelWidth) + strings.ReplaceAll(answer, "\n", "\n"+strings.Repeat(" ", labelWidth))
}

func commonPrefix(a, b string) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}
