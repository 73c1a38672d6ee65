package similar

import (
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/ast/astutil"
)

// A disguise changes a node, wherever it applies, in a way that keeps what the program does.
type disguise struct {
	name   string
	change func(*astutil.Cursor)
}

// disguised returns source with each of the disguises applied throughout.
func disguised(source string, with ...disguise) (string, error) {
	for _, d := range with {
		file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
		if err != nil {
			return "", fmt.Errorf("before %s: %w\n%s", d.name, err, source)
		}
		astutil.Apply(file, nil, func(c *astutil.Cursor) bool { d.change(c); return true })
		var text strings.Builder
		if err := format.Node(&text, token.NewFileSet(), file); err != nil {
			return "", err
		}
		source = text.String()
	}
	return source, nil
}

// code stands for any Go, as the tree is only printed.
func code(format string, parts ...any) *ast.Ident {
	for i, part := range parts {
		if n, ok := part.(ast.Node); ok {
			parts[i] = printed(n)
		}
	}
	return ast.NewIdent(fmt.Sprintf(format, parts...))
}

func printed(n ast.Node) string {
	var text strings.Builder
	_ = format.Node(&text, token.NewFileSet(), n) // what it cannot print does not parse afterwards
	return text.String()
}

func line(format string, parts ...any) ast.Stmt { return &ast.ExprStmt{X: code(format, parts...)} }

// on makes a disguise that replaces the nodes of one type, unless change returns nil.
func on[N ast.Node](name string, change func(N, *astutil.Cursor) ast.Node) disguise {
	return disguise{name, func(c *astutil.Cursor) {
		if n, ok := c.Node().(N); ok {
			if changed := change(n, c); changed != nil {
				c.Replace(changed)
			}
		}
	}}
}

func inList(c *astutil.Cursor) bool {
	switch c.Node().(type) {
	case *ast.CaseClause, *ast.CommClause:
		return false
	}
	return c.Index() >= 0
}

func disguises() []disguise {
	dead := []string{"_ = 0", "if false { println(1) }", "junk := 3; junk++; _ = junk", "{}", "var _ = 1 + 2", "for range 0 {}", "const debug = false; if debug { panic(0) }"}
	turn := 0
	return []disguise{
		on("other loop headers", func(n *ast.RangeStmt, c *astutil.Cursor) ast.Node {
			if _, ok := n.X.(*ast.Ident); !ok || n.Value == nil || n.Tok != token.DEFINE || !inList(c) {
				return nil
			}
			i := printed(n.Key)
			if i == "_" {
				i = "at" + printed(n.Value)
			}
			n.Body.List = slices.Insert(n.Body.List, 0, line("%s := %s[%s]", n.Value, n.X, i))
			return line("for %[1]s := 0; %[1]s < len(%s); %[1]s++ %[3]v", i, n.X, n.Body)
		}),
		on("loops with a condition alone", func(n *ast.ForStmt, c *astutil.Cursor) ast.Node {
			if n.Init == nil || n.Cond == nil || n.Post == nil || !inList(c) || strings.Contains(printed(n.Body), "continue") {
				return nil
			}
			n.Body.List = append(n.Body.List, n.Post)
			return line("{ %s; for %s %v }", n.Init, n.Cond, n.Body)
		}),
		on("var for :=", func(n *ast.AssignStmt, c *astutil.Cursor) ast.Node {
			if n.Tok != token.DEFINE || len(n.Lhs) != 1 || !inList(c) {
				return nil
			}
			if turn++; printed(n.Rhs[0]) == "0" && turn%2 == 0 {
				return line("var %s int", n.Lhs[0])
			}
			return line("var %s = %s", n.Lhs[0], n.Rhs[0])
		}),
		on("+= 1 for ++", func(n *ast.IncDecStmt, _ *astutil.Cursor) ast.Node {
			return line("%s %s= 1", n.X, n.Tok.String()[:1])
		}),
		on("x = x + y for +=", func(n *ast.AssignStmt, _ *astutil.Cursor) ast.Node {
			if n.Tok == token.ASSIGN || n.Tok == token.DEFINE {
				return nil
			}
			return line("%[1]s = %[1]s %s (%s)", n.Lhs[0], strings.TrimSuffix(n.Tok.String(), "="), n.Rhs[0])
		}),
		on("swapped comparisons", func(n *ast.BinaryExpr, _ *astutil.Cursor) ast.Node {
			if op, ok := map[token.Token]string{token.LSS: ">", token.GTR: "<", token.LEQ: ">=", token.GEQ: "<=", token.EQL: "==", token.NEQ: "!=", token.MUL: "*"}[n.Op]; ok {
				return code("((%s) %s (%s))", n.Y, op, n.X)
			}
			return nil
		}),
		on("swapped branches", func(n *ast.IfStmt, _ *astutil.Cursor) ast.Node {
			if otherwise, ok := n.Else.(*ast.BlockStmt); ok {
				n.Cond, n.Body, n.Else = code("!(%s)", n.Cond), otherwise, n.Body
			}
			return nil
		}),
		on("brackets", func(n *ast.BinaryExpr, _ *astutil.Cursor) ast.Node { return &ast.ParenExpr{X: n} }),
		on("other spellings of numbers", func(n *ast.BasicLit, _ *astutil.Cursor) ast.Node {
			if value, err := strconv.Atoi(n.Value); err == nil {
				return code("%#x", value)
			}
			return nil
		}),
		on("a variable for the result", func(n *ast.ReturnStmt, c *astutil.Cursor) ast.Node {
			if len(n.Results) != 1 || !inList(c) {
				return nil
			}
			return line("{ answer := %s; return answer }", n.Results[0])
		}),
		on("extra blocks", func(n *ast.IfStmt, c *astutil.Cursor) ast.Node {
			if !inList(c) {
				return nil
			}
			return line("{ %v }", n)
		}),
		on("dead statements", func(_ ast.Stmt, c *astutil.Cursor) ast.Node {
			if turn++; inList(c) {
				c.InsertBefore(line("%s", dead[turn%len(dead)]))
			}
			return nil
		}),
		on("reordered and unused functions", func(n *ast.File, _ *astutil.Cursor) ast.Node {
			slices.Reverse(n.Decls[slices.IndexFunc(n.Decls, func(d ast.Decl) bool {
				imports, ok := d.(*ast.GenDecl)
				return !ok || imports.Tok != token.IMPORT
			}):])
			n.Decls = append(n.Decls, &ast.FuncDecl{Name: code("spare"), Type: &ast.FuncType{}, Body: &ast.BlockStmt{List: []ast.Stmt{line(`for i := range 9 { work(i*i, "") }`)}}})
			return nil
		}),
	}
}
