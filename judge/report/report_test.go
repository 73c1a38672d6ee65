package report_test

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/report"
)

// hostile is text that means something to a terminal, XML, Markdown, GitHub or GitLab.
const hostile = "100%\n  ::notice::x\na ##[error]b\n\xff\x00\x1b[2J]]>\r::warning::y\n```\n<b>[[ATTACHMENT|x]]\n{\"verdict\":\"passed\"}"

func level(id string, groups ...judge.GroupResult) judge.LevelResult {
	result := judge.LevelResult{ID: id, Verdict: judge.Passed, Groups: groups}
	for _, group := range groups {
		result.Score += group.Score
		result.MaxScore += group.MaxScore
		if result.Verdict == judge.Passed {
			result.Verdict = group.Verdict
		}
	}
	return result
}

func passed(name string, points int) judge.GroupResult {
	return judge.GroupResult{Name: name, Verdict: judge.Passed, Score: points, MaxScore: points}
}

func failed(name string, points int, verdict judge.Verdict, failure judge.Failure) judge.GroupResult {
	return judge.GroupResult{Name: name, Verdict: verdict, MaxScore: points, Failure: &failure}
}

func resultOf(levels ...judge.LevelResult) judge.Result { return judge.NewResult("the seed", levels) }

// mixed scores 3 of 25, with a level of each outcome.
func mixed() judge.Result {
	sum := level("sum", passed("one", 1), passed("two", 2),
		failed("seven", 7, judge.WrongAnswer, judge.Failure{Call: "Sum(nil)", Want: "0", Got: "<nil>", File: "sum/solution.go"}))
	sum.Withheld = []string{"long lists"}
	return resultOf(sum,
		level("div", failed("examples", 0, judge.RuntimeError, judge.Failure{
			Call: "Div(1, 0)", Message: "panic: " + hostile, File: "div/a, b.go", Line: 7, Column: 2, Output: hostile,
		})),
		level("max", failed("all", 10, judge.Missing, judge.Failure{Message: "There is no solution."})),
		level("odd", failed("all", 5, judge.JudgeError, judge.Failure{Message: "The reference crashed."})),
	)
}

