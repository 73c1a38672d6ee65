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
)

// This file has the traps in what is copied and what is shared.

// changes returns the mentions of a variable through which the statements in a node change it, or its fields.
func (h *hunt) changes(root ast.Node, v types.Object) (found []ast.Expr) {
	for _, target := range targets(root) {
		for selector, ok := target.(*ast.SelectorExpr); ok && !isNilable(h.typeOf(selector.X)); selector, ok = target.(*ast.SelectorExpr) {
			target = selector.X
		}
		if v != nil && h.object(target) == v {
			found = append(found, target)
		}
	}
	// A method with a pointer receiver may change it too.
	for _, statement := range each[*ast.ExprStmt](root) {
		call, _ := statement.X.(*ast.CallExpr)
		if call == nil {
			continue
		}
		if selector, ok := call.Fun.(*ast.SelectorExpr); ok && v != nil && h.object(selector.X) == v && has[*types.Struct](v.Type()) {
			if method, ok := h.pkg.Info.Uses[selector.Sel].(*types.Func); ok && has[*types.Pointer](method.Signature().Recv().Type()) {
				found = append(found, selector.X)
			}
		}
	}
	sorting.Sort(found, func(a, b ast.Expr) int { return cmp.Compare(a.Pos(), b.Pos()) })
	return found
}

// isReadAfter reports whether a variable is mentioned between the line of its last change and a place.
func (h *hunt) isReadAfter(v types.Object, changes []ast.Expr, end token.Pos) bool {
	return h.usedBetween(v, around[ast.Stmt](h.study, h.offsetOf(changes[len(changes)-1].Pos())).End(), end)
}

// changedCopy finds a change to the copy of an element that range or := has made.
func changedCopy(h *hunt) {
	for _, loop := range each[*ast.RangeStmt](h.fn) {
		v := h.object(loop.Value)
		changes := h.changes(loop.Body, v)
		if changes == nil || isText(h.typeOf(loop.X)) || h.isReadAfter(v, changes, loop.End()) {
			continue
		}
		index := h.source(loop.Key)
		if index == "_" {
			index = h.fresh("i")
		}
		original := h.source(loop.X) + "[" + index + "]"
		body := h.words.from(h.offsetOf(loop.Body.Pos())).before(h.offsetOf(loop.End()))
		h.suspect(protocol.OtherAnswer, fmt.Sprintf("%s is a copy of the element, so changing it leaves %s as it was. Change the element itself.", v.Name(), h.source(loop.X)),
			edit{h.offsetOf(loop.Key.Pos()), h.offsetOf(loop.End()), index + " := range " + h.source(loop.X) + " " + h.substitute(body, v.Name(), original)})
	}
	for _, statement := range each[*ast.AssignStmt](h.fn) {
		index, ok := statement.Rhs[0].(*ast.IndexExpr)
		v := h.object(statement.Lhs[0])
		if !ok || statement.Tok != token.DEFINE || !isList(h.typeOf(index.X)) || v == nil || !has[*types.Struct](v.Type()) {
			continue
		}
		if changes := h.changes(h.fn, v); changes != nil && !h.isReadAfter(v, changes, h.fn.End()) {
			h.suspect(protocol.OtherAnswer, fmt.Sprintf("%s is a copy of the element, so changing it leaves %s as it was. Take a pointer.", v.Name(), h.source(index.X)),
				insert(h.offsetOf(index.Pos()), "&"))
		}
	}
}

// changedParameter finds a change to a struct that a method or a function has got by value.
func changedParameter(h *hunt) {
	for _, field := range each[*ast.Field](h.fn) {
		if len(field.Names) != 1 || field.Pos() > h.fn.Type.Params.End() {
			continue
		}
		v := h.object(field.Names[0])
		changes := h.changes(h.fn.Body, v)
		if changes == nil || !has[*types.Struct](v.Type()) {
			continue
		}
		needs := unless(h.isReadAfter(v, changes, h.fn.End()))
		why := fmt.Sprintf("%s gets a copy of the %s, so the change on line %d is lost when it returns.", h.fn.Name.Name, h.source(field.Type), h.lineAt(changes[0]))
		edits := []edit{insert(h.offsetOf(field.Type.Pos()), "*")}
		if h.fn.Recv != nil && field == h.fn.Recv.List[0] {
			h.suspect(needs, why+" Give it a pointer receiver.", edits...)
			continue
		}
		signature := h.pkg.Info.Defs[h.fn.Name].Type().(*types.Signature)
		at := slices.Index(slices.Collect(signature.Params().Variables()), v.(*types.Var))
		for _, call := range each[*ast.CallExpr](h.file) {
			if h.source(call.Fun) == h.fn.Name.Name && 0 <= at && at < len(call.Args) {
				edits = append(edits, insert(h.offsetOf(call.Args[at].Pos()), "&"))
			}
		}
		if len(edits) > 1 {
			h.suspect(needs, why+fmt.Sprintf(" Take a pointer, and put & before the argument on line %d.", h.lineOf(edits[1].start)), edits...)
		}
	}
}

