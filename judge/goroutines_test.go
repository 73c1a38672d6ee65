package judge_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/judge/judge/judge"
)

// A level's reference and its solutions differ only in the body of a function.
func sumOf(body string) string {
	return `import ("sync"; "sync/atomic"; "time"); var _ sync.Mutex; var _ atomic.Bool; var _ time.Time; func Sum(xs []int) int { ` + body + ` }`
}

func sumLevel(reference, more string) string {
	return "reference: |\n  " + sumOf(reference) + "\ninputs: {xs: {len: 0..4, each: 1..9}}\nsearch: false\ntests: [{name: all, points: 10, count: 12}]\n" + more
}

const (
	plainSum  = `n := 0; for _, x := range xs { n += x }; return n`
	racySum   = `n := 0; var wg sync.WaitGroup; for _, x := range xs { wg.Go(func() { n += x }) }; wg.Wait(); return n`
	leakySum  = `c := make(chan int); go func() { for _, x := range append(xs, 0) { c <- x } }(); n := 0; for range xs { n += <-c }; return n`
	luckySum  = `var n atomic.Int64; var wg sync.WaitGroup; for _, x := range xs { wg.Go(func() { n.Store(n.Load() + int64(x)) }) }; wg.Wait(); return int(n.Load())`
	sleepySum = `c := make(chan int, 1); go func() { time.Sleep(time.Hour); c <- 1 }(); ` + plainSum
	stuckSum  = `c := make(chan int); go func() { for _, x := range xs { c <- x } }(); n := 0; for x := range c { n += x }; return n`
)

func TestFaultsOfGoroutines(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ name, reference, more, body, want, notes string }{
		{"a race", plainSum, "", racySum, "runtime-error 0/10 | call Sum([]int{1, 1}) | says data race on n", ""},
		{"a leak", plainSum, "", leakySum, "runtime-error 0/10 | call Sum([]int{}) | says goroutine leak", ""},
		{"an order", plainSum, "", luckySum, "wrong-answer 0/10 | call Sum([]int{1, 1}) | want 2 | got 1", ""},
		{"a deadlock", plainSum, "", stuckSum, "runtime-error 0/10 | call Sum([]int{}) | want 0 | says fatal error: all goroutines are asleep - deadlock!", ""},
		{"a sleeper", plainSum, "", sleepySum, "passed 10/10", ""},

		{"an allowed race", plainSum, "allow: races", racySum, "passed 10/10", "race"},
		{"an allowed leak", plainSum, "allow: [Races, leaks]", leakySum, "passed 10/10", "leak"},
		{"an allowed order", plainSum, "allow: [schedules]", luckySum, "passed 10/10", "schedule"},
		{"another is allowed", plainSum, "allow: [leaks, schedules]", racySum, "runtime-error 0/10 …", ""},
		{"a wrong answer beside an allowed race", plainSum, "allow: races", racySum + " + len(xs)/2", "wrong-answer 0/10 …", ""},

		{"the reference races", racySum, "", racySum, "passed 10/10", "race"},
		{"the reference leaks on other cases", "if len(xs) < 2 { " + plainSum + " }; " + leakySum, "", leakySum, "passed 10/10", "leak"},
		{"the reference needs an order", luckySum, "", luckySum, "passed 10/10", "schedule"},
		{"the reference has another fault", leakySum, "", racySum, "runtime-error 0/10 …", ""},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			result := submit(t, prepare(t, sumLevel(test.reference, test.more), "goroutines"), sumOf(test.body))
			if expect(t, result, test.want); noteKinds(result) != test.notes {
				t.Errorf("the notes are %s, want %q", show(result.Notes), test.notes)
			}
		})
	}
}

func TestAFailureSaysWhatEachGoroutineDoes(t *testing.T) {
	t.Parallel()
	task := prepare(t, sumLevel(plainSum, ""), "goroutines")
	told := func(deeds []judge.Deed) string {
		var lines []string
		for _, deed := range deeds {
			lines = append(lines, fmt.Sprintf("%d %s %s:%d", deed.Goroutine, deed.Does, deed.File, deed.Line))
		}
		return strings.Join(lines, "; ")
	}
	for _, test := range []struct{ body, cause, goroutines, story string }{
		{racySum, "data race", "2 writes it solution.go:1; 3 reads it solution.go:1", ""},
		{leakySum, "goroutine leak", "2 is started solution.go:1; 2 waits to send solution.go:1", ""},
		{stuckSum, "deadlock", "1 waits to receive solution.go:1", ""},
		{luckySum, "", "", "… reads solution.go:1; … reads solution.go:1; … writes solution.go:1; … writes solution.go:1…"},
	} {
		result := submit(t, task, sumOf(test.body))
		f := failureOf(t, result)
		if f.Cause != test.cause || told(f.Goroutines) != test.goroutines || !matches(told(f.Story), test.story) || f.Rare != (test.story != "") || f.Hint == "" {
			t.Errorf("%s:\ngot  %s\nwant %+v", test.body, show(f), test)
		}
		if again := submit(t, prepare(t, sumLevel(plainSum, ""), "goroutines"), sumOf(test.body)); show(again) != show(result) {
			t.Errorf("one seed gives\n%s\nand then\n%s", show(result), show(again))
		}
	}
}

func TestTheSearchFindsARaceThatNeedsALongInput(t *testing.T) {
	t.Parallel()
	result := submit(t, prepare(t, totalLevel, "goroutines"), `import "sync"
		func Total(xs []int) (n int) {
			if len(xs) < 50 { for _, x := range xs { n += x }; return }
			var wg sync.WaitGroup
			wg.Go(func() { n += Total(xs[:25]) })
			wg.Go(func() { n += Total(xs[25:]) })
			wg.Wait()
			return
		}`)
	expect(t, result, "runtime-error 0/10 | call Total(slices.Repeat([]int{0}, 50)) | says data race on n")
}

func TestABotsRaceIsFound(t *testing.T) {
	t.Parallel()
	task := prepare(t, "gems-settler", "goroutines")
	result := submit(t, task, `var turns int
		func Play(View) (a Action) { done := make(chan bool); go func() { turns++; done <- true }(); turns++; <-done; return }`)
	expect(t, result, "runtime-error 0/… | says data race on turns")
}

func TestAnEditionThatDoesNotSayWhatItAllowsFailsOnlyRaces(t *testing.T) {
	t.Parallel()
	const edition = "signature: func Sum(xs []int) int\ntests: [{points: 10, cases: [{args: [[1, 2]], want: 3}]}]\n"
	for body, want := range map[string][2]string{
		racySum:  {"runtime-error …", "runtime-error …"},
		leakySum: {"passed 10/10", "runtime-error …"},
		luckySum: {"passed 10/10", "wrong-answer …"},
	} {
		expect(t, submit(t, prepare(t, edition, "goroutines"), sumOf(body)), want[0])
		expect(t, submit(t, prepare(t, edition+"allow: []\n", "goroutines"), sumOf(body)), want[1])
	}
}
