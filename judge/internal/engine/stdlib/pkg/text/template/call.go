package template

import (
	"errors"
	"fmt"
	"reflect"
	"text/template/parse"

	"github.com/judge/judge/judge/internal/engine/view"
)

func (f *frame) callNamed(name string, args arguments) (view.Value, error) {
	if function := f.function(name); function.IsValid() {
		return f.call(name, function.Type().Func(), args, func(in []view.Value) []view.Value { return function.Call(in...) })
	}
	return f.callBuiltin(name, args)
}

func checkResults(name string, signature view.Func) error {
	switch out := signature.Out; {
	case len(out) == 0 || len(out) > 2:
		return fmt.Errorf("function %s has %d return values; should be 1 or 2", name, len(out))
	case len(out) == 2 && out[1].String() != "error":
		return fmt.Errorf("invalid function signature for %s: second return value should be error; is %s", name, out[1])
	}
	return nil
}

// checkCount takes the number of parameters, of which the last may be variadic.
func (f *frame) checkCount(name string, params int, variadic bool, args arguments) error {
	if variadic && args.count() < params-1 {
		return f.errorf("wrong number of args for %s: want at least %d got %d", name, params-1, len(args.written))
	} else if !variadic && args.count() != params {
		return f.errorf("wrong number of args for %s: want %d got %d", name, params, args.count())
	}
	return nil
}

// call calls one of the program's functions or methods.
func (f *frame) call(name string, signature view.Func, args arguments, code func([]view.Value) []view.Value) (v view.Value, err error) {
	if err := f.checkCount(name, len(signature.In), signature.Variadic, args); err != nil {
		return v, err
	}
	if err := checkResults(name, signature); err != nil {
		return v, f.errorf("%v", err)
	}
	in := make([]view.Value, args.count())
	for i := range in {
		if i < len(args.written) {
			in[i], err = f.argument(args.dot, args.written[i], signature.Param(i))
		} else {
			in[i], err = f.fit(args.piped[0], signature.Param(i))
		}
		if err != nil {
			return v, err
		}
	}
	v, err = f.guarded(func() []view.Value { return code(signature.Gather(in)) })
	return v, f.blame(name, args, err)
}

// guarded makes an error of a function's second result, or of its panic.
func (x *execution) guarded(call func() []view.Value) (v view.Value, err error) {
	var out []view.Value
	switch thrown := x.Catch(func() { out = call() }); {
	case thrown.IsValid() && thrown.Type().HasMethod("Error", view.Describes):
		return v, view.To[error](thrown.As(x.NativeType(reflect.TypeFor[error]())))
	case thrown.IsValid():
		return v, errors.New(x.show(thrown))
	case len(out) == 2:
		err = view.To[error](out[1])
	}
	return out[0], err
}

func (f *frame) blame(name string, args arguments, err error) error {
	if err == nil {
		return nil
	}
	f.at = args.command
	return f.fail("error calling "+name+": "+err.Error(), err)
}

// argument evaluates a word for a parameter of type t, which a constant takes on.
func (f *frame) argument(dot view.Value, word parse.Node, t *view.Type) (view.Value, error) {
	f.at = word
	switch word.(type) {
	case *parse.NilNode:
		if !canBeNil(t) {
			return view.Value{}, f.errorf("cannot assign nil to %s", t)
		}
	case *parse.BoolNode, *parse.NumberNode, *parse.StringNode:
		if t.Kind() != reflect.Interface || len(t.Methods()) > 0 {
			return f.constant(word, t)
		}
	}
	v, err := f.operand(dot, word)
	if err != nil {
		return v, err
	}
	return f.fit(v, t)
}

func (f *frame) constant(word parse.Node, t *view.Type) (view.Value, error) {
	number, isNumber := word.(*parse.NumberNode)
	if !isNumber {
		number = &parse.NumberNode{}
	}
	var (
		expected string
		fits     bool
		contents any
	)
	switch zero := t.Zero(); classOf(zero) {
	case boolean:
		expected, fits, contents = "bool", word.Type() == parse.NodeBool, word.String() == "true"
	case text:
		if expected, fits = "string", word.Type() == parse.NodeString; fits {
			contents = word.(*parse.StringNode).Text
		}
	case integer:
		if expected, fits, contents = "integer", number.IsInt, number.Int64; zero.Contents().CanUint() {
			expected, fits, contents = "unsigned integer", number.IsUint, number.Uint64
		}
	case float:
		expected, fits, contents = "float", number.IsFloat, number.Float64
	case complexNumber:
		expected, fits, contents = "complex", number.IsComplex, number.Complex128
	default:
		return zero, f.errorf("can't handle %s for arg of type %s", word, t)
	}
	if !fits {
		return view.Value{}, f.errorf("expected %s; found %s", expected, word)
	}
	return t.Wrap(reflect.ValueOf(contents)), nil
}

// fit makes v assignable to t, by at most one * or &.
func (f *frame) fit(v view.Value, t *view.Type) (view.Value, error) {
	if v.IsValid() && !v.Type().AssignableTo(t) && !v.IsNil() {
		v = v.Concrete()
	}
	switch {
	case !v.IsValid() && canBeNil(t):
		return t.Zero(), nil
	case !v.IsValid():
		return v, f.errorf("invalid value; expected %s", t)
	case v.Type().AssignableTo(t):
		return v, nil
	case v.Kind() == reflect.Pointer && v.Type().Elem().AssignableTo(t):
		if v.IsNil() {
			return v, f.errorf("dereference of nil pointer of type %s", t)
		}
		return v.Elem(), nil
	case v.CanAddr() && v.Type().Pointer().AssignableTo(t):
		return v.Addr(), nil
	}
	return v, f.errorf("wrong type for value; expected %s; got %s", t, v.Type())
}
