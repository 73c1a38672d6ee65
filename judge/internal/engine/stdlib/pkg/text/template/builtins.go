package template

import (
	"errors"
	"fmt"
	"net/url"
	"reflect"
	"strings"
	"text/template"

	"github.com/judge/judge/judge/internal/engine/view"
)

// shapeOf gives the number of a built-in function's parameters, and whether the last is variadic.
func shapeOf(name string) (params int, variadic bool) {
	switch name {
	case "not", "len":
		return 1, false
	case "ne", "lt", "le", "gt", "ge":
		return 2, false
	case "and", "or", "eq", "call", "index", "slice", "printf":
		return 2, true
	}
	return 1, true
}

func (f *frame) callBuiltin(name string, args arguments) (v view.Value, err error) {
	params, variadic := shapeOf(name)
	if err := f.checkCount(name, params, variadic, args); err != nil {
		return v, err
	}
	var in []view.Value
	for i, word := range args.written {
		if name == "printf" && i == 0 {
			v, err = f.argument(args.dot, word, f.Of("").Type())
		} else {
			v, err = f.operand(args.dot, word)
		}
		if err != nil || name == "and" && !isTrue(v) || name == "or" && isTrue(v) {
			return v, err
		}
		in = append(in, v.Concrete())
	}
	for _, piped := range args.piped {
		in = append(in, piped.Concrete())
	}
	if name == "printf" {
		if in[0], err = f.fit(in[0], f.Of("").Type()); err != nil {
			return v, err
		}
	}
	if name == "call" {
		callee := ""
		if len(args.written) > 0 {
			callee = args.written[0].String()
		}
		v, err = f.callValue(callee, in[0], in[1:])
	} else {
		v, err = f.builtin(name, in)
	}
	return v, f.blame(name, args, err)
}

func (x *execution) builtin(name string, in []view.Value) (view.Value, error) {
	switch name {
	case "and", "or":
		return in[len(in)-1], nil
	case "not":
		return x.Of(!isTrue(in[0])), nil
	case "eq", "ne", "lt", "le", "gt", "ge":
		holds, err := x.relate(name, in[0], in[1:])
		return x.Of(holds), err
	case "len":
		return x.length(in[0])
	case "index":
		return index(in[0], in[1:])
	case "slice":
		return slice(in[0], in[1:])
	case "print":
		return x.Of(x.r.Sprint(operands(in)...)), nil
	case "println":
		return x.Of(x.r.Sprintln(operands(in)...)), nil
	case "printf":
		return x.Of(x.r.Sprintf(view.To[string](in[0]), operands(in[1:])...)), nil
	case "html":
		return x.Of(template.HTMLEscapeString(joined(x.r, in))), nil
	case "js":
		return x.Of(template.JSEscapeString(joined(x.r, in))), nil
	case "urlquery":
		return x.Of(url.QueryEscape(joined(x.r, in))), nil
	}
	// The parser knows no other names, so html/template has added this one.
	if !strings.HasPrefix(name, "_html_template_") || len(in) != 1 {
		return x.Of(joined(x.r, in)), nil
	}
	var arg any
	if v, err := x.guarded(func() []view.Value { arg = x.escaping(name, in[0]); return in }); err != nil {
		return v, err
	}
	escaped, err := x.callNative(name, arg)
	return x.Of(escaped), err
}

func operands(in []view.Value) (all []any) {
	for _, v := range in {
		all = append(all, v.Any())
	}
	return all
}

func (x *execution) length(v view.Value) (view.Value, error) {
	switch v = followed(v); {
	case !v.IsValid():
		return v, &reflect.ValueError{Method: "reflect.Value.Type"}
	case isReference(v):
		return v, errors.New("len of nil pointer")
	case v.Kind() == reflect.Chan:
		length, _ := v.ChanSize()
		return x.Of(length), nil
	case hasLength(v):
		return x.Of(v.Len()), nil
	}
	return v, fmt.Errorf("len of type %s", v.Type())
}

// position reads an index that may be as high as most.
func position(v view.Value, most int) (int, error) {
	switch {
	case !v.IsValid():
		return 0, errors.New("cannot index slice/array with nil")
	case classOf(v) != integer:
		return 0, fmt.Errorf("cannot index slice/array with type %s", v.Type())
	}
	i := v.Contents().Convert(reflect.TypeFor[int]()).Int()
	if i < 0 || i > int64(most) {
		return 0, fmt.Errorf("index out of range: %d", i)
	}
	return int(i), nil
}

