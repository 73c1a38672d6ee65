package slip

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/typecheck"
)

const mostTraps = 4

// Traps returns the lines of a program that may explain a symptom, the likeliest first.
// It changes nothing in the program, which must be that of src.
func Traps(src protocol.Source, program *typecheck.Program, symptom protocol.Symptom) (found []protocol.Trap) {
	for _, file := range program.AllFiles() {
		name := program.Position(file.FileStart).Filename
		text, ok := textOf(src, name)
		if !ok || !program.IsUntrusted(file.FileStart) {
			continue
		}
		h := &hunt{study: newStudy(src, name, text), symptom: symptom}
		h.adopt(program)
		for _, fn := range each[*ast.FuncDecl](file) {
			h.fn = fn
			for _, look := range traps {
				if fn.Body != nil && fn.Pos().IsValid() && len(h.found) < 4*mostTraps {
					look(h)
				}
			}
		}
		found = append(found, h.found...)
	}
	sorting.Stable(found, func(a, b protocol.Trap) int { return cmp.Compare(a.Needs, b.Needs) })
	return found[:min(len(found), mostTraps)]
}

// traps each look at one function.
var traps = []func(*hunt){
	unmadeMap, unmadeSlice, pastTheEnd, fromTheBack, stuckLoop,
	secondVariable, indexForElement, printedAnswer, droppedResult,
	commentedDivision, wholeDivision, caretForPower, negativeRemainder,
	quotedName, numberAsText, repeatedLetter, digitAsNumber, bytesForLetters,
	changedCopy, changedParameter, madeThenAppended, sharedArray, mapOrder,
}

// A hunt is a search for traps in one file.
type hunt struct {
	*study
	symptom protocol.Symptom
	fn      *ast.FuncDecl
	found   []protocol.Trap
}

// suspect records a trap. The student is shown the lines of the first edit.
func (h *hunt) suspect(needs protocol.Evidence, why string, edits ...edit) {
	if len(h.found) >= 4*mostTraps {
		return
	}
	text, changed := h.apply(fix{edits: edits})
	line := h.lineOf(edits[0].start)
	h.found = append(h.found, protocol.Trap{
		File: h.name, Line: line, Fixed: text, Needs: needs,
		Advice: fmt.Sprintf("Look at line %d. %s Write:\n%s%s", line, why, changed.quote(text), importNote(h.text, text)),
	})
}

// unless is the evidence for a form that is a slip, unless there is a sign that it is meant.
func unless(meant bool) protocol.Evidence {
	if meant {
		return protocol.RightAnswer
	}
	return protocol.OtherAnswer
}

// object returns the variable that an expression names, or nil.
//
//go:noinline // for size
func (h *hunt) object(e ast.Expr) types.Object {
	if name, ok := e.(*ast.Ident); ok {
		if v, ok := h.pkg.Info.ObjectOf(name).(*types.Var); ok {
			return v
		}
	}
	return nil
}

// usedBetween reports whether the function mentions a variable between two places.
func (h *hunt) usedBetween(v types.Object, from, to token.Pos) bool {
	for _, name := range each[*ast.Ident](h.fn) {
		if from <= name.Pos() && name.Pos() < to && h.pkg.Info.Uses[name] == v {
			return true
		}
	}
	return false
}

// calls visits the calls of a function, or the conversions to a type, by its name in the source.
func (h *hunt) calls(name string) (found []*ast.CallExpr) {
	for _, call := range each[*ast.CallExpr](h.fn) {
		if len(call.Args) > 0 && h.source(call.Fun) == name {
			found = append(found, call)
		}
	}
	return found
}

// targets returns what the statements in a node store in.
func targets(root ast.Node) (all []ast.Expr) {
	for _, statement := range each[ast.Stmt](root) {
		switch statement := statement.(type) {
		case *ast.AssignStmt:
			if statement.Tok != token.DEFINE {
				all = append(all, statement.Lhs...)
			}
		case *ast.IncDecStmt:
			all = append(all, statement.X)
		}
	}
	return all
}

