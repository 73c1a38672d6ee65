package author

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

var slow = flag.Bool("slow", false, "check and export every level in full, with the search")

// unsearched turns off the search, which is slow, unless the slow suites run.
func unsearched(level string) string {
	if *slow {
		return level
	}
	return strings.TrimSuffix(level, "\n") + "\nsearch: false\n"
}

// clamp takes eight lines.
const clamp = `statement: Return n, but at most 50.
reference: |
  func Clamp(n int) int {
      if n > 50 {
          return 50
      }
      return n
  }
`

func courseOf(t *testing.T, files map[string]string) *levels.Course {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	course, err := levels.Load(dir)
	if course == nil {
		t.Fatal(err)
	}
	return course
}

func checked(t *testing.T, level string) (report Report) {
	t.Helper()
	err := Check(t.Context(), courseOf(t, map[string]string{"a.yaml": level}), Options{}, func(r Report) { report = r })
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// checkedBy runs the steps that choose picks.
func checkedBy(t *testing.T, level string, choose func(*checker) [][]step) Report {
	t.Helper()
	loaded, err := levels.Parse("a.yaml", level)
	if err != nil {
		t.Fatal(err)
	}
	c := &checker{level: loaded, seed: judge.DefaultSeed, jobs: 1, report: &Report{}}
	if err := c.report.absorb(c.run(t.Context(), choose(c))); err != nil {
		t.Fatal(err)
	}
	return *c.report
}

func withoutMutants(c *checker) [][]step {
	stages := c.stages()
	last := &stages[len(stages)-1]
	*last = (*last)[:len(*last)-1]
	return stages
}

// findings returns a report's findings as "line:column severity: message".
func findings(report Report) string {
	var b strings.Builder
	for _, f := range report.Findings {
		fmt.Fprintf(&b, "%d:%d %s: %s\n", f.Pos.Line, f.Pos.Column, f.Severity, f.Message)
	}
	return b.String()
}

func TestTemplatesAreSound(t *testing.T) {
	for _, kind := range []levels.Kind{levels.Function, levels.Program, levels.Game, levels.Tests} {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			text, err := Template(kind)
			if err != nil {
				t.Fatal(err)
			}
			choose := withoutMutants
			if *slow {
				choose = (*checker).stages
			}
			if kind != levels.Game {
				text = unsearched(text)
			}
			report := checkedBy(t, text, choose)
			if kind == levels.Tests {
				report.Findings = slices.DeleteFunc(report.Findings, func(f Finding) bool { return strings.HasPrefix(f.Message, "bugs for") })
			}
			if len(report.Findings) > 0 || report.Cases == 0 || report.Mistakes == 0 {
				t.Errorf("%+v", report)
			}
		})
	}
}

