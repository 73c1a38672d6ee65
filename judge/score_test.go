package judge_test

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/judge/judge/judge"
)

const signLevel = `
reference: |
  func Sign(n int) int { return min(max(n, -1), 1) }
`

func scores(result judge.LevelResult) (points []int) {
	for _, group := range result.Groups {
		points = append(points, group.Score)
	}
	return points
}

func TestPartialCreditLiesAboveTheBestConstant(t *testing.T) {
	task := prepare(t, signLevel+`
tests:
  - points: 10
    partial: true
    cases: [{args: [1]}, {args: [2]}, {args: [3]}, {args: [4]}, {args: [0]}, {args: [-1]}, {args: [-2]}]
`, "seed")
	for body, want := range map[string]string{
		"return 1":                       "wrong-answer 0/10 …",
		"return 0":                       "wrong-answer 0/10 …",
		"return min(n, 1)":               "wrong-answer 6/10 …",
		"return n / max(n, -n)":          "runtime-error 6/10 …",
		"for n < 0 {}; return min(n, 1)": "step-limit 3/10 …",
		"return min(1, max(-1, n))":      "passed 10/10",
	} {
		expect(t, submit(t, task, "func Sign(n int) int { "+body+" }"), want)
	}
}

func TestLoopingOnSomeCasesKeepsTheCreditForTheOthers(t *testing.T) {
	task := prepare(t, signLevel+"tests: [{points: 100, partial: true, count: 200}]\n", "seed")
	wrong := submit(t, task, `func Sign(n int) int { if n < -10 { return 5 }; return min(1, max(-1, n)) }`)
	looping := submit(t, task, `func Sign(n int) int { for n < -10 {}; return min(1, max(-1, n)) }`)
	if wrong.Score == 0 || looping.Score != wrong.Score {
		t.Errorf("wrong answers earn %d, and loops on the same cases %d", wrong.Score, looping.Score)
	}
}

const groupedLevel = signLevel + `
examples: [{args: [77], want: 1}]
tests:
  - {name: secret, points: 1, hidden: true, inputs: {n: -999..-900}}
  - {name: positive, points: 2, inputs: {n: 1..50}}
  - {name: zero, points: 7, cases: [{args: [0]}]}
`

func TestGroups(t *testing.T) {
	task := prepare(t, groupedLevel, "seed")
	for _, test := range []struct {
		body    string
		verdict judge.Verdict
		scores  []int
	}{
		{"return min(1, max(-1, n))", judge.Passed, []int{0, 1, 2, 7}},
		{"return n / max(n, -n)", judge.RuntimeError, []int{0, 1, 2, 0}},
		{"for n == 0 {}; return n / max(n, -n)", judge.StepLimit, []int{0, 1, 2, 0}},
		{"if n == 0 { select {} }; return min(n, 1)", judge.WrongAnswer, []int{0, 0, 2, 0}},
		{"if n == 77 { return 0 }; return min(1, max(-1, n))", judge.WrongAnswer, []int{0, 1, 2, 6}},
		{"return", judge.CompileError, []int{0, 0, 0, 0}},
	} {
		result := submit(t, task, "func Sign(n int) int { "+test.body+" }")
		if result.Verdict != test.verdict || !slices.Equal(scores(result), test.scores) || result.MaxScore != 10 {
			t.Errorf("%s: got %s with %v", test.body, summary(result), scores(result))
		}
	}
	expect(t, judged(t, task, judge.Solution{}), "missing 0/10 …")
	expect(t, judged(t, task, judge.Solution{Unreadable: "too large"}), "compile-error 0/10 | says too large")
}

func TestAHiddenGroupGivesNothingAway(t *testing.T) {
	result := submit(t, prepare(t, groupedLevel, "seed"), `import "fmt"
		var seen []int
		func Sign(n int) int { seen = append(seen, n); fmt.Println(seen); panic(n) }`)
	if !strings.Contains(show(result), "-900") || strings.Contains(show(result.ForStudent()), "-9") {
		t.Errorf("the teacher sees %s\nthe student sees %s", show(result), show(result.ForStudent()))
	}
}

