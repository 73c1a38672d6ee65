package slip

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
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

// A slip is one example from testdata.
type slip struct {
	name, text, wants string
	given, wanted     string // by its level
}

func (s slip) source(text string) protocol.Source {
	return protocol.Source{Files: []protocol.File{{Name: "solution.go", Text: text}}, Given: s.given, Wanted: s.wanted}
}

// slips reads testdata. A file named NAME.go has the types that a level gives, and
// then the functions that it wants, for the slips after it.
func slips(t *testing.T) (all []slip) {
	paths, _ := filepath.Glob("testdata/*.txtar")
	if len(paths) == 0 {
		t.Fatal("there are no slips")
	}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		s := slip{given: given}
		for _, file := range archive.Files {
			if strings.HasSuffix(file.Name, ".go") {
				s.given, _, _ = strings.Cut(string(file.Data), "func ")
				s.wanted = string(file.Data[len(s.given):])
				continue
			}
			code, wants, _ := strings.Cut(string(file.Data), "\n> ")
			s.name, s.text, s.wants = strings.TrimSuffix(filepath.Base(path), ".txtar")+"/"+file.Name, "package solution\n\n"+code+"\n", wants
			all = append(all, s)
		}
	}
	return all
}

// A slip in testdata is a solution with no package line, and then lines that begin with "> ".
// Each of those must be in the advice on its first error, or must not be if it begins with "!".
// Following the advice, time after time, must end in code that compiles. A slip whose
// name ends in "(words)" has advice with nothing to apply.
func TestSlipsGetTheGoToWrite(t *testing.T) {
	for _, slip := range slips(t) {
		t.Run(slip.name, func(t *testing.T) {
			first := follow(t, slip)
			if *show {
				fmt.Fprintf(os.Stdout, "-- %s: %s\n", slip.name, first)
			}
			for want := range strings.SplitSeq(strings.TrimSpace(slip.wants), "\n> ") {
				if unwanted, not := strings.CutPrefix(want, "!"); want == "" || strings.Contains(first, unwanted) == not {
					t.Errorf("want %s, got:\n%s", want, first)
				}
			}
		})
	}
}

// Each rule is filled in with a stand-in for every hole of its pattern, so none can escape for lack of an example.
func TestNoRuleShowsAPlaceholder(t *testing.T) {
	s := survey(slip{}.source(""), "solution.go", "package solution\n\nvar name = 1\n")
	placeholder := regexp.MustCompile(`\b([XYZ]|[A-Z]{3,})\d*(_\w+)?\b`)
	name := s.words[3:4]
	for _, r := range slices.Concat(testRules, allRules()) {
		m := match{words: name, holes: map[string]words{}}
		for _, part := range compile(r.pattern).parts {
			if hole(part) != "" {
				m.holes[part.text] = name
			}
		}
		shown := strings.ReplaceAll(s.fillGo(r.write, m)+" "+s.fillWords(r.why, m), "ASCII", "")
		if left := placeholder.FindString(shown); left != "" {
			t.Errorf("the rule for %s shows %s", r.pattern, left)
		}
	}
}

func TestACallGetsTheGoToWriteInTheLevelsTypes(t *testing.T) {
	const solution = "package solution\nfunc Power(gems []Gem) int { return 0 }\nfunc Pump(from *int, n int) {}\n"
	for call, want := range map[string]string{
		`Power([Gem("ruby",2)])`:           `Power([]Gem{Gem{"ruby", 2}})`,
		`Power([("ruby", 2), ("a", 1)])`:   `Power([]Gem{{"ruby", 2}, {"a", 1}})`,
		`Power([]Gem{"ruby", 1, "a", 2})`:  `Power([]Gem{{"ruby", 1}, {"a", 2}})`,
		`Power(Gem{"ruby", 1})`:            `Power([]Gem{Gem{"ruby", 1}})`,
		`Power([])`:                        `Power([]Gem{})`,
		`Pump(10, 4)`:                      `Pump(new(10), 4)`,
		`Pump(nil, strings.Count("", ""))`: "", // it needs no import
	} {
		src := slip{given: given}.source(solution)
		src.Snippet = &protocol.Snippet{Text: call}
		_, got, _ := strings.Cut(Explain(src, protocol.Diagnostic{File: protocol.SnippetFile, Line: 1}), "Write:\n\t")
		if got != want {
			t.Errorf("for %s, got %q, want %q", call, got, want)
		}
	}
}

// follow applies advice until the text compiles, and returns the first.
func follow(t *testing.T, slip slip) (first string) {
	const mostRounds = 10
	text := slip.text
	for round := range mostRounds {
		_, errors := typecheck.Survey(slip.source(text), false)
		if errors == nil {
			if round == 0 {
				t.Error("it compiles")
			}
			return first
		}
		a := explain(slip.source(text), errors[0])
		if round == 0 {
			first = a.String()
		}
		if a.fixed == "" {
			if !strings.HasSuffix(slip.name, "(words)") {
				t.Errorf("stuck at %v, with %q, in:\n%s", errors[0], a, text)
			}
			return first
		}
		text = a.fixed
	}
	t.Errorf("the advice goes round in circles:\n%s", text)
	return first
}