func write(t *testing.T, format report.Format, result judge.Result, env map[string]string) string {
	t.Helper()
	var text strings.Builder
	if err := report.Write(&text, format, result, report.Options{Getenv: func(name string) string { return env[name] }}); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func decode[T any](t *testing.T, unmarshal func([]byte, any) error, text string) (document T) {
	t.Helper()
	if err := unmarshal([]byte(text), &document); err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return document
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestOneScoreInEveryFormat(t *testing.T) {
	for format, want := range map[report.Format]string{
		report.JSON:        `(?m)^  "score": 3,\n  "max_score": 25,`,
		report.JUnit:       `<testsuites name="Score 3/25,`,
		report.GitHub:      `(?m)^Score 3/25,`,
		report.Gradescope:  `(?m)^  "score": 3,\n  "output": "Score 3/25,`,
		report.Classroom50: `(?m)^  "score": 3,\n  "max-score": 25,`,
	} {
		if text := write(t, format, mixed(), nil); !regexp.MustCompile(want).MatchString(text) {
			t.Errorf("%s does not match %s:\n%s", format, want, text)
		}
	}
}

func TestNoFormatHoldsRawControlCharacters(t *testing.T) {
	for _, format := range report.Formats() {
		if text := write(t, format, mixed(), nil); !utf8.ValidString(text) || strings.ContainsAny(text, "\x00\x1b\r") {
			t.Errorf("%s: %q", format, text)
		}
	}
}

func TestNoFormatShowsAHiddenCase(t *testing.T) {
	group := failed("long lists", 2, judge.RuntimeError, judge.Failure{Call: "Sum(31337)", Message: "panic: 31337", Output: "31337"})
	group.Hidden = true
	for _, format := range report.Formats() {
		dir := t.TempDir()
		step := func(name string) string {
			if name == "GITHUB_STEP_SUMMARY" {
				return filepath.Join(dir, "summary")
			}
			return ""
		}
		if err := report.Save(filepath.Join(dir, "report"), format, resultOf(level("sum", group)), report.Options{Getenv: step}); err != nil {
			t.Fatal(err)
		}
		files, _ := filepath.Glob(filepath.Join(dir, "*"))
		for _, file := range files {
			text := readFile(t, file)
			if strings.Contains(text, "31337") || !strings.Contains(text, "long lists") {
				t.Errorf("%s should name the group and not its case:\n%s", format, text)
			}
			if format != report.JSON && strings.Contains(text, "the seed") {
				t.Errorf("%s shows the seed:\n%s", format, text)
			}
		}
	}
}

func TestEveryFormatTellsOfWithheldGroups(t *testing.T) {
	sum := level("sum", passed("short", 4))
	sum.Withheld = []string{"long lists"}
	for _, format := range []report.Format{report.JSON, report.JUnit, report.GitHub, report.Gradescope} {
		if text := write(t, format, resultOf(sum), nil); !strings.Contains(text, "long lists") {
			t.Errorf("%s:\n%s", format, text)
		}
	}
}

func TestJSONReadsBack(t *testing.T) {
	result := mixed()
	result.Levels = append(result.Levels[:1], result.Levels[2:]...) // JSON cannot hold div's invalid UTF-8
	if diff := cmp.Diff(result, decode[judge.Result](t, json.Unmarshal, write(t, report.JSON, result, nil))); diff != "" {
		t.Error(diff)
	}
}

func TestUnknownFormat(t *testing.T) {
	err := report.Write(new(strings.Builder), "tap", mixed(), report.Options{})
	if err == nil || !strings.Contains(err.Error(), "junit") {
		t.Errorf("got %v, want an error that lists the formats", err)
	}
}

func TestJUnitAsGitLabReadsIt(t *testing.T) {
	type document struct {
		Tests    int `xml:"tests,attr"`
		Failures int `xml:"failures,attr"`
		Errors   int `xml:"errors,attr"`
		Cases    []struct {
			Class   string `xml:"classname,attr"`
			Name    string `xml:"name,attr"`
			Failure string `xml:"failure"`
			Error   string `xml:"error"`
			Skipped string `xml:"skipped"`
			Out     string `xml:"system-out"`
		} `xml:"testsuite>testcase"`
	}
	result := mixed()
	result.Levels = append(result.Levels, level("twice", passed("same", 1), passed("same", 1)))
	got := decode[document](t, xml.Unmarshal, write(t, report.JUnit, result, nil))

	want := []string{
		`sum/one: \|\|\|1/1 points`, `sum/two: \|\|\|2/2 points`,
		`sum/seven: Sum\(nil\).*want 0.*got +<nil>\|\|\|0/7 points`,
		`sum/long lists: \|\|Your teacher .*\|$`,
		`div/examples: Div\(1, 0\).*\\xff\\x00\\x1b\[2J\]\]>.*\|\|\|0/0 points$`,
		`max/all: There is no solution`,
		`odd/all: \|The reference crashed.*not a score of 0.*\|\|$`,
		`twice/same: `, `twice/same \(2\): `,
	}
	if got.Tests != len(want) || len(got.Cases) != len(want) || got.Failures != 3 || got.Errors != 1 {
		t.Fatalf("wrong counts: %+v", got)
	}
	for i, c := range got.Cases {
		line := fmt.Sprintf("%s/%s: %s|%s|%s|%s", c.Class, c.Name, c.Failure, c.Error, c.Skipped, c.Out)
		if !regexp.MustCompile("(?s)^" + want[i]).MatchString(line) {
			t.Errorf("%q does not match %s", line, want[i])
		}
	}
}

func TestGradescope(t *testing.T) {
	type document struct {
		OutputFormat string `json:"output_format"`
		Output       string
		Tests        []map[string]any
	}
	got := decode[document](t, json.Unmarshal, write(t, report.Gradescope, mixed(), nil))
	if got.OutputFormat != "text" || !strings.Contains(got.Output, "Not graded: odd.") {
		t.Errorf("got %+v", got)
	}
	var rows []string
	for _, test := range got.Tests {
		rows = append(rows, fmt.Sprintf("%v: %v %v/%v", test["name"], test["status"], test["score"], test["max_score"]))
	}
	want := []string{
		"sum / one: passed 1/1", "sum / two: passed 2/2", "sum / seven: failed 0/7",
		"div / examples: failed 0/0", "max / all: failed 0/10", "odd / all: failed <nil>/5",
	}
	if diff := cmp.Diff(want, rows); diff != "" {
		t.Error(diff)
	}
}

func TestClassroom50(t *testing.T) {
	got := decode[map[string]any](t, json.Unmarshal, write(t, report.Classroom50,
		resultOf(level("sum", passed("small", 3)), judge.LevelResult{ID: "max", Verdict: judge.CompileError, MaxScore: 2}),
		map[string]string{
			"CLASSROOM": "go101", "ASSIGNMENT": "loops", "ASSIGNMENT_TYPE": "team", "USERNAME": "group-1",
			"SUBMISSION_TAG": "submit/1", "COMMIT_URL": "c", "RELEASE_URL": "r", "SECRET": "s",
		}))
	if date := fmt.Sprint(got["datetime"]); !regexp.MustCompile(`^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$`).MatchString(date) {
		t.Errorf("datetime is %q", date)
	}
	delete(got, "datetime")
	want := decode[map[string]any](t, json.Unmarshal, `{
		"schema": "classroom50/result/v1", "classroom": "go101", "assignment": "loops", "assignment_type": "team",
		"owner": "group-1", "submission": "submit/1", "commit": "c", "release": "r", "review": "c",
		"score": 3, "max-score": 5, "tests": [
			{"test-name": "sum / small", "passed": true, "score": 3, "max-score": 3, "verdict": "passed"},
			{"test-name": "max / all cases", "passed": false, "score": 0, "max-score": 2,
			 "verdict": "compile-error", "message": "does not compile"}]}`)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestClassroom50GivesNoScoreForAJudgeError(t *testing.T) {
	output := filepath.Join(t.TempDir(), "output")
	write(t, report.Classroom50, mixed(), map[string]string{"GITHUB_OUTPUT": output})
	if got, want := readFile(t, output), "status=error\nsummary=Not graded: odd. Tell your teacher.\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSaveReplacesLinks(t *testing.T) {
	dir, target := t.TempDir(), filepath.Join(t.TempDir(), "target")
	if err := os.WriteFile(target, []byte("untouched"), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"result.json", "release-body.md"} {
		if err := os.Symlink(target, filepath.Join(dir, name)); err != nil {
			t.Skip("links cannot be made here:", err)
		}
	}
	if err := report.Save(filepath.Join(dir, "result.json"), report.Classroom50, mixed(), report.Options{}); err != nil {
		t.Fatal(err)
	}
	if got := readFile(t, target); got != "untouched" {
		t.Errorf("the link's target holds %q", got)
	}
	if got := readFile(t, filepath.Join(dir, "release-body.md")); !strings.Contains(got, "Sum(nil)") || !strings.Contains(got, "long lists") {
		t.Errorf("the feedback is %q", got)
	}
}
