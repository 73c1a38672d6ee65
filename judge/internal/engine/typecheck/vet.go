package typecheck

import (
	"go/ast"
	"go/constant"
	"go/types"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/passes/atomic"
	"golang.org/x/tools/go/analysis/passes/bools"
	"golang.org/x/tools/go/analysis/passes/buildtag"
	"golang.org/x/tools/go/analysis/passes/directive"
	"golang.org/x/tools/go/analysis/passes/errorsas"
	"golang.org/x/tools/go/analysis/passes/ifaceassert"
	"golang.org/x/tools/go/analysis/passes/nilfunc"
	"golang.org/x/tools/go/analysis/passes/printf"
	"golang.org/x/tools/go/analysis/passes/slog"
	"golang.org/x/tools/go/analysis/passes/stringintconv"
	"golang.org/x/tools/go/analysis/passes/tests"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// vetChecks are those of "go test".
func vetChecks() []*analysis.Analyzer {
	return []*analysis.Analyzer{
		atomic.Analyzer, bools.Analyzer, buildtag.Analyzer, directive.Analyzer, errorsas.Analyzer, ifaceassert.Analyzer,
		nilfunc.Analyzer, printf.Analyzer, slog.Analyzer, stringintconv.Analyzer, tests.Analyzer,
		{Requires: []*analysis.Analyzer{printf.Analyzer}, Run: findRedundantNewlines},
	}
}

// vetsComments reports whether a file may have comments that a check looks at.
func (c *checker) vetsComments(text string) bool {
	marks := []string{"go:build", "+build", "go:debug", "// Output:"}
	return c.src.Tests != nil && c.src.Tests.Vet && slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(text, mark) })
}

// vet reports what "go test" would in the student's files of the package under test.
func (c *checker) vet() {
	if c.src.Tests == nil || !c.src.Tests.Vet {
		return
	}
	isTested := func(pkg *Package) bool { return strings.TrimSuffix(pkg.path, externalSuffix) == c.path }
	c.analyse(vetChecks(), isTested, func(check *analysis.Analyzer, d analysis.Diagnostic) {
		c.errorf(d.Pos, "%s", d.Message)
		c.problems[len(c.problems)-1].Advice = VetAdvice(check)
	})
}

// VetAdvice says what to do about a finding of one of the checks of "go test". It is empty where the finding says enough.
func VetAdvice(check *analysis.Analyzer) string {
	switch check {
	case atomic.Analyzer:
		return "The call already stores the sum, so do not assign its result."
	case bools.Analyzer:
		return "Check that each part of the condition tests what you meant."
	case errorsas.Analyzer:
		return "Pass the address of a variable, as in errors.As(err, &target)."
	case nilfunc.Analyzer:
		return "To compare what the function returns, call it with ()."
	case printf.Analyzer:
		return `Give each value one verb in the text, as in ("got %v", n); %v takes any type, and braces do nothing. Only functions that end in f, such as Printf and Errorf, take verbs.`
	case stringintconv.Analyzer:
		return "For the digits use strconv.Itoa. For one character, convert to rune first."
	case tests.Analyzer:
		return "A test is named Test and then a capital letter, as in TestSum. An example is named Example and then what it shows."
	}
	return ""
}

// Vet runs checks of go vet, and reports what they find in the student's files.
func (p *Program) Vet(checks []*analysis.Analyzer, report func(*analysis.Analyzer, analysis.Diagnostic)) {
	p.analyse(checks, func(pkg *Package) bool { return pkg.Owner == protocol.Student }, report)
}

func (p *Program) analyse(checks []*analysis.Analyzer, wanted func(*Package) bool, report func(*analysis.Analyzer, analysis.Diagnostic)) {
	v := &vetter{Program: p, facts: map[factKey]analysis.Fact{}}
	for _, pkg := range p.Packages {
		v.results, v.report = map[*analysis.Analyzer]any{}, nil
		if wanted(pkg) {
			v.report = report
			for _, check := range checks {
				v.run(check, pkg)
			}
		} else if pkg.Owner != protocol.Judge {
			v.run(printf.Analyzer, pkg) // which learns what functions are like Printf
		}
	}
}

// A vetter drives the analyzers.
type vetter struct {
	*Program
	facts map[factKey]analysis.Fact
	// For the present package:
	results map[*analysis.Analyzer]any
	report  func(*analysis.Analyzer, analysis.Diagnostic) // nil if its findings are not wanted
}

type factKey struct {
	check  *analysis.Analyzer
	object types.Object
}

func (v *vetter) run(check *analysis.Analyzer, pkg *Package) {
	if _, done := v.results[check]; done {
		return
	}
	for _, needed := range check.Requires {
		v.run(needed, pkg)
	}
	v.results[check], _ = check.Run(&analysis.Pass{ // none of these returns an error
		Analyzer: check, Fset: v.Fset, Files: pkg.Files, Pkg: pkg.Types, TypesInfo: pkg.Info, ResultOf: v.results,
		TypesSizes: types.SizesFor("gc", "amd64"),
		Report: func(d analysis.Diagnostic) {
			if v.report != nil && v.IsUntrusted(d.Pos) {
				v.report(check, d)
			}
		},
		ExportObjectFact: func(object types.Object, fact analysis.Fact) { v.facts[factKey{check, object}] = fact },
		ImportObjectFact: func(object types.Object, into analysis.Fact) bool {
			fact, found := v.facts[factKey{check, object}]
			if found {
				reflect.ValueOf(into).Elem().Set(reflect.ValueOf(fact).Elem())
			}
			return found
		},
	})
}

// findRedundantNewlines is a part of printf in this version of Go, but not in later versions of the analyzer.
func findRedundantNewlines(pass *analysis.Pass) (any, error) {
	kinds := pass.ResultOf[printf.Analyzer].(*printf.Result)
	for _, file := range pass.Files {
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if !ok || len(call.Args) == 0 {
				continue
			}
			fn, ok := typeutil.Callee(pass.TypesInfo, call).(*types.Func)
			if !ok || !strings.HasSuffix(fn.Name(), "ln") || kinds.Kind(fn) != printf.KindPrint || len(call.Args) < fn.Signature().Params().Len() {
				continue
			}
			last := pass.TypesInfo.Types[call.Args[len(call.Args)-1]].Value
			if last != nil && last.Kind() == constant.String && strings.HasSuffix(constant.StringVal(last), "\n") {
				pass.Reportf(call.Pos(), "%s arg list ends with redundant newline", fn.FullName())
			}
		}
	}
	return nil, nil //nolint:nilnil // it has no result
}
