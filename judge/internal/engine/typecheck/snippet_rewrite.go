package typecheck

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
)

// show rewrites a snippet so that it hands over its values.
func (s *Snippet) show(body *ast.BlockStmt) {
	last := lastExpression(body)
	for _, kept := range s.Kept {
		arg := &ast.Unparen(last).(*ast.CallExpr).Args[kept.Argument]
		s.keptArgs = append(s.keptArgs, *arg)
		*arg = callAt((*arg).Pos(), keepFunc, nameAt((*arg).Pos(), noteFunc), *arg)
	}
	if s.Results {
		s.shownExprs, body.List = []ast.Expr{last}, body.List[:len(body.List)-1]
	} else {
		for _, variable := range s.Shown {
			s.shownExprs = append(s.shownExprs, nameAt(body.Rbrace-1, variable.Name))
		}
	}
	body.List = append(body.List, &ast.ExprStmt{X: callAt(body.Rbrace-1, showFunc, s.shownExprs...)})
}

func nameAt(pos token.Pos, name string) *ast.Ident { return &ast.Ident{NamePos: pos, Name: name} }

func callAt(pos token.Pos, name string, args ...ast.Expr) *ast.CallExpr {
	return &ast.CallExpr{Fun: nameAt(pos, name), Lparen: pos, Args: args, Rparen: pos}
}

// isPlain reports whether all that a function takes and returns can leave a worker.
func isPlain(fn *types.Func) bool {
	signature := fn.Signature()
	for _, v := range slices.AppendSeq(slices.Collect(signature.Params().Variables()), signature.Results().Variables()) {
		if _, err := value.TypeOfGo(v.Type(), fn.Pkg()); err != nil {
			return false
		}
	}
	return signature.TypeParams() == nil
}

// addSnippetSupport adds protocol.SnippetArgsFunc, and the functions that the rewritten snippet calls.
func (c *checker) addSnippetSupport() {
	support := fmt.Sprintf("func %s[T any](note func(any), x T) T { note(x); return x }\n", keepFunc)
	if c.Snippet.task == nil {
		support += "func " + protocol.SnippetArgsFunc + "() {}"
	} else {
		support = c.addSnippetArgs(c.Snippet.task) + support
	}
	c.addFile(c.parse(protocol.File{Name: "(support)", Text: support, Trusted: true}))
}

// addSnippetArgs adds a copy of the snippet whose last call is to a function that
// takes what the task does, and returns it. It returns the source of that function.
func (c *checker) addSnippetArgs(task *types.Func) string {
	var imports, params, results, aliases, names []string
	qualifier := func(pkg *types.Package) string {
		if pkg == task.Pkg() {
			return ""
		}
		name := fmt.Sprint("package", protocol.Unwritable, len(imports))
		imports = append(imports, fmt.Sprintf("import %s %q\n", name, pkg.Path()))
		return name
	}
	for i := range task.Signature().Params().Len() {
		t, name := task.Signature().Params().At(i).Type(), fmt.Sprint("p", protocol.Unwritable, i)
		alias := fmt.Sprint("T", protocol.Unwritable, i)
		param, result := alias, alias
		if task.Signature().Variadic() && i == task.Signature().Params().Len()-1 {
			t, param, result = t.(*types.Slice).Elem(), "..."+alias, "[]"+alias
		}
		aliases = append(aliases, "type "+alias+" = "+types.TypeString(t, qualifier)+"\n")
		names, params, results = append(names, name), append(params, name+" "+param), append(results, "_ "+result)
	}
	returns := "(" + strings.Join(results, ", ") + ")"
	body := c.addSnippetAs(protocol.SnippetArgsFunc + "() " + returns)
	call := ast.Unparen(lastExpression(body)).(*ast.CallExpr)
	if call.Fun = nameAt(call.Pos(), passFunc); len(params) > 0 {
		body.List[len(body.List)-1] = &ast.ReturnStmt{Return: call.Pos(), Results: []ast.Expr{call}}
	}
	return fmt.Sprintf("%sfunc %s(%s) %s { return %s }\n",
		strings.Join(slices.Concat(imports, aliases), ""), passFunc, strings.Join(params, ", "), returns, strings.Join(names, ", "))
}
