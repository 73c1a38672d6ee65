// Package mutate changes Go source in the small ways in which people get it wrong.
package mutate

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/internal/sorting"
)

// A Mutant is source with one change. It parses, but need not compile.
type Mutant struct {
	Source       string
	Line, Column int    // of the change, in the original
	Change       string // such as "`a > b` changed to `a >= b`"
}

// All returns the mutants of source, whose package clause is optional, in the
// order of their changes. Every line keeps its number. The functions that are
// named as spared are left alone.
func All(source string, spared ...string) ([]Mutant, error) {
	m, file, err := parse(source)
	if err != nil {
		return nil, err
	}
	for _, declaration := range file.Decls {
		if fn, ok := declaration.(*ast.FuncDecl); !ok || fn.Recv != nil || !slices.Contains(spared, fn.Name.Name) {
			ast.Inspect(declaration, m.visit)
		}
	}
	sorting.Stable(m.mutants, func(a, b Mutant) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	return m.mutants, nil
}

// Spread returns at most so many of the mutants, evenly spaced.
func Spread(mutants []Mutant, most int) []Mutant {
	some := make([]Mutant, min(len(mutants), most))
	for i := range some {
		some[i] = mutants[i*len(mutants)/len(some)]
	}
	return some
}

// Idle returns source in which every function only returns zero values.
func Idle(source string) (string, error) {
	m, file, err := parse(source)
	if err != nil {
		return "", err
	}
	for _, declaration := range slices.Backward(file.Decls) {
		if fn, ok := declaration.(*ast.FuncDecl); ok && fn.Body != nil {
			var zeros []string
			for i := 0; fn.Type.Results != nil && i < len(fn.Type.Results.List); i++ {
				result := fn.Type.Results.List[i]
				zeros = append(zeros, slices.Repeat([]string{"*new(" + m.text(result.Type) + ")"}, max(1, len(result.Names)))...)
			}
			source = source[:m.offset(fn.Body.Pos())] + "{ return " + strings.Join(zeros, ", ") + " }" + source[m.offset(fn.Body.End()):]
		}
	}
	return source, nil
}

// Padded returns source that does the same in more steps: each function begins with so many rounds of an empty loop.
func Padded(source string, rounds int) (string, error) {
	m, file, err := parse(source)
	if err != nil || rounds == 0 {
		return source, err
	}
	for _, declaration := range slices.Backward(file.Decls) {
		if fn, ok := declaration.(*ast.FuncDecl); ok && fn.Body != nil {
			at := m.offset(fn.Body.Lbrace) + 1
			source = source[:at] + " for range " + strconv.Itoa(rounds) + " {};" + source[at:]
		}
	}
	return source, nil
}

func parse(source string) (*mutator, *ast.File, error) {
	m := &mutator{source: source}
	if _, err := parser.ParseFile(token.NewFileSet(), "", source, parser.PackageClauseOnly); err != nil {
		m.prefix = "package p;"
	}
	file, err := parser.ParseFile(token.NewFileSet(), "", m.prefix+source, parser.SkipObjectResolution)
	if err != nil {
		return nil, nil, err
	}
	m.start = file.FileStart
	return m, file, nil
}

type mutator struct {
	source  string
	prefix  string // parsed before source
	start   token.Pos
	mutants []Mutant
}

// confusedWith returns the operators that people write in place of op.
func confusedWith(op token.Token) []token.Token {
	return map[token.Token][]token.Token{
		token.LSS:        {token.LEQ, token.GTR},
		token.LEQ:        {token.LSS, token.GEQ},
		token.GTR:        {token.GEQ, token.LSS},
		token.GEQ:        {token.GTR, token.LEQ},
		token.EQL:        {token.NEQ},
		token.NEQ:        {token.EQL},
		token.LAND:       {token.LOR},
		token.LOR:        {token.LAND},
		token.ADD:        {token.SUB},
		token.SUB:        {token.ADD},
		token.MUL:        {token.ADD},
		token.QUO:        {token.MUL},
		token.REM:        {token.QUO},
		token.AND:        {token.OR},
		token.OR:         {token.AND},
		token.XOR:        {token.OR},
		token.SHL:        {token.SHR},
		token.SHR:        {token.SHL},
		token.ADD_ASSIGN: {token.SUB_ASSIGN, token.ASSIGN},
		token.SUB_ASSIGN: {token.ADD_ASSIGN},
		token.MUL_ASSIGN: {token.ADD_ASSIGN},
		token.QUO_ASSIGN: {token.MUL_ASSIGN},
		token.INC:        {token.DEC},
		token.DEC:        {token.INC},
		token.BREAK:      {token.CONTINUE},
		token.CONTINUE:   {token.BREAK},
	}[op]
}

func (m *mutator) visit(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.ImportSpec, *ast.TypeSpec, *ast.ArrayType, *ast.FuncType:
		return false
	case *ast.BinaryExpr:
		m.operator(n, n.OpPos, n.Op)
		if n.Op == token.LAND || n.Op == token.LOR {
			m.forget(n.X, n.Op == token.LAND)
			m.forget(n.Y, n.Op == token.LAND)
		}
	case *ast.UnaryExpr:
		if n.Op == token.NOT || n.Op == token.SUB {
			m.replace(n, n.OpPos, n.OpPos+1, " ")
		}
	case *ast.AssignStmt:
		m.operator(n, n.TokPos, n.Tok)
	case *ast.IncDecStmt:
		m.operator(n, n.TokPos, n.Tok)
	case *ast.BranchStmt:
		m.operator(n, n.TokPos, n.Tok)
	case *ast.BasicLit:
		m.literal(n)
	case *ast.Ident:
		m.opposite(n, "true", "false")
	case *ast.CallExpr:
		return m.call(n)
	case *ast.BlockStmt:
		m.statements(n.List)
	case *ast.CaseClause:
		m.statements(n.Body)
	}
	return true
}