// crashedAt reports whether the symptom is a fault on the line of a node.
func (h *hunt) crashedAt(node ast.Node, causes ...protocol.Cause) bool {
	return slices.Contains(causes, h.symptom.Cause) && h.symptom.Place.File == h.name && h.symptom.Place.Line == h.lineAt(node)
}

func unmadeMap(h *hunt) {
	for _, target := range targets(h.fn) {
		index, ok := target.(*ast.IndexExpr)
		if !ok || !h.crashedAt(target, protocol.NilMap) || !isDict(h.typeOf(index.X)) {
			continue
		}
		name, empty := h.source(index.X), h.spell(h.typeOf(index.X))+"{}"
		why := name + " is a nil map, which can be read but not stored in. A map must be made first."
		if v := h.object(index.X); v != nil && h.program.Position(v.Pos()).Filename == h.name {
			if spec := around[*ast.ValueSpec](h.study, h.offsetOf(v.Pos())); spec != nil && len(spec.Names) == 1 && spec.Values == nil {
				if statement := around[*ast.DeclStmt](h.study, h.offsetOf(v.Pos())); statement != nil && h.source(statement) == "var "+h.source(spec) {
					h.suspect(protocol.NoMore, why, h.replace(statement, name+" := "+empty))
				} else {
					h.suspect(protocol.NoMore, why, h.replace(spec.Type, "= "+empty))
				}
				return
			}
		}
		h.suspect(protocol.NoMore, why, h.preceded(h.replace(target, h.source(target)), fmt.Sprintf("if %s == nil {\n\t%[1]s = %s\n}", name, empty)))
		return
	}
}

// unmadeSlice finds a store in a slice that nothing has given a length.
func unmadeSlice(h *hunt) {
	for _, statement := range each[*ast.AssignStmt](h.fn) {
		index, ok := statement.Lhs[0].(*ast.IndexExpr)
		if !ok || len(statement.Lhs) > 1 || statement.Tok != token.ASSIGN || !h.crashedAt(statement, protocol.IndexOfEmpty) || h.object(index.X) == nil {
			continue
		}
		name := h.source(index.X)
		declared := h.words.onLine(h.program.Position(h.object(index.X).Pos()).Line)
		isEmpty := func(pattern string) bool { return h.matches(pattern, declared) != nil }
		if slices.ContainsFunc([]string{"^var NAME []TYPE$", "^NAME := []TYPE{}$", "^NAME := make([]TYPE, 0"}, isEmpty) && !h.isAssigned(h.object(index.X)) {
			h.suspect(protocol.NoMore, name+" is empty, and storing at an index does not make a slice longer. Add to its end, or give it a length with make.",
				h.replace(statement, fmt.Sprintf("%s = append(%[1]s, %s)", name, h.source(statement.Rhs[0]))))
		}
	}
}

func (h *hunt) isAssigned(v types.Object) bool {
	return slices.ContainsFunc(targets(h.fn), func(e ast.Expr) bool { return h.object(e) == v })
}

func pastTheEnd(h *hunt) {
	for _, loop := range each[*ast.ForStmt](h.fn) {
		condition, ok := loop.Cond.(*ast.BinaryExpr)
		if !ok || condition.Op != token.LEQ {
			continue
		}
		for _, index := range each[*ast.IndexExpr](loop.Body) {
			if h.crashedAt(index, protocol.IndexTooLarge, protocol.IndexOfEmpty) && h.source(index.Index) == h.source(condition.X) && h.source(condition.Y) == "len("+h.source(index.X)+")" {
				at := h.offsetOf(condition.OpPos)
				h.suspect(protocol.NoMore, fmt.Sprintf("Indexes run from 0 to len-1, so %s itself is already too far.", h.source(condition.Y)), edit{at, at + len("<="), "<"})
				return
			}
		}
	}
}

