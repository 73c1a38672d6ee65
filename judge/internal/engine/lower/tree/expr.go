package tree

import (
	"go/token"
	"reflect"
)

// An Expr is an expression. It never changes once it is made, so statements may share one.
type Expr interface {
	// Type is the type of the value. It is nil for Nil, and for a call that has
	// no result or several.
	Type() reflect.Type
}

type (
	// A Var is a variable or a function. Two are the same if their pointers are.
	Var struct {
		Name string
		Of   reflect.Type
		// Literal is the text of a constant that is a small integer and not negative.
		Literal string
	}
	// An Int is a literal of type int. The program's own constants are variables.
	Int int
	// A String is a literal of type string.
	String string
	// Nil is the predeclared nil.
	Nil struct{}

	// A Unary is Op X, where Op is one of - ! ^ & *.
	Unary struct {
		Op token.Token
		X  Expr
	}
	// A Binary is X Op Y. An operand that is another Binary must need no parentheses.
	Binary struct {
		X  Expr
		Op token.Token
		Y  Expr
	}
	// A Paren is (X), for the places where yaegi needs that.
	Paren struct{ X Expr }
	// A Convert is To(X).
	Convert struct {
		To reflect.Type
		X  Expr
	}

	// A Field is X.Name, where X is a struct or a pointer to one.
	Field struct {
		X    Expr
		Name string
	}
	// An Index is X[Key], where X may also be a map or a pointer to an array.
	Index struct{ X, Key Expr }
	// A Slice is X[Low:High] on a slice or a string. High may be nil.
	Slice struct{ X, Low, High Expr }

	// A Call is Func(Args).
	Call struct {
		Func Expr
		Args []Expr
		// Traced says that the callee may panic or ask for its caller's line.
		Traced bool
	}
	// A Len is len(X).
	Len struct{ X Expr }
	// A Cap is cap(X).
	Cap struct{ X Expr }
	// A New is new(Elem).
	New struct{ Elem reflect.Type }
	// An Append is append(To, Elems), with no "...".
	Append struct {
		To    Expr
		Elems []Expr
	}
)

// IsComparison reports whether op is one of == != < <= > >=.
func IsComparison(op token.Token) bool { return op.Precedence() == token.EQL.Precedence() }

// IsInteger reports whether t is an integer type, signed or not.
func IsInteger(t reflect.Type) bool { return t.Kind() >= reflect.Int && t.Kind() <= reflect.Uintptr }

// Type implements Expr.
func (e *Var) Type() reflect.Type { return e.Of }

// Type implements Expr.
func (Int) Type() reflect.Type { return reflect.TypeFor[int]() }

// Type implements Expr.
func (String) Type() reflect.Type { return reflect.TypeFor[string]() }

// Type implements Expr.
func (Nil) Type() reflect.Type { return nil }

// Type implements Expr.
func (e *Unary) Type() reflect.Type {
	switch e.Op {
	case token.AND:
		return reflect.PointerTo(e.X.Type())
	case token.MUL:
		return e.X.Type().Elem()
	}
	return e.X.Type()
}

// Type implements Expr.
func (e *Binary) Type() reflect.Type {
	if IsComparison(e.Op) {
		return reflect.TypeFor[bool]()
	}
	return e.X.Type()
}

// Type implements Expr.
func (e *Paren) Type() reflect.Type { return e.X.Type() }

// Type implements Expr.
func (e *Convert) Type() reflect.Type { return e.To }

// Type implements Expr.
func (e *Field) Type() reflect.Type {
	field, _ := BehindPointer(e.X.Type()).FieldByName(e.Name)
	return field.Type
}

// Type implements Expr.
func (e *Index) Type() reflect.Type {
	if whole := BehindPointer(e.X.Type()); whole.Kind() != reflect.String {
		return whole.Elem()
	}
	return reflect.TypeFor[byte]()
}

// BehindPointer returns the type that t points at, or t if it is no pointer.
func BehindPointer(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}

// Type implements Expr.
func (e *Slice) Type() reflect.Type { return e.X.Type() }

// Type implements Expr.
func (e *Call) Type() reflect.Type {
	if signature := e.Func.Type(); signature.NumOut() == 1 {
		return signature.Out(0)
	}
	return nil
}

// Type implements Expr.
func (*Len) Type() reflect.Type { return reflect.TypeFor[int]() }

// Type implements Expr.
func (*Cap) Type() reflect.Type { return reflect.TypeFor[int]() }

// Type implements Expr.
func (e *New) Type() reflect.Type { return reflect.PointerTo(e.Elem) }

// Type implements Expr.
func (e *Append) Type() reflect.Type { return e.To.Type() }

// Bare returns e without its parentheses.
func Bare(e Expr) Expr {
	if paren, ok := e.(*Paren); ok {
		return Bare(paren.X)
	}
	return e
}

// Replace returns e with each variable replaced.
func Replace(e Expr, replace func(*Var) *Var) Expr {
	one := func(e Expr) Expr { return Replace(e, replace) }
	each := func(all []Expr) []Expr {
		list := make([]Expr, len(all))
		for i, e := range all {
			list[i] = one(e)
		}
		return list
	}
	switch e := e.(type) {
	case *Var:
		return replace(e)
	case *Unary:
		return &Unary{e.Op, one(e.X)}
	case *Binary:
		return &Binary{one(e.X), e.Op, one(e.Y)}
	case *Paren:
		return &Paren{one(e.X)}
	case *Convert:
		return &Convert{e.To, one(e.X)}
	case *Field:
		return &Field{one(e.X), e.Name}
	case *Index:
		return &Index{one(e.X), one(e.Key)}
	case *Slice:
		return &Slice{one(e.X), one(e.Low), one(e.High)}
	case *Call:
		return &Call{one(e.Func), each(e.Args), e.Traced}
	case *Len:
		return &Len{one(e.X)}
	case *Cap:
		return &Cap{one(e.X)}
	case *Append:
		return &Append{one(e.To), each(e.Elems)}
	}
	return e
}

// Types returns the type of each expression.
func Types[E Expr](all []E) []reflect.Type {
	list := make([]reflect.Type, len(all))
	for i, e := range all {
		list[i] = e.Type()
	}
	return list
}
