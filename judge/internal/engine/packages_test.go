package engine

import (
	"path"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

func compileSource(t *testing.T, src protocol.Source) *Program {
	t.Helper()
	program, problems := Compile(src, testMemory)
	if program == nil {
		t.Fatalf("does not compile: %v", problems)
	}
	t.Cleanup(program.Close)
	return program
}

func TestAModuleRunsAsWhenCompiled(t *testing.T) {
	const root = "testdata/module/"
	src := source(read(t, root+"main.go"))
	for _, dir := range []string{"zoo", "unused", "shapes", "other/shapes", "log", "early"} {
		pkg := protocol.Package{Path: path.Join("example.com/m", dir)}
		names, _ := filepath.Glob(root + dir + "/*.go")
		for _, name := range names {
			pkg.Files = append(pkg.Files, protocol.File{Name: name, Text: read(t, name)})
		}
		src.Packages = append(src.Packages, pkg)
	}
	want, program := compiled(t, root+"main.go"), compileSource(t, src)
	// Each call must initialise every package afresh.
	for _, observe := range []bool{false, false, true} {
		got := program.Call(protocol.Call{Func: "main", Observe: observe})
		if diff := cmp.Diff(want, got.Stdout); diff != "" || got.Fault != nil {
			t.Errorf("fault: %v\noutput (-compiled +judge):\n%s", got.Fault, diff)
		}
	}
}

func TestTheOwnerDecidesWhatIsTracedAndObserved(t *testing.T) {
	caller := protocol.Frame{Func: "F", File: "main.go", Line: 3}
	callee := protocol.Frame{Func: "sums.Up.To", File: "sums.go", Line: 3}
	steps := map[int64]bool{}
	for owner, visible := range map[protocol.Owner]bool{protocol.Student: true, protocol.Level: true, protocol.Judge: false} {
		src := source("package main\nimport \"m/sums\"\nfunc F(n int) int { return sums.Up{}.To(n) }")
		src.Packages = []protocol.Package{{Path: "m/sums", Owner: owner, Files: []protocol.File{{
			Name: "sums.go",
			Text: "package sums\ntype Up struct{}\nfunc (Up) To(n int) (sum int) { for i := 0; i != n; i++ { sum += i }; return sum / n }",
		}}}}
		program := compileSource(t, src)
		call := func(n int64) protocol.Outcome {
			return program.Call(protocol.Call{Func: "F", Args: ints(n), ListForks: true, Limits: protocol.Limits{Steps: 1000}})
		}
		good := call(100)
		if steps[good.Steps] = true; good.Fault != nil || good.Steps < 100 {
			t.Errorf("owner %d: %d steps; fault: %v", owner, good.Steps, good.Fault)
		}
		if seen := good.Seen; len(seen.Forks) == 1 != visible || len(seen.Branches) == 2 != visible || len(seen.Comparisons) > 0 != visible {
			t.Errorf("owner %d: saw %+v", owner, seen)
		}
		want := []protocol.Frame{caller}
		if visible {
			want = []protocol.Frame{callee, caller}
		}
		if fault := call(0).Fault; fault == nil || !slices.Equal(fault.Trace, want) {
			t.Errorf("owner %d: got %v, want a panic at %v", owner, fault, want)
		}
		if fault := call(-1).Fault; fault == nil || fault.Kind != protocol.StepLimit {
			t.Errorf("owner %d: an endless loop gave %v", owner, fault)
		}
	}
	if len(steps) != 1 {
		t.Errorf("the steps depend on the owner: %v", steps)
	}
}
