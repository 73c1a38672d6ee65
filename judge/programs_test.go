package judge_test

import (
	"fmt"
	"strings"
	"testing"
)

const headLevel = `
kind: program
reference: |
  import ("os"; "strconv"; "strings")

  func main() {
      if len(os.Args) < 2 {
          os.Exit(2)
      }
      n, _ := strconv.Atoi(os.Args[1])
      text, _ := os.ReadFile("in.txt")
      lines := strings.SplitAfter(string(text), "\n")
      os.WriteFile("out.txt", []byte(strings.Join(lines[:min(n, len(lines))], "")), 0o666)
  }
inputs:
  args: {len: 0..1, each: 0..5}
  files: {in.txt: {len: 0..12, chars: "ab\n"}}
examples:
  - {args: [1], files: {in.txt: "a\nb\n"}, writes: {out.txt: "a\n"}}
  - {args: [], exit: 2}
search: false
`

func TestProgramsWithArgumentsAndFiles(t *testing.T) {
	t.Parallel()
	const right = `import ("bufio"; "fmt"; "os")
	func main() {
		if len(os.Args) == 1 { fmt.Fprintln(os.Stderr, "usage"); os.Exit(2) }
		var n int
		fmt.Sscan(os.Args[1], &n)
		in, _ := os.Open("in.txt")
		out, _ := os.Create("out.txt")
		w := bufio.NewWriter(out)
		for s := bufio.NewScanner(in); n > 0 && s.Scan(); n-- { fmt.Fprintln(w, s.Text()) }
		w.Flush()
	}`
	task := prepare(t, headLevel, "seed")
	for _, change := range [][3]string{
		{"", "", "passed 10/10"},
		{"w.Flush()", `w.Flush(); os.WriteFile("/tmp/x", nil, 0o666); os.Exit(0)`, "passed 10/10"},
		{"os.Exit(2)", "return", "wrong-answer 0/10 | call judge run . | want exit code 2 | got exit code 0 | says The exit code…"},
		{"os.Exit(2)", "panic(2)", "runtime-error 0/10 | call judge run . | …"},
		{"w.Flush()", "", `wrong-answer 0/10 | … | want "a\n" | got "" | says The file "out.txt" is empty…`},
		{"w.Flush()", `w.Flush(); os.Remove("in.txt")`, `wrong-answer 0/10 | … | got no file "in.txt" | …`},
		{"w.Flush()", `w.Flush(); fmt.Println("done")`, `wrong-answer 0/10 | … | want "" | got "done\n"`},
		{"var n int", `n := 0; if os.Args[1] == "4" { return }`, "wrong-answer 0/10 | call printf '' > in.txt\njudge run --file in.txt . -- 4 | want \"out.txt\" with \"\" | got no file…"},
	} {
		expect(t, submit(t, task, strings.Replace(right, change[0], change[1], 1)), change[2])
	}
}

func TestAGeneratorChoosesAProgramsInputs(t *testing.T) {
	t.Parallel()
	task := prepare(t, `
kind: program
reference: |
  import ("fmt"; "os")
  func main() { var n int; fmt.Scan(&n); fmt.Println(os.Args[1], n) }
generate: |
  import "fmt"
  func Generate(draw func(lo, hi int) int) ([]string, string) { return []string{fmt.Sprint("a ", draw(0, 9))}, fmt.Sprintln(draw(0, 9)) }
search: false
`, "seed")
	expect(t, submit(t, task, `import ("fmt"; "os"); func main() { fmt.Println(os.Args[1], 0) }`), `wrong-answer 0/10 | call printf '1\n' | judge run . -- 'a 0' | …`)
	expect(t, submit(t, task, `import "os"; func main() { os.Exit(1) }`), "runtime-error 0/10 …")
}

func TestExpectedPanics(t *testing.T) {
	t.Parallel()
	const level = `
reference: |
  func Last(xs []int) int {
      if len(xs) == 0 {
          panic("empty")
      }
      return xs[len(xs)-1]
  }
search: false
`
	ifEmpty := func(does string) string {
		return `import "os"; var _ = os.Args; func Last(xs []int) int { if len(xs) == 0 { ` + does + ` }; return xs[len(xs)-1] }`
	}
	task := prepare(t, level+"panics: true\n", "seed")
	for does, want := range map[string]string{
		`panic(1)`:                       "passed 10/10",
		``:                               "passed 10/10",
		`return 0`:                       "wrong-answer 0/10 | call Last([]int{}) | want panics | got 0 | says This input must cause a panic…",
		`os.Exit(2)`:                     "runtime-error 0/10 …",
		`return Last(xs)`:                "runtime-error 0/10 …",
		`select {}`:                      "runtime-error 0/10 …",
		`for {}`:                         "step-limit 0/10 …",
		`go panic(1); <-make(chan bool)`: "runtime-error 0/10 …",
		`panic("not written yet")`:       "runtime-error 0/10 …",
	} {
		expect(t, submit(t, task, ifEmpty(does)), want)
	}
	expect(t, submit(t, task, `func Last(xs []int) int { panic("empty") }`), "runtime-error 0/10 | call Last([]int{0}) | want 0 | says panic: empty")

	task = prepare(t, level+"compare: error-text\ntests: [{cases: [{args: [[]], panics: empty}]}]\n", "seed")
	expect(t, submit(t, task, ifEmpty(`panic("empty")`)), "passed 1/1")
	expect(t, submit(t, task, ifEmpty(`panic("none")`)), `wrong-answer 0/1 | call Last([]int{}) | want panics with "empty" | got panics with "none" | …`)

	for rest, want := range map[string]string{
		"": `…add "panics: true" to the level…`,
		"tests: [{cases: [{args: [[1]], panics: true}]}]": "…this case wants panics, but the reference gives 1…",
	} {
		if _, err := prepare(t, level+rest, "seed").Judge(t.Context(), solution(ifEmpty(""))); err == nil || !matches(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestExactFilesCountTheLastLineBreak(t *testing.T) {
	t.Parallel()
	const program = `import "os"; func main() { old, _ := os.ReadFile("log"); os.WriteFile("log", append(old, "x%s"...), 0o666) }`
	level := "kind: program\nsearch: false\ntests: [{cases: [{files: {log: \"a\\nb\\n\", other: 'kept '}}]}]\n" + yamlBlock("reference", fmt.Sprintf(program, `\n`))
	expect(t, submit(t, prepare(t, level+"compare: files", "seed"), fmt.Sprintf(program, "")), "passed 1/1")
	exact := prepare(t, level+"compare: exact-files", "seed")
	expect(t, submit(t, exact, fmt.Sprintf(program, `\n`)), "passed 1/1")
	expect(t, submit(t, exact, fmt.Sprintf(program, "")), `wrong-answer 0/1 … | want "a\nb\nx\n" | got "a\nb\nx" | says The file "log" differs only at the end of a line…`)
}
