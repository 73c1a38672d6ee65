package reflect

import (
	"iter"
	"reflect"

	"github.com/judge/judge/judge/internal/engine/view"
)

// IsExported reports whether the method is.
func (m Method) IsExported() bool { return m.PkgPath == "" }

func (t *rtype) NumMethod() int            { return len(t.view().Methods()) }
func (t *rtype) Methods() iter.Seq[Method] { return each(t.NumMethod(), t.Method) }

func (t *rtype) MethodByName(name string) (Method, bool) {
	if i := t.view().MethodIndex(name); i >= 0 {
		return t.Method(i), true
	}
	return Method{}, false
}

func (t *rtype) Method(i int) Method {
	refuse(i < 0 || i >= t.NumMethod(), "reflect: Method index out of range")
	m := t.view().Methods()[i]
	if t.Kind() == reflect.Interface {
		return Method{Name: m.Name, PkgPath: m.PkgPath, Type: TypeOf(m.Type), Index: i}
	}
	f := t.withReceiver(m).MakeFunc(func(args []view.Value) []view.Value { return args[0].Invoke(m.Name, args[1:]...) })
	return Method{Name: m.Name, Type: TypeOf(f.Type()), Func: Value{f}, Index: i}
}

// withReceiver returns the type of a method expression.
func (t *rtype) withReceiver(m view.Method) *view.Type {
	if t.Go == nil {
		native, _ := t.Host.MethodByName(m.Name)
		return t.Program.NativeType(native.Type)
	}
	f := m.Type.Func()
	in, out := []Type{t}, []Type{}
	for _, param := range f.In {
		in = append(in, TypeOf(param))
	}
	for _, result := range f.Out {
		out = append(out, TypeOf(result))
	}
	return Viewed(funcOf(t.Program, in, out, f.Variadic))
}

func (v Value) NumMethod() int { return len(v.of("NumMethod").Type().Methods()) }

func (v Value) Methods() iter.Seq2[Method, Value] {
	return pairs(v.NumMethod(), v.Type().common().Method, v.Method)
}

func (v Value) MethodByName(name string) Value {
	if i := v.of("MethodByName").Type().MethodIndex(name); i >= 0 {
		return v.Method(i)
	}
	return Value{}
}

func (v Value) Method(i int) Value {
	methods := v.of("Method").Type().Methods()
	refuse(i < 0 || i >= len(methods), "reflect: Method index out of range")
	refuse(v.Kind() == reflect.Interface && v.IsNil(), "reflect: Method on nil interface value")
	refuse(methods[i].PkgPath != "", "reflect: Call of unexported method")
	return Value{v.v.Bind(methods[i])}
}

func (v Value) Call(in []Value) []Value {
	f := v.callee("Call")
	fixed := len(f.In)
	if f.Variadic {
		fixed--
	}
	refuse(len(in) < fixed, "reflect: Call with too few input arguments")
	refuse(len(in) > fixed && !f.Variadic, "reflect: Call with too many input arguments")
	return wrapped(v.v.Call(f.Gather(arguments("Call", in, fixed, f))...))
}

func (v Value) CallSlice(in []Value) []Value {
	f := v.callee("CallSlice")
	refuse(!f.Variadic, "reflect: CallSlice of non-variadic function")
	refuse(len(in) < len(f.In), "reflect: CallSlice with too few input arguments")
	refuse(len(in) > len(f.In), "reflect: CallSlice with too many input arguments")
	f.Variadic = false
	return wrapped(v.v.Call(arguments("CallSlice", in, len(in), f)...))
}

func (v Value) callee(method string) view.Func {
	refuse(v.usable(method, reflect.Func).IsNil(), "reflect.Value.Call: call of nil function")
	return v.v.Type().Func()
}

// arguments checks those of a call, of which the first fixed are not variadic.
func arguments(method string, in []Value, fixed int, f view.Func) []view.Value {
	args := make([]view.Value, len(in))
	for i, x := range in {
		if !x.IsValid() {
			panic("reflect: " + method + " using zero Value argument")
		}
		switch has, want := x.v.Type(), f.Param(i); {
		case has.AssignableTo(want):
			args[i] = x.usable(method)
		case i < fixed:
			panic("reflect: " + method + " using " + has.String() + " as type " + want.String())
		default:
			panic("reflect: cannot use " + has.String() + " as type " + want.String() + " in " + method)
		}
	}
	return args
}

func wrapped(all []view.Value) (values []Value) {
	for _, v := range all {
		values = append(values, Value{v})
	}
	return values
}

// makeFunc takes the program's panic, since the program calls the result directly.
func makeFunc(t Type, body func([]Value) []Value, raise func(message string)) Value {
	refuse(Viewed(t).Kind() != reflect.Func, "reflect: call of MakeFunc with non-Func type")
	want := Viewed(t).Func().Out
	return Value{Viewed(t).MakeFunc(func(args []view.Value) (results []view.Value) {
		var out []Value
		if body == nil {
			raise("reflect: call of a function created by MakeFunc using nil")
		}
		Viewed(t).Program.Calling(func() { out = body(wrapped(args)) })
		if len(out) != len(want) {
			raise("reflect: wrong return count from function created by MakeFunc")
		}
		for i, x := range out {
			switch {
			case !x.IsValid():
				raise("reflect: function created by MakeFunc using closure returned zero Value")
			case x.v.Sealed():
				raise("reflect: function created by MakeFunc using closure returned value obtained from unexported field")
			case !x.v.Type().AssignableTo(want[i]):
				raise("reflect.MakeFunc: value of type " + x.Type().String() + " is not assignable to type " + want[i].String())
			}
			results = append(results, x.v)
		}
		return results
	})}
}
