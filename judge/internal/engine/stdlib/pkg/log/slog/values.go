package slog

import (
	"errors"
	"log/slog"
	"reflect"
	"strings"
	"time"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	"github.com/judge/judge/judge/internal/engine/view"
)

// Go's own code recovers from any panic in a method that it calls, which would hide
// the end of a run. So it is never left to call one of the program's.

type values struct{ r bind.Runtime }

// A held value is one of the program's, inside a slog.Value.
type held struct{ bind.Proxy }

// A valuer is held, and has the kind KindLogValuer. Only values.resolve calls its method.
type valuer struct{ bind.Proxy }

func (p valuer) LogValue() slog.Value { return bind.Result[slog.Value](p, p.Call("LogValue")[0]) }

func (v values) of(x any) slog.Value {
	t := v.r.TypeOf(x)
	native, isNative := v.r.Native(x)
	switch native.(type) {
	case time.Time, slog.Value, []slog.Attr, []byte, *slog.Source:
		return slog.AnyValue(native)
	}
	switch {
	case t == nil:
		return slog.Value{}
	case isNative && t.IsScalar():
		return slog.AnyValue(native)
	case t.HasMethod("LogValue", "func() slog.Value"):
		return slog.AnyValue(valuer{v.r.Proxy(x)})
	}
	return slog.AnyValue(held{v.r.Proxy(x)})
}

// arguments converts a list of keys, values and attributes.
func (v values) arguments(args []any) []any {
	all, isValue := make([]any, len(args)), false
	for i, x := range args {
		native, _ := v.r.Native(x)
		_, isString := native.(string)
		if _, isAttr := native.(slog.Attr); !isValue && (isString || isAttr) {
			all[i], isValue = native, isString
		} else {
			all[i], isValue = v.of(x), false
		}
	}
	return all
}

func (v values) attrs(args []any) []slog.Attr {
	return slog.Group("", v.arguments(args)...).Value.Group()
}

func (v values) resolve(value slog.Value) slog.Value {
	const mostCalls = 100
	p := v.r.View()
	for calls := 0; value.Kind() == slog.KindLogValuer; calls++ {
		if calls == mostCalls {
			return slog.AnyValue(errors.New("LogValue called too many times on Value of type " + p.Of(value.Any()).Type().String()))
		}
		if thrown := p.Catch(func() { p.Calling(func() { value = value.LogValuer().LogValue() }) }); thrown.IsValid() {
			return slog.AnyValue(errors.New("LogValue panicked"))
		}
	}
	return value
}

// resolveAll returns a copy in which no value at any depth has the kind KindLogValuer.
func (v values) resolveAll(attrs []slog.Attr) []slog.Attr {
	all := make([]slog.Attr, len(attrs))
	for i, a := range attrs {
		v.r.View().Visit(1)
		if a.Value = v.resolve(a.Value); a.Value.Kind() == slog.KindGroup {
			v.r.View().Nested(func() { a.Value = slog.GroupValue(v.resolveAll(a.Value.Group())...) })
		}
		all[i] = a
	}
	return all
}

// describe is Value.String.
func (v values) describe(value slog.Value) string {
	switch value.Kind() {
	case slog.KindAny, slog.KindLogValuer:
		return v.r.Sprint(value.Any())
	case slog.KindGroup:
		var parts []string
		for _, a := range value.Group() {
			v.r.View().Visit(1)
			v.r.View().Nested(func() { parts = append(parts, a.Key+"="+v.describe(a.Value)) })
		}
		return "[" + strings.Join(parts, " ") + "]"
	}
	return value.String()
}

// asText returns a value that a text handler writes as it would write x.
func (v values) asText(x view.Value) (slog.Value, error) {
	switch t := x.Type(); {
	case t.HasMethod("MarshalText", view.Marshals):
		results := x.Invoke("MarshalText")
		return slog.StringValue(view.To[string](results[0].Convert(t.Program.Of("").Type()))), view.To[error](results[1])
	case t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Uint8:
		return slog.AnyValue(x.Contents().Bytes()), nil
	}
	return slog.StringValue(v.r.Sprintf("%+v", x.Any())), nil
}
