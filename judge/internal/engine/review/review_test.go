package review_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/judge/internal/engine"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

func compile(t *testing.T, text, goVersion string) *engine.Program {
	t.Helper()
	program, problems := engine.Compile(protocol.Source{Files: []protocol.File{{Name: "a.go", Text: text}}, GoVersion: goVersion}, 1<<30)
	if problems != nil {
		t.Fatalf("%v in\n%s", problems, text)
	}
	t.Cleanup(program.Close)
	return program
}

// applied does to a file all that an edit says.
func applied(text string, edit protocol.Edit) string {
	text = text[:edit.Start] + edit.Go + text[edit.End:]
	for _, path := range edit.Unused {
		text = regexp.MustCompile(`(import )?"`+path+`"`).ReplaceAllString(text, "")
	}
	for _, path := range edit.Imports {
		text = regexp.MustCompile(`(?m)^package \w+`).ReplaceAllString(text, fmt.Sprintf("$0; import %q", path))
	}
	return text
}

func TestAnEditKeepsTheBehaviour(t *testing.T) {
	data, err := os.ReadFile("testdata/remarked.go")
	if err != nil {
		t.Fatal(err)
	}
	printed := func(text string) string {
		outcome := compile(t, text, "").Call(protocol.Call{Func: "main"})
		if outcome.Fault != nil || outcome.Stdout == "" {
			t.Fatalf("%v in\n%s", outcome.Fault, text)
		}
		return outcome.Stdout
	}
	text := string(data)
	for _, want := range regexp.MustCompile(`(?m)^// (.*?): (.*)\n(func \w+\()`).FindAllStringSubmatch(text, -1) {
		start := strings.Index(text, want[3])
		end := start + strings.Index(text[start:], "\n}\n")
		remarks := compile(t, text, "").Review()
		i := slices.IndexFunc(remarks, func(r protocol.Remark) bool { return start < r.Edit.Start && r.Edit.End <= end })
		if i < 0 || remarks[i].Rule != want[1] || !strings.Contains(remarks[i].Edit.Go, want[2]) {
			t.Errorf("%s…) lacks %s with %q first, in %+v", want[3], want[1], want[2], remarks[max(i, 0):][:min(1, len(remarks))])
			continue
		}
		if want[1] == "else after return" && strings.Contains(remarks[i].Edit.Go, "else") {
			t.Errorf("an else is left in\n%s", remarks[i].Edit.Go)
		}
		text = applied(text, remarks[i].Edit)
	}
	if left := compile(t, text, "").Review(); len(left) > 0 {
		t.Errorf("there is still %+v", left)
	}
	if printed(text) != printed(string(data)) {
		t.Errorf("this prints something else:\n%s", text)
	}
}

func TestWhatOnlyLooksAlikeIsLeftAlone(t *testing.T) {
	for why, code := range map[string]string{
		"the index may be out of range": `func f(a, b []int) bool { for _, x := range a { if x == b[0] { return true } }; return false }`,
		"the call has effects":          `func f(a []int, g func() int) bool { for _, x := range a { if x == g() { return true } }; return false }`,
		"the pointer may be nil":        `func f(a []int, p *struct{ n int }) bool { for _, x := range a { if x == p.n { return true } }; return false }`,
		"the types differ":              `func f(a []int, v any) bool { for _, x := range a { if x == v { return true } }; return false }`,
		"slices are not comparable":     `func f(a [][]int) bool { for _, x := range a { if x == nil { return true } }; return false }`,
		"it is an array":                `func f(a [3]int) bool { for _, x := range a { if x == 1 { return true } }; return false }`,
		"it is a map":                   `func f(a map[int]int) int { for k, x := range a { if x == 1 { return k } }; return -1 }`,
		"it skips the first":            `func f(a []int) bool { for i := 1; i < len(a); i++ { if a[i] == 1 { return true } }; return false }`,
		"it compares with the index":    `func f(a []int) bool { for i, x := range a { if x == i { return true } }; return false }`,
		"it counts each":                `func f(a []int) (n int) { for _, x := range a { if x == 1 { n++ } }; return n }`,
		"the name is taken":             `func f(slices []int) bool { for _, x := range slices { if x == 1 { return true } }; return false }`,
		"the built-in is hidden":        `func f(a []int) int { max := 0; for _, x := range a { if x > max { max = x } }; return max }`,
		"a float may be NaN":            `func f(a []float64) float64 { m := a[0]; for _, x := range a { if x > m { m = x } }; return m }`,
		"the comment would go":          "func f(a, b int) int { if a > b { // too many\na = b }; return a }",
		"it would add a key":            `func f(m map[int]int, n int) { if n > m[1] { m[1] = n } }`,
		"it would add a key too":        `func f(m map[int][]int, a []int) { for _, x := range a { m[1] = append(m[1], x) } }`,
		"the elements are converted":    `func f(a []int) (b []any) { for _, x := range a { b = append(b, x) }; return b }`,
		"the slices may overlap":        `func f(a, b []int) { for i := range a { b[i] = a[i] } }`,
		"it swaps twice":                `func f(a []int) { for i := range a { a[i], a[len(a)-1-i] = a[len(a)-1-i], a[i] } }`,
		"a prefix would do":             `func f(a, b []int) bool { for i := range a { if a[i] != b[i] { return false } }; return true }`,
		"it doubles":                    `func f(s string, n int) string { for range n { s += s }; return s }`,
		"it ends with the separator":    `func f(a []string) (s string) { for _, x := range a { s += x; s += "," }; return s }`,
		"it counts part of a letter":    `func f(s string) (n int) { for i := range len(s) { if s[i] == 0xe9 { n++ } }; return n }`,
		"the slice must not be nil":     `import "sort"; func f(m map[int]int) []int { a := []int{}; for k := range m { a = append(a, k) }; sort.Ints(a); return a }`,
		"it is one of a row":            `func f(a, b int) bool { if a < 0 { return false }; if b < 0 { return false }; return true }`,
		"the bool has its own type":     `type B bool; func f(c bool) B { if c { return true }; return false }`,
		"it is an interface":            `func f(v any) bool { return v == true }`,
		"else needs the variable":       `func f(m map[int]int) int { if n, ok := m[1]; ok { return 1 } else { return n } }`,
		"the names would clash":         `func f(n int) int { if n > 0 { return 1 } else { n := 2; return n } }`,
		"an earlier branch goes on":     `func f(n int) int { if n > 0 { n++ } else if n < 0 { return 1 } else { n-- }; return n }`,
		"max is used as a value":        `func max(a, b int) int { if a > b { return a }; return b }; var g = max`,
		"it is the task":                `func Has(a []int, n int) bool { for _, x := range a { if x == n { return true } }; return false }`,
		"it is the task of its name":    `func Reverse(a []int) { turn(a) }; func turn(a []int) { for i, j := 0, len(a)-1; i < j; i, j = i+1, j-1 { a[i], a[j] = a[j], a[i] } }`,
	} {
		if remarks := compile(t, "package p; "+code, "").Review(); len(remarks) > 0 {
			t.Errorf("%s, but there is %+v", why, remarks)
		}
	}
}

