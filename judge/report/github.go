package report

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/report/text"
)

// The variables that name the files of a GitHub Actions step.
const (
	stepSummary = "GITHUB_STEP_SUMMARY"
	stepOutput  = "GITHUB_OUTPUT"
)

// GitHub's limits.
const (
	maxAnnotations     = 10      // errors in a step
	maxAnnotationBytes = 4000    // it cuts a message at 4096 UTF-16 units
	maxSummaryBytes    = 900_000 // it drops a summary of over 1 MiB, and the step may add its own
)

func writeGitHub(w io.Writer, result judge.Result, options Options) error {
	commands := annotations(result, options.getenv("GITHUB_WORKSPACE"))
	if _, err := io.WriteString(w, fenced(logText(result))+strings.Join(commands, "")); err != nil {
		return err
	}
	return errors.Join(
		appendToStep(options, stepSummary, summary(result, maxSummaryBytes)),
		appendToStep(options, stepOutput, fmt.Sprintf("score=%d\nmax_score=%d\n", result.Score, result.MaxScore)),
	)
}

// fenced stops the runner from obeying text. Indenting would not: it trims a
// line before it looks for "::", and finds "##[" anywhere in one.
func fenced(text string) string {
	var token [16]byte
	_, _ = rand.Read(token[:]) // it never fails
	return fmt.Sprintf("::stop-commands::%x\n%s::%[1]x::\n", token, text)
}

// logText is the result for a reader of the log.
func logText(result judge.Result) string {
	var text strings.Builder
	for _, level := range result.Levels {
		fmt.Fprintf(&text, "%s %s  %s\n", mark(level.Verdict), safetext.Line(level.ID), points(level))
	}
	for _, test := range failedAttempts(result) {
		fmt.Fprintf(&text, "\n%s\n\n%s\n", test.title(), safetext.Indent(test.details(), "  "))
	}
	fmt.Fprintf(&text, "\n%s.\n", headline(result))
	for _, note := range notes(result) {
		fmt.Fprintln(&text, note)
	}
	return text.String()
}

// annotations gives an error for each level that was tried and failed, and
// then one for all that were not tried, as far as GitHub shows them.
func annotations(result judge.Result, workspace string) []string {
	var commands []string
	for _, test := range failedAttempts(result) {
		commands = append(commands, annotation(place(test.Failure, workspace), test.title(), test.details()))
	}
	if ids := levelsWith(result, judge.Missing); len(ids) > 0 {
		commands = append(commands, annotation("", text.Verdict(judge.Missing), "There is no solution yet to "+strings.Join(ids, ", ")+"."))
	}
	return commands[:min(len(commands), maxAnnotations)]
}

func annotation(place, title, message string) string {
	if len(message) > maxAnnotationBytes {
		message = strings.ToValidUTF8(message[:maxAnnotationBytes], "") + "…"
	}
	return "::error " + place + "title=" + escapeProperty(title) + "::" + escapeMessage(message) + "\n"
}

// place gives the properties that put an annotation on the student's line.
// GitHub wants the path from the root of the repository, which is workspace.
func place(failure *judge.Failure, workspace string) string {
	if failure == nil || failure.File == "" {
		return ""
	}
	file := failure.File
	if absolute, err := filepath.Abs(file); err == nil && workspace != "" {
		if relative, err := filepath.Rel(workspace, absolute); err == nil && filepath.IsLocal(relative) {
			file = relative
		}
	}
	properties := "file=" + escapeProperty(safetext.Clean(filepath.ToSlash(file))) + ","
	if failure.Line > 0 {
		properties += fmt.Sprintf("line=%d,", failure.Line)
		if failure.Column > 0 {
			properties += fmt.Sprintf("col=%d,", failure.Column)
		}
	}
	return properties
}

// escapeMessage also breaks "##[": the runner copies a message into the log,
// and the log's page would take such a line for one of the runner's own.
func escapeMessage(text string) string {
	return strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", "##[", `##\[`).Replace(text)
}

func escapeProperty(text string) string {
	return strings.NewReplacer(":", "%3A", ",", "%2C").Replace(escapeMessage(text))
}

// appendToStep adds text to the file that a variable names, if it is set.
func appendToStep(options Options, variable, text string) error {
	path := options.getenv(variable)
	if path == "" {
		return nil
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err == nil {
		_, err = file.WriteString(text)
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return fmt.Errorf("cannot add to $%s: %w", variable, err)
	}
	return nil
}
