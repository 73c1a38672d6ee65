package judge_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

func TestTheSampleTestPassesOnTheModel(t *testing.T) {
	all := []string{
		"gems-power", "gems-settler", "gems-dig", "waves-pick",
		"reference: 'import \"errors\"; func Half(n int) (float64, error) { if n < 0 { return 0, errors.New(\"no\") }; return float64(n) / 2, nil }'\ntolerance: 1e-9\n",
		"reference: 'import \"slices\"; func Flip(xs []int8) { slices.Reverse(xs) }'\ncompare: arguments\n",
		"reference: 'type Node struct{ N int; Next *Node }; func Rest(l *Node, more ...string) *Node { if l == nil { return nil }; return l.Next }'\n",
		"reference: 'import \"fmt\"; func Say(n int) { fmt.Println(n); fmt.Println(\"done\") }'\ncompare: output\n",
		"reference: 'func Up(n int) int { return n + 1 }; func Down(n int) int { return n - 1 }'\nfunctions: [Up, Down]\n",
		"reference: 'type Box struct{ n int }; func (b *Box) Add(n int) int { b.n += n; return b.n }'\ndriver: 'func Run(n int) int { var b Box; return b.Add(n) }'\n",
		"kind: tests\nreference: 'func Up(n int) int { return n + 1 }'\n",
		"kind: program\nexamples: [{stdin: \"1 2\\n\", args: [x], files: {in.txt: y}}]\nreference: |\n  import (\"fmt\"; \"os\")\n" +
			"  func main() { var a, b int; fmt.Scan(&a, &b); text, _ := os.ReadFile(\"in.txt\"); fmt.Println(a+b, os.Args[1:], string(text)) }\n",
	}
	if *slow {
		all = append(all, levels.AllBuiltinIDs()...)
	}
	for _, level := range all {
		task, dir := prepare(t, level, judge.DefaultSeed), t.TempDir()
		sample, err := task.SampleTest(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range append(task.Model().Files, judge.File{Name: "solution_test.go", Text: sample}) {
			if err := os.WriteFile(filepath.Join(dir, file.Name), []byte(file.Text), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		var out strings.Builder
		options := judge.TestOptions{Count: 1, Verbose: true, Stdout: &out, Stderr: &out, Task: func(string) (*judge.Task, error) { return task, nil }}
		passed, err := judge.RunTests(t.Context(), []string{dir}, options)
		mayFail := strings.Contains(sample, "// Fill in") || strings.Contains(sample, "// Other answers")
		if err != nil || !strings.Contains(out.String(), "=== RUN") || !passed && !mayFail {
			t.Errorf("%s: %v\n%s\n%s", level, err, sample, &out)
		}
	}
}
