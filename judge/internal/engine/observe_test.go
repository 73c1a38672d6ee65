package engine

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
)

func ints(all ...int64) (values []value.Value) {
	for _, n := range all {
		values = append(values, value.Value{Kind: value.Int, Int: n})
	}
	return values
}

// withBody returns a program whose function F has the body, from line 3 on.
func withBody(body string) string {
	return "package main\nimport (\"math\"; \"slices\"); var _, _ = math.Abs, slices.Sort[[]int]; func F(n int) {\n" + body + "\n}"
}

// observe calls F(n) in both forms, which must see the same.
func observe(t *testing.T, text string, n int64) protocol.Outcome {
	t.Helper()
	program := compile(t, text)
	call := protocol.Call{Func: "F", Args: ints(n), Observe: true, ListForks: true, Limits: protocol.Limits{Steps: 10_000}}
	quick := program.Call(call)
	program.UseChecks()
	if diff := cmp.Diff(quick, program.Call(call)); diff != "" {
		t.Errorf("the forms differ (-quick +checked):\n%s", diff)
	}
	if quick.Fault != nil && quick.Fault.Kind == protocol.JudgeError {
		t.Fatal(quick.Fault)
	}
	return quick
}

// Each fork has a comment before it, or after its range, with
// how often it holds and how often it does not.
func TestForksAreTheConditionsOfTheSource(t *testing.T) {
	text := read(t, "testdata/observe/forks.go")
	var want, got []string
	for i, line := range strings.Split(text, "\n") {
		for _, at := range regexp.MustCompile(`(range )?/\*(\d+ \d+)\*/[ ,]*`).FindAllStringSubmatchIndex(line, -1) {
			column := at[1] + 1
			if isRange := at[2] >= 0; isRange {
				column = at[0] + 1
			}
			want = append(want, fmt.Sprintf("main.go:%d:%d %s", i+1, column, line[at[4]:at[5]]))
		}
	}
	outcome := observe(t, text, 3)
	times := make([]int, 2*len(outcome.Seen.Forks))
	for _, branch := range outcome.Seen.Branches {
		times[branch.ID] = branch.Times
	}
	for i, fork := range outcome.Seen.Forks {
		got = append(got, fmt.Sprintf("%s:%d:%d %d %d", fork.File, fork.Line, fork.Column, times[2*i], times[2*i+1]))
	}
	if diff := cmp.Diff(want, got); diff != "" || outcome.Fault != nil {
		t.Errorf("fault: %v\nforks (-want +got):\n%s", outcome.Fault, diff)
	}
}

func comparisons(seen protocol.Observation) string {
	show := func(v value.Value) any {
		return map[value.Kind]any{value.Int: v.Int, value.Uint: fmt.Sprint("u", uint64(v.Int)), value.Float: v.Float, value.String: v.Text}[v.Kind]
	}
	var all []string
	for c := range seen.Comparisons.All() {
		all = append(all, fmt.Sprintf("%d:%v,%v", c.Probe, show(c.X), show(c.Y)))
	}
	return strings.Join(all, " ")
}

func TestProbesKeepTheNearestOperands(t *testing.T) {
	long := strings.Repeat("a", 32)
	for body, want := range map[string]string{
		"for _, x := range []int{1, 9, 4, 5, 7, -3} { if x < n { n += 0 } }":                     "0:4,5 0:5,5 0:7,5",
		"for _, x := range []int{math.MinInt, -9} { println(x == math.MaxInt) }":                 "0:-9,9223372036854775807",
		"println(uint8(n) > 200, float64(n)/2 <= 2, math.NaN() < 1)":                             "0:u5,u200 1:2.5,2",
		"switch n { case 1, 5: case 6: }":                                                        "0:5,1 1:5,5",
		"println(min(n, 7), max(n, 1, 2))":                                                       "0:5,7 1:5,1 2:5,2 3:1,2",
		"println(n % 3)":                                                                         "0:2,0",
		"println(n%3 == 1)":                                                                      "0:2,1",
		"s, a := \"abcdef\", [9]int{}; println(s[n], a[uint8(n)], s[1:n])":                       "0:5,6 1:5,9 2:1,6 3:5,6",
		"println([]int{1, 2}[n])":                                                                "0:5,2",
		"for range n { }; for _, x := range [][]int{{1}}[0] { println(x) }":                      "0:0,1",
		"for x := range slices.Values([]int{1, 2}) { println(x); return }":                       "",
		"var p *int; var x any = n; println(p == nil, x == 5, true == (p != p))":                 "",
		"slices.Sort([]int{n, 2, 1}); slices.Index([]int{1}, n)":                                 "",
		`for _, s := range []string{"b", "help", "hex", "a", "hello"} { println(s == "hello") }`: "0:b,hello 0:hello,hello 0:help,hello",
		`s := "` + long + `x"; println(s < "` + long + `y")`:                                     "0:" + long + "," + long,
	} {
		if got := comparisons(observe(t, withBody(body), 5).Seen); got != want {
			t.Errorf("%s\n got %s\nwant %s", body, got, want)
		}
	}
}

