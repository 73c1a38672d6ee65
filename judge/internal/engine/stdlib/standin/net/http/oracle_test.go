package http_test

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	std "net/http"
	stdtest "net/http/httptest"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/judge/judge/judge/internal/engine/stdlib/standin/net/http"
	"github.com/judge/judge/judge/internal/engine/stdlib/standin/net/http/httptest"
)

var seeds = flag.Int("seeds", 400, "how many random trials of each kind are compared with Go's own package")

// twins pairs each of Go's functions with ours. A type is given by its zero value.
var twins = map[string][2]any{
	"AllowQuerySemicolons":     {std.AllowQuerySemicolons, http.AllowQuerySemicolons},
	"CanonicalHeaderKey":       {std.CanonicalHeaderKey, http.CanonicalHeaderKey},
	"Cookie":                   {std.Cookie{}, http.Cookie{}},
	"DetectContentType":        {std.DetectContentType, http.DetectContentType},
	"Error":                    {std.Error, http.Error},
	"HandlerFunc":              {std.HandlerFunc(nil), http.HandlerFunc(nil)},
	"MaxBytesHandler":          {std.MaxBytesHandler, http.MaxBytesHandler},
	"MaxBytesReader":           {std.MaxBytesReader, http.MaxBytesReader},
	"NewCrossOriginProtection": {std.NewCrossOriginProtection, http.NewCrossOriginProtection},
	"NewRequest":               {std.NewRequest, http.NewRequest},
	"NewServeMux":              {std.NewServeMux, http.NewServeMux},
	"NoBody":                   {std.NoBody, http.NoBody},
	"NotFoundHandler":          {std.NotFoundHandler, http.NotFoundHandler},
	"ParseCookie":              {std.ParseCookie, http.ParseCookie},
	"ParseHTTPVersion":         {std.ParseHTTPVersion, http.ParseHTTPVersion},
	"ParseSetCookie":           {std.ParseSetCookie, http.ParseSetCookie},
	"ParseTime":                {std.ParseTime, http.ParseTime},
	"ReadRequest":              {std.ReadRequest, http.ReadRequest},
	"ReadResponse":             {std.ReadResponse, http.ReadResponse},
	"RedirectHandler":          {std.RedirectHandler, http.RedirectHandler},
	"Request":                  {std.Request{}, http.Request{}},
	"Response":                 {std.Response{}, http.Response{}},
	"ServeContent":             {std.ServeContent, http.ServeContent},
	"SetCookie":                {std.SetCookie, http.SetCookie},
	"StatusText":               {std.StatusText, http.StatusText},
	"StripPrefix":              {std.StripPrefix, http.StripPrefix},
	"httptest.NewRecorder":     {stdtest.NewRecorder, httptest.NewRecorder},
	"httptest.NewRequest":      {stdtest.NewRequest, httptest.NewRequest},
	"httptest.Recorder":        {stdtest.ResponseRecorder{}, httptest.ResponseRecorder{}},
}

// A trial is one run of a script, on Go's package or on ours. It notes each call, and what came of it.
type trial struct {
	*rand.Rand
	side  int // in twins
	notes []string
}

// compare runs a script on both packages with the same random choices, for each seed.
func compare(t *testing.T, script func(*trial)) {
	t.Helper()
	compareSeeds(t, *seeds, script)
}

func compareSeeds(t *testing.T, seeds int, script func(*trial)) {
	t.Helper()
	log.SetOutput(io.Discard) // where Go complains of cookies
	for seed, failures := 0, 0; seed < seeds && failures < 3; seed++ {
		var notes [2][]string
		for side := range notes {
			run := &trial{Rand: rand.New(rand.NewPCG(uint64(seed), 0)), side: side}
			script(run)
			notes[side] = append(run.notes, "the end")
		}
		for i, want := range notes[0] {
			if got := notes[1][i]; got != want {
				t.Errorf("seed %d: after\n%s\nGo's: %s\nours: %s", seed, strings.Join(notes[0][max(0, i-12):i], "\n"), want, got)
				failures++
				break
			}
		}
	}
}

func pick[T any](t *trial, from ...T) T { return from[t.IntN(len(from))] }

// some joins up to so many random parts.
func (t *trial) some(most int, separator string, from ...string) string {
	parts := make([]string, t.IntN(most+1))
	for i := range parts {
		parts[i] = pick(t, from...)
	}
	return strings.Join(parts, separator)
}

// damage now and then cuts a text short, or changes one place in it.
func (t *trial) damage(text string) string {
	at := t.IntN(len(text) + 1)
	switch t.IntN(12) {
	case 0:
		return text[:at]
	case 1:
		return text[:at] + text[min(at+1, len(text)):]
	case 2:
		return text[:at] + pick(t, " ", "\t", "\r", "\n", "\x00", "\x7f", "\xff", "é", ";", ",", "=", `"`, "-", "0", "%", ":", "/") + text[at:]
	}
	return text
}

// reader gives a text in one of the ways in which a reader may.
func (t *trial) reader(text string) io.Reader {
	var r io.Reader = strings.NewReader(text)
	return pick(t, r, iotest.OneByteReader(r), iotest.DataErrReader(r), iotest.HalfReader(r))
}