func TestEditingAGroupLeavesTheOthersAlone(t *testing.T) {
	const level = signLevel + "tests:\n  - {name: kept, points: 1000, partial: true}\n"
	score := func(level, seed string) int {
		result := submit(t, prepare(t, level, seed), `func Sign(n int) int { return min(n, 1) }`)
		return result.Groups[len(result.Groups)-1].Score
	}
	alone := score(level, "a")
	if edited := score(strings.Replace(level, "tests:\n", "tests:\n  - {name: new}\n", 1), "a"); edited != alone {
		t.Errorf("the score is %d alone, and %d after another group", alone, edited)
	}
	if score(level, "b") == alone && score(level, "c") == alone {
		t.Error("the seed makes no difference")
	}
}

func TestResultsAreRepeatable(t *testing.T) {
	const byMapOrder = `import ("fmt"; "math/rand"; "time")
		func CombinedPower(gems []Gem) int {
			seen := map[int]bool{}
			for _, g := range gems { seen[g.Power] = true }
			fmt.Println(rand.Int(), time.Now())
			for power := range seen { return power }
			return 0
		}`
	want := show(submit(t, prepare(t, "gems-power", "seed"), byMapOrder))
	shared := prepare(t, "gems-power", "seed")
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if result, err := shared.Judge(t.Context(), solution(byMapOrder)); err != nil || show(result) != want {
				t.Errorf("got  %s, %v\nwant %s", show(result), err, want)
			}
		})
	}
	group.Wait()
}

func TestMistakesAreRecognisedByAllTheirAnswers(t *testing.T) {
	const level = `
reference: |
  func Teen(age int) bool { return age >= 13 && age <= 19 }
inputs: {age: 0..30}
mistakes:
  - {says: Nineteen counts., code: "func Teen(age int) bool { return age >= 13 && age < 19 }"}
  - {says: It ends., code: "func Teen(age int) bool { return age >= 13 }"}
  - {says: Zero is an age., code: "func Teen(age int) bool { return age/age == 1 && age >= 13 && age <= 19 }"}
`
	teachers, students := prepare(t, level, "seed"), prepare(t, editionLevel, "seed")
	for _, test := range []struct {
		task       *judge.Task
		code, says string
	}{
		{teachers, `func Teen(a int) bool { return 12 < a && a <= 18 }`, "Nineteen counts."},
		{teachers, `func Teen(a int) bool { return a > 12 }`, "It ends."},
		{teachers, `func Teen(a int) bool { return 19/a == 1 && a > 12 }`, "Zero is an age."},
		{teachers, `func Teen(a int) bool { return false }`, ""},
		{teachers, `func Teen(a int) bool { return a > 12 && a != 20 }`, ""},
		{students, `func Half(n int) int { return n >> 1 }`, "Round towards zero."},
		{students, `func Half(n int) int { return n * n / n / 2 }`, "Mind the zero."},
		{students, `func Half(n int) int { return n }`, ""},
	} {
		if f := failureOf(t, submit(t, test.task, test.code)); f.Hint != test.says || f.Mistake != (test.says != "") {
			t.Errorf("%s is told %q, want %q", test.code, f.Hint, test.says)
		}
	}
	if result := submit(t, students, `func Half(n int) int { return n / 2 }`); !slices.Equal(result.Withheld, []string{"large numbers"}) {
		t.Errorf("a pass does not tell of what is withheld: %s", show(result))
	}
}

// Shrinking runs some cases that it turns out not to need. Here those are slow, and would earn the second group more patience.
func TestCasesThatShrinkingOnlyPlannedChangeNoScore(t *testing.T) {
	task := prepare(t, `
reference: func Same(n int) int { return n }
search: false
limits: {steps: 1000000}
tests:
  - {name: small, points: 1, count: 3, inputs: {n: 0..1000}}
  - name: large
    points: 10
    partial: true
    cases: [{args: [2001]}, {args: [2002]}, {args: [2003]}, {args: [2004]}, {args: [2005]}, {args: [2006]},
            {args: [3001]}, {args: [3002]}, {args: [3003]}, {args: [3004]}, {args: [3005]}, {args: [3006]}]
`, judge.DefaultSeed)
	score := func(roundsOnUnneeded string) int {
		return judged(t, task, solution(`
			func spin(k int) (s int) { for i := 0; i < k; i++ { s += i }; return s }
			func Same(n int) int {
				switch {
				case n > 3000: spin(12000)
				case n > 2000: for {}
				case n >= 300 && n < 400: spin(`+roundsOnUnneeded+`)
				}
				if n >= 37 && n <= 1000 { return n + 1 }
				return n
			}`)).Score
	}
	if quick, slow := score("0"), score("1800"); quick != slow {
		t.Errorf("the score went from %d to %d", quick, slow)
	}
}
