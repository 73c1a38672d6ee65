package review

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/passes/assign"
	"golang.org/x/tools/go/analysis/passes/atomic"
	"golang.org/x/tools/go/analysis/passes/bools"
	"golang.org/x/tools/go/analysis/passes/copylock"
	"golang.org/x/tools/go/analysis/passes/errorsas"
	"golang.org/x/tools/go/analysis/passes/ifaceassert"
	"golang.org/x/tools/go/analysis/passes/lostcancel"
	"golang.org/x/tools/go/analysis/passes/nilfunc"
	"golang.org/x/tools/go/analysis/passes/printf"
	"golang.org/x/tools/go/analysis/passes/shift"
	"golang.org/x/tools/go/analysis/passes/stdmethods"
	"golang.org/x/tools/go/analysis/passes/stringintconv"
	"golang.org/x/tools/go/analysis/passes/unreachable"
	"golang.org/x/tools/go/analysis/passes/unusedresult"
	"golang.org/x/tools/go/analysis/passes/waitgroup"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/typecheck"
)

// A check is one of go vet's, with what to do about its findings. In that, … stands
// for the source that a finding points at. It is empty where the finding says enough.
type check struct {
	*analysis.Analyzer
	fix string
}

// checks returns them with the likeliest bugs first.
func checks() []check {
	return []check{
		{copylock.Analyzer, "A copy of a lock guards nothing. Use a pointer to …, so that all share one lock."},
		{waitgroup.Analyzer, "Wait may return before the goroutine has run. Put … before the go statement."},
		{atomic.Analyzer, "The call already stores the sum. Do not assign its result to …."},
		{lostcancel.Analyzer, "Keep the cancel function, and on the next line write defer cancel()."},
		{printf.Analyzer, typecheck.VetAdvice(printf.Analyzer)},
		{errorsas.Analyzer, typecheck.VetAdvice(errorsas.Analyzer)},
		{unusedresult.Analyzer, "… changes nothing, and only returns a value. Use that value, or delete the call."},
		{bools.Analyzer, "Check that each part of … tests what you meant."},
		{nilfunc.Analyzer, typecheck.VetAdvice(nilfunc.Analyzer)},
		{ifaceassert.Analyzer, ""},
		{shift.Analyzer, "… shifts out every bit. Convert the value to a larger type first."},
		{stringintconv.Analyzer, typecheck.VetAdvice(stringintconv.Analyzer)},
		{stdmethods.Analyzer, "Other packages look for that signature. Use it, or rename …."},
		{assign.Analyzer, "Delete … = …, which does nothing, or assign what you meant to."},
		{unreachable.Analyzer, "Nothing can lead to …, so delete it."},
	}
}

// vet returns the findings of go vet in files.
func vet(program *typecheck.Program, files []*file) (remarks []protocol.Remark) {
	all := checks()
	analyzers := make([]*analysis.Analyzer, len(all))
	for i, c := range all {
		analyzers[i] = c.Analyzer
	}
	found := make([][]protocol.Remark, len(all))
	program.Vet(analyzers, func(analyzer *analysis.Analyzer, d analysis.Diagnostic) {
		i := slices.Index(analyzers, analyzer)
		for _, f := range files {
			if i >= 0 && f.tree.FileStart <= d.Pos && d.Pos <= f.tree.FileEnd {
				found[i] = append(found[i], f.finding(all[i], d))
			}
		}
	})
	return slices.Concat(found...)
}

func (f *file) finding(c check, d analysis.Diagnostic) protocol.Remark {
	node, fix := f.smallestAround(d.Pos, max(d.Pos+1, d.End)), c.fix
	if e, ok := node.(ast.Expr); ok && c.Analyzer == copylock.Analyzer && f.Types[e].IsType() {
		fix = "A copy of a lock guards nothing. Write *… in place of …, so that all share one lock."
	}
	source, _, cut := strings.Cut(f.text(node), "\n")
	if cut {
		source += " … }"
	}
	message := strings.ReplaceAll(d.Message, f.pkg.Path()+".", "")
	says := strings.TrimSpace("go vet says: " + message + ". " + strings.ReplaceAll(fix, "…", source))
	return protocol.Remark{Rule: c.Name, Vet: true, File: f.positions.Name(), Line: f.line(d.Pos), Says: says}
}

func (f *file) smallestAround(start, end token.Pos) ast.Node {
	var smallest ast.Node = f.tree
	for node := range ast.Preorder(f.tree) {
		if node.Pos() <= start && end <= node.End() && node.End()-node.Pos() <= smallest.End()-smallest.Pos() {
			smallest = node
		}
	}
	return smallest
}