func (m *mutator) operator(whole ast.Node, at token.Pos, op token.Token) {
	for _, other := range confusedWith(op) {
		text := other.String()
		if end := m.offset(at) + len(op.String()); strings.ContainsAny(m.source[end:min(end+1, len(m.source))], "+-&^<") {
			text += " " // so that a*-b becomes a+ -b
		}
		m.replace(whole, at, at+token.Pos(len(op.String())), text)
	}
}

// forget makes one condition of a chain of && or || play no part. It stays in
// the source, where it keeps its variables in use.
func (m *mutator) forget(condition ast.Expr, inAnd bool) {
	if inner, ok := condition.(*ast.BinaryExpr); ok && (inner.Op == token.LAND && inAnd || inner.Op == token.LOR) {
		return // its own parts are forgotten in their turn
	}
	neutral := "(false && ("
	if inAnd {
		neutral = "(true || ("
	}
	m.add(condition.Pos(), condition.End(), neutral+m.text(condition)+"))", "the condition "+quote(m.text(condition))+" left out")
}

func (m *mutator) literal(n *ast.BasicLit) {
	var others []string
	switch n.Kind {
	case token.INT:
		if x, err := strconv.ParseInt(n.Value, 0, 64); err == nil {
			others = append(others, strconv.FormatUint(uint64(x)+1, 10))
			if x > 0 {
				others = append(others, strconv.FormatInt(x-1, 10))
			}
		}
	case token.FLOAT:
		if x, err := strconv.ParseFloat(n.Value, 64); err == nil {
			others = append(others, strconv.FormatFloat(x+1, 'f', max(1, len(n.Value)-strings.Index(n.Value, ".")-1), 64))
		}
	}
	for _, other := range others {
		m.replace(n, n.Pos(), n.End(), other)
	}
}

func (m *mutator) opposite(name *ast.Ident, a, b string) {
	switch name.Name {
	case a:
		m.replace(name, name.Pos(), name.End(), b)
	case b:
		m.replace(name, name.Pos(), name.End(), a)
	}
}

// call reports whether the arguments of a call are still to be visited.
func (m *mutator) call(n *ast.CallExpr) bool {
	name, ok := n.Fun.(*ast.Ident)
	if !ok {
		return true
	}
	m.opposite(name, "min", "max")
	if name.Name == "make" && len(n.Args) == 3 {
		ast.Inspect(n.Args[1], m.visit) // a capacity changes no answer
		return false
	}
	return true
}

// statements leaves out each statement that does something and declares nothing.
func (m *mutator) statements(list []ast.Stmt) {
	for _, statement := range list {
		switch n := statement.(type) {
		case *ast.AssignStmt:
			if n.Tok != token.DEFINE {
				m.skip(n)
			}
		case *ast.IncDecStmt, *ast.ExprStmt, *ast.DeferStmt:
			m.skip(n)
		case *ast.IfStmt:
			m.add(n.Cond.Pos(), n.Cond.End(), "false && ("+m.text(n.Cond)+")", quote("if "+m.text(n.Cond))+" never taken")
		}
	}
}

func (m *mutator) skip(n ast.Stmt) {
	m.add(n.Pos(), n.End(), "if false { "+m.text(n)+" }", quote(m.text(n))+" left out")
}

// replace changes a part of whole, and describes the change by all of whole.
func (m *mutator) replace(whole ast.Node, from, to token.Pos, text string) {
	before := m.text(whole)
	after := before[:from-whole.Pos()] + text + before[to-whole.Pos():]
	if quote(before) == quote(after) {
		before, after = before[from-whole.Pos():to-whole.Pos()], text
	}
	m.add(from, to, text, quote(before)+" changed to "+quote(after))
}

func (m *mutator) add(from, to token.Pos, text, change string) {
	before := m.source[:m.offset(from)]
	m.mutants = append(m.mutants, Mutant{
		Source: before + text + m.source[m.offset(to):],
		Line:   strings.Count(before, "\n") + 1,
		Column: len(before) - strings.LastIndex(before, "\n"),
		Change: change,
	})
}

func (m *mutator) offset(pos token.Pos) int { return int(pos-m.start) - len(m.prefix) }

func (m *mutator) text(n ast.Node) string { return m.source[m.offset(n.Pos()):m.offset(n.End())] }

// quote shows code on one short line.
func quote(code string) string {
	const longest = 48
	line := []rune(strings.Join(strings.Fields(code), " "))
	if len(line) > longest {
		line = append(line[:longest-1], '…')
	}
	return "`" + string(line) + "`"
}
