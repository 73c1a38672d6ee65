package judge_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const module = "github.com/judge/judge/"

// layers lists the folders from the top down. A package belongs to the longest
// of them that holds it, and may import only its own layer and those below.
var layers = []string{
	"tools",
	"internal/testkit",
	"cmd",
	"judge/report/class",
	"judge/classroom",
	"judge/author",
	"judge/report",
	"judge",
	"judge/internal/find",
	"judge/internal/filetree",
	"judge/internal/exam/gen",
	"judge/internal/exam",
	"judge/internal/exam/search",
	"judge/internal/exam/growth",
	"judge/internal/exam/advice",
	"judge/internal/exam/prose",
	"judge/internal/exam/inputs",
	"judge/internal/exam/shrink",
	"judge/internal/exam/mutate",
	"judge/internal/exam/outline",
	"judge/internal/exam/shell",
	"judge/internal/exam/excerpt",
	"judge/internal/gotest",
	"judge/internal/gopkg",
	"judge/internal/worker",
	"judge/internal/engine",
	"judge/internal/engine/review",
	"judge/internal/engine/lower",
	"judge/internal/engine/host",
	"judge/internal/engine/literal",
	"judge/internal/engine/rt",
	"judge/internal/engine/race",
	"judge/internal/engine/snapshot",
	"judge/internal/engine/typecheck",
	"judge/internal/engine/typecheck/reach",
	"judge/internal/engine/stdlib",
	"judge/internal/engine/internal/goapi",
	"judge/internal/engine/system",
	"judge/internal/engine/view",
	"judge/internal/engine/layout",
	"judge/internal/engine/protocol",
	"judge/internal/value",
	"levels",
	"challenges",
	"challenges/game",
	"challenges/draw",
	"reference",
	"internal",
}

func within(pkg, folder string) bool { return pkg == folder || strings.HasPrefix(pkg, folder+"/") }

func layerOf(pkg string) int {
	at := -1
	for i, folder := range layers {
		if within(pkg, folder) && (at < 0 || len(folder) > len(layers[at])) {
			at = i
		}
	}
	return at
}

// objection says what is wrong with an import, or nothing.
func objection(from, to string) string {
	const engine = "judge/internal/engine"
	switch {
	case layerOf(from) < 0 || layerOf(to) < 0:
		return "one of them is in no layer"
	case layerOf(to) < layerOf(from):
		return "that points upwards"
	case within(to, "internal/testkit") && !within(from, "tools") && !within(from, "internal/testkit"):
		return "only tests and tools may"
	case within(to, engine) && to != engine+"/protocol" && !within(from, engine) && from != "judge/internal/worker":
		return "only the worker may know more of the engine than its protocol"
	}
	return ""
}

func TestImportsRunDownwards(t *testing.T) {
	seen := 0
	err := filepath.WalkDir(".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if name := entry.Name(); entry.IsDir() && file != "." && (name == "testdata" || strings.ContainsAny(name[:1], "._")) {
			return fs.SkipDir
		}
		if !strings.HasSuffix(file, ".go") || strings.HasSuffix(file, "_test.go") {
			return nil
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		from := path.Dir(filepath.ToSlash(file))
		for _, spec := range parsed.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if to, ours := strings.CutPrefix(imported, module); ours {
				seen++
				if why := objection(from, to); why != "" {
					t.Errorf("%s imports %s: %s", file, to, why)
				}
			}
		}
		return nil
	})
	if err != nil || seen == 0 {
		t.Fatalf("saw %d imports: %v", seen, err)
	}
}

func TestWrongImportsAreRefused(t *testing.T) {
	wrong := [][2]string{
		{"levels", "judge"},
		{"judge/internal/engine/rt", "judge/internal/engine/host"},
		{"judge/internal/exam", "judge/internal/engine/typecheck"},
		{"cmd/judge", "internal/testkit/classgen"},
		{"elsewhere", "levels"},
	}
	if i := slices.IndexFunc(wrong, func(pair [2]string) bool { return objection(pair[0], pair[1]) == "" }); i >= 0 {
		t.Errorf("%s may import %s", wrong[i][0], wrong[i][1])
	}
}
