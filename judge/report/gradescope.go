package report

import (
	"strings"

	"github.com/judge/judge/judge"
)

// A gradescopeResult is Gradescope's results.json. It leaves out the seed,
// which is the teacher's secret there.
type gradescopeResult struct {
	Score  int    `json:"score"`
	Output string `json:"output"`
	// By default some of the text is taken as HTML, and "<nil>" vanishes.
	OutputFormat     string           `json:"output_format"`
	TestOutputFormat string           `json:"test_output_format"`
	TestNameFormat   string           `json:"test_name_format"`
	Tests            []gradescopeTest `json:"tests"`
}

// A gradescopeTest is always visible: one hidden test would hide the total too.
type gradescopeTest struct {
	Name     string `json:"name"`
	Score    *int   `json:"score,omitempty"` // nil when it could not be judged
	MaxScore int    `json:"max_score"`
	Status   string `json:"status"`
	Output   string `json:"output,omitempty"`
}

func newGradescopeResult(result judge.Result) gradescopeResult {
	report := gradescopeResult{
		Score:            result.Score,
		Output:           strings.Join(append([]string{headline(result) + "."}, notes(result)...), "\n"),
		OutputFormat:     "text",
		TestOutputFormat: "text",
		TestNameFormat:   "text",
		Tests:            []gradescopeTest{},
	}
	for _, level := range result.Levels {
		for _, test := range testsOf(level) {
			report.Tests = append(report.Tests, newGradescopeTest(test))
		}
	}
	return report
}

func newGradescopeTest(t test) gradescopeTest {
	view := gradescopeTest{Name: t.fullName(), MaxScore: t.MaxScore, Status: "passed"}
	if t.Verdict != judge.JudgeError {
		view.Score = &t.Score
	}
	if !t.passed() {
		view.Status, view.Output = "failed", t.title()+"\n\n"+t.details()
	}
	return view
}
