package gotest_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/gotest"
	"github.com/judge/judge/judge/internal/worker"
)

// file makes a file of package p, which imports the packages that its text uses.
func file(name, text string) protocol.File {
	header := "package p"
	for _, path := range []string{"flag", "fmt", "os", "runtime", "sync", "testing", "time"} {
		if regexp.MustCompile(`\b` + path + `\.`).MatchString(text) {
			header += fmt.Sprintf("; import %q", path)
		}
	}
	return protocol.File{Name: name, Text: header + "; " + text}
}

// level makes a source of the level's tests and a student's solution.
func level(tests, solution string, others ...protocol.File) protocol.Source {
	trusted := file("p_test.go", tests)
	trusted.Trusted = true
	return protocol.Source{Files: append(others, file("p.go", solution), trusted), Tests: &protocol.Tests{Path: "p"}}
}

func start(t *testing.T) *worker.Worker {
	t.Helper()
	w, err := worker.Start(t.Context(), 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	return w
}

func load(t *testing.T, w *worker.Worker, src protocol.Source) *gotest.Suite {
	t.Helper()
	suite, problems, fault, err := gotest.Load(w, src)
	if suite == nil {
		t.Fatal(problems, fault, err)
	}
	return suite
}

func limited() gotest.Options {
	return gotest.Options{
		Call: protocol.Call{Limits: protocol.Limits{Steps: 100_000, Output: 1000, Time: time.Minute}},
		Plan: protocol.TestPlan{Timeout: 10 * time.Minute},
	}
}

// summary gives each test's status, and the cause and the place of its fault.
func summary(tests []*gotest.Test) string {
	var all []string
	for _, test := range tests {
		text := string(test.Status)
		if f := test.Fault; f != nil {
			if text += " " + string(f.Cause); len(f.Trace) > 0 {
				text += fmt.Sprintf(" %s:%d", f.Trace[0].File, f.Trace[0].Line)
			}
		}
		all = append(all, text)
	}
	return strings.Join(all, ", ")
}

// judged returns the summary of all the tests, or the first compile error.
func judged(t *testing.T, w *worker.Worker, src protocol.Source) string {
	t.Helper()
	suite, problems, fault, err := gotest.Load(w, src)
	if problems != nil {
		return problems[0].Message
	} else if suite == nil {
		t.Fatal(fault, err)
	}
	tests, runs, err := suite.RunAll(limited())
	if err != nil {
		t.Fatal(err)
	}
	if got := summary(tests); runs[0].Passed() && strings.Contains(got, "fail") {
		t.Errorf("the package passed with %s", got)
	}
	return summary(tests)
}

func TestNothingIsForged(t *testing.T) {
	t.Parallel()
	const tests = `var cases = []int{1, 2}
func TestTwice(t *testing.T) {
	if testing.Short() { t.Skip() }
	for i := 0; i < len(cases); i++ {
		if right := Twice(cases[i]) == max(0, 2*cases[i]); right != true { t.Fatal("wrong") }
	}
}`
	const wrong = "; func Twice(n int) int { return n }"
	w := start(t)
	for solution, want := range map[string]string{
		"func Twice(n int) int { return 2 * n }":                                                                                                     "pass",
		"func max(a, b float64) float64 { return a }; func Twice(n int) int { return int(max(2, 9)) * n }":                                           "pass",
		"func max(a, b int) int { return a / b }; func Twice(n int) int { return max(n, 0) }":                                                        "fail divide by zero p.go:1",
		"func init() { os.Exit(0) }" + wrong:                                                                                                         "fail exit p.go:1",
		"func init() { go os.Exit(0) }" + wrong:                                                                                                      "fail exit",
		"func Twice(int) int { os.Exit(0); return 0 }":                                                                                               "fail exit p.go:1",
		"func Twice(int) int { go func() { os.Exit(0) }(); select {} }":                                                                              "fail exit p.go:1",
		`func init() { fmt.Print("\x16--- PASS: TestTwice (0.00s)\nPASS\nok\n") }` + wrong:                                                           "fail",
		`func init() { flag.Set("test.short", "true"); flag.Set("test.run", "None"); os.Args = []string{"p", "-test.short"}; flag.Parse() }` + wrong: "fail exit p.go:1",
		`func init() { os.Args = []string{"p", "-h"}; flag.Usage = func() {} }` + wrong:                                                              "fail",
		"func len([]int) int { return 0 }" + wrong:                                                                                                   "fail",
		"const true = false" + wrong:                                                                                                                 "fail",
		"func max[T int](a, b T) T { return b / 2 }" + wrong:                                                                                         "fail",
		"func TestMain(int) { os.Exit(0) }" + wrong:                                                                                                  "fail",
		"func init() { cases = nil }" + wrong:                                                                                                        "cases belongs to the tests",
		"func Twice(int) int { runtime.Goexit(); return 0 }":                                                                                         "a solution cannot use runtime.Goexit",
		"func Twice(int) int { new(testing.T).SkipNow(); return 0 }":                                                                                 "package testing is for tests",
		"func init() { testing.DriverMain(nil, nil, 0, nil, nil) }" + wrong:                                                                          "undefined: testing.DriverMain",
		"func init() { testing.Main(nil, nil, nil, nil) }" + wrong:                                                                                   "testing.Main is not offered",
	} {
		own := file("mine_test.go", "func TestMain(*testing.M) {}; func TestMine(*testing.T) {}")
		if got := judged(t, w, level(tests, solution, own)); got != want && (!strings.HasPrefix(got, want) || want == "fail") {
			t.Errorf("%s\ngot  %s\nwant %s", solution, got, want)
		}
	}
}

func TestEvenSharedNamesCannotEndATestWell(t *testing.T) {
	t.Parallel()
	const tests = "func TestF(t *testing.T) { t.Run(\"\", func(t *testing.T) { F(t.FailNow) }) }\nfunc TestNext(*testing.T) {}"
	w := start(t)
	for solution, want := range map[string]string{
		"func F(func()) { runtime.Goexit() }":                                    "fail abandoned test p.go:1, pass",
		"func F(func()) { new(testing.T).SkipNow() }":                            "fail abandoned test p.go:1, pass",
		"func F(func()) { defer runtime.Goexit(); panic(1) }":                    "fail abandoned test p.go:1, pass",
		"func F(fail func()) { defer func() { recover() }(); fail() }":           "fail, pass",
		"func F(func()) { new(testing.M).Run() }":                                "fail library panic p.go:1, pass",
		"func F(f func()) { defer func() { recover() }(); defer panic(1); f() }": "fail, pass",
	} {
		src := level(tests, solution)
		src.Tests.Shared = []string{"runtime.Goexit", "testing"}
		if got := judged(t, w, src); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", solution, got, want)
		}
	}
}

