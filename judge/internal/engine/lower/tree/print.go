package tree

import (
	"fmt"
	"go/token"
	"reflect"
	"strconv"
	"strings"
)

// Print returns the source of a file. typeString gives the text for a type.
func Print(file *File, typeString func(reflect.Type) string) string {
	p := &printer{typeString: typeString}
	p.write("package main\n\nimport . ", strconv.Quote(file.Import), "\n\n")
	p.declare(file.Vars)
	for _, f := range file.Funcs {
		p.function(f)
	}
	return p.text.String()
}

type printer struct {
	text       strings.Builder
	typeString func(reflect.Type) string
	next       *Block // the one that a jump from here reaches without a goto
	labelEnd   int    // the length of the text after the latest label
}

func (p *printer) write(parts ...string) {
	for _, part := range parts {
		p.text.WriteString(part)
	}
}

func commas[T any](p *printer, all []T, write func(T)) {
	for i, item := range all {
		if i > 0 {
			p.write(", ")
		}
		write(item)
	}
}

func (p *printer) declare(all []*Var) {
	for _, v := range all {
		p.write("var ", v.Name, " ", p.typeString(v.Of), "\n")
	}
}

func (p *printer) parameters(all []*Var) {
	p.write("(")
	commas(p, all, func(v *Var) { p.write(v.Name, " ", p.typeString(v.Of)) })
	p.write(") ")
}

func (p *printer) function(f *Func) {
	p.write("\nfunc ", f.Name)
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
	p.statements(f.Entry)
	if f.Guard == nil {
		p.blocks(f)
	} else {
		p.expr(f.Guard.Func)
		p.write("(func() {\n")
		p.blocks(f)
		p.write("})\n")
		f.Guard.Then.print(p)
	}
	p.write(end)
}

// blocks jumps over the declarations: yaegi has made the variables with the
// frame, and would only make them again.
func (p *printer) blocks(f *Func) {
	p.write("goto ", f.Blocks[0].label(), "\n")
	p.declare(f.Locals)
	for i, b := range f.Blocks {
		if p.next = nil; i+1 < len(f.Blocks) {
			p.next = f.Blocks[i+1]
		}
		p.write(b.label(), ":\n")
		p.labelEnd = p.text.Len()
		p.statements(b.Start)
		for _, op := range b.Ops {
			p.statements(op.Before)
			p.statements(op.Body)
			p.statements(op.After)
		}
	}
}

func (b *Block) label() string { return "B" + strconv.Itoa(b.SSA.Index) }

func (p *printer) afterLabel() bool { return p.text.Len() == p.labelEnd }

func (p *printer) statements(all []Stmt) {
	for _, s := range all {
		s.print(p)
	}
}

func (s *Assign) print(p *printer) {
	if commas(p, s.To, p.expr); len(s.To) > 0 {
		p.write(" = ")
	}
	p.expr(s.From)
	p.write("\n")
}

func (s *Count) print(p *printer) {
	if s.By < 0 {
		p.write(s.Counter.Name, " -= ", strconv.Itoa(-s.By), "\n")
	} else {
		p.write(s.Counter.Name, " += ", strconv.Itoa(s.By), "\n")
	}
}

func (s *If) print(p *printer) {
	next := p.next
	p.next = nil
	p.write("if ")
	p.expr(s.Cond)
	p.write(" {\n")
	p.statements(s.Then)
	p.write("}\n")
	p.next = next
}

func (s *Jump) print(p *printer) {
	p.statements(s.Before)
	if s.To != p.next || p.afterLabel() {
		p.write("goto ", s.To.label(), "\n")
	}
}

func (s *Return) print(p *printer) {
	p.statements(s.Before)
	// A bare return that two jumps reach directly sends yaegi into endless recursion.
	if p.afterLabel() && len(s.Results) == 0 {
		p.write("fuel += 0\n")
	}
	p.write("return ")
	commas(p, s.Results, p.expr)
	p.write("\n")
}

func (p *printer) enclosed(left string, all []Expr, right string) {
	p.write(left)
	commas(p, all, p.expr)
	p.write(right)
}

func (p *printer) expr(e Expr) {
	switch e := e.(type) {
	case *Var:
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
		p.expr(e.Y)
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
		p.enclosed("[", []Expr{e.Key}, "]")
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
