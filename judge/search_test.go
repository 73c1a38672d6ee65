package judge_test

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/judge"
)

// No random case has the number, and nothing in the level hints at it.
const rareDouble = `func Double(n int) int { if n == 7431 { return 0 }; return n + n }`

func TestTheSearchFailsOnlyWhatIsFair(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ name, level, code, want, note string }{
		{"the solution's own constant", doubleLevel, rareDouble, "wrong-answer 0/10 | call Double(7431) | want 14862 | got 0", ""},
		{"search: false", doubleLevel + "search: false\n", rareDouble, "passed 10/10", ""},
		{"outside the inputs", doubleLevel + "inputs: {n: 0..7000}\n", rareDouble, "passed 10/10", ""},
		{"outside the statement", doubleLevel + "statement: n is from 0 to 5000.\n", rareDouble, "passed 10/10", ""},
		{"not valid", doubleLevel + "valid: |\n  func Valid(n int) bool { return n%2 == 0 }\n", rareDouble, "passed 10/10", ""},
		{"valid", doubleLevel + "valid: |\n  func Valid(n int) bool { return n%2 != 0 }\n", rareDouble, "wrong-answer 0/10 | call Double(7431) …", ""},
		{"the reference fails", "reference: |\n  func Double(n int) int { if n/10 == 743 { panic(n) }; return 2 * n }\ninputs: {n: 0..9999}\ntests: [{name: few, points: 10, count: 2}]\n",
			rareDouble, "passed 10/10", ""},
		{"near the end of int", doubleLevel, `func Double(n int) int { if n > 1<<61 { return 0 }; return 2 * n }`, "passed 10/10", ""},
		{"an overflow", doubleLevel, `func Double(n int) int { return int(int32(n) * 2000 / 1000) }`, "passed 10/10", "overflow"},
		{"rounding", doubleLevel, `func Double(n int) int { return int(float32(n)) * 2 }`, "passed 10/10", "rounding"},
		{"the slow way", doubleLevel, `func Double(n int) (d int) { for ; n > 0; n-- { d += 2 }; for ; n < 0; n++ { d -= 2 }; return }`, "passed 10/10", ""},
		{"no end in sight", doubleLevel, `func Double(n int) int { for n == 7431 {}; return 2 * n }`, "passed 10/10", "limit"},
		{"a partial group", doubleLevel + "tests: [{name: some, points: 10, partial: true}]\n", rareDouble, "passed 10/10", ""},
		{"written cases", doubleLevel + "tests: [{name: few, points: 10, cases: [{args: [2], want: 4}]}]\n", rareDouble, "passed 10/10", ""},
		{"the group that allows it", doubleLevel + "tests:\n  - {name: small, points: 4, inputs: {n: 0..100}}\n  - {name: large, points: 6, inputs: {n: 101..9999}}\n",
			rareDouble, "wrong-answer 4/10 | call Double(7431) …", ""},
		{"a group with search: false", doubleLevel + "tests: [{name: all, points: 10, search: false}]\n", rareDouble, "passed 10/10", ""},
		{"a buffer's size", totalLevel, `func Total(xs []int) (n int) { var b [64]int; for _, x := range b[:copy(b[:], xs)] { n += x }; return }`,
			"wrong-answer 0/10 | call Total(…) | want 1 | got 0", ""},
		{"broken text", "reference: |\n  func Same(s string) string { return s }\n", `func Same(s string) string { return string([]rune(s)) }`, "passed 10/10", ""},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			result := submit(t, prepare(t, test.level, "search"), test.code)
			expect(t, result, test.want)
			if got := noteKinds(result); got != test.note {
				t.Errorf("the notes are %s, want one of the kind %q", show(result.Notes), test.note)
			}
		})
	}
}

func noteKinds(result judge.LevelResult) string {
	var kinds []string
	for _, note := range result.Notes {
		kinds = append(kinds, note.Kind)
	}
	return strings.Join(kinds, " ")
}

func TestAProgramIsSearched(t *testing.T) {
	t.Parallel()
	const level = `
kind: program
reference: |
  package main

  import "fmt"

  func main() { var n int; fmt.Scan(&n); fmt.Println(2 * n) }
generate: |
  import "fmt"

  func Generate(draw func(lo, hi int) int) string { return fmt.Sprintln(draw(0, 100000)) }
`
	wrong := `package main; import "fmt"; func main() { var n int; fmt.Scan(&n); if n != 7431 { n *= 2 }; fmt.Println(n) }`
	result := judged(t, prepare(t, level, "search"), judge.Solution{Files: []judge.File{{Name: "main.go", Text: wrong}}})
	expect(t, result, `wrong-answer 0/10 | call input "7431\n" …`)
}

