package judge_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

const ownStarterLevel = `
reference: |
  type Pair struct{ A, B int }

  func Sum(p Pair) int { return p.A + p.B }
starter: |
  package mine

  type Pair struct{ A, B int }

  func Sum(p Pair) int { return p.A }
`

func TestStartersPassGoVet(t *testing.T) {
	if _, err := exec.LookPath("go"); err != nil {
		t.Skip("there is no go command to vet the starters with")
	}
	all := append(levels.AllBuiltinIDs(), ownStarterLevel)
	for _, format := range formats {
		all = append(all, format.level)
	}
	files := map[string]string{"go.mod": "module starters\n\ngo 1.26\n"}
	for i, level := range all {
		task := prepare(t, level, "seed")
		files[fmt.Sprintf("l%d/solution.go", i)], files[fmt.Sprintf("l%d/api.go", i)] = task.Starter(), task.API()
	}
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	vet := exec.CommandContext(t.Context(), "go", "vet", "./...")
	vet.Dir = dir
	if output, err := vet.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}

func TestDerivedStartersScoreNothing(t *testing.T) {
	for _, format := range formats {
		task := prepare(t, format.level, "seed")
		result := judged(t, task, judge.Solution{Files: []judge.File{{Name: "solution.go", Text: task.Starter()}}})
		if result.Score != 0 || !strings.Contains(failureOf(t, result).Hint, "still the starter") {
			t.Errorf("%s: %s\n%s", format.name, summary(result), task.Starter())
		}
	}
}

func TestAStudentDeclaresTheTypesThatHaveMethods(t *testing.T) {
	task := prepare(t, stackLevel, "seed")
	if api := task.API(); !strings.Contains(api, "type Op struct") || strings.Contains(api, "Stack") {
		t.Errorf("the API is\n%s", api)
	}
	if starter := task.Starter(); !matches(starter, "package solution\n\ntype Stack struct {…func New() *Stack {…Push(n int) {…Pop() (int, bool) {…") || strings.Contains(starter, "items") {
		t.Errorf("the starter is\n%s", starter)
	}
}

func TestStatement(t *testing.T) {
	for level, want := range map[string]string{
		"title: Total power\nstatement: Add them.\nforbid: [slices]\nexamples: [{args: [[1, 2]], note: easy}]" + totalLevel: "# Total power\n\nAdd them.\n\n" +
			"## Your task\n\n```go\nfunc Total(powers []int) int\n```\n\nYou may not use `slices`.\n\n" +
			"## Examples\n\n```go\nTotal([]int{1, 2})\n// returns 3\n// easy\n```\n",
		programLevel: "# test\n…func main…With the input\n\n```text\na b\n```\n\nit prints\n\n```text\n2\n```\n",
		stackLevel:   "…func (s *Stack) Pop() (int, bool)\n```…You are given:…type Op struct…through `Use`:…s := New()…",
	} {
		if got, err := prepare(t, level, "seed").Statement(t.Context()); err != nil || !matches(got, want) {
			t.Errorf("got %v\n%s\nwant\n%s", err, got, want)
		}
	}
}