func TestEachWeaknessIsFound(t *testing.T) {
	for name, test := range map[string]struct{ level, want string }{
		"an example that disagrees": {clamp + "examples: [{args: [60], want: 60}]", `9:31 fault: this case wants 60, but the reference gives 50`},
		"a wrong solution":          {clamp + "solution: func Clamp(n int) int { return n }", `9:11 fault: the solution fails the group "all cases"`},
		"a forbidden solution":      {clamp + "forbid: [min]\nsolution: func Clamp(n int) int { return min(n, 50) }", `10:11 fault: a student could not hand in`},
		"a starter that passes":     {clamp + "starter: func Clamp(n int) int { return min(n, 50) }", `9:10 fault: the starter passes the level`},
		"a starter that scores":     {clamp + "starter: func Clamp(n int) int { return n }\ntests: [{name: low, inputs: {n: 0..9}}, {}]", `10:9 warning: the starter earns the points of the group "low"`},
		"a starter with errors":     {clamp + "starter: func Clamp(n int) int { }", `9:34 warning: the starter does not compile: missing return`},
		"a constant that passes":    {clamp + "inputs: {n: 50..99}", `fault: the constant answer 50 passes the level`},
		"a constant that scores":    {clamp + "tests: [{name: high, inputs: {n: 50..99}}, {}]", `9:9 warning: the constant answer 50 earns the points of the group "high"`},
		"a mistake that passes":     {clamp + "mistakes: [{says: x, code: 'func Clamp(n int) int { return min(n, 50) }'}]", `9:12 fault: this mistake passes the level`},
		"a mistake that is caught by luck": {
			clamp + "tests: [{name: few, count: 30, inputs: {n: 1000..9999}}, {name: sure, cases: [{args: [1017]}, {args: [3]}]}]\n" +
				"mistakes: [{says: x, code: 'func Clamp(n int) int { if n%40 == 17 { return 0 }; return min(n, 50) }'}]",
			`10:12 warning: this mistake's score depends on the seed: "few"`,
		},
		"a model that grows too quickly": {
			"reference: func Len(xs []int) (n int) { for range xs { n++ }; return }\ngrowth: log n", `2:9 fault: the steps of the reference grow faster than log n`,
		},
		"inputs that cannot grow": {"reference: func Len(xs []int) int { return len(xs) }\ngrowth: n\ninputs: {xs: {len: 0..9}}", `2:9 fault: .*"inputs: {xs: {len: 0..1000}}"`},
		"growth on written cases": {clamp + "tests: [{growth: 1, cases: [{args: [1]}]}]", `9:18 fault: .*all written out`},
		"no steps to spare": {
			"reference: |\n  func Sum(n int) (s int) {\n    for i := range n {\n      s += i\n    }\n    return\n  }\nlimits: {steps: 100000}\ntests: [{cases: [{args: [3]}, {args: [14000]}]}]",
			`2:3 fault: the reference takes \d+ of the 100000 steps allowed`,
		},
		"a reference that depends on map order": {
			"reference: |\n  func Keys(m map[int]int) (keys []int) {\n    for k := range m {\n      keys = append(keys, k)\n    }\n    return\n  }",
			`2:3 fault: the reference is not repeatable`,
		},
		"a reference that depends on random numbers": {
			"reference: |\n  import \"math/rand\"\n  func Roll(n int) int { return n + rand.Intn(6) }", `2:3 fault: the reference is not repeatable`,
		},
		"a reference that panics":                    {"reference: |\n  func First(xs []int) int {\n    return xs[0]\n  }", `3:\d+ fault: .*index out of range`},
		"a reference that needs its inputs narrowed": {"reference: func Mod(n int) int { return 7 % n }", `fault: .* as in "inputs: {n: 1..20}"`},
		"floats without a tolerance":                 {"reference: func ToF(c float64) float64 { return c*9/5 + 32 }", `1:12 warning: floats are compared exactly`},
		"a program with no word on its input": {
			"kind: program\nreference: |\n  import \"fmt\"\n  func main() { var s string; fmt.Scan(&s); fmt.Println(s) }", `warning: stdin is random text`,
		},
		"a check that trusts an index": {
			"reference: func Last(xs []int) int { return len(xs) - 1 }\ninputs: {xs: {len: 1..4}}\n" +
				"check: func Check(xs []int, i int) bool { return xs[i] == xs[len(xs)-1] }", `3:8 warning: a student can be left ungraded: .* the answer -1`,
		},
		"stdout that is not compared": {clamp + "examples: [{args: [1], stdout: x}]", `9:32 fault: what Clamp prints is not compared`},
		"stdout that the reference does not print": {
			"reference: |\n  import \"fmt\"\n  func Say(n int) { fmt.Println(n) }\ncompare: output\nexamples: [{args: [1], stdout: 2}]", `fault: this case wants "2.n", but the reference gives "1.n"`,
		},
		"stdout beside a result": {
			"reference: |\n  import \"fmt\"\n  func Say(n int) int { fmt.Println(n); return n }\ncompare: output\nexamples: [{args: [1], want: 1, stdout: 2}]", `fault: this case wants 1, prints "2.n"`,
		},
		"a constant's name, and the wrong answer": {
			"reference: |\n  type Day int\n  const (Mon Day = iota; Tue)\n  func Next(d Day) Day { return 1 - d }\nexamples: [{args: [Mon], want: Mon}]", `fault: this case wants Mon, but the reference gives Tue`,
		},
		"a program that reads nothing": {
			"kind: program\nreference: |\n  import \"fmt\"\n  func main() { fmt.Print(\"hi\") }", `1:1 warning: no case has any input`,
		},
		"what students are not given": {
			"reference: |\n  type Side int\n  const Unit Side = 1\n  const Most = 9\n  func (s Side) Area() int { return int(s * s) }\n  func Cap(s Side) int { return min(s.Area(), Most) }",
			`2:3 note: students are not given Most, Side.Area;`,
		},
		"a driver and a check without capitals": {
			"reference: func Half(n int) int { return n / 2 }\ndriver: |\n  func once(n int) int { return Half(n) }\n  func twice(n int) int { return once(once(n)) }\n" +
				"check: func check(n, got int) bool { return got == n/2 }", `fault: the reference fails the group`,
		},
		"a built-in with no word on its input": {"reference: gems.IsPattern", `1:1 warning: the arguments are any small values`},
		"a want of the result alone": {
			"reference: func Pop(xs []int) int { xs[0] = 0; return len(xs) }\ncompare: arguments\ntests: [{cases: [{args: [[5]], want: 1}, {args: [[5, 6]], want: 3}]}]",
			`^3:\d+ fault: this case wants 3, xs = ..int.0, 6., but the reference gives 2, [^\n]*\n$`,
		},
		"characters as in a regular expression": {
			"reference: func Len(s string) int { return len(s) }\ninputs: {s: {chars: a-z}}", `2:13 warning: in chars, a-z is just those three`,
		},
		"a program without input": {
			"kind: program\nreference: |\n  import \"fmt\"\n  func main() { fmt.Print(\"hi\") }\ninputs: {stdin: ''}", `1:1 warning: no case has any input`,
		},
		"doing nothing in place": {
			"reference: |\n  import \"slices\"\n  func Sort(xs []int) { slices.Sort(xs) }\ncompare: arguments\ninputs: {xs: {len: 0..1}}",
			`fault: a solution that does nothing passes the level`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if got := findings(checkedBy(t, test.level+"\nsearch: false", withoutMutants)); !regexp.MustCompile(test.want).MatchString(got) {
				t.Errorf("got\n%swant %s", got, test.want)
			}
		})
	}
}

