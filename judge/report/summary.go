package report

import (
	"fmt"
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/report/text"
)

const cutNote = "\nThere is more than fits here. Run `judge submit` to see all of it.\n"

// summary is the result in Markdown of at most limit bytes: a table of the
// levels, then why each failed. It is cut only between whole parts, so that no
// code block is left open.
func summary(result judge.Result, limit int) string {
	parts := []string{"## " + headline(result) + "\n\n| Level | Result | Score |\n|---|---|---:|\n"}
	for _, level := range result.Levels {
		parts = append(parts, fmt.Sprintf("| %s | %s %s | %s |\n",
			safetext.Markdown(level.ID), mark(level.Verdict), text.Verdict(level.Verdict), points(level)))
	}
	for _, note := range notes(result) {
		parts = append(parts, "\n"+safetext.Markdown(note)+"\n")
	}
	for _, test := range failedAttempts(result) {
		parts = append(parts, "\n### "+safetext.Markdown(test.title())+"\n\n"+safetext.MarkdownBlock(test.details()))
	}

	var text strings.Builder
	for _, part := range parts {
		if text.Len()+len(part)+len(cutNote) > limit {
			return text.String() + cutNote
		}
		text.WriteString(part)
	}
	return text.String()
}

func mark(verdict judge.Verdict) string {
	switch verdict {
	case judge.Passed:
		return "✓"
	case judge.Missing:
		return "·"
	case judge.JudgeError:
		return "?"
	default:
		return "✗"
	}
}

func points(level judge.LevelResult) string {
	if level.Verdict == judge.JudgeError {
		return "not graded"
	}
	return fmt.Sprintf("%d/%d", level.Score, level.MaxScore)
}
