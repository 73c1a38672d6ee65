// Package text writes one failure as text for a beginner. The terminal, the
// platforms' formats and the feedback files all show this text.
//
// The text is bounded in size and has no control characters but newlines. It
// still holds the student's words, so a caller escapes it for its own format.
package text

import (
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
)

// The most lines shown of each part of a failure.
const (
	maxCallLines    = 24
	maxMessageLines = 24
	maxPrintedLines = 20
	maxBoardLines   = 64
)

const margin = "  "

// Verdict returns a verdict in plain words.
func Verdict(verdict judge.Verdict) string {
	switch verdict {
	case judge.CompileError:
		return "does not compile"
	case judge.RuntimeError:
		return "crashed"
	case judge.StepLimit:
		return "too many steps"
	case judge.MemoryLimit:
		return "too much memory"
	case judge.OutputLimit:
		return "too much output"
	case judge.TimeLimit:
		return "too slow"
	case judge.Missing:
		return "no solution"
	case judge.JudgeError:
		return "could not be judged"
	default:
		return strings.ReplaceAll(string(verdict), "-", " ")
	}
}

// Failure returns a failure without colour, for 80 columns, with no final newline.
func Failure(failure judge.Failure) string {
	return Styled(failure, Look{Width: MaxWidth})
}

// Styled is Failure for a terminal.
func Styled(failure judge.Failure, look Look) string {
	if failure.Cause != "" {
		return paragraphs(prose(Headline(failure), look.Width), Beneath(failure, look))
	}
	parts := []string{
		theCase(failure, look),
		grids(failure.Grids, look),
		theError(failure, look),
		story(failure, look),
		excerpt(strings.Join(failure.Board, "\n"), maxBoardLines, look.Width),
		printed(failure.Output, maxPrintedLines, look),
		eachLine(prose(failure.Hint, look.Width), look.Advice),
	}
	return paragraphs(parts...)
}

// Note returns a note, with its place if it has one, and no final newline.
func Note(note judge.Note, look Look) string {
	lead := "Note"
	if place := position(note.File, note.Line, 0); place != "" {
		lead += " on " + place
	}
	return prose(lead+": "+note.Text, look.Width)
}

// theCase is the input, and under it the two answers.
func theCase(failure judge.Failure, look Look) string {
	call := safetext.WrapGo(shown(failure.Call), look.Width, margin+margin)
	text := eachLine(excerpt(call, maxCallLines, look.Width), look.Code)
	if len(differingCells(failure.Grids)) > 0 {
		return text // the grids show the answers better
	}
	look.Width -= len(margin)
	return lines(text, safetext.Indent(answers(failure, look), margin))
}

// theError is the message, the line that caused it, and the calls that led there.
func theError(failure judge.Failure, look Look) string {
	message := failure.Message
	if place := position(failure.File, failure.Line, failure.Column); place != "" && !strings.HasPrefix(message, place) {
		message = place + ": " + message
	}
	if failure.Message == "" {
		return ""
	}
	return paragraphs(prose(message, look.Width), sourceLine(failure, look), trace(failure.Trace, look))
}

func position(file string, line, column int) string {
	switch {
	case file == "" || line == 0:
		return ""
	case column == 0:
		return fmt.Sprintf("%s:%d", file, line)
	default:
		return fmt.Sprintf("%s:%d:%d", file, line, column)
	}
}

// trace lists the calls, when there is more to them than the line already shown.
func trace(frames []judge.Frame, look Look) string {
	if len(frames) < 2 {
		return ""
	}
	var rows []string
	verb := "in"
	for _, frame := range slices.Compact(slices.Clone(frames)) {
		row := verb + " " + frame.Func
		if place := position(frame.File, frame.Line, 0); place != "" {
			row += " at " + place
		}
		rows = append(rows, safetext.Line(row))
		verb = "called by"
	}
	return eachLine(excerpt(strings.Join(rows, "\n"), maxMessageLines, look.Width), look.Faint)
}

func printed(output string, most int, look Look) string {
	if output == "" {
		return ""
	}
	var text strings.Builder
	text.WriteString("Your code printed:")
	for line := range strings.SplitSeq(excerpt(output, most, look.Width-4), "\n") {
		text.WriteString(strings.TrimRight("\n"+margin+look.Faint("|")+" "+line, " "))
	}
	return text.String()
}

// shown makes text safe, and gives it a known width.
func shown(text string) string {
	return safetext.Untab(safetext.Clean(strings.TrimSuffix(text, "\n")))
}

// prose wraps sentences. A word may be up to three lines long, as a path can be.
// Lines are left out before any is wrapped, so that their count is that of the text.
func prose(text string, width int) string {
	text = shown(text)
	share := max(3, maxMessageLines/(strings.Count(text, "\n")+1))
	wrapped := safetext.Wrap(excerpt(text, maxMessageLines, share*width), width)
	return eachLine(wrapped, func(row string) string { return safetext.Truncate(row, 3*width) })
}

// excerpt keeps the first and last lines of a long text, and the start of each long line.
func excerpt(text string, most, width int) string {
	rows := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	if len(rows) > most+1 {
		gap := fmt.Sprintf("… %d more lines …", len(rows)-most)
		if strings.HasSuffix(text, "…") { // the judge kept only its start
			gap = fmt.Sprintf("… at least %d more lines …", len(rows)-most)
		}
		rows = slices.Concat(rows[:most/2], []string{gap}, rows[len(rows)-most/2:])
	}
	for i, row := range rows {
		rows[i] = safetext.Truncate(shown(row), width)
	}
	return strings.Join(rows, "\n")
}

// eachLine colours line by line, so that an indent or a pager does not split a colour.
func eachLine(text string, paint func(string) string) string {
	rows := strings.Split(text, "\n")
	for i, row := range rows {
		rows[i] = paint(row)
	}
	return strings.Join(rows, "\n")
}

func lines(parts ...string) string      { return joinFilled(parts, "\n") }
func paragraphs(parts ...string) string { return joinFilled(parts, "\n\n") }

func joinFilled(parts []string, separator string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}