func TestACallThatFailsIsObservedToo(t *testing.T) {
	for body, kind := range map[string]protocol.FaultKind{
		"if n > 2 { panic(n) }":   protocol.RuntimeError,
		"if n > 2 { n /= n - 5 }": protocol.RuntimeError,
		"if n > 2 { for {} }":     protocol.StepLimit,
	} {
		outcome := observe(t, withBody(body), 5)
		if outcome.Fault == nil || outcome.Fault.Kind != kind || comparisons(outcome.Seen) != "0:5,2" ||
			!slices.Equal(outcome.Seen.Branches, []protocol.Branch{{ID: 0, Times: 1}}) {
			t.Errorf("%s: %v, having seen %+v", body, outcome.Fault, outcome.Seen)
		}
	}
}

func TestEachCallIsObservedByItself(t *testing.T) {
	program := compile(t, "package main\nvar sum int\nfunc F(n int) int { if sum += n; sum > 10 { return sum * (1 << 62) }; return sum }")
	for i, step := range []struct {
		resume, observe bool
		n, want         int64
		seen            string
		overflows       bool
	}{
		{false, false, 1, 1, "", false},
		{true, true, 2, 3, "0:3,10", false},
		{true, false, 3, 6, "", false},
		{true, true, 6, 0, "0:12,10", true},
		{true, true, -11, 1, "0:1,10", false},
		{false, true, 4, 4, "0:4,10", false},
		{false, false, 5, 5, "", false},
	} {
		got := program.Call(protocol.Call{Func: "F", Args: ints(step.n), Resume: step.resume, Observe: step.observe})
		if got.Results[0].Int != step.want || comparisons(got.Seen) != step.seen || got.Seen.Overflow.Line != 0 != step.overflows ||
			len(got.Seen.Branches) != len(slices.Collect(got.Seen.Comparisons.All())) || got.Seen.Forks != nil {
			t.Errorf("call %d: %+v", i, got)
		}
	}
}

func TestEachFormIsCompiledOnce(t *testing.T) {
	program := compile(t, "package main\nfunc F(n int) int { return 6 / n }")
	compiled := map[*instance]bool{}
	for _, n := range []int64{1, 2, 0, 3, 0, 0, 1} {
		for _, observe := range []bool{true, false} {
			program.Call(protocol.Call{Func: "F", Args: ints(n), Observe: observe})
			for _, in := range program.instances {
				compiled[in] = true
			}
		}
	}
	if len(compiled) != 4 || len(program.instances) != 2 {
		t.Errorf("%d forms were compiled, and %d are kept; want 4 and 2", len(compiled), len(program.instances))
	}
}

func TestObservingChangesNothing(t *testing.T) {
	for _, pattern := range []string{"testdata/run/*.go", "testdata/compare/*.go"} {
		eachFile(t, pattern, func(t *testing.T, path string) {
			program := compile(t, read(t, path))
			want := program.Call(protocol.Call{Func: "main"})
			got := program.Call(protocol.Call{Func: "main", Observe: true})
			got.Seen = protocol.Observation{}
			if diff := cmp.Diff(want, got); diff != "" || program.checked != program.observedChecked {
				t.Errorf("checked: %t and %t\n(-unobserved +observed):\n%s", program.checked, program.observedChecked, diff)
			}
		})
	}
}

// Which form a search meets depends on what its worker has run before, and what it finds must not.
func TestEveryFormSeesTheSame(t *testing.T) {
	eachFile(t, "testdata/run/*.go", func(t *testing.T, path string) {
		program := compile(t, read(t, path))
		call := protocol.Call{Func: "main", Observe: true, Limits: protocol.Limits{Steps: 20_000}}
		want := program.Call(call).Seen
		program.UseChecks()
		program.concurrent, call.FindRaces = true, true
		if diff := cmp.Diff(want, program.Call(call).Seen); diff != "" {
			t.Errorf("(-quick +checked and watched):\n%s", diff)
		}
	})
}

func TestWhatAGoroutineDoesAfterTheCallIsNotObserved(t *testing.T) {
	t.Parallel()
	program := compile(t, withBody("if n < 7 { go func() { go func() { go func() { for n < 20 { n++ } }() }() }() }"))
	call := protocol.Call{Func: "F", Args: ints(5), Observe: true}
	want := comparisons(program.Call(call).Seen)
	call.FindLeaks = true
	if got := comparisons(program.Call(call).Seen); got != want {
		t.Errorf("saw %s, want %s", got, want)
	}
}

// BenchmarkObserving reports the time of an observed call as a multiple of an unobserved one's.
func BenchmarkObserving(b *testing.B) {
	program := compile(b, withBody(`s, best := make([]int, 8), 0
		for i := 0; i < n; i++ { if s[i%8] += i * n; s[i%8] > best { best = s[i%8] } }`))
	for _, n := range []int64{5, 20_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			spent := map[bool]time.Duration{}
			for b.Loop() {
				for _, observe := range []bool{false, true} {
					start := time.Now()
					program.Call(protocol.Call{Func: "F", Args: ints(n), Observe: observe})
					spent[observe] += time.Since(start)
				}
			}
			b.ReportMetric(float64(spent[true])/float64(spent[false]), "×unobserved")
		})
	}
}
