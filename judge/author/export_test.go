package author

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

// exported returns the students' edition of a course as they would load it.
func exported(t *testing.T, course *levels.Course) (Edition, *levels.Course) {
	t.Helper()
	edition, err := Export(t.Context(), course, judge.DefaultSeed)
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for name, text := range edition.Files {
		files[name] = string(text)
	}
	loaded := courseOf(t, files)
	if len(loaded.Problems) > 0 {
		t.Fatal(loaded.Problems)
	}
	return edition, loaded
}

// judgeOf prepares a level once, and returns what judges code on it.
func judgeOf(t *testing.T, level *levels.Level) func(levels.Code) judge.LevelResult {
	t.Helper()
	task, err := judge.Prepare(level, judge.DefaultSeed)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(task.Close)
	return func(code levels.Code) judge.LevelResult {
		t.Helper()
		result, err := task.Judge(t.Context(), judge.Solution{Files: []judge.File{{Name: "solution.go", Text: "package p\n" + code.Source}}})
		if err != nil {
			t.Fatal(err)
		}
		return result
	}
}

const counter = `reference: |
  import "errors"
  type Counter struct{ n int }
  func (c *Counter) Take(n int) error {
    if c.n += n; c.n > 9 {
      return errors.New("too many")
    }
    return nil
  }
driver: |
  func Use(ns []int) (errs []error) {
    var c Counter
    for _, n := range ns {
      errs = append(errs, c.Take(n))
    }
    return errs
  }
compare: error-text
tests: [{count: 30}]
mistakes:
  - {says: Not yet., code: "type Counter struct{}\nfunc (Counter) Take(n int) error { panic(n) }"}
`

func TestAnEditionJudgesAsTheTeachersLevelDoes(t *testing.T) {
	texts := map[string]string{"counter": counter}
	for _, kind := range []levels.Kind{levels.Function, levels.Program, levels.Game} {
		texts[string(kind)], _ = Template(kind)
	}
	// Copies of built-in levels have maps, structs, floats, grids and a built-in check.
	copied := []string{"gems-pick", "gems-count", "waves-budget", "creeper-flow"}
	if !*slow {
		copied = copied[:1]
	}
	for _, id := range copied {
		texts[id], _ = levels.BuiltinText(id)
	}
	for id, text := range texts {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			if id == string(levels.Program) && !*slow {
				text += "tests: [{count: 30}]\n"
			}
			if id != string(levels.Game) {
				text = unsearched(text)
			}
			course := courseOf(t, map[string]string{id + ".yaml": text})
			_, loaded := exported(t, course)
			teachers := course.Levels[0]
			grade, practise := judgeOf(t, teachers), judgeOf(t, loaded.Levels[0])
			model := teachers.Solution
			if model.Source == "" {
				model = teachers.Reference
			}
			if result := practise(model); result.Verdict != judge.Passed {
				t.Errorf("the model solution: %+v", result.FirstFailed().Failure)
			}
			for _, mistake := range teachers.Mistakes {
				want, got := grade(mistake.Code).FirstFailed(), practise(mistake.Code).FirstFailed()
				if want.Hidden {
					continue
				}
				if got == nil || teachers.HasTests && got.Name != want.Name || len(got.Failure.Call) > len(want.Failure.Call)+8 ||
					teachers.Kind != levels.Game && got.Failure.Hint != mistake.Says {
					t.Errorf("the mistake %q\n got %+v\nwant %+v", mistake.Says, got, want.Failure)
				}
			}
		})
	}
}