// fromTheBack finds an index such as -i-1, which in Python counts from the end.
func fromTheBack(h *hunt) {
	var edits []edit
	for _, index := range each[*ast.IndexExpr](h.fn) {
		if h.crashedAt(index, protocol.NegativeIndex) && isSequence(h.typeOf(index.X)) && strings.HasPrefix(h.source(index.Index), "-") {
			edits = append(edits, insert(h.offsetOf(index.Index.Pos()), "len("+h.source(index.X)+")"))
		}
	}
	if edits != nil {
		h.suspect(protocol.NoMore, fromTheEnd, edits...)
	}
}

// stuckLoop finds a loop that ran out of steps, and that has no way to change its condition or to leave.
func stuckLoop(h *hunt) {
	place := h.symptom.Place
	for _, loop := range each[*ast.ForStmt](h.fn) {
		if h.symptom.Cause != protocol.CallSteps || loop.Cond == nil || place.File != h.name || place.Line < h.lineAt(loop) || place.Line > h.lineOf(h.offsetOf(loop.End())) ||
			holds[*ast.ReturnStmt](loop) || holds[*ast.BranchStmt](loop) {
			continue
		}
		if names := h.unchanging(loop); names != nil && !slices.ContainsFunc(each[*ast.AssignStmt](loop.Body), func(a *ast.AssignStmt) bool {
			return a.Tok == token.DEFINE && slices.Contains(names, h.source(a.Lhs[0])) // secondVariable says more
		}) {
			h.found = append(h.found, protocol.Trap{File: h.name, Line: h.lineAt(loop), Needs: protocol.NoMore, Advice: fmt.Sprintf(
				"Look at line %d. Nothing in this loop changes %s, so %s stays true for ever.", h.lineAt(loop), strings.Join(names, " or "), h.source(loop.Cond))})
		}
	}
}

// unchanging names the variables of a loop's condition, or is nil if any of them could change while it runs.
func (h *hunt) unchanging(loop *ast.ForStmt) (names []string) {
	escapes := holds[*ast.FuncLit](h.fn) || slices.ContainsFunc(each[*ast.UnaryExpr](h.fn), func(e *ast.UnaryExpr) bool { return e.Op == token.AND })
	stored := targets(loop.Body)
	if loop.Post != nil {
		stored = append(stored, targets(loop.Post)...)
	}
	for _, name := range each[*ast.Ident](loop.Cond) {
		v := h.object(name)
		switch {
		case name.Name == "len" || slices.Contains(names, name.Name):
		case escapes || v == nil || v.Parent() == h.pkg.Types.Scope() || slices.ContainsFunc(stored, func(e ast.Expr) bool { return h.object(e) == v }):
			return nil
		case has[*types.Basic](v.Type()) && h.members(v.Type()) == nil, isList(v.Type()) && !holds[*ast.IndexExpr](loop.Cond):
			names = append(names, name.Name)
		default:
			return nil
		}
	}
	return names
}

// secondVariable finds a := in an inner block, of a name that is read again outside it.
func secondVariable(h *hunt) {
	for _, statement := range each[*ast.AssignStmt](h.fn) {
		var outer *types.Var
		for _, left := range statement.Lhs {
			name, _ := left.(*ast.Ident)
			if statement.Tok != token.DEFINE || name.Name == "_" {
				continue
			}
			if outer = h.hidden(name); outer == nil {
				break
			}
		}
		if outer == nil || h.source(statement.Rhs[0]) == outer.Name() {
			continue
		}
		block := h.path(h.offsetOf(statement.Pos()))[2]
		_, isBlock := block.(*ast.BlockStmt)
		_, isCase := block.(*ast.CaseClause)
		loop := around[*ast.ForStmt](h.study, h.offsetOf(statement.Pos()))
		readLater := h.usedBetween(outer, block.End(), h.fn.End()) || loop != nil && loop.Cond != nil && mentions(loop.Cond, outer.Name())
		if (isBlock || isCase) && (readLater || outer.Parent() == h.pkg.Types.Scope() || outer.Kind() == types.ResultVar) {
			h.suspect(unless(!mentions(statement.Rhs[0], outer.Name()) || h.isAssigned(outer)), h.secondVariable(outer), h.setToken(statement, "="))
		}
	}
}