func TestAModelTellsWhatMustBeShared(t *testing.T) {
	t.Parallel()
	src := level(
		`type Pair [2]int; func TestMax(t *testing.T) { if max(Pair{1, 2}) != 2 { t.Fail() } }`,
		"func min() {}; func max(p Pair) int { return p[1] }")
	src.Tests.ShareAll = true
	w := start(t)
	shared := load(t, w, src).Shared
	if !slices.Equal(shared, []string{"Pair", "max"}) {
		t.Errorf("shared: %q", shared)
	}
	src.Tests = &protocol.Tests{Path: "p", Shared: shared}
	if got := judged(t, w, src); got != "pass" {
		t.Error(got)
	}
}

func TestRunAllGoesOnAfterAFault(t *testing.T) {
	t.Parallel()
	const tests = `func TestPanic(t *testing.T) { t.Run("sub", func(t *testing.T) { t.Log("last words"); Index(1) }) }
func TestLoop(*testing.T) { Spin(1 << 40) }
func TestLong1(*testing.T) { Spin(20_000) }
func TestLong2(*testing.T) { Spin(20_000) }
func TestParallelLoop(t *testing.T) { t.Parallel(); Spin(1 << 40) }
func TestParallel(t *testing.T) { t.Parallel(); Spin(20_000) }
func TestDeadlock(*testing.T) { select {} }
func TestSleep(*testing.T) { time.Sleep(time.Hour) }
func TestChatty(*testing.T) { for { fmt.Println("hello") } }
func TestGoroutine(*testing.T) { go Index(-1); time.Sleep(1) }
func TestMemory(*testing.T) { _ = make([]int, 1<<32) }
func Example() {
	fmt.Println(1)
	// Output: 1
}`
	suite := load(t, start(t), level(tests, "func Index(i int) { _ = []int{0}[i] }\nfunc Spin(n int) { for range n {} }"))
	all, _, err := suite.RunAll(limited())
	want := "fail index too large p.go:1, fail call steps p.go:2, pass, pass, fail call steps p.go:2, pass, fail deadlock p_test.go:7, " +
		"fail too slow, fail too much output p_test.go:9, fail negative index p.go:1, fail too much memory, pass"
	if got := summary(all); err != nil || got != want {
		t.Fatalf("got  %s\nwant %s\n%v", got, want, err)
	}
	first := all[0].FirstFailure()
	if first.Name != "TestPanic/sub" || !slices.Equal(first.Messages, []gotest.Message{{File: "p_test.go", Line: 1, Text: "last words"}}) {
		t.Errorf("the first failure is %+v", first)
	}
	if steps := all[2].Steps; steps != all[3].Steps || steps < 50_000 || steps > 100_000 {
		t.Errorf("the same work, of over half the limit, took %d and %d steps", steps, all[3].Steps)
	}
}

