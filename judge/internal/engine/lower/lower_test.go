package lower

import (
	"errors"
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
	program, err := unit(t, sum).Lower("Sum", Form{})
	if err != nil {
		t.Fatal(err)
	}
	const want = `
B1:
r2 = r2 + k2
if r2 < r0 {
goto B2
}
B3:
fuel -= 6
return r1
B2:
fuel -= 7
r1 = r1 + p0[r2]
if fuel < 0 {
Tick(1)
}
goto B1
`
	if !strings.Contains(program.Source, want) || strings.Count(program.Source, "\nfunc ") != 2 {
		t.Errorf("got\n%s\nwant only the initialiser and a function with%s", program.Source, want)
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
			texts[program.Source] = form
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