func TestTheVersionOfGoIsRespected(t *testing.T) {
	const text = "package p\nfunc max(a, b int) int { if a > b { return a }; return b }\nvar n = max(1, 2)\n"
	if remarks := compile(t, text, "go1.20").Review(); len(remarks) > 0 {
		t.Errorf("Go 1.20 has no max, but there is %+v", remarks)
	}
	remarks := compile(t, text, "go1.21").Review()
	if len(remarks) != 1 || applied(text, remarks[0].Edit) != "package p\n\nvar n = max(1, 2)\n" {
		t.Errorf("got %+v", remarks)
	}
}

func TestVetsFindingsSayWhatToDo(t *testing.T) {
	for code, want := range map[string]string{
		`import "sync"; type C struct{ mu sync.Mutex }; func (c C) f() { c.mu.Lock() }`:            "C contains sync.Mutex. A copy of a lock guards nothing. Write *C in place of C",
		`import "sync"; func f() { var wg sync.WaitGroup; go func() { wg.Add(1); wg.Done() }() }`:  "Put wg.Add(1) before the go statement",
		`import "sync/atomic"; func f(n int64) int64 { n = atomic.AddInt64(&n, 1); return n }`:     "Do not assign its result to n.",
		`import "context"; func f(c context.Context) { c, _ = context.WithCancel(c); <-c.Done() }`: "defer cancel()",
		`import "fmt"; func f() { fmt.Printf("%d", "x") }`:                                         "wrong type string",
		`import "fmt"; func f(n int) { fmt.Sprint(n) }`:                                            "fmt.Sprint changes nothing",
		`import "errors"; func f(err error) bool { var n int; return errors.As(err, n) }`:          "Pass the address",
		`func f(n int) bool { return n != 1 || n != 2 }`:                                           "suspect or",
		`func f() bool { return f == nil }`:                                                        "call it with ()",
		`func f(v interface{ M() }) { _ = v.(interface{ M() int }) }`:                              "impossible type assertion",
		`func f(n int32) int32 { return n << 40 }`:                                                 "n << 40 shifts out every bit",
		`func f(n int) string { return string(n) }`:                                                "strconv.Itoa",
		`type T int; func (T) ReadByte() byte { return 0 }`:                                        "or rename ReadByte",
		`func f(n int) int { n = n; return n }`:                                                    "Delete n = n,",
		`func f() int { return 1; panic("not written yet") }`:                                      `Nothing can lead to panic("not written yet"), so delete it`,
	} {
		if remarks := compile(t, "package p\n"+code, "").Review(); len(remarks) == 0 || !remarks[0].Vet || remarks[0].Line != 2 || !strings.Contains(remarks[0].Says, want) {
			t.Errorf("%s\nlacks %q in %+v", code, want, remarks)
		}
	}
}