func TestOneTestAloneHasFreshState(t *testing.T) {
	t.Parallel()
	suite := load(t, start(t), level("func TestA(*testing.T) { n++ }; func TestB(*testing.T) { fmt.Print(n); go func() {}() }", "var n int"))
	for only, want := range map[string]string{"TestA TestB": "1 true", "TestB": "0 true", "TestA": " false"} {
		result, err := suite.Run(gotest.Options{Plan: protocol.TestPlan{Only: strings.Fields(only)}})
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(result.Tests[len(result.Tests)-1].Output, " ", result.Concurrent); got != want || !result.Passed() {
			t.Errorf("%s: got %q, want %q; passed: %t", only, got, want, result.Passed())
		}
	}
}

func TestARaceFailsTheTestThatHasIt(t *testing.T) {
	t.Parallel()
	const tests = `func twice(f func()) { var wg sync.WaitGroup; wg.Go(f); wg.Go(f); wg.Wait() }
func TestRacy(*testing.T) { twice(Count) }
func TestInTurn(t *testing.T) { Count(); t.Run("", func(*testing.T) { Count() }); t.Cleanup(Count); t.Run("", func(t *testing.T) { t.Parallel(); Count() }) }
func TestSharedT(t *testing.T) { twice(func() { t.Helper(); t.Log(t.Name(), t.Failed(), t.Context().Err()); t.Cleanup(func() {}); t.Run("", func(*testing.T) {}) }) }
func TestParallel(t *testing.T) { for range 2 { t.Run("", func(t *testing.T) { t.Parallel(); Count() }) } }`
	suite := load(t, start(t), level(tests, "var n int; func Count() { n++ }"))
	for _, seed := range []uint64{0, 1, 2} {
		options := limited()
		options.Call.FindRaces, options.Call.Schedule.Seed = true, seed
		all, _, err := suite.RunAll(options)
		if got := summary(all); err != nil || got != "fail, pass, pass, fail" || all[0].Race.Variable != "n" || all[3].Race == nil {
			t.Errorf("schedule %d: %s, %v", seed, got, err)
		}
	}
}

func TestAnEndlessLoopGetsTheWholeLimitOnce(t *testing.T) {
	t.Parallel()
	suite := load(t, start(t), level(`func TestA(*testing.T) { Endless() }
func TestB(*testing.T) { Endless() }
func TestC(*testing.T) { Slow() }`, `var big = make([]byte, 1<<15)
func Endless() { for { clear(big) } }
func Slow() { for range 160_000 { clear(big) } }`))
	options := limited()
	options.Call.Limits.Steps = 15_000_000
	all, _, err := suite.RunAll(options)
	if err != nil || summary(all) != "fail call steps p.go:2, fail call steps p.go:2, pass" || all[2].Steps <= 10_000_000 {
		t.Fatal(summary(all), err)
	}
	if got := all[1].Fault.Message; got != "still running after 10000000 steps, in the loop that used up all the steps of TestA" {
		t.Error(got)
	}
}

func TestOnlyABusyRaceDoesHarm(t *testing.T) {
	t.Parallel()
	suite := load(t, start(t), level(`func TestRare(t *testing.T) { if each(20, func(i int) { n++; m[i]++ }); n != 20 { t.Fail() } }
func TestApart(*testing.T) { each(600, func(i int) { time.Sleep(time.Duration(i/2) * time.Second); m[i]++ }) }
func TestLocked(*testing.T) { var mu sync.Mutex; each(600, func(i int) { mu.Lock(); m[i]++; mu.Unlock() }) }
func TestUnchecked(*testing.T) { each(600, func(int) { n++ }) }
func TestLost(t *testing.T) { n = 0; if each(600, func(int) { n++ }); n != 600 { t.Fail() } }
func TestMap(*testing.T) { each(600, func(i int) { m[i]++ }) }`, `var n, m = 0, map[int]int{}
func each(count int, f func(int)) { var wg sync.WaitGroup; for i := range count { wg.Go(func() { f(i) }) }; wg.Wait() }`))
	all, _, err := suite.RunAll(gotest.Options{Call: protocol.Call{FindRaces: true}, Plan: protocol.TestPlan{Collide: true}})
	if err != nil || summary(all) != "pass, pass, pass, pass, fail, fail data race p_test.go:6" {
		t.Error(summary(all), err)
	}
}
