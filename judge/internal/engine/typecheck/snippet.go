package typecheck

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A snippet is checked twice. The first time it stands as it was typed, which
// gives its errors and its types. Those say how to rewrite it, so that it hands
// its values to the engine:
//
//	Boost(&g)    →    show(Boost(keep(note, &g)))
//
// If it ends with a call of a task, a second copy of it returns that call's arguments.

// A Snippet says what protocol.SnippetFunc hands to its two parameters: the
// first is a func(...any), which it calls once with Shown; the second is a
// func(any), which it calls with each of Kept, before the call that may change them.
type Snippet struct {
	protocol.Ending
	Package     *types.Package
	Shown, Kept []Operand
	// Results says that Shown are the last expression's values, and not the snippet's variables.
	Results bool

	task                 *types.Func // of the first check
	shownExprs, keptArgs []ast.Expr  // of the second
}

// An Operand is a value in a snippet.
type Operand struct {
	Name string
	Type types.Type
	// Indirect says that the value is the address of the variable that is named.
	Indirect bool
	Argument int // of one that is Kept, its place in the call
}

const (
	showFunc = "show" + protocol.Unwritable
	noteFunc = "note" + protocol.Unwritable
	keepFunc = "keep" + protocol.Unwritable
	passFunc = "pass" + protocol.Unwritable
)

// addSnippet adds the snippet to the main package, rewritten if its types are known.
func (c *checker) addSnippet() {
	if c.src.Snippet == nil {
		return
	}
	body := c.addSnippetAs(protocol.SnippetFunc + "(" + showFunc + " func(...any), " + noteFunc + " func(any))")
	if c.snippetBody = body; body == nil || c.Snippet == nil {
		return
	}
	c.Snippet.show(body)
	c.addSnippetSupport()
}

// addSnippetAs adds the snippet as the body of a function, which is nil after a syntax error.
func (c *checker) addSnippetAs(header string) *ast.BlockStmt {
	text := c.src.Snippet.Text
	file := c.parse(protocol.File{Name: protocol.SnippetFile, Trusted: true,
		Text: "package main; func " + header + " {\n//line " + protocol.SnippetFile + ":1:1\n" + text + "\n}"})
	if c.problems != nil {
		return nil
	}
	body := file.Decls[0].(*ast.FuncDecl).Body
	if len(file.Decls) > 1 {
		c.errorf(body.Rbrace, "syntax error: expected statement, found '}'")
		return nil
	}
	body.List = slices.DeleteFunc(body.List, func(s ast.Stmt) bool { _, empty := s.(*ast.EmptyStmt); return empty })
	c.resolveSnippet(file)
	c.addFile(file)
	return body
}

// addFile keeps the given declarations last.
func (c *checker) addFile(file *ast.File) { c.Files = slices.Insert(c.Files, len(c.src.Files), file) }

// lastExpression is nil if the body ends with another kind of statement.
func lastExpression(body *ast.BlockStmt) ast.Expr {
	if len(body.List) > 0 {
		if last, ok := body.List[len(body.List)-1].(*ast.ExprStmt); ok {
			return last.X
		}
	}
	return nil
}

// suitsSnippet reports whether an error is only for leaving a value or an import unused there.
func (c *checker) suitsSnippet(e types.Error) bool {
	if c.snippetBody == nil || c.Fset.File(e.Pos).Name() != protocol.SnippetFile || c.IsUntrusted(e.Pos) {
		return false
	}
	last := lastExpression(c.snippetBody)
	return strings.Contains(e.Msg, "and not used") || last != nil && last.Pos() == e.Pos && strings.HasSuffix(e.Msg, "is not used")
}

