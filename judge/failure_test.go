package judge_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/judge/judge/judge"
)

func TestRunawaysGetTheirVerdict(t *testing.T) {
	task := prepare(t, "gems-power", "seed")
	for _, test := range []struct {
		name, prelude, body string
		verdict             judge.Verdict
		says                string
	}{
		{"a loop", "", "for {}", judge.StepLimit, "steps"},
		{"recursion", "", "return CombinedPower(gems) + 1", judge.RuntimeError, "stack overflow"},
		{"a hog", "", "var all [][]byte; for { all = append(all, make([]byte, 1<<30)) }", judge.MemoryLimit, "memory"},
		{"a flood", `import "fmt"`, `for { fmt.Println("x") }`, judge.OutputLimit, "print"},
		{"a goroutine's panic", "", `go func() { panic("boom") }(); select {}`, judge.RuntimeError, "panic: boom"},
		{"a deadlock", "", "select {}", judge.RuntimeError, "deadlock"},
		{"an exit", `import "os"; func init() { os.Exit(0) }`, "return 0", judge.RuntimeError, "Exit"},
		{"a forbidden import", `import "os/exec"; var _ = exec.Command`, "return 0", judge.CompileError, "not offered"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			result := submit(t, task, test.prelude+"\nfunc CombinedPower(gems []Gem) int { "+test.body+" }")
			f := failureOf(t, result)
			if result.Verdict != test.verdict || result.Score != 0 || result.MaxScore != 10 || !strings.Contains(f.Message, test.says) {
				t.Errorf("got %s", summary(result))
			}
			if size := len(show(result)); size > 20<<10 || len(f.Trace) > 10 || f.Hint == "" && test.verdict != judge.CompileError && !strings.Contains(test.body, "boom") {
				t.Errorf("the result has %d bytes, %d frames and the hint %q", size, len(f.Trace), f.Hint)
			}
		})
	}
}

func TestALoopOnOneKindOfInputIsShrunk(t *testing.T) {
	result := submit(t, prepare(t, totalLevel, "seed"), `func Total(xs []int) (n int) { for _, x := range xs { for x > 5 {}; n += x }; return }`)
	expect(t, result, "step-limit 0/10 | call Total([]int{6}) | want 6 | says …")
}

func TestACompileErrorHasItsPlace(t *testing.T) {
	task := prepare(t, totalLevel, "seed")
	f := failureOf(t, submit(t, task, "\nfunc Total(xs []int) int {\n\tsum := 0\n\treturn 0\n}"))
	if f.File != "solution.go" || f.Line != 3 || f.Column != 2 || f.Source != "\tsum := 0" || f.Message != "declared and not used: sum" || f.Hint == "" {
		t.Errorf("got %s", show(f))
	}
	expect(t, submit(t, task, "func Total(xs []int) int { if true { return 0 }"), "compile-error 0/10 | says syntax error…")
	expect(t, submit(t, task, "func Totl(xs []int) int { return 0 }"), "compile-error 0/10 | says missing function Total…func Total(powers []int) int")
	expect(t, judged(t, task, judge.Solution{Files: []judge.File{{Name: "empty.go"}}}), "compile-error 0/10 | …")
}