func TestWhatOnlyFurtherInputsShowIsFound(t *testing.T) {
	for level, want := range map[string]string{
		clamp + "inputs: {n: 0..9}\ntests: [{name: few, count: 2}]\nsolution: func Clamp(n int) int { if n == 6 { return 0 }; return n }": `11:11 fault: the solution fails a case that the group "few" can have`,
		clamp + "inputs: {n: 0..100}\ntests: [{count: 20, inputs: {n: 0..40}}]":                                                           "4:10 fault: the cases miss a wrong mutant, with `if n > 50` never taken",
	} {
		if got := findings(checked(t, unsearched(level))); !strings.Contains(got, want) {
			t.Errorf("got\n%swant %s", got, want)
		}
	}
}

func TestMutantsThatAreRightShareOneNote(t *testing.T) {
	report := checked(t, unsearched(clamp+"inputs: {n: 0..99}"))
	const want = "4:12: `n > 50` changed to `n >= 50`\n4:14: `50` changed to `49`"
	if len(report.Findings) != 1 || report.Findings[0].Severity != Note || report.Findings[0].Detail != want {
		t.Errorf("%+v", report.Findings)
	}
}

func TestAFunctionThatIsNotJudgedHasNoMutants(t *testing.T) {
	report := checked(t, "statement: x\nsearch: false\nreference: |\n  func Not(b bool) bool { return !b }\n  func Last(n int) int { return n - 1 }\n")
	if report.Caught != 1 || report.Alike != 0 || report.Count(Warning) != 1 {
		t.Errorf("%+v", report)
	}
}

func TestAMistakeThatOnlyTheSearchCatchesIsCaught(t *testing.T) {
	const level = "reference: func Next(n int) int { return n + 1 }\ninputs: {n: 0..99999}\ntests: [{count: 5}]\n" +
		"mistakes: [{says: x, code: 'func Next(n int) int { if n == 4321 { return 0 }; return n + 1 }'}]\n"
	mistakes := func(c *checker) [][]step { return [][]step{{c.checkMistakes}} }
	if got := findings(checkedBy(t, level, mistakes)); got != "" {
		t.Error(got)
	}
	if got := findings(checkedBy(t, level+"search: false", mistakes)); !strings.Contains(got, "this mistake passes") {
		t.Errorf("without the search: %s", got)
	}
}

func TestTheSearchKeepsToTheStatedInputs(t *testing.T) {
	for _, inputs := range []string{"inputs: {n: 0..40}", "tests: [{count: 50, inputs: {n: 0..40}}]", "inputs: {n: 0..40}\ntests: [{cases: [{args: [1]}, {args: [2]}]}]"} {
		if report := checked(t, unsearched(clamp+inputs)); report.Count(Fault) > 0 || report.Alike == 0 {
			t.Errorf("%s\n%s", inputs, findings(report))
		}
	}
}

func TestPastingTheSuggestedCasesMendsALevel(t *testing.T) {
	for name, weak := range map[string]string{
		"function": clamp + "inputs: {n: 0..99}\ntests: [{cases: [{args: [1]}, {args: [2]}]}]\n",
		"program": `kind: program
statement: Say whether there is an a.
reference: |
  import ("fmt"; "strings")
  func main() {
    var word string
    fmt.Scan(&word)
    fmt.Println(strings.Index(word, "a") >= 0)
  }
inputs: {stdin: {len: 0..3, chars: "ab\n"}}
tests: [{cases: [{stdin: b}, {stdin: bba}]}]
`,
	} {
		weak = unsearched(weak)
		report, pasted := checked(t, weak), "examples:\n"
		for _, finding := range report.Findings {
			if finding.Severity == Fault {
				pasted += finding.Detail[strings.LastIndex(finding.Detail, "\n")+1:] + "\n"
			}
		}
		if cases := strings.FieldsFunc(pasted, func(r rune) bool { return r == '\n' }); len(slices.Compact(slices.Sorted(slices.Values(cases)))) < len(cases) {
			t.Errorf("%s: a case is given twice in\n%s", name, pasted)
		}
		if report.Missed == 0 {
			t.Errorf("%s: no mutant was missed", name)
		}
		if fixed := checked(t, weak+pasted); fixed.Count(Fault) > 0 || fixed.Caught != report.Caught+report.Missed {
			t.Errorf("%s: with\n%s%s", name, pasted, findings(fixed))
		}
	}
}

func TestFaultsOfEveryKindComeInOneRun(t *testing.T) {
	report := checked(t, clamp+`titel: x
inputs: {n: 9..1}
examples:
  - {args: [ten]}
  - {args: [60], want: 60}
mistakes:
  - says: x
    code: |
      func Clamp(n int) int {
          return m
      }
`)
	want := regexp.MustCompile(`^9:1 .*"title".*\n10:13 .*reversed.*\n12:13 .*"ten".*\n13:24 .*gives 50.*\n18:18 .*undefined: m\n$`)
	if got := findings(report); !want.MatchString(got) {
		t.Error(got)
	}
}