func madeThenAppended(h *hunt) {
	for _, call := range h.calls("make") {
		statement, ok := h.parent(call).(*ast.AssignStmt)
		if !ok || len(call.Args) != 2 || !isList(h.typeOf(call)) || h.source(call.Args[1]) == "0" {
			continue
		}
		name := h.source(statement.Lhs[0])
		startsWith := func(call *ast.CallExpr) bool { return h.source(call.Args[0]) == name }
		isStoredIn := slices.ContainsFunc(targets(h.fn), func(e ast.Expr) bool { return strings.HasPrefix(h.source(e), name+"[") })
		if slices.ContainsFunc(h.calls("append"), startsWith) && !isStoredIn && !slices.ContainsFunc(h.calls("copy"), startsWith) {
			h.suspect(unless(h.pkg.Info.Types[call.Args[1]].Value != nil),
				fmt.Sprintf("This makes %s with %s zero values in it already, and append adds after those. Start with a length of 0.", name, h.source(call.Args[1])),
				insert(h.offsetOf(call.Args[1].Pos()), "0, "))
		}
	}
}

// sharedArray finds a slice that is taken for a copy.
func sharedArray(h *hunt) {
	// A slice that is changed in place, or cut shorter and used again.
	isChanged := func(name string) bool {
		return slices.ContainsFunc(targets(h.fn), func(e ast.Expr) bool { return strings.HasPrefix(h.source(e), name+"[") }) ||
			slices.ContainsFunc([]string{"slices.Sort", "slices.SortFunc", "slices.Reverse", "sort.Ints", "sort.Strings", "sort.Float64s", "sort.Slice"}, func(sorter string) bool {
				return slices.ContainsFunc(h.calls(sorter), func(call *ast.CallExpr) bool { return h.source(call.Args[0]) == name })
			})
	}
	clone := func(e ast.Expr, why string) {
		text := "slices.Clone(" + strings.TrimSuffix(h.source(e), "[:]") + ")"
		if isDict(h.typeOf(e)) {
			text = "maps.Clone(" + h.source(e) + ")"
		}
		h.suspect(protocol.RightAnswer, why+" Make a copy.", h.replace(e, text))
	}
	for _, statement := range each[*ast.AssignStmt](h.fn) {
		left, right := h.source(statement.Lhs[0]), statement.Rhs[0]
		whole := right
		if part, ok := right.(*ast.SliceExpr); ok {
			whole = part.X
		}
		_, isElement := statement.Lhs[0].(*ast.IndexExpr)
		if v := h.object(whole); v != nil && (isList(v.Type()) || isDict(v.Type())) && left != v.Name() && (isElement || isChanged(left) || isChanged(v.Name())) {
			clone(right, fmt.Sprintf("This does not copy the elements: %s and %s share them, so a change to one is a change to both.", left, v.Name()))
		}
	}
	for _, call := range h.calls("append") {
		statement, _ := h.parent(call).(*ast.AssignStmt)
		first, last := call.Args[0], call.Args[len(call.Args)-1]
		part, isPart := first.(*ast.SliceExpr)
		switch v := h.object(last); {
		case v != nil && isList(v.Type()) && !call.Ellipsis.IsValid() && (isChanged(v.Name()) || h.isAssigned(v) || v.Pos() < h.fn.Body.Pos()):
			clone(last, fmt.Sprintf("This stores %s itself, not a copy, so later changes to its elements show in what was stored.", v.Name()))
		case isPart && part.High != nil && (statement == nil || h.source(statement.Lhs[0]) != h.source(part.X)),
			h.object(first) != nil && !isReturn(h.parent(call)) && (statement == nil || h.source(statement.Lhs[0]) != h.source(first)):
			clone(first, fmt.Sprintf("append can write into the array behind %s, which other slices share.", h.source(first)))
		}
	}
}

func isReturn(node ast.Node) bool {
	_, ok := node.(*ast.ReturnStmt)
	return ok
}

// mapOrder finds a loop over a map whose effect depends on the order.
func mapOrder(h *hunt) {
	for _, loop := range each[*ast.RangeStmt](h.fn) {
		over := h.typeOf(loop.X)
		if !isDict(over) || !isBasic(item(over), types.IsOrdered) || loop.Key == nil {
			continue
		}
		body := h.words.from(h.offsetOf(loop.Body.Pos())).before(h.offsetOf(loop.End()))
		collects := slices.ContainsFunc(body, func(w word) bool { return w.is("append Println Printf Print WriteString Fprintf Fprintln") }) ||
			slices.ContainsFunc(targets(loop.Body), func(e ast.Expr) bool { return isText(h.typeOf(e)) && body.index("+=") >= 0 })
		chooses := body.index("if") >= 0 && (body.index("return") >= 0 || body.index("=") >= 0)
		sorts := slices.ContainsFunc(h.words.from(h.offsetOf(loop.End())).before(h.offsetOf(h.fn.End())), func(w word) bool { return w.text == "sort" || strings.HasPrefix(w.text, "Sort") })
		if sorts || !collects && !chooses {
			continue
		}
		key, dict := h.source(loop.Key), h.source(loop.X)
		if key == "_" {
			key = h.fresh("key")
		}
		text := fmt.Sprintf("for _, %s := range slices.Sorted(maps.Keys(%s)) {", key, dict)
		if loop.Value != nil {
			text += fmt.Sprintf("\n\t%s := %s[%s]", h.source(loop.Value), dict, key)
		}
		needs := protocol.RightAnswer
		if collects && h.symptom.Reordered {
			needs = protocol.NoMore
		}
		h.suspect(needs, "A Go map has no order, unlike Python's dict. Keep its keys in a slice, in the order that you need, or sort them.",
			h.rewrite(h.offsetOf(loop.Pos()), body[0].end, text))
	}
}