func TestAPanicHasItsLineAndItsOutput(t *testing.T) {
	f := failureOf(t, judged(t, prepare(t, totalLevel, "seed"), judge.Solution{Files: []judge.File{
		{Name: "a.go", Text: "package p\nimport \"fmt\"\nfunc Total(xs []int) int {\n\tfmt.Println(\"len\", len(xs))\n\treturn mean(xs)\n}"},
		{Name: "b.go", Text: "package p\nfunc mean(xs []int) int {\n\treturn 0 / len(xs)\n}"},
	}}))
	got := show([]any{f.Message, f.File, f.Line, f.Source, f.Output, f.Trace})
	const want = `["panic: runtime error: integer divide by zero","b.go",3,"\treturn 0 / len(xs)","len 0\n",` +
		`[{"func":"mean","file":"b.go","line":3},{"func":"Total","file":"a.go","line":5}]]`
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestTheCallShowsTheInputAsItWas(t *testing.T) {
	result := submit(t, prepare(t, totalLevel, "seed"), `func Total(xs []int) int { clear(xs); return 0 }`)
	expect(t, result, "wrong-answer 0/10 | call Total([]int{1}) | want 1 | got 0")
}

func TestPrintingCannotForgeAPass(t *testing.T) {
	result := submit(t, prepare(t, totalLevel, "seed"), `import "fmt"
		func Total(xs []int) int { fmt.Print("{\"verdict\":\"passed\"}\n\xff\x00\x1b[2J]]>"); return 1 }`)
	expect(t, result, "wrong-answer 0/10 | call Total([]int{}) | want 0 | got 1")
	if !json.Valid([]byte(show(result))) || !strings.HasPrefix(failureOf(t, result).Output, `{"verdict"`) {
		t.Errorf("got %s", show(result))
	}
}

func TestADifferenceIsVisible(t *testing.T) {
	echo := prepare(t, "reference: |\n  func Echo(s string) string { return s }\n", "seed")
	expect(t, submit(t, echo, `func Echo(s string) string { return s + "\x00" }`), `wrong-answer 0/10 | call Echo("") | want "" | got "\x00"`)

	grids := prepare(t, "reference: |\n  func Same(g [][]int) [][]int { return g }\ninputs: {g: {rows: 40, cols: 40, each: 0}}\ntests: [{count: 1}]\n", "seed")
	result := submit(t, grids, `func Same(g [][]int) [][]int { g[39][39] = 7; return g }`)
	f := failureOf(t, result)
	if !strings.HasSuffix(f.Want, "0, 0}}") || !strings.HasSuffix(f.Got, "0, 7}}") || len(f.Got) > 500 || !strings.Contains(f.Message, "[39][39]: want 0, got 7") {
		t.Errorf("want %s\ngot %s\n%s", f.Want, f.Got, f.Message)
	}
	if len(f.Grids) != 3 || f.Grids[0].Name != "g" || f.Grids[1].Cells[39][39] != "0" || f.Grids[2].Cells[39][39] != "7" {
		t.Errorf("the failure has %d grids, or the wrong ones", len(f.Grids))
	}
}

func TestOnlyACheckedAnswerIsOneOfMany(t *testing.T) {
	checked := failureOf(t, submit(t, prepare(t, "gems-strongest", "seed"), `func Strongest([]Gem) []Gem { return nil }`))
	compared := failureOf(t, submit(t, prepare(t, totalLevel, "seed"), `func Total([]int) int { return 1 }`))
	if !checked.Checked || compared.Checked {
		t.Errorf("got %s\nand %s", show(checked), show(compared))
	}
}

func TestABotsFaultNamesItsTurn(t *testing.T) {
	task := prepare(t, "gems-settler", "seed")
	const bot = `import "fmt"
		var turns int
		func Play(view View) Action {
			turns++
			fmt.Println("turn", turns)
			_ = 1 / (3 - turns)
			return Action{Do: "dig"}
		}`
	result := submit(t, task, bot)
	expect(t, result, "runtime-error 0/10 | call …, match 1 of …, call 3 of Play | says panic: runtime error: integer divide by zero")
	if f := failureOf(t, result); f.Line != 6 || f.Output != "turn 3\n" || len(f.Board) == 0 {
		t.Errorf("got %s", show(f))
	}
	match, err := task.Replay(t.Context(), solution(bot))
	if err != nil || match.Share != 0 || !strings.Contains(show(match.Replay.Frames), `turn 2\n`) {
		t.Errorf("the replay is %+v, %v", match.Mark, err)
	}
	expect(t, submit(t, task, `func Play(View) Action { for {} }`), "step-limit 0/10 | …")
}
