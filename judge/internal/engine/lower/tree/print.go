package tree

import (
	"fmt"
	"go/token"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// A Printer writes the source of one program, in several pieces. It notes the
// variables that they mention, so that only those need be declared.
type Printer struct {
	typeString func(reflect.Type) string
	mentioned  map[*Var]bool
	text       strings.Builder
	flow
}

// NewPrinter takes the function that gives the text for a type.
func NewPrinter(typeString func(reflect.Type) string) *Printer {
	return &Printer{typeString: typeString, mentioned: map[*Var]bool{}}
}

// Mentions reports whether v is in any function that has been printed.
func (p *Printer) Mentions(v *Var) bool { return p.mentioned[v] }

// Func returns the declaration of a function.
func (p *Printer) Func(f *Func) string {
	p.text.Reset()
	p.function(f)
	return p.text.String()
}

// Vars returns the declarations of those variables that have been mentioned.
func (p *Printer) Vars(all []*Var) string {
	p.text.Reset()
	p.declare(slices.DeleteFunc(slices.Clone(all), func(v *Var) bool { return !p.mentioned[v] }))
	return p.text.String()
}

//go:noinline // for size
func (p *Printer) write(parts ...string) {
	for _, part := range parts {
		p.text.WriteString(part)
	}
}

//go:noinline // for size
func commas[T any](p *Printer, all []T, write func(T)) {
	for i, item := range all {
		if i > 0 {
			p.write(", ")
		}
		write(item)
	}
}

// declare gives each type one declaration, which yaegi compiles sooner than many.
func (p *Printer) declare(all []*Var) {
	var order []reflect.Type
	byType := map[reflect.Type][]*Var{}
	for _, v := range all {
		if byType[v.Of] == nil {
			order = append(order, v.Of)
		}
		byType[v.Of] = append(byType[v.Of], v)
	}
	for _, t := range order {
		p.write("var ")
		commas(p, byType[t], func(v *Var) { p.write(v.Name) })
		p.write(" ", p.typeString(t), "\n")
	}
}

func (p *Printer) parameters(all []*Var) {
	p.write("(")
	commas(p, all, func(v *Var) { p.write(v.Name, " ", p.typeString(v.Of)) })
	p.write(") ")
}

func (p *Printer) function(f *Func) {
	p.write("func ", f.Name)
	end := "}\n"
	if len(f.Free) > 0 {
		p.parameters(f.Free)
		p.write(p.typeString(reflect.FuncOf(Types(f.Params), f.Results, false)), " { return func")
		end = "} }\n"
	}
	p.parameters(f.Params)
	p.write("(")
	commas(p, f.Results, func(t reflect.Type) { p.write(p.typeString(t)) })
	p.write(") {\n")
	p.declare(f.Cells)
	p.statements(f.Entry, 0)
	if f.Guard == nil {
		p.blocks(f)
	} else {
		p.expr(f.Guard.Func)
		p.write("(func() {\n")
		p.blocks(f)
		p.write("})\n")
		p.statements([]Stmt{f.Guard.Then}, 0)
	}
	p.write(end)
}

func (p *Printer) assign(s *Assign) {
	if operator, operand := updates(s); operand != nil {
		p.expr(s.To[0])
		p.write(" ", operator.String(), "= ")
		p.operand(operand, operator)
	} else {
		if commas(p, s.To, p.expr); len(s.To) > 0 {
			p.write(" = ")
		}
		if p.expr(s.From); copiesInteger(s) {
			p.write(" | 0")
		}
	}
	p.write("\n")
}

// copiesInteger finds the assignments that are quicker as x = y | 0. An operator
// stores its result directly, where an assignment first compares the types.
func copiesInteger(s *Assign) bool {
	if len(s.To) != 1 || isEntry(s.To[0]) || isEntry(s.From) {
		return false
	}
	switch from := s.From.(type) {
	case *Unary:
		if from.Op != token.MUL {
			return false
		}
	case *Var, *Index, *Field, *Convert:
	default:
		return false
	}
	return IsInteger(s.From.Type())
}

func isEntry(e Expr) bool {
	index, ok := e.(*Index)
	return ok && index.X.Type().Kind() == reflect.Map
}

// updates finds the operator and y of x = x + y on real numbers. yaegi runs
// x += y as one node, and the other as two.
func updates(s *Assign) (token.Token, Expr) {
	binary, ok := s.From.(*Binary)
	if !ok || IsComparison(binary.Op) {
		return token.ILLEGAL, nil
	}
	switch kind := binary.Type().Kind(); {
	case kind < reflect.Int || kind > reflect.Float64:
	case samePlace(binary.X, s.To[0]):
		return binary.Op, binary.Y
	case binary.Y == s.To[0] && kind < reflect.Float32 && commutes(binary.Op):
		return binary.Op, binary.X
	}
	return token.ILLEGAL, nil
}

func samePlace(a, b Expr) bool {
	switch a := a.(type) {
	case *Index:
		b, ok := b.(*Index)
		return ok && !isEntry(a) && samePlace(a.X, b.X) && a.Key == b.Key
	case *Field:
		b, ok := b.(*Field)
		return ok && samePlace(a.X, b.X) && a.Name == b.Name
	case *Unary:
		b, ok := b.(*Unary)
		return ok && a.Op == token.MUL && b.Op == token.MUL && samePlace(a.X, b.X)
	}
	return a == b
}

func commutes(op token.Token) bool {
	return op == token.ADD || op == token.MUL || op == token.AND || op == token.OR || op == token.XOR
}

// operand writes the right side of an operator whose left side is no literal.
// So there is nothing for yaegi to fold, and it reads a literal sooner than a variable.
func (p *Printer) operand(e Expr, op token.Token) {
	if literal := literalOf(e); literal != "" && (literal != "0" || op != token.QUO && op != token.REM) {
		p.write(literal)
	} else {
		p.expr(e)
	}
}

func literalOf(e Expr) string {
	if v, ok := e.(*Var); ok {
		return v.Literal
	}
	return ""
}

func (p *Printer) count(s *Count) {
	p.expr(s.Counter)
	if s.By < 0 {
		p.write(" -= ", strconv.Itoa(-s.By), "\n")
	} else {
		p.write(" += ", strconv.Itoa(s.By), "\n")
	}
}

func (p *Printer) enclosed(left string, all []Expr, right string) {
	p.write(left)
	commas(p, all, p.expr)
	p.write(right)
}

func (p *Printer) expr(e Expr) {
	switch e := e.(type) {
	case *Var:
		p.mentioned[e] = true
		p.write(e.Name)
	case Int:
		p.write(strconv.Itoa(int(e)))
	case String:
		p.write(strconv.Quote(string(e)))
	case Nil:
		p.write("nil")
	case *Unary:
		if e.Op == token.MUL {
			p.enclosed("(*", []Expr{e.X}, ")")
		} else {
			p.enclosed(e.Op.String(), []Expr{e.X}, "")
		}
	case *Binary:
		p.expr(e.X)
		p.write(" ", e.Op.String(), " ")
		p.operand(e.Y, e.Op)
	case *Paren:
		p.enclosed("(", []Expr{e.X}, ")")
	case *Convert:
		if e.To.Kind() == reflect.Pointer {
			p.write("(", p.typeString(e.To), ")")
		} else {
			p.write(p.typeString(e.To))
		}
		p.enclosed("(", []Expr{e.X}, ")")
	case *Field:
		p.expr(e.X)
		p.write(".", e.Name)
	case *Index:
		p.expr(e.X)
		if kind := e.X.Type().Kind(); literalOf(e.Key) != "" && (kind == reflect.Slice || kind == reflect.String) {
			p.write("[", literalOf(e.Key), "]")
		} else {
			p.enclosed("[", []Expr{e.Key}, "]")
		}
	case *Slice:
		p.expr(e.X)
		if p.enclosed("[", []Expr{e.Low}, ":"); e.High != nil {
			p.expr(e.High)
		}
		p.write("]")
	case *Call:
		p.expr(e.Func)
		p.enclosed("(", e.Args, ")")
	case *Len:
		p.enclosed("len(", []Expr{e.X}, ")")
	case *Cap:
		p.enclosed("cap(", []Expr{e.X}, ")")
	case *New:
		p.write("new(", p.typeString(e.Elem), ")")
	case *Append:
		p.enclosed("append(", append([]Expr{e.To}, e.Elems...), ")")
	default:
		panic(fmt.Sprintf("%T is not an expression of core Go", e))
	}
}
