package report

import (
	"cmp"
	"io"
	"strings"
	"time"

	"github.com/judge/judge/judge"
)

const (
	releaseFile     = "release-body.md"
	maxReleaseBytes = 120_000 // GitHub refuses a release of over 125,000 characters
)

// A classroom50Result is Classroom 50's result.json, which may have no other keys.
type classroom50Result struct {
	Schema         string            `json:"schema"`
	Classroom      string            `json:"classroom"`
	Assignment     string            `json:"assignment"`
	AssignmentType string            `json:"assignment_type"`
	Owner          string            `json:"owner"`
	Submission     string            `json:"submission"`
	Commit         string            `json:"commit"`
	Release        string            `json:"release"`
	Review         string            `json:"review"`
	Datetime       string            `json:"datetime"` // the runner puts the commit's date in its place
	Score          int               `json:"score"`
	MaxScore       int               `json:"max-score"`
	Tests          []classroom50Test `json:"tests"`
}

type classroom50Test struct {
	Name     string        `json:"test-name"`
	Passed   bool          `json:"passed"`
	Score    int           `json:"score"`
	MaxScore int           `json:"max-score"`
	Verdict  judge.Verdict `json:"verdict"`
	Message  string        `json:"message,omitempty"`
}

func writeClassroom50(w io.Writer, result judge.Result, options Options) error {
	report := newClassroom50Result(options)
	report.Score, report.MaxScore = result.Score, result.MaxScore
	for _, level := range result.Levels {
		for _, test := range testsOf(level) {
			view := classroom50Test{test.fullName(), test.passed(), test.Score, test.MaxScore, test.Verdict, ""}
			if !test.passed() {
				view.Message = test.details()
			}
			report.Tests = append(report.Tests, view)
		}
	}
	if err := writeJSON(w, report); err != nil {
		return err
	}
	// The file has no way to leave a score blank, but the step's status has.
	if ids := levelsWith(result, judge.JudgeError); len(ids) > 0 {
		return appendToStep(options, stepOutput, "status=error\nsummary=Not graded: "+strings.Join(ids, ", ")+". Tell your teacher.\n")
	}
	return nil
}

// newClassroom50Result says whose result it is. Away from the platform each
// name is "local", so that a teacher can still try the format.
func newClassroom50Result(options Options) classroom50Result {
	const local = "local"
	env := options.getenv
	commit := cmp.Or(env("COMMIT_URL"), local)
	return classroom50Result{
		Schema:         "classroom50/result/v1",
		Classroom:      cmp.Or(env("CLASSROOM"), local),
		Assignment:     cmp.Or(env("ASSIGNMENT"), local),
		AssignmentType: cmp.Or(env("ASSIGNMENT_TYPE"), "individual"),
		Owner:          cmp.Or(env("OWNER"), env("USERNAME"), local),
		Submission:     cmp.Or(env("SUBMISSION_TAG"), "submit/"+local),
		Commit:         commit,
		Release:        cmp.Or(env("RELEASE_URL"), commit),
		Review:         cmp.Or(env("REVIEW_URL"), commit),
		Datetime:       time.Now().UTC().Format(time.RFC3339),
		Tests:          []classroom50Test{},
	}
}
