package slip

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/typecheck"
)

var show = flag.Bool("show", false, "print the advice on each slip")

const given = `type Gem struct {
	Kind  string
	Power int
}`

func source(text string) protocol.Source {
	return protocol.Source{Files: []protocol.File{{Name: "solution.go", Text: text}}, Given: given}
}

// A slip in testdata is a solution with no package line, and then lines that begin with "> ".
// Each of those must be in the advice on its first error, or must not be if it begins with "!".
// Following the advice, time after time, must end in code that compiles. A slip whose
// name ends in "(words)" has advice with nothing to apply.
func TestSlipsGetTheGoToWrite(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txtar")
	if len(paths) == 0 {
		t.Fatal("there are no slips")
	}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, slip := range archive.Files {
			t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar")+"/"+slip.Name, func(t *testing.T) {
				text, wants := split(slip)
				first := follow(t, text, strings.HasSuffix(slip.Name, "(words)"))
				if *show {
					fmt.Fprintf(os.Stdout, "-- %s: %s\n", slip.Name, first)
				}
				for want := range strings.SplitSeq(strings.TrimSpace(wants), "\n> ") {
					if unwanted, not := strings.CutPrefix(want, "!"); want == "" || strings.Contains(first, unwanted) == not {
						t.Errorf("want %s, got:\n%s", want, first)
					}
				}
			})
		}
	}
}

func split(slip txtar.File) (text, wants string) {
	code, wants, _ := strings.Cut(string(slip.Data), "\n> ")
	return "package solution\n\n" + code + "\n", wants
}

// follow applies advice until the text compiles, and returns the first.
func follow(t *testing.T, text string, onlyWords bool) (first string) {
	const mostRounds = 10
	for round := range mostRounds {
		_, errors := typecheck.Survey(source(text), false)
		if errors == nil {
			if round == 0 {
				t.Error("it compiles")
			}
			return first
		}
		a := explain(source(text), errors[0])
		if round == 0 {
			first = a.String()
		}
		if a.fixed == "" {
			if !onlyWords {
				t.Errorf("stuck at %v, with %q, in:\n%s", errors[0], a, text)
			}
			return first
		}
		text = a.fixed
	}
	t.Errorf("the advice goes round in circles:\n%s", text)
	return first
}
