package lower

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/typecheck"
)

func unit(t *testing.T, text string) *Unit {
	t.Helper()
	source, problems := typecheck.Check(protocol.Source{Files: []protocol.File{{Name: "a.go", Text: "package main\n" + text}}})
	if source == nil {
		t.Fatal(problems)
	}
	return Build(source)
}

const sum = "func Sum(s []int) (sum int) { for i := range s { sum += s[i] }; return }\nfunc Other() { Other() }"

// This is the example in docs/core.md.
func TestALoopHasOneSubtractionAndNoSpareMoves(t *testing.T) {
	program, err := unit(t, sum).Lower("Sum", Form{Framed: true})
	if err != nil {
		t.Fatal(err)
	}
	const want = "r2 += 1 if r2 < r0 { fuel -= 7 r1 += p0[r2] if fuel < 0 { Tick(1) goto B1 } else { goto B1 } } else { fuel -= 6 return r1 }"
	if !strings.Contains(strings.Join(strings.Fields(program.Source), " "), want) || strings.Count(program.Source, "\nfunc ") != 2 {
		t.Errorf("got\n%s\nwant only the initialiser and a function with %s", program.Source, want)
	}
}

// Each function multiplies by a number of its own, which shows the groups that hold it.
func TestGroupsHoldWhatIsCalledOften(t *testing.T) {
	const others = `
		func small(n int) int { return n * 11 }
		func even(n int) int { if n == 0 { return 0 }; return odd(n-1) * 22 }
		func odd(n int) int { return even(n-1) * 33 }
		func table(n int) int { s := make([]int, n); for range s { n *= 44 }; return n }
		func large(a [999]int) int { return a[0] * 55 }
		var array [999]int
		func ranges(n int) int { for _, x := range array { n = small(x) * 88 }; return n }
		type T int
		func (n T) M() int { return int(n) * 66 }`
	for body, want := range map[string]string{
		"return small(n) * 10":                                                      "10, 11",
		"for n < 9 { n = small(n) }; return n * 10":                                 "10 11",
		"for n < 9 { n = ranges(n) }; return n * 10":                                "10, 11 88",
		"return even(n) * 10":                                                       "10, 22 33",
		"if n > 0 { n = F(small(n)) }; return n * 10":                               "10 11",
		"for n < 9 { n = table(n) }; return n * 10":                                 "10, 44",
		"for n < 9 { n = large([999]int{}) }; return n * 10":                        "",
		"var i interface{ M() int } = T(n); for n < 9 { n = i.M() }; return n * 10": "10 66, 66",
		"f := func() { n *= 77 }; for n < 9 { f() }; return n * 10":                 "10 77, 77",
		"for n < 9 { defer func() { recover() }() }; return small(n)*10":            "11",
	} {
		program, err := unit(t, "func F(n int) int {"+body+"}"+others).Lower("F", Form{})
		if err != nil {
			t.Fatal(err)
		}
		var groups []string
		for _, source := range program.Flat.Sources() {
			var held []string
			for _, match := range regexp.MustCompile(`\*=? (\d\d)`).FindAllStringSubmatch(source, -1) {
				held = append(held, match[1])
			}
			if slices.Sort(held); held != nil {
				groups = append(groups, strings.Join(held, " "))
			}
		}
		if got := strings.Join(groups, ", "); got != want {
			t.Errorf("%s: got the groups %s, want %s", body, got, want)
		}
	}
}

// Where such a loop ends, it compares its counter with the value that it last paid at.
func TestOnlyCountedLoopsPayForManyRoundsAtOnce(t *testing.T) {
	for loop, want := range map[string]bool{
		"for i := 0; i < n; i++ { sum += i }":                         true,
		"for i := n; i >= 0; i -= 2 { if s[i] > 0 { break }; sum++ }": true,
		"for i := n; i <= len(s)-1-n; i += n { s[i] = 0 }":            true,
		"for _, x := range s { sum += x }":                            true,
		"for i := 0; i < n; i-- { sum++ }":                            false,
		"for i := 0; i < n; i++ { n-- }":                              false,
		"for i := 0; i < s[0]; i++ { s[0]-- }":                        false,
		"for i := 1; i < n; i += i { sum++ }":                         false,
		"for i := 0; i < n; i++ { if s[i] > 0 { i++ } }":              false,
		"for i := 0; i < n; { i++; if s[i] > 0 { break } }":           false,
		"for i := 0; i < n; i++ { s = make([]int, i) }":               false,
		"for i := 0; i < n; i++ { for s[0] > 0 { s[0]-- } }":          false,
		"for _, x := range s {\nif x > 0 {\nsum++ } }":                false,
	} {
		program, err := unit(t, "func F(n int, s []int) (sum int) {"+loop+"; return }").Lower("F", Form{})
		if err != nil {
			t.Fatal(err)
		}
		if source := program.Flat.Sources()[0]; strings.Contains(source, " != x") != want {
			t.Errorf("%s: want counted to be %t in\n%s", loop, want, source)
		}
	}
}

func TestTheTextGrowsOnlyAsTheProgramDoes(t *testing.T) {
	size := func(n int) int {
		text := "func F(n int) (sum int) {"
		for i := range n {
			text += fmt.Sprintf("sum += f%d(n);", i)
		}
		text += "return }"
		for i := range n { // one recursion, which can be entered anywhere
			text += fmt.Sprintf("\nfunc f%d(n int) int { if n == 0 { return 0 }; return f%d(n-1) }", i, (i+1)%n)
		}
		program, err := unit(t, text).Lower("F", Form{})
		if err != nil {
			t.Fatal(err)
		}
		return len(strings.Join(program.Flat.Sources(), ""))
	}
	if small, large := size(50), size(200); large > 5*small {
		t.Errorf("50 functions give %d bytes, and 200 give %d", small, large)
	}
}

func TestLoweringAgainGivesTheSameText(t *testing.T) {
	u := unit(t, `import "fmt"
		type T struct{ next *T }
		func (T) String() string { return "t" }
		func F(m map[string]int) { defer fmt.Println(T{}); for k, v := range m { if v > len(k) { fmt.Println(v%3, &T{}) } } }`)
	texts := map[string]Form{}
	for range 3 {
		for _, form := range []Form{{}, {Checked: true}, {Observed: true}, {Checked: true, Observed: true}} {
			program, err := u.Lower("F", form)
			if err != nil {
				t.Fatal(err)
			}
			texts[program.Source+strings.Join(program.Flat.Sources(), "")] = form
		}
	}
	if len(texts) != 4 {
		t.Errorf("four forms gave %d texts", len(texts))
	}
}

func TestWhatCannotBeLoweredIsAnError(t *testing.T) {
	u := unit(t, "import \"container/list\"\nfunc G[T any]() {}\nfunc F(e *list.Element) *any {\nreturn &e.Value }")
	for _, entry := range []string{"G", "Missing"} {
		if _, err := u.Lower(entry, Form{}); err == nil || !strings.Contains(err.Error(), "no function "+entry) {
			t.Errorf("%s: got %v", entry, err)
		}
	}
	_, err := u.Lower("F", Form{})
	if unsupported, ok := errors.AsType[*UnsupportedError](err); !ok || unsupported.Site.Func != "F" || !strings.Contains(err.Error(), "field Value") {
		t.Errorf("got %#v", err)
	}
}
