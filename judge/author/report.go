// Package author is for those who write levels. Check tests a level's tests,
// Export makes the edition that students get, and Template starts a new level.
package author

import (
	"errors"
	"fmt"
	"slices"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/levels"
)

// Severity says how much a Finding matters.
type Severity string

// The severities. Only a Fault makes a level unsound.
const (
	Fault   Severity = "fault"
	Warning Severity = "warning"
	Note    Severity = "note"
)

// A Finding is one thing that Check has to say of a level.
type Finding struct {
	Severity Severity
	Pos      levels.Pos
	Message  string // the cause, then the fix
	Detail   string // lines that show it: an input and its answers, or YAML to paste
}

// A Report is all that Check found in one level.
type Report struct {
	ID       string
	Findings []Finding // in the order of the file

	Cases    int // or matches
	Mistakes int
	// Mutants that compile are Caught by the level's cases, Missed by them though
	// some other input would catch them, or Alike on every input tried.
	Caught, Missed, Alike int
	// Survived counts the mutants that pass a package level's tests. Nothing tells whether they are wrong.
	Survived int
}

// Count returns the number of findings of one severity.
func (r *Report) Count(severity Severity) int {
	n := 0
	for _, finding := range r.Findings {
		if finding.Severity == severity {
			n++
		}
	}
	return n
}

// addProblems takes in the faults that were found in loading the level.
func (r *Report) addProblems(problems levels.Problems) {
	for _, problem := range problems {
		r.add(Finding{Severity: Fault, Pos: problem.Pos, Message: problem.Message})
	}
}

// say adds a finding that has no detail.
func (r *Report) say(severity Severity, pos levels.Pos, format string, args ...any) {
	r.add(Finding{Severity: severity, Pos: pos, Message: fmt.Sprintf(format, args...)})
}

func (r *Report) add(finding Finding) {
	if !slices.Contains(r.Findings, finding) {
		r.Findings = append(r.Findings, finding)
		sorting.Stable(r.Findings, func(a, b Finding) int { return a.Pos.Compare(b.Pos) })
	}
}

// absorb turns an error that is the level's fault into findings, and returns any other.
func (r *Report) absorb(err error) error {
	if problems, ok := errors.AsType[levels.Problems](err); ok {
		r.addProblems(problems)
		return nil
	}
	return err
}