// rewritten checks the source again, with the snippet rewritten. The types of its
// values come from that check, since each check makes types of its own.
func (c *checker) rewritten() *checker {
	again := check(c.src, false, c.planSnippet())
	if again.problems != nil { // an import of which nothing is used needs its whole library
		again = check(c.src, true, c.planSnippet())
	}
	if again.problems != nil {
		return again
	}
	s := again.Snippet
	s.Package = again.Types
	for i, arg := range s.keptArgs {
		s.Kept[i].Type = again.info.TypeOf(arg)
	}
	var shown []Operand
	for _, expr := range s.shownExprs {
		shown = append(shown, resultsOf(again.info.TypeOf(expr))...)
	}
	for i := range shown {
		s.Shown[i].Type = shown[i].Type
	}
	return again
}

// planSnippet reads the types of the snippet as it was typed.
func (c *checker) planSnippet() *Snippet {
	s, last := new(Snippet), lastExpression(c.snippetBody)
	if last != nil {
		s.Shown = resultsOf(c.info.TypeOf(last))
	}
	if s.Results = len(s.Shown) > 0; !s.Results {
		s.Shown = c.variablesOf(c.snippetBody)
	}
	call, ok := ast.Unparen(last).(*ast.CallExpr)
	if !ok || !c.info.Types[call.Fun].IsValue() {
		return s
	}
	s.Kept = c.changeable(call)
	name, _ := call.Fun.(*ast.Ident)
	fn, _ := c.info.Uses[name].(*types.Func)
	for _, task := range c.src.Snippet.Tasks {
		if fn != nil && fn.Name() == task.Func && isPlain(fn) {
			s.task, s.Task = fn, task.Name
			s.Plain = len(c.snippetBody.List) == 1 && !slices.ContainsFunc(call.Args, c.isMoreThanValue)
		}
	}
	return s
}

func resultsOf(t types.Type) (results []Operand) {
	tuple, ok := t.(*types.Tuple)
	if !ok {
		return []Operand{{Type: types.Default(t)}}
	}
	for v := range tuple.Variables() {
		results = append(results, Operand{Type: v.Type()})
	}
	return results
}

// variablesOf returns those that a body declares outside any inner block, in order.
func (c *checker) variablesOf(body *ast.BlockStmt) (variables []Operand) {
	ast.Inspect(body, func(node ast.Node) bool {
		name, _ := node.(*ast.Ident)
		if v, ok := c.info.Defs[name].(*types.Var); ok && v.Parent() != nil && v.Parent().End() == body.End() && v.Name() != "_" {
			variables = append(variables, Operand{Name: v.Name(), Type: v.Type()})
		}
		return true
	})
	return variables
}

// changeable returns the arguments through which a call could change something.
func (c *checker) changeable(call *ast.CallExpr) (kept []Operand) {
	signature, _ := c.info.TypeOf(call.Fun).Underlying().(*types.Signature)
	for i, arg := range call.Args {
		operand := Operand{Type: c.info.TypeOf(arg), Argument: i}
		switch operand.Type.Underlying().(type) {
		case *types.Basic, *types.Signature, *types.Tuple, *types.Chan:
			continue
		}
		if address, ok := arg.(*ast.UnaryExpr); ok && address.Op == token.AND {
			arg = address.X
			_, operand.Indirect = arg.(*ast.Ident)
		}
		if variable, ok := arg.(*ast.Ident); ok {
			operand.Name = variable.Name
		} else if operand.Name = signature.Params().At(min(i, signature.Params().Len()-1)).Name(); operand.Name == "" || operand.Name == "_" {
			operand.Name = "the argument"
		}
		kept = append(kept, operand)
	}
	return kept
}

// isMoreThanValue reports whether an argument runs the student's code, or could have spare capacity.
func (c *checker) isMoreThanValue(arg ast.Expr) (more bool) {
	ast.Inspect(arg, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncLit, *ast.SliceExpr:
			more = true
		case *ast.Ident:
			switch object := c.info.Uses[node].(type) {
			case *types.Builtin:
				more = more || object.Name() == "make" || object.Name() == "append"
			case *types.Func:
				more = more || c.Find(object.Pkg()) != nil
			case *types.Var:
				more = more || !object.IsField()
			}
		}
		return !more
	})
	return more
}
