package judge_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

// packageTask prepares a package level. files are names and texts by turns.
func packageTask(t *testing.T, keys string, files ...string) *judge.Task {
	t.Helper()
	return preparePackage(t, packageLevel(t, keys, files...))
}

func packageLevel(t *testing.T, keys string, files ...string) *levels.Level {
	t.Helper()
	text := "kind: package\nlimits: {steps: 200000}\n" + keys + "\npackage:\n"
	for i := 0; i < len(files); i += 2 {
		text += fmt.Sprintf("  %s: %q\n", files[i], files[i+1])
	}
	level, err := levels.Parse("p.yaml", text)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func preparePackage(t *testing.T, level *levels.Level) *judge.Task {
	t.Helper()
	task, err := judge.Prepare(level, judge.DefaultSeed)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(task.Close)
	return task
}

func judgePackage(t *testing.T, task *judge.Task, files ...string) judge.LevelResult {
	t.Helper()
	var solution judge.Solution
	for i := 0; i < len(files); i += 2 {
		solution.Files = append(solution.Files, judge.File{Name: files[i], Text: "package p\n" + files[i+1]})
	}
	result, err := task.Judge(t.Context(), solution)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func groupVerdicts(result judge.LevelResult) string {
	var all []string
	for _, group := range result.Groups {
		all = append(all, string(group.Verdict))
	}
	return strings.Join(all, " ")
}

const doubleTests = `package p
import "testing"
var want = []int{2, 4}
func TestOne(t *testing.T) { check(t, 1) }
func TestTwo(t *testing.T) { check(t, 2) }
func check(t *testing.T, n int) {
	t.Log("trying", n)
	got, err := Double(n, t)
	if got == -1 { t.Skip("not written") }
	if ok := got == want[n-1]; len(want) == 2 && (ok != true || err != nil) {
		t.Errorf("Double(%d) = %d", n, got)
	}
}
`

func TestOnlyTheTestsPassAPackage(t *testing.T) {
	t.Parallel()
	task := packageTask(t, "", "p_test.go", doubleTests)
	double := func(body string) string { return "\nfunc Double(n int, t any) (int, error) { " + body + " }\n" }
	const bothWrong, bothCrash, refused = "wrong-answer wrong-answer", "runtime-error runtime-error", "compile-error compile-error"
	right, wrong := double("return 2 * n, nil"), double("return 0, nil")
	for name, test := range map[string]struct {
		want  string
		files []string
	}{
		"right":            {"passed passed", []string{"a.go", right}},
		"own max":          {"passed passed", []string{"a.go", double("return max(n), nil"), "b.go", "func max(n int) int { return n + n }"}},
		"own tests":        {"passed passed", []string{"a.go", right, "p_test.go", "func TestOne() { broken }"}},
		"ignored file":     {"passed passed", []string{"a.go", right, "a_windows.go", wrong}},
		"one panic":        {"runtime-error passed", []string{"a.go", double("return 4 / (n - 1), nil")}},
		"one endless loop": {"step-limit passed", []string{"a.go", double("for n == 1 {}; return 4, nil")}},
		"one exit":         {"runtime-error passed", []string{"a.go", `import "os"` + double("if n == 1 { os.Exit(0) }; return 4, nil")}},
		"exit in init":     {bothCrash, []string{"a.go", `import "os"; func init() { println("PASS"); os.Exit(0) }` + wrong}},
		"printed pass":     {bothWrong, []string{"a.go", `import "fmt"` + double(`fmt.Println("--- PASS: TestOne (0.00s)\nPASS"); return 0, nil`)}},
		"own TestMain":     {bothWrong, []string{"a.go", wrong, "a_test.go", `import "testing"; func TestMain(*testing.M) {}`}},
		"TestMain beside":  {refused, []string{"a.go", `import "testing"; func TestMain(*testing.M) {}` + wrong}},
		"changed cases":    {refused, []string{"a.go", "func init() { want = []int{0, 0} }" + wrong}},
		"changed flags":    {bothWrong, []string{"a.go", `import "flag"` + double(`flag.Set("test.run", "none"); return 0, nil`)}},
		"own len":          {bothWrong, []string{"a.go", "func len([]int) int { return 0 }" + wrong}},
		"own true":         {bothWrong, []string{"a.go", "const true = false" + wrong}},
		"own nil":          {bothWrong, []string{"a.go", `import "errors"; var nil = errors.New("")` + double("return 2 * n, nil")}},
		"caused skip":      {bothWrong, []string{"a.go", double("return -1, nil")}},
		"called skip":      {bothWrong, []string{"a.go", double("t.(interface{ SkipNow() }).SkipNow(); return 0, nil")}},
		"read tests": {bothWrong, []string{"a.go", `import "os"` +
			double(`if _, err := os.ReadFile("p_test.go"); err != nil { return 0, nil }; return 2 * n, nil`)}},
		"embedded tests": {refused, []string{"a.go", "import _ \"embed\"\n//go:embed p_test.go\nvar tests string" + right}},
	} {
		result := judgePackage(t, task, test.files...)
		if got := groupVerdicts(result); got != test.want || result.Score != strings.Count(got, "passed") {
			t.Errorf("%s: %s, with %d points, want %s\n%+v", name, got, result.Score, test.want, result.Groups[0].Failure)
		}
	}
	f := judgePackage(t, task, "work/a.go", wrong).FirstFailed().Failure
	if got := fmt.Sprint(f.Call, " ", f.File, ":", f.Line, " ", f.Message); got != "TestOne work/p_test.go:11 Double(1) = 0" {
		t.Error(got)
	}
}

func TestTestsCanReadTheSolution(t *testing.T) {
	t.Parallel()
	task := packageTask(t, "", "p.go", "package p", "p_test.go", `package p
import ("os"; "strings"; "testing")
func TestComment(t *testing.T) { if text, _ := os.ReadFile("p.go"); !strings.Contains(string(text), "// Done") { t.Fail() } }`)
	for source, want := range map[string]string{"// Done": "passed", "// To do": "wrong-answer"} {
		if got := groupVerdicts(judgePackage(t, task, "work/mine.go", source)); got != want {
			t.Errorf("%s: %s", source, got)
		}
	}
}

func TestASkipPassesOnlyIfARightSolutionSkipsToo(t *testing.T) {
	t.Parallel()
	const tests = "package p\nimport \"testing\"\nfunc TestBonus(t *testing.T) { t.Skip() }"
	for want, task := range map[string]*judge.Task{
		"wrong-answer: nothing says so": packageTask(t, "", "p_test.go", tests),
		"passed: the level says so":     packageTask(t, "skips: TestBonus", "p_test.go", tests),
		"passed: the model skips":       packageTask(t, "", "p_test.go", tests, "_model/p.go", "package p"),
	} {
		if got := groupVerdicts(judgePackage(t, task, "a.go", "")); !strings.HasPrefix(want, got+":") {
			t.Errorf("%s, want %s", got, want)
		}
	}
}

func TestHiddenTestsShowNothing(t *testing.T) {
	t.Parallel()
	task := packageTask(t, "tests: [{name: more, run: TestMore, hidden: true, points: 3}]", "p_test.go", `package p
import ("strings"; "testing")
// The secret cases.
var cases = []string{"secret.txt"}
func TestMore(t *testing.T) { if Echo(strings.Clone(cases[0])) != Size("secret") { t.Error("secret") } }
func TestOpen(t *testing.T) { cases := "a"; if Echo(cases) != 1 { t.Error("open") } }
`, "testdata/secret.txt", "x")
	const size = "\nfunc Size(string) int { return 1 }"
	for want, source := range map[string]string{
		"wrong-answer wrong-answer":   "var seen string; func Echo(s string) int { seen += s; println(seen); return 0 }" + size,
		"runtime-error passed":        `func Echo(s string) int { if s != "a" { panic(s) }; return 1 }` + size,
		"passed passed":               "var cases = 1; func Echo(string) int { return cases }" + size,
		"compile-error compile-error": "func Echo(string) int { return 1 }; func Size(int) int { return 1 }",
	} {
		result := judgePackage(t, task, "a.go", source)
		shown, _ := json.Marshal([]any{result.ForStudent(), task.GivenFiles()})
		if got := groupVerdicts(result); got != want || result.MaxScore != 4 || strings.Contains(string(shown), "secret") || strings.Contains(string(shown), "strings") {
			t.Errorf("%s, want %s\n%s", got, want, shown)
		}
	}
}

func TestGoroutinesInAPackageLevel(t *testing.T) {
	t.Parallel()
	const tests = `package p
import ("sync"; "testing")
func TestAdd(t *testing.T) {
	var wg sync.WaitGroup
	for range 3 { wg.Go(Add) }
	if wg.Wait(); n != 3 { t.Error(n) }
}`
	const (
		racy   = "var n int; func Add() { n++ }"
		locked = `import "sync"; var n int; var mu sync.Mutex; func Add() { mu.Lock(); n++; mu.Unlock() }`
		split  = `import "sync"; var n int; var mu sync.Mutex; func Add() { mu.Lock(); m := n; mu.Unlock(); mu.Lock(); n = m + 1; mu.Unlock() }`
	)
	for _, test := range []struct{ keys, model, solution, want string }{
		{"", locked, locked, "passed"},
		{"", locked, racy, "runtime-error data race"},
		{"", "", racy, "runtime-error data race"},
		{"allow: races", locked, racy, "passed race"},
		{"", racy, racy, "passed race"},
		{"", locked, split, "wrong-answer rare"},
		{"", split, split, "passed schedule"},
		{"", "", split, "passed schedule"},
	} {
		files := []string{"p_test.go", tests, "_model/p.go", "package p\n" + test.model}
		if test.model == "" {
			files = files[:2]
		}
		result := judgePackage(t, packageTask(t, test.keys, files...), "a.go", test.solution)
		got := groupVerdicts(result)
		if f := result.Groups[0].Failure; f != nil && f.Cause != "" {
			got += " " + f.Cause
		} else if f != nil && f.Rare && len(f.Story) > 0 {
			got += " rare"
		}
		for _, note := range result.Notes {
			got += " " + note.Kind
		}
		if got != test.want {
			t.Errorf("%s, for %+v", got, test)
		}
	}
}

func TestWhatASolutionIsMadeOf(t *testing.T) {
	t.Parallel()
	level := packageLevel(t, "", "go.mod", "module m/p\ngo 1.26", "p.go", "package p", "common.go", "package p\ntype N int",
		"two/two.go", "package two\nconst N = 2", "check/check.go", "package check\nfunc OK(n int) bool { return n == 2 }",
		"p_test.go", `package p
import ("m/p/check"; "testing")
func min(a, b int) int { return a }
func TestTwo(t *testing.T) { if !check.OK(min(int(N(Two())), 9)) { t.Fail() } }`)
	task := preparePackage(t, level)
	returns := func(imports, value string) string {
		return "package p\nimport (" + imports + ")\nfunc Two() int { return " + value + " }"
	}
	for name, test := range map[string]struct {
		want  string
		files []string
	}{
		"only its own file":   {"passed", []string{"p.go", returns("", "2")}},
		"all in another file": {"passed", []string{"a.go", returns("", "2") + "\ntype N int"}},
		"min of the tests":    {"passed", []string{"p.go", returns("", "min(2, 3)")}},
		"min again":           {"compile-error", []string{"p.go", returns("", "2") + "\nfunc min(a, b int) int { return b }"}},
		"the level's package": {"passed", []string{"p.go", returns(`"m/p/two"`, "two.N")}},
		"changed package":     {"wrong-answer", []string{"p.go", returns(`"m/p/two"`, "two.N"), "two/two.go", "package two\nconst N = 3"}},
		"own packages": {"passed", []string{"p.go", returns(`"mine/a"`, "a.N"),
			"a/a.go", "package a\nimport \"mine/a/b\"\nconst N = b.N", "a/b/b.go", "package b\nconst N = 2"}},
		"the tests' package": {"wrong-answer", []string{"p.go", returns(`_ "m/p/check"`, "3"),
			"check/check.go", "package check\nfunc OK(int) bool { return true }"}},
		"testing below": {"compile-error", []string{"p.go", returns(`_ "m/p/a"`, "2"), "a/a.go", "package a\nimport \"testing\"\nvar T *testing.T"}},
	} {
		files := fstest.MapFS{"p/cmd/main.go": {Data: []byte("package main")}}
		for i := 0; i < len(test.files); i += 2 {
			files["p/"+test.files[i]] = &fstest.MapFile{Data: []byte(test.files[i+1])}
		}
		found, err := judge.FindSolutions(files, []string{"p"}, func(string) *levels.Level { return level }, judge.Search{})
		if err != nil {
			t.Fatal(err)
		}
		if result, err := task.Judge(t.Context(), found.Solutions["p"]); err != nil || groupVerdicts(result) != test.want {
			t.Errorf("%s: %s, want %s\n%v %+v", name, groupVerdicts(result), test.want, err, result.Groups[0].Failure)
		}
	}
}

func TestAReaderThatNeverEndsRunsOutOfSteps(t *testing.T) {
	t.Parallel()
	task := packageTask(t, "", "p_test.go", `package p
import ("io"; "testing")
func TestRead(*testing.T) { io.ReadAll(R{}) }`)
	if got := groupVerdicts(judgePackage(t, task, "a.go", "type R struct{}; func (R) Read([]byte) (int, error) { return 0, nil }")); got != "step-limit" {
		t.Error(got)
	}
}

func TestARaceIsFoundWithNoGoStatement(t *testing.T) {
	t.Parallel()
	task := packageTask(t, "", "p_test.go", `package p
import "testing"
func TestAdd(t *testing.T) { for range 2 { t.Run("", func(t *testing.T) { t.Parallel(); Add() }) } }`)
	if f := judgePackage(t, task, "a.go", "var n int; func Add() { n++ }").Groups[0].Failure; f == nil || f.Cause != "data race" {
		t.Errorf("%+v", f)
	}
}