// failing gives a text and then an error.
func failing(text string) io.Reader {
	return io.MultiReader(strings.NewReader(text), iotest.ErrReader(errors.New("broken")))
}

func (t *trial) note(values ...any) {
	var texts []string
	for _, v := range values {
		texts = append(texts, describe(reflect.ValueOf(v)))
	}
	t.notes = append(t.notes, strings.Join(texts, " "))
}

func (t *trial) twin(name string) any { return twins[name][t.side] }

// build returns a pointer to a new struct with some fields set.
func (t *trial) build(name string, fields map[string]any) any {
	p := reflect.New(reflect.TypeOf(t.twin(name))).Interface()
	for field, value := range fields {
		set(p, field, value)
	}
	return p
}

func get(p any, field string) any { return reflect.ValueOf(p).Elem().FieldByName(field).Interface() }

func set(p any, field string, value any) {
	f := reflect.ValueOf(p).Elem().FieldByName(field)
	f.Set(as(value, f.Type()))
}

func as(value any, want reflect.Type) reflect.Value {
	if value == nil {
		return reflect.Zero(want)
	}
	return reflect.ValueOf(value).Convert(want)
}

// handler makes a HandlerFunc.
func (t *trial) handler(serve func(w, r any)) any {
	return reflect.MakeFunc(reflect.TypeOf(t.twin("HandlerFunc")), func(in []reflect.Value) []reflect.Value {
		serve(in[0].Interface(), in[1].Interface())
		return nil
	}).Interface()
}

// call calls a function. It returns the first result, or nil after a panic.
func (t *trial) call(name string, args ...any) any {
	return t.invoke(name, reflect.ValueOf(t.twin(name)), args)
}

// ask is call for a method.
func (t *trial) ask(receiver any, name string, args ...any) any {
	return t.invoke(name, reflect.ValueOf(receiver).MethodByName(name), args)
}

var places = regexp.MustCompile(` \(registered at .*?\)`)

func (t *trial) invoke(name string, f reflect.Value, args []any) any {
	in := make([]reflect.Value, len(args))
	for i, arg := range args {
		in[i] = as(arg, f.Type().In(i))
	}
	t.note(append([]any{name}, args...)...)
	defer func() {
		if failure := recover(); failure != nil {
			_, isError := failure.(error)
			t.note("panics", isError, places.ReplaceAllString(fmt.Sprint(failure), ""))
		}
	}()
	var out []any
	for _, result := range f.Call(in) {
		out = append(out, result.Interface())
	}
	t.note(out...)
	if len(out) == 0 || out[0] == nil || reflect.ValueOf(out[0]).Kind() == reflect.Pointer && reflect.ValueOf(out[0]).IsNil() {
		return nil
	}
	return out[0]
}

// panicked reports whether the last call did.
func (t *trial) panicked() bool { return strings.HasPrefix(t.notes[len(t.notes)-1], `"panics"`) }

// describe shows all that a program can see of a value, without calling anything that would change it.
func describe(v reflect.Value) string {
	if !v.IsValid() {
		return "nil"
	}
	var parts []string
	switch kind := v.Kind(); {
	case slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Interface, reflect.Map, reflect.Slice, reflect.Func, reflect.Chan}, kind) && v.IsNil():
		return "nil"
	case v.Type().Implements(reflect.TypeFor[error]()):
		return fmt.Sprintf("error %q", v.Interface())
	case kind == reflect.Pointer, kind == reflect.Interface:
		return describe(v.Elem())
	case kind == reflect.Func:
		return "func"
	case kind == reflect.String, v.Type() == reflect.TypeFor[[]byte]():
		return fmt.Sprintf("%q", v)
	case kind == reflect.Struct && v.Type().PkgPath() != "time":
		return describeStruct(v)
	case kind == reflect.Slice:
		for _, element := range v.Seq2() {
			parts = append(parts, describe(element))
		}
	case kind == reflect.Map:
		for key, element := range v.Seq2() {
			parts = append(parts, describe(key)+":"+describe(element))
		}
		slices.Sort(parts)
	default:
		return fmt.Sprint(v)
	}
	return fmt.Sprint(parts)
}

func describeStruct(v reflect.Value) string {
	var parts []string
	for field, value := range v.Fields() {
		if field.Name == "TLS" {
			parts = append(parts, map[bool]string{false: "TLS"}[value.IsNil()])
		} else if field.IsExported() && !value.IsZero() {
			parts = append(parts, field.Name+":"+describe(value))
		}
	}
	return fmt.Sprint(v.Type(), parts)
}

// drain notes each read of a message's body, with or without reaching its end, and then closes it.
func (t *trial) drain(message any) {
	body, _ := get(message, "Body").(io.ReadCloser)
	if body == nil {
		return
	}
	for range pick(t, 0, 2, 200, 200, 200) {
		p := make([]byte, pick(t, 1, 3, 5, 512, 512))
		n, err := body.Read(p)
		if t.note(p[:n], err); err != nil {
			break
		}
	}
	t.note(body.Close(), message)
	t.note(body.Read(make([]byte, 1)))
}

// serve notes a handler's answer.
func (t *trial) serve(handler, request any) {
	w := t.call("httptest.NewRecorder")
	t.ask(handler, "ServeHTTP", w, request)
	t.note(w, fmt.Sprint(get(w, "Body")), request)
}