func TestEditionsOfTheOtherFormsJudgeAsTheTeachersLevelsDo(t *testing.T) {
	const tests = "import \"testing\"\nfunc TestAbs(t *testing.T) { if Abs(%s) != 2 { t.Fail() } }"
	for id, test := range map[string]struct {
		level     string
		solutions []string
	}{
		"files": {`kind: program
reference: import "os"; func main() { if os.Rename(os.Args[1], "new") != nil { os.Exit(1) } }
compare: [exit, files]
inputs: {args: {len: 1, each: [a, b]}, files: {a: {len: 0..2}}}
tests: [{count: 12}]
`, []string{`import "os"; func main() { if os.Rename(os.Args[1], "new") != nil { os.Exit(1) } }`, `import "os"; func main() { os.Rename(os.Args[1], "new") }`}},
		"functions": {`reference: |
  func Down(n int) int { if n == 0 { return 0 }; return Down(n-1) + 2 }
  func Root(n int) int { if n < 0 { panic("negative") }; return n }
compare: error-text
functions:
  Down: {require: recursion, inputs: {n: 0..9}, tests: [{count: 12}]}
  Root: {panics: true, tests: [{count: 12, points: 2}]}
`, []string{
			"func Down(n int) int { return 2 * n }\nfunc Root(n int) int { if n < 0 { panic(\"negative\") }; return n }",
			"func Down(n int) int { if n < 1 { return 0 }; return 2 + Down(n-1) }\nfunc Root(n int) int { if n < 0 { panic(n) }; return n }",
		}},
		"tests": {`kind: tests
reference: func Abs(n int) int { return max(n, -n) }
tests: [{count: 12, points: 10}]
`, []string{fmt.Sprintf(tests, "-2"), fmt.Sprintf(tests, "2")}},
	} {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			course := courseOf(t, map[string]string{id + ".yaml": test.level + "search: false\n"})
			_, loaded := exported(t, course)
			grade, practise := judgeOf(t, course.Levels[0]), judgeOf(t, loaded.Levels[0])
			var scores []int
			for _, source := range test.solutions {
				want, got := grade(levels.Code{Source: source}), practise(levels.Code{Source: source})
				if scores = append(scores, want.Score); got.Verdict != want.Verdict || got.Score != want.Score {
					t.Errorf("%s\n got %+v\nwant %+v", source, got, want)
				}
			}
			if scores[0] <= scores[1] {
				t.Errorf("the first solution is the better, but the scores are %v", scores)
			}
		})
	}
}

func TestAnEditionMeasuresGrowthAsTheTeachersLevelDoes(t *testing.T) {
	course := courseOf(t, map[string]string{"a.yaml": `reference: func Len(xs []int) int { return len(xs) }
inputs: {xs: {len: 0..500}}
search: false
tests: [{name: any, count: 3}, {name: quick, count: 3, growth: log n}, {name: quicker, count: 3, growth: 1, hidden: true}]
`})
	_, loaded := exported(t, course)
	counting := levels.Code{Source: "func Len(xs []int) (n int) { for range xs { n++ }; return }"}
	want, got := judgeOf(t, course.Levels[0])(counting).FirstFailed(), judgeOf(t, loaded.Levels[0])(counting).FirstFailed()
	if got == nil || got.Name != "quick" || got.Failure.Message != want.Failure.Message {
		t.Errorf("got %+v, want %+v", got, want.Failure)
	}
	if statement := loaded.Levels[0].Statement; !strings.Contains(statement, `"quicker"`) {
		t.Errorf("students are not told of the hidden group's growth: %q", statement)
	}
}

func TestDamagedInputsOfAnEditionAreAFaultOfTheLevel(t *testing.T) {
	edition, _ := exported(t, courseOf(t, map[string]string{"a.yaml": "reference: func F(n int) int { return n }\ngrowth: 1\nsearch: false\ntests: [{count: 2}]"}))
	for _, damage := range [][2]string{{"sizes: [64, ", "sizes: ["}, {"packed: H4", "packed: H5"}, {"packed: H4sIAAAAAAAA/", "packed: H4sIAAAAAAAA/AAAA"}, {"func F(n int)", "func F(n int8)"}} {
		text := strings.Replace(string(edition.Files["a.yaml"]), damage[0], damage[1], 1)
		got := findings(checkedBy(t, text, func(c *checker) [][]step { return [][]step{{c.checkGrowth}} }))
		if !strings.Contains(got, "damaged; export the level again") {
			t.Errorf("%s: %s", damage[1], got)
		}
	}
}

