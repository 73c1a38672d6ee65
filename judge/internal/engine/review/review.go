// Package review finds what a reviewer would say of source that works: the
// findings of go vet, loops that are a library call, and roundabout statements.
//
// A remark that comes with an edit must keep the behaviour for every input. So
// each rule matches a narrow form, and says nothing when in doubt.
package review

import (
	"cmp"
	"go/ast"
	"go/format"
	"go/token"
	"go/types"
	"go/version"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/typecheck"
)

// A rule looks at a statement. Rules that replace the statements before or after it take them from the place.
type rule func(*file, place)

// rules returns them with the most useful first.
func rules() []rule {
	return []rule{
		equalLoop, searchLoop, extremeLoop, reverseLoop, joinLoop, repeatLoop, countLoop, sortedKeysLoop, mapLoop, copyLoop, appendLoop,
		returnedCondition, elseAfterReturn, comparedWithBool, ownExtreme, extremeIf, formattedError, blankInRange, longAssignment,
	}
}

// mostOfARule bounds the reply, and leaves a choice if some remarks overlap others.
const mostOfARule = 4

// Of returns the remarks on the student's files, the most useful first. src is what program was checked from.
func Of(program *typecheck.Program, src protocol.Source) []protocol.Remark {
	files := studentsFiles(program, src)
	all := vet(program, files)
	for _, apply := range rules() {
		for _, f := range files {
			for _, at := range f.places {
				apply(f, at)
			}
			all, f.remarks = append(all, f.remarks...), nil
		}
	}
	times := map[string]int{}
	return slices.DeleteFunc(all, func(remark protocol.Remark) bool {
		times[remark.Rule]++
		return times[remark.Rule] > mostOfARule
	})
}

// A file is one of the student's, under review.
type file struct {
	*types.Info
	pkg       *types.Package
	tree      *ast.File
	positions *token.File
	source    string
	places    []place
	remarks   []protocol.Remark
}

// A place is a statement in its block.
type place struct {
	fn    *ast.FuncDecl
	block []ast.Stmt
	index int
}

// at returns the statement that comes so many after this one, or nil.
func (p place) at(offset int) ast.Stmt {
	if i := p.index + offset; 0 <= i && i < len(p.block) {
		return p.block[i]
	}
	return nil
}

func studentsFiles(program *typecheck.Program, src protocol.Source) (files []*file) {
	texts := slices.Clone(src.Files)
	for _, pkg := range src.Packages {
		texts = append(texts, pkg.Files...)
	}
	for _, pkg := range program.Packages {
		for _, tree := range pkg.Files {
			positions := program.Fset.File(tree.FileStart)
			i := slices.IndexFunc(texts, func(text protocol.File) bool {
				return text.Name == positions.Name() && len(text.Text) == positions.Size()
			})
			if i >= 0 && program.IsUntrusted(tree.FileStart) {
				files = append(files, &file{Info: pkg.Info, pkg: pkg.Types, tree: tree, positions: positions, source: texts[i].Text, places: placesIn(tree)})
			}
		}
	}
	return files
}

// placesIn lists the statements of a file's functions in the order of the source.
func placesIn(tree *ast.File) (places []place) {
	for _, decl := range tree.Decls {
		fn, ok := decl.(*ast.FuncDecl)
		if !ok {
			continue
		}
		ahead := map[ast.Node]place{}
		for node := range ast.Preorder(fn) {
			if at, isStatement := ahead[node]; isStatement {
				places = append(places, at)
			}
			var block []ast.Stmt
			switch node := node.(type) {
			case *ast.BlockStmt:
				block = node.List
			case *ast.CaseClause:
				block = node.Body
			case *ast.CommClause:
				block = node.Body
			}
			for i, stmt := range block {
				ahead[stmt] = place{fn, block, i}
			}
		}
	}
	return places
}

// A change is what a rule wants in place of the source from first to last.
type change struct {
	rule, says  string
	first, last ast.Node
	code        string
	uses        []string // "slices.Max", or a built-in
}

// suggest makes a remark of a change, if the new code would compile there.
func (f *file) suggest(c change) {
	start, end := c.first.Pos(), c.last.End()
	edit := f.wholeLines(start, end, c.code)
	edit.Uses, edit.Unused = c.uses, f.unusedWithout(start, end, c.code)
	for _, name := range c.uses {
		outer, _, qualified := strings.Cut(name, ".")
		_, found := f.pkg.Scope().Innermost(start).LookupParent(outer, start)
		imported, _ := found.(*types.PkgName)
		switch {
		case !f.isRecentEnoughFor(name):
			return
		case qualified && found == nil:
			edit.Imports = append(edit.Imports, outer)
		case qualified && imported != nil && imported.Imported().Path() == outer:
		case !qualified && (found.Parent() == types.Universe || start <= found.Pos() && found.Pos() < end):
		default:
			return // the student has used the name for something else
		}
	}
	f.remarks = append(f.remarks, protocol.Remark{Rule: c.rule, File: f.positions.Name(), Line: f.line(start), Says: c.says, Edit: edit})
}