func index(v view.Value, keys []view.Value) (view.Value, error) {
	if !v.IsValid() {
		return v, errors.New("index of untyped nil")
	}
	for _, key := range keys {
		switch v = followed(v); {
		case isReference(v):
			return v, errors.New("index of nil pointer")
		case !hasLength(v):
			return v, fmt.Errorf("can't index item of type %s", v.Type())
		case v.Kind() == reflect.Map:
			key, err := loosely(key, v.Type().Key())
			if err != nil {
				return v, err
			}
			elem := v.Type().Elem()
			if v = v.Lookup(key); !v.IsValid() {
				v = elem.Zero()
			}
		default:
			i, err := position(key, v.Len())
			switch {
			case err != nil:
				return v, err
			case i == v.Len():
				return v, fmt.Errorf("reflect: %s index out of range", v.Kind())
			case v.Kind() == reflect.String:
				v = v.Type().Program.Of(v.Contents().String()[i])
			default:
				v = v.Index(i)
			}
		}
	}
	return v, nil
}

func slice(v view.Value, bounds []view.Value) (_ view.Value, err error) {
	switch v = followed(v); {
	case !v.IsValid():
		return v, errors.New("slice of untyped nil")
	case isReference(v):
		return v, errors.New("slice of nil pointer")
	case len(bounds) > 3:
		return v, fmt.Errorf("too many slice indexes: %d", len(bounds))
	case v.Kind() == reflect.String && len(bounds) == 3:
		return v, errors.New("cannot 3-index slice a string")
	case !hasLength(v) || v.Kind() == reflect.Map:
		return v, fmt.Errorf("can't slice item of type %s", v.Type())
	case v.Kind() == reflect.Array && !v.CanAddr():
		return v, errors.New("reflect.Value.Slice: slice of unaddressable array")
	}
	t, contents, at := v.Type(), v.Contents(), [3]int{0, v.Len(), v.Len()}
	if v.Kind() == reflect.Slice {
		at[2] = contents.Cap()
	} else if v.Kind() == reflect.Array {
		t = t.Elem().Slice()
	}
	for i, capacity := 0, at[2]; i < len(bounds); i++ {
		if at[i], err = position(bounds[i], capacity); err != nil {
			return v, err
		}
	}
	for i := range 2 {
		if at[i] > at[i+1] {
			return v, fmt.Errorf("invalid slice index: %d > %d", at[i], at[i+1])
		}
	}
	if v.Kind() == reflect.String {
		return v.Derive(t, contents.Slice(at[0], at[1])), nil
	}
	return v.Derive(t, contents.Slice3(at[0], at[1], at[2])), nil
}

// loosely makes v assignable to t, converting one kind of integer to another.
func loosely(v view.Value, t *view.Type) (view.Value, error) {
	switch {
	case !v.IsValid() && canBeNil(t):
		return t.Zero(), nil
	case !v.IsValid():
		return v, fmt.Errorf("value is nil; should be of type %s", t)
	case v.Type().AssignableTo(t):
		return v, nil
	case classOf(v) == integer && classOf(t.Zero()) == integer:
		return v.Convert(t), nil
	}
	return v, fmt.Errorf("value has type %s; should be %s", v.Type(), t)
}

func (x *execution) callValue(name string, function view.Value, in []view.Value) (v view.Value, err error) {
	if !function.IsValid() {
		return v, errors.New("call of nil")
	} else if function.Kind() != reflect.Func {
		return v, fmt.Errorf("non-function %s of type %s", name, function.Type())
	}
	signature := function.Type().Func()
	switch err := checkResults(name, signature); {
	case err != nil:
		return v, err
	case signature.Variadic && len(in) < len(signature.In)-1:
		return v, fmt.Errorf("wrong number of args for %s: got %d want at least %d", name, len(in), len(signature.In)-1)
	case !signature.Variadic && len(in) != len(signature.In):
		return v, fmt.Errorf("wrong number of args for %s: got %d want %d", name, len(in), len(signature.In))
	}
	for i := range in {
		if in[i], err = loosely(in[i], signature.Param(i)); err != nil {
			return v, fmt.Errorf("arg %d: %w", i, err)
		}
	}
	if function.IsNil() {
		return v, errors.New("reflect.Value.Call: call of nil function")
	}
	return x.guarded(func() []view.Value { return function.Call(signature.Gather(in)...) })
}
