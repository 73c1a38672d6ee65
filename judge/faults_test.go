package judge_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

const doubleLevel = "reference: |\n  func Double(n int) int { return 2 * n }\n"

func expectProblems(t *testing.T, err error, patterns []string) {
	t.Helper()
	problems, _ := errors.AsType[levels.Problems](err)
	if len(problems) != len(patterns) {
		t.Errorf("got %v\nwant %s", err, strings.Join(patterns, "\n"))
		return
	}
	for i, problem := range problems {
		if !matches(problem.String(), "course/test.yaml:"+patterns[i]) || problem.Level != "test" {
			t.Errorf("\ngot  %s\nwant %s", problem, patterns[i])
		}
	}
}

func TestPrepareFindsEveryFault(t *testing.T) {
	for _, test := range [][]string{
		{"reference: |\n  func F(n int) int {\n      return m\n  }\nexamples: [{args: [x]}]\nmistakes: [{says: s, code: 'func G() {}'}]\n",
			"3:14: undefined: m", `5:20: n: found "x" where the type is int…`, "6:…missing function F…"},
		{"reference: gems.IsPatern\n", "1:12: gems.IsPatern is not a reference for a function; did you mean gems.IsPattern?"},
		{"reference: gem.IsPattern\n", "1:12: gem is not a built-in game; did you mean gems?"},
		{"reference: gems.Bomb\nrules:\n  kind_bonus: 1\n  bomb_factor: 0\n", "4:3: bomb_factor is 0…"},
		{"reference: gems.Bomb\ngenerate: gems.NearPattern\ncheck: gems.CheckPick\n", "2:11: gems.NearPattern makes ([]int), but Bomb takes ([]Gem, int)…", "3:8: gems.CheckPick takes …"},
		{"kind: game\nreference: gems.Bomb\n", "2:12: gems.Bomb is not a referee…"},
		{"reference: |\n  func double(n int) int { return 2 * n }\n", "2:3: the reference has no exported function…"},
		{"reference: |\n  func main() {}\n", "2:3: …kind: program\""},
		{"kind: program\n" + doubleLevel, "3:3: the reference of a program has no func main…"},
		{"reference: |\n  func Sort(xs []int) {}\n", "2:8: Sort returns nothing…"},
		{"reference: |\n  func Apply(f func()) int { return 0 }\n", "2:8: Apply cannot be called by the judge…add a driver…"},
		{"reference: |\n  func Same[T any](x T) T { return x }\n", "2:8: …it is generic…"},
		{doubleLevel + "compare: arguments\n", "2:8: Double has no slice, map or pointer…"},
		{doubleLevel + "examples: [{args: [1, 2]}, {args: [1], want: [2]}]\n", "3:12: Double takes 1 argument, but args has 2; write args: [n]", "3:46: want: found a list…"},
		{doubleLevel + "inputs: {m: 1..2}\ntests: [{count: 1}, {count: 2}]\n", `3:13: Double has no parameter "m"…`},
		{doubleLevel + "check: |\n  func Check(n int) bool { return true }\n", "4:3: …func Check(int, int) error"},
		{doubleLevel + "generate: |\n  func Generate() int { return 1 }\n", "4:3: …func Generate(draw func(lo, hi int) int) (int)"},
		{doubleLevel + "driver: |\n  func Drive() int {\n      return Triple(1)\n  }\n", "5:14: undefined: Triple"},
		{doubleLevel + "forbid: [srot, slices.Maxx, slices.Max, strings.Builder]\n", `3:9: forbid names "slices.Maxx"…go doc slices…`, `3:9: forbid names "srot"…did you mean sort?`},
		{doubleLevel + "rules: {speed: 1}\n", "3:8: rules change a built-in game…"},
	} {
		_, err := tryPrepare(t, test[0], "seed")
		expectProblems(t, err, test[1:])
	}
}

func TestAFaultOfTheLevelIsNeverTheStudents(t *testing.T) {
	for _, test := range [][]string{
		{doubleLevel + "examples: [{args: [1], want: 3}, {args: [2], want: 5}]\n", "3:30: this case wants 3, but the reference gives 2…", "3:52: this case wants 5…"},
		{"reference: |\n  func Double(n int) int {\n      return 2 * n * n / n\n  }\n", "3:3: the reference fails on Double(0): panic: runtime error: integer divide by zero…"},
		{"reference: |\n  func Double(n int) int { for range 500 {}; return 2 * n }\nlimits: {steps: 100}\n", "2:3: the reference takes … steps on Double(…), and a solution may take only 100…"},
		{doubleLevel + "check: |\n  func Check(n, got int) bool {\n      panic(1)\n  }\n", "5:3: the check fails on …"},
		{doubleLevel + "generate: |\n  func Generate(draw func(lo, hi int) int) int {\n      return 1 / draw(0, 0)\n  }\n", "5:3: the generator fails…"},
	} {
		result, err := prepare(t, test[0], "seed").Judge(t.Context(), solution(`func Double(n int) int { return n + n }`))
		expect(t, result, "judge-error 0/10 | …")
		expectProblems(t, err, test[1:])
	}
}

func TestACancelledRunLeavesTheTaskUsable(t *testing.T) {
	task := prepare(t, totalLevel, "seed")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if result, err := task.Judge(ctx, solution(rightTotal)); !errors.Is(err, context.Canceled) || result.Verdict != judge.JudgeError {
		t.Errorf("got %s, %v", summary(result), err)
	}
	task.Close()
	expect(t, submit(t, task, rightTotal), "passed 10/10")
}
