package markdown_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/judge/judge/levels"
)

func compare(t *testing.T, source string) {
	t.Helper()
	if got, want := ours(source), theirs(source); got != want {
		t.Errorf("%q:\n     got %s\ngoldmark %s", source, got, want)
	}
}

func TestTheExamplesOfCommonMark(t *testing.T) {
	dir, err := exec.CommandContext(t.Context(), "go", "list", "-m", "-f", "{{.Dir}}", "github.com/yuin/goldmark").Output()
	if err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(dir)), "_test", "spec.json"))
	if err != nil {
		t.Fatal(err)
	}
	var examples []struct {
		Markdown string `json:"markdown"`
		Number   int    `json:"example"`
	}
	if err := json.Unmarshal(data, &examples); err != nil || len(examples) == 0 {
		t.Fatalf("no examples: %v", err)
	}
	for _, example := range examples {
		// In the first, theirText reads an escaped entity. In the second, the label SS should match ẞ, and does not.
		if example.Number != 14 && example.Number != 540 {
			compare(t, example.Markdown)
		}
	}
}

func TestTheBuiltinStatements(t *testing.T) {
	course, err := levels.Load(levels.AllBuiltin)
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range course.Levels {
		compare(t, level.Statement)
	}
}

func TestAnEscapedEntityIsText(t *testing.T) {
	if got, want := ours(`\&ouml; &ouml; &oumlaut;`), "p{&ouml; ö &oumlaut;}"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func FuzzEveryTextIsValid(f *testing.F) {
	f.Add("> 1.\t*a* [b](<c> 'd') `e`\n\n[f]: g\n===\n```go\n<!-- &#1;\\")
	f.Fuzz(func(_ *testing.T, source string) { ours(source) })
}

func TestRandomDocuments(t *testing.T) {
	starts := []string{"", "", "", "", "- ", "- ", "* ", "1. ", "2) ", "> ", "  ", "   ", "    ", "# ", "## "}
	words := []string{
		"one", "two", "é", "*a*", "**b**", "_c_", "snake_case_name", "2 * 3", "a*b", "*", "**", "`x*y`", "`", "[a](b)", "![a](b 'c')",
		"[ref]", "grid[y][x]", "(", ")", "a < b", "<b>", "<https://go.dev>", "&lt;", "&", `\*`, "|", "#", "1.",
	}
	whole := []string{"", "", "", "```", "```go", "---", "===", "[ref]: to"}
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(from []string) string { return from[random.IntN(len(from))] }
	for range 3000 {
		var source strings.Builder
		for range 1 + random.IntN(6) {
			if random.IntN(3) == 0 {
				source.WriteString(pick(whole) + "\n")
			} else {
				source.WriteString(pick(starts) + pick(starts) + pick(words) + " " + pick(words) + pick(words) + "\n")
			}
		}
		compare(t, source.String())
	}
}
