package view

import (
	"go/types"
	"reflect"
	"slices"
)

// A Method is one of a type's exported methods, or any method of an interface type.
type Method struct {
	Name    string
	PkgPath string // empty if it is exported
	Type    *Type  // without the receiver
}

// The signatures of well-known methods.
const (
	Marshals   = "func() ([]uint8, error)"
	Unmarshals = "func([]uint8) error"
	Describes  = "func() string"
)

// HasMethod takes a signature as in "func(string) (int, error)".
func (t *Type) HasMethod(name, signature string) bool { return t.Signature(name) == signature }

// Methods returns those that are offered, sorted by name.
func (t *Type) Methods() []Method {
	if t.methods != nil {
		return t.methods
	}
	t.methods = []Method{}
	if t.Go == nil {
		for method := range t.Host.Methods() {
			if signature := t.NativeMethod(method.Name); method.IsExported() && t.Program.m.Offers(signature) {
				t.methods = append(t.methods, Method{Name: method.Name, Type: t.Program.NativeType(signature)})
			}
		}
		return t.methods
	}
	var unexported []Method
	for selection := range types.NewMethodSet(t.Go).Methods() {
		fn, s := selection.Obj(), selection.Type().(*types.Signature)
		signature := types.NewSignatureType(nil, nil, nil, s.Params(), s.Results(), s.Variadic())
		if fn.Exported() {
			t.methods = append(t.methods, Method{fn.Name(), "", t.Program.Type(signature)})
		} else if t.kind == reflect.Interface {
			unexported = append(unexported, Method{fn.Name(), fn.Pkg().Path(), t.Program.Type(signature)})
		}
	}
	t.methods = append(t.methods, unexported...)
	return t.methods
}

// MethodIndex returns the place of a method among Methods, or -1.
func (t *Type) MethodIndex(name string) int {
	return slices.IndexFunc(t.Methods(), func(m Method) bool { return m.Name == name })
}

// A Func describes a function type.
type Func struct {
	In, Out  []*Type
	Variadic bool
}

// Func takes a function type apart.
func (t *Type) Func() (f Func) {
	if t.Go == nil {
		for in := range t.Host.Ins() {
			f.In = append(f.In, t.Program.NativeType(in))
		}
		for out := range t.Host.Outs() {
			f.Out = append(f.Out, t.Program.NativeType(out))
		}
		f.Variadic = t.Host.IsVariadic()
		return f
	}
	signature := t.Go.Underlying().(*types.Signature)
	for in := range signature.Params().Variables() {
		f.In = append(f.In, t.Program.Type(in.Type()))
	}
	for out := range signature.Results().Variables() {
		f.Out = append(f.Out, t.Program.Type(out.Type()))
	}
	f.Variadic = signature.Variadic()
	return f
}

// Param is the type that the argument at index i must have, if variadic ones are passed one by one.
func (f Func) Param(i int) *Type {
	if last := len(f.In) - 1; f.Variadic && i >= last {
		return f.In[last].Elem()
	}
	return f.In[i]
}

// Gather puts the variadic arguments of a call into a slice.
func (f Func) Gather(args []Value) []Value {
	if !f.Variadic {
		return args
	}
	last := len(f.In) - 1
	rest := f.In[last].MakeSlice(len(args)-last, len(args)-last)
	for i, arg := range args[last:] {
		rest.Index(i).Set(arg)
	}
	return append(args[:last:last], rest)
}

// Call calls a function that is not nil. Each argument must be assignable to its parameter.
func (v Value) Call(args ...Value) []Value { return v.t.call(v.Contents(), nil, args) }

// call passes f the leading arguments, and then args for the parameters of t.
func (t *Type) call(f reflect.Value, in []reflect.Value, args []Value) (results []Value) {
	signature, p := t.Func(), t.Program
	for i, arg := range args {
		in = append(in, p.convert(arg.As(signature.In[i]).rep(), f.Type().In(len(in))))
	}
	call := f.Call
	if f.Type().IsVariadic() {
		call = f.CallSlice
	}
	p.Visit(3)
	p.Calling(func() {
		for i, out := range call(in) {
			results = append(results, Value{t: signature.Out[i], v: p.convert(out, signature.Out[i].Rep)})
		}
	})
	return results
}

// Invoke calls a method of v, which must not be a nil interface.
func (v Value) Invoke(name string, args ...Value) []Value {
	v = v.Concrete()
	var signature *Type
	if i := v.t.MethodIndex(name); i >= 0 {
		signature = v.t.methods[i].Type
	} else { // native code may call one that is not offered
		signature = v.t.Program.NativeType(v.t.NativeMethod(name))
	}
	return signature.call(v.t.Program.m.Method(v.t.Type, name), []reflect.Value{v.rep()}, args)
}

// Receiver returns v or its address, whichever has a method. The result is invalid if neither has.
func (v Value) Receiver(name, signature string) Value {
	switch {
	case v.t.HasMethod(name, signature):
		return v
	case v.CanAddr() && v.t.Pointer().HasMethod(name, signature):
		return v.Addr()
	}
	return Value{}
}

// Bind returns the method value for one of the Methods of v.
func (v Value) Bind(method Method) Value {
	bound := method.Type.MakeFunc(func(args []Value) []Value { return v.Invoke(method.Name, args...) })
	return v.part(bound.t, bound.v)
}

// MakeFunc returns a function of type t. The results of body must be assignable to those of t.
func (t *Type) MakeFunc(body func(args []Value) []Value) Value {
	signature := t.Func()
	return t.Wrap(reflect.MakeFunc(t.Open, func(in []reflect.Value) (out []reflect.Value) {
		args := make([]Value, len(in))
		for i := range in {
			args[i] = Value{t: signature.In[i], v: in[i]}
			args[i].v = args[i].rep() // and no longer a variable of the caller's
		}
		for i, result := range body(args) {
			out = append(out, t.Program.convert(result.As(signature.Out[i]).rep(), t.Open.Out(i)))
		}
		return out
	}))
}