// wholeLines returns the edit that puts code between start and end, widened to the rest of their lines.
func (f *file) wholeLines(start, end token.Pos, code string) protocol.Edit {
	if tidy, err := format.Source([]byte(code)); err == nil {
		code = string(tidy)
	}
	before, after := f.source[:f.positions.Offset(start)], f.source[f.positions.Offset(end):]
	head := strings.TrimLeft(before[strings.LastIndex(before, "\n")+1:], " \t")
	tail, _, _ := strings.Cut(after, "\n")
	return protocol.Edit{
		Start: len(before) - len(head), End: len(f.source) - len(after) + len(tail), Lines: f.line(end) - f.line(start) + 1,
		Go: strings.TrimSpace(head + code + tail),
	}
}

// isRecentEnoughFor is false if the go line of an imported course is older than a function.
func (f *file) isRecentEnoughFor(name string) bool {
	first := "go1"
	switch outer, _, _ := strings.Cut(name, "."); {
	case name == "maps.Keys":
		first = "go1.23"
	case outer == "slices", outer == "maps", outer == "min", outer == "max":
		first = "go1.21"
	}
	return version.Compare(cmp.Or(f.FileVersions[f.tree], protocol.GoVersion), first) >= 0
}

// suggestCall is suggest for work that a library function or a built-in does: the
// first of c.uses. It says nothing if that work is the task which the student was set.
func (f *file) suggestCall(at place, c change) {
	c.rule = c.uses[0]
	if c.says == "" {
		c.says = "This loop does what " + c.rule + " does."
	}
	if !f.isTheTask(at.fn, c) {
		f.suggest(c)
	}
}

// isTheTask reports whether an exported function is named after what c calls, or
// whether fn is one that would have no loop or call of its own left.
func (f *file) isTheTask(fn *ast.FuncDecl, c change) bool {
	called := strings.ToLower(c.rule[strings.Index(c.rule, ".")+1:])
	isNamesake := func(name string) bool { return token.IsExported(name) && hasWord(name, called) }
	if isNamesake(fn.Name.Name) || slices.ContainsFunc(f.pkg.Scope().Names(), func(name string) bool {
		_, isFunc := f.pkg.Scope().Lookup(name).(*types.Func)
		return isFunc && isNamesake(name)
	}) {
		return true
	}
	return fn.Name.IsExported() && !contains(fn.Body, func(node ast.Node) bool {
		if node.Pos() >= c.first.Pos() && node.End() <= c.last.End() {
			return false
		}
		call, isCall := node.(*ast.CallExpr)
		return isLoop(node) || isCall && f.doesWork(call)
	})
}

// hasWord reports whether a name such as FindMaximum has a word that starts with a lower-case stem.
func hasWord(name, stem string) bool {
	return strings.Contains(name, strings.ToUpper(stem[:1])+stem[1:])
}

// doesWork is false for a conversion, a built-in, and the making of an error.
func (f *file) doesWork(call *ast.CallExpr) bool {
	fun := f.Types[call.Fun]
	return !fun.IsType() && !fun.IsBuiltin() && f.callOf(call, "errors.New") == nil && f.callOf(call, "fmt.Errorf") == nil
}

// unusedWithout returns the imports that only the source from start to end uses, and code does not.
func (f *file) unusedWithout(start, end token.Pos, code string) (paths []string) {
	for _, spec := range f.tree.Imports {
		name := f.PkgNameOf(spec)
		if name == nil || name.Name() == "_" || name.Name() == "." || strings.Contains(code, name.Name()+".") {
			continue
		}
		if !contains(f.tree, func(node ast.Node) bool {
			ident, ok := node.(*ast.Ident)
			return ok && f.Uses[ident] == name && (ident.Pos() < start || ident.Pos() >= end)
		}) {
			paths = append(paths, name.Imported().Path())
		}
	}
	return paths
}

// line ignores any //line directive.
func (f *file) line(pos token.Pos) int { return f.positions.PositionFor(pos, false).Line }

func (f *file) text(node ast.Node) string { return f.between(node.Pos(), node.End()) }

func (f *file) between(start, end token.Pos) string {
	return f.source[f.positions.Offset(start):f.positions.Offset(end)]
}