func indexForElement(h *hunt) {
	for _, loop := range each[*ast.RangeStmt](h.fn) {
		if !h.usesIndexAsElement(loop) {
			continue
		}
		key, indexes := h.source(loop.Key), false
		for _, index := range each[*ast.IndexExpr](loop.Body) {
			indexes = indexes || mentions(index.Index, key) && !isDict(h.typeOf(index.X))
		}
		if indexes {
			continue
		}
		edits := []edit{insert(h.offsetOf(loop.Key.Pos()), "_, ")}
		why := h.isIndex(loop)
		if field := onlyWholeField(element(h.typeOf(loop.X))); field != "" {
			why += fmt.Sprintf(" Then use %s.%s in the loop.", key, field)
			edits = append(edits, h.renames(h.object(loop.Key), key+"."+field, func(use *ast.Ident) bool { return use != loop.Key })...)
		}
		// The p of powers is named for an element.
		isNamedSo := strings.HasPrefix(strings.ToLower(h.source(loop.X)), key) && !(word{text: key}).is("i j k id idx index pos row col r c")
		h.suspect(unless(!isNamedSo), why, edits...)
	}
}

// onlyWholeField returns the name of a struct's one field that is an int, or "".
func onlyWholeField(t types.Type) (name string) {
	all := fields(t)
	for i := 0; all != nil && i < all.NumFields(); i++ {
		if isKind(all.Field(i).Type(), types.Int) && name != "" {
			return ""
		} else if isKind(all.Field(i).Type(), types.Int) {
			name = all.Field(i).Name()
		}
	}
	return name
}

// printedAnswer finds a function that prints, and whose returns never give anything that it has worked out.
func printedAnswer(h *hunt) {
	f := h.function(h.offsetOf(h.fn.Body.Pos()))
	answers := map[string]bool{}
	for _, statement := range each[*ast.ReturnStmt](h.fn) {
		for _, result := range statement.Results {
			if known := h.pkg.Info.Types[result]; known.Value == nil && !known.IsNil() && h.source(result) != h.spell(known.Type)+"{}" {
				return
			}
			answers[h.source(result)] = true
		}
	}
	if edits := h.printsToReturns(f, h.fn); edits != nil && len(answers) < 2 {
		// A print just before the function's only way out is surely meant as the answer.
		body := h.fn.Body.List
		isLast := len(edits) == 1 && len(body) > 1 && edits[0].start == h.offsetOf(body[len(body)-2].Pos()) && len(each[*ast.ReturnStmt](h.fn)) < 2
		h.suspect(unless(!isLast), returnsCount, edits...)
		if len(edits) > 1 { // the others may be for debugging
			h.suspect(protocol.RightAnswer, returnsCount, edits[0])
		}
	}
}

// droppedResult finds a call such as strings.ToUpper(s) that stands as a statement.
func droppedResult(h *hunt) {
	for _, statement := range each[*ast.ExprStmt](h.fn) {
		call, ok := statement.X.(*ast.CallExpr)
		if !ok || len(call.Args) == 0 || h.object(call.Args[0]) == nil || h.typeOf(call) == nil || !types.Identical(h.typeOf(call), h.object(call.Args[0]).Type()) {
			continue
		}
		name := h.source(call.Args[0])
		if isLibrary := tokenise(h.source(call.Fun))[0].is("strings slices math unicode"); isLibrary || h.source(call.Fun) != h.fn.Name.Name {
			h.suspect(unless(!isLibrary), fmt.Sprintf("%s returns a new value, and this line drops it. %s does not become that value by itself.", h.source(call.Fun), name),
				insert(h.offsetOf(call.Pos()), name+" = "))
		}
	}
}