func TestANoteOnAHiddenGroupIsNotShownToTheStudent(t *testing.T) {
	t.Parallel()
	task := prepare(t, doubleLevel+"tests: [{name: secret, points: 10, hidden: true}]\n", "search")
	result := submit(t, task, `func Double(n int) int { return int(int32(n) * 2000 / 1000) }`)
	if noteKinds(result) != "overflow" || result.Notes[0].Line != 1 || noteKinds(result.ForStudent()) != "" {
		t.Errorf("the teacher gets %s, and the student %s", show(result.Notes), show(result.ForStudent().Notes))
	}
}

func TestValidNarrowsTheRandomCases(t *testing.T) {
	t.Parallel()
	level := doubleLevel + "search: false\nvalid: |\n  func Valid(n int) bool { return n > 2 && n%3 == 0 }\n"
	task := prepare(t, level, "search")
	expect(t, submit(t, task, `func Double(n int) int { return n / 3 * 6 }`), "passed 10/10")
	expect(t, submit(t, task, `func Double(n int) int { return n }`), "wrong-answer 0/10 | call Double(3) | want 6 | got 3")
}

func TestABadValidIsAFaultWithItsLine(t *testing.T) {
	t.Parallel()
	for valid, want := range map[string]string{
		"func Valid(s string) bool { return true }":   "course/test.yaml:4:3: Valid must take the arguments and report whether they are allowed: func Valid(int) bool",
		"func Valid(n int) bool { return m > 0 }":     "course/test.yaml:4:35: undefined: m",
		"func Valid(n int) bool { return false }":     "course/test.yaml:4:3: valid accepts none of 2000 random inputs; …",
		"func Valid(n int) bool { return 10/n > -1 }": "course/test.yaml:4:3: valid fails on Double(0): …",
	} {
		task, err := tryPrepare(t, doubleLevel+"valid: |\n  "+valid+"\n", "search")
		if err == nil {
			_, err = task.Judge(t.Context(), solution(rareDouble))
			task.Close()
		}
		if err == nil || !matches(err.Error(), want) {
			t.Errorf("%s:\ngot  %v\nwant %s", valid, err, want)
		}
	}
}

func TestTheCacheAndTheCoresChangeNoResult(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the cache's folder is set in Linux's way")
	}
	const level = "reference: |\n  func Digits(n int) int { if n/10 == 0 { return 1 }; return 1 + Digits(n/10) }\n"
	const wrong = `func Digits(n int) int { for d, p := 1, 10; ; d, p = d+1, p*10 { if n < p && -n < p || d == 6 { return d } } }`
	judgeOnce := func() (result string, searched bool) {
		task := prepare(t, level, "search")
		task.OnSearch(func(int) { searched = true })
		return show(submit(t, task, wrong)), searched
	}
	home := t.TempDir()
	t.Setenv("XDG_CACHE_HOME", home)
	cold, searched := judgeOnce()
	entries, _ := filepath.Glob(filepath.Join(home, "judge", "search", "*"))
	if !searched || len(entries) != 1 || !strings.Contains(cold, `"call":"Digits(1000000)"`) {
		t.Fatalf("with a cold cache: searched is %v, the cache has %v, and the result is %s", searched, entries, cold)
	}
	for _, state := range []struct {
		name     string
		set      func() error
		searched bool
	}{
		{"warm", func() error { return nil }, false},
		{"cut short", func() error { return os.Truncate(entries[0], 80) }, true},
		{"rebuilt", func() error { return nil }, false},
		{"a file, on one core", func() error {
			cores := runtime.GOMAXPROCS(1)
			t.Cleanup(func() { runtime.GOMAXPROCS(cores) })
			t.Setenv("XDG_CACHE_HOME", entries[0])
			return nil
		}, true},
	} {
		if err := state.set(); err != nil {
			t.Fatal(err)
		}
		if got, searched := judgeOnce(); got != cold || searched != state.searched {
			t.Errorf("when the cache is %s, searched is %v and the result is\n%s\nwant %v and\n%s", state.name, searched, got, state.searched, cold)
		}
	}
}

func TestAFailingSolutionStartsNoSearch(t *testing.T) {
	t.Parallel()
	task := prepare(t, doubleLevel+"# Not in the cache: "+t.TempDir()+"\n", "search")
	var reports []int
	task.OnSearch(func(percent int) { reports = append(reports, percent) })
	submit(t, task, `func Double(n int) int { return n }`)
	if len(reports) > 0 {
		t.Errorf("a failing solution waits for a search: %v", reports)
	}
	submit(t, task, rareDouble)
	if len(reports) < 3 || !slices.IsSorted(reports) || reports[len(reports)-1] != 100 {
		t.Errorf("the search's progress is %v", reports)
	}
}