func TestAnEditionKeepsTheTeachersSecrets(t *testing.T) {
	edition, loaded := exported(t, courseOf(t, map[string]string{"a.yaml": `# SECRET comment
statement: Double n.
reference: |
  const factorSECRET = 2
  func Double(n int) int { return helperSECRET(n) /* SECRET */ }
  func helperSECRET(n int) int { return n * factorSECRET }
solution: "func Double(n int) int { return n + n /* SECRET */ }"
generate: "func Generate(draw func(lo, hi int) int) int { return draw(0, 99) /* SECRET */ }"
check: "func Check(n, got, want int) bool { return got == want }"
tests:
  - {name: seen, points: 3, count: 20}
  - {name: unseen, points: 7, hidden: true, cases: [{args: [424242], note: SECRET}]}
mistakes:
  - {says: Do not square it., code: "func Double(n int) int { return n * n /* SECRET */ }"}
`}))
	if text := string(edition.Files["a.yaml"]); strings.Contains(text, "SECRET") || strings.Contains(text, "424242") {
		t.Errorf("the edition gives something away:\n%s", text)
	}
	if level := loaded.Levels[0]; level.Points() != 3 || !slices.Equal(level.Withheld, []string{"unseen"}) {
		t.Errorf("%d points, withheld %q", level.Points(), level.Withheld)
	}
	if len(edition.Warnings) != 1 || !strings.Contains(edition.Warnings[0], "a.yaml:9:9: students need the check") {
		t.Errorf("warnings %q", edition.Warnings)
	}
}

func TestAwkwardTextSurvivesExport(t *testing.T) {
	course := courseOf(t, map[string]string{"a.yaml": `title: "null"
statement: "# x: y\n\n\tcode \n---\n😀 é\u0085"
hints: ["- a", "true", "'"]
reference: |
  func Cut(s string) (string, []string) { return s[:len(s)/2], []string{s} }
starter: "\tfunc Cut(s string) (string, []string) {\n\t\treturn s, nil \n}"
inputs: {s: {len: 0..6, chars: "é\n\r\t\0\x7f\u2028\ufeff\"'#:~ 1"}}
search: false
`})
	_, loaded := exported(t, course)
	teachers, students := course.Levels[0], loaded.Levels[0]
	if students.Title != "null" || students.Statement != teachers.Statement || !slices.Equal(students.Hints, teachers.Hints) || students.Starter.Source != teachers.Starter.Source {
		t.Errorf("got %+v", students)
	}
	if result := judgeOf(t, students)(teachers.Reference); result.Verdict != judge.Passed {
		t.Errorf("%+v", result.FirstFailed().Failure)
	}
}

func TestAnEditionKeepsTheCourseAndLeavesOutWhatIsBroken(t *testing.T) {
	course := courseOf(t, map[string]string{
		"course.yaml": "title: T\nlevels: [b, gems-power, a, c]\nweights: {a: 0, c: 2}\nassignments: [{name: w, levels: [a, c], due: 2030-01-01 10:00 Asia/Tokyo}]",
		"a.yaml":      unsearched(clamp),
		"b.yaml":      clamp + "examples: [{args: [1]}]\ntests: [{hidden: true}]",
		"c.yaml":      clamp + "tests: [{hidden: true}]",
	})
	edition, err := Export(t.Context(), course, judge.DefaultSeed)
	if problems, _ := errors.AsType[levels.Problems](err); len(problems) != 1 || problems[0].Level != "c" {
		t.Errorf("the error is %v", err)
	}
	const want = EditionHeader + `version: 1
title: T
levels:
  - b
  - gems-power
  - a
weights:
  a: 0
assignments:
  - name: w
    levels:
      - a
    due: "2030-01-01T10:00:00+09:00"
`
	if got := string(edition.Files["course.yaml"]); got != want || len(edition.Files) != 3 {
		t.Errorf("%d files, and the course\n%s", len(edition.Files), got)
	}
}

func TestAnEditionCarriesWhatTheSearchFound(t *testing.T) {
	t.Parallel()
	_, edition := exported(t, courseOf(t, map[string]string{"a.yaml": "reference: func Len(xs []int) (n int) { for range xs { n++ }; return }\n"}))
	practise := judgeOf(t, edition.Levels[0])
	if result := practise(levels.Code{Source: "func Len(xs []int) int { return min(len(xs), 64) }"}); result.Verdict != judge.WrongAnswer {
		t.Errorf("a solution that stops at 64 is %s", result.Verdict)
	}
	if result := practise(levels.Code{Source: "func Len(xs []int) int { return len(xs) }"}); len(result.Notes) != 1 || result.Notes[0].Kind != "search" {
		t.Errorf("a right solution gets %+v", result)
	}
}
