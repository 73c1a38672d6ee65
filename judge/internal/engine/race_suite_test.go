package engine

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// The tests of Go's race detector that can be run. docs/go.md gives the figures.
const racyTests, cleanTests = 231, 124

// missedRaces are those in which no race is found, each with the reason.
var missedRaces = map[string]string{
	"TestRaceNestedArrayCopy": "only the start of a copy of 16 MB is recorded",
	"TestRaceFin":             "finalizers never run",
}

// TestGoRaceSuite runs, in place, the tests of Go's own race detector that use
// only offered packages. Each runs alone, under a few schedules. Without -slow it runs every eighth.
func TestGoRaceSuite(t *testing.T) {
	goroot, _ := exec.Command("go", "env", "GOROOT").Output()
	paths, _ := filepath.Glob(filepath.Join(strings.TrimSpace(string(goroot)), "src/runtime/race/testdata/*_test.go"))
	if len(paths) == 0 {
		t.Skip("this Go installation has no race tests")
	}
	program, names := compileRaceSuite(t, paths)
	defer program.Close()
	system := protocol.System{Files: []protocol.DataFile{{Path: "mop_test.go", Text: strings.Repeat("Two tests read this file, for any text. ", 5)}}}
	ran, reported := map[bool]int{}, map[bool]int{}
	for i, name := range names {
		if !*slow && i%8 != 0 {
			continue
		}
		racy := strings.HasPrefix(name, "TestRace")
		race, fault := findRace(program, protocol.Call{Func: "run" + name, System: system})
		if ran[racy]++; race != nil {
			reported[racy]++
		}
		if _, missed := missedRaces[name]; (race != nil) != (racy && !missed) || race == nil && fault != nil {
			t.Errorf("%s: race %+v, fault %v", name, race, fault)
		}
		program.Close()
	}
	t.Logf("reported %d of %d Race tests, and %d of %d NoRace tests", reported[true], ran[true], reported[false], ran[false])
	if *slow && (ran[true] != racyTests || ran[false] != cleanTests) {
		t.Error("if Go or the offered packages have changed, correct the number of tests")
	}
}

// findRace calls a function under the zero schedule and a few seeded ones.
func findRace(program *Program, call protocol.Call) (*protocol.Race, *protocol.Fault) {
	const schedules = 8
	for seed := range uint64(schedules) {
		call.Seed, call.Schedule, call.FindRaces = seed, protocol.Schedule{Seed: seed}, true
		outcome := program.Call(call)
		if outcome.Goroutines.Race != nil || outcome.Fault != nil {
			return outcome.Goroutines.Race, outcome.Fault
		}
	}
	return nil, nil
}

// standIn takes the place of package testing, so that a test can be called like any function.
const standIn = `package testing
type T struct{}
func (*T) Fatal(...any) { panic("failed") }
func (*T) Fatalf(string, ...any) { panic("failed") }
func (*T) Errorf(string, ...any) { panic("failed") }
func (*T) Logf(string, ...any) {}`

// compileRaceSuite leaves out the declarations that do not compile, and gives
// each test that is left a function which runs it.
func compileRaceSuite(t *testing.T, paths []string) (program *Program, names []string) {
	files := map[string]string{}
	for _, path := range paths {
		// The suite has a race in its initialisation, which would count for every test.
		files[filepath.Base(path)] = strings.NewReplacer(`"testing"`, `"suite/testing"`, "var _ LogImpl = NewLog()", "").Replace(read(t, path))
	}
	tests := regexp.MustCompile(`(?m)^func (Test(?:No)?Race\w*)\(`)
	for {
		src := protocol.Source{Packages: []protocol.Package{{Path: "suite/testing", Owner: protocol.Judge, Files: []protocol.File{{Name: "t.go", Text: standIn}}}}}
		names = nil
		runners := "package race_test\nimport \"suite/testing\"\n"
		for _, file := range slices.Sorted(maps.Keys(files)) {
			src.Files = append(src.Files, protocol.File{Name: file, Text: files[file]})
			for _, match := range tests.FindAllStringSubmatch(files[file], -1) {
				names = append(names, match[1])
				runners += fmt.Sprintf("func run%[1]s() { %[1]s(new(testing.T)) }\n", match[1])
			}
		}
		src.Files = append(src.Files, protocol.File{Name: "run.go", Text: runners})
		program, problems := Compile(src, testMemory)
		if program != nil {
			return program, names
		}
		before := maps.Clone(files)
		for _, problem := range problems {
			files[problem.File] = withoutDeclarationAt(files[problem.File], problem.Line)
		}
		if maps.Equal(before, files) {
			t.Fatalf("does not compile: %v", problems)
		}
	}
}

// withoutDeclarationAt blanks out the import or the declaration on a line.
func withoutDeclarationAt(text string, line int) string {
	fset := token.NewFileSet()
	file, _ := parser.ParseFile(fset, "", text, 0)
	var nodes []ast.Node
	for _, spec := range file.Imports {
		nodes = append(nodes, spec)
	}
	for _, decl := range file.Decls {
		if group, ok := decl.(*ast.GenDecl); !ok || group.Tok != token.IMPORT {
			nodes = append(nodes, decl)
		}
	}
	for _, node := range nodes {
		if from, to := fset.Position(node.Pos()), fset.Position(node.End()); from.Line <= line && line <= to.Line {
			blank := strings.Repeat("\n", to.Line-from.Line)
			if _, isImport := node.(*ast.ImportSpec); isImport {
				blank = "_ " + strconv.Quote("errors")
			}
			return text[:from.Offset] + blank + text[to.Offset:]
		}
	}
	return text
}
