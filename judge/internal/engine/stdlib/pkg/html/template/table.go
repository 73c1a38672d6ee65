// Package template offers html/template. Go's own code adds the escaping to a
// template and does it. The offered text/template executes the result.
package template

import (
	"errors"
	"html/template"
	"io"
	"reflect"
	"slices"
	"strings"
	text "text/template"
	"text/template/parse"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	"github.com/judge/judge/judge/internal/engine/stdlib/pkg/encoding/json"
	owntext "github.com/judge/judge/judge/internal/engine/stdlib/pkg/text/template"
	"github.com/judge/judge/judge/internal/engine/view"
)

//bind:all
//bind:omit Template.AddParseTree Template.Tree Error.Node

func table(r bind.Runtime) bind.Table {
	// start is the native call, which adds the escaping before it writes anything.
	execute := func(t *template.Template, w io.Writer, data any, start func(io.Writer) error) error {
		if err := stopEarly(t, start); err != nil {
			return err
		}
		return owntext.Execute(r, underlying(t), w, data, func(function string, v view.Value) any { return escapable(r, function, v) })
	}
	table := owntext.Table(r, "html/template", template.ParseFS)
	table.Funcs["Template.Execute"] = func(t *template.Template, w io.Writer, data any) error {
		return execute(t, w, data, func(w io.Writer) error { return t.Execute(w, nil) })
	}
	table.Funcs["Template.ExecuteTemplate"] = func(t *template.Template, w io.Writer, name string, data any) error {
		return execute(t.Lookup(name), w, data, func(w io.Writer) error { return t.ExecuteTemplate(w, name, nil) })
	}
	return table
}

// underlying returns the text template inside t. Only its set has the versions
// of a template that are made for other contexts, such as an attribute.
func underlying(t *template.Template) *text.Template {
	return (*text.Template)(reflect.ValueOf(t).Elem().FieldByName("text").UnsafePointer())
}

// A brake is a writer that fails with itself.
type brake struct{}

func (b brake) Write([]byte) (int, error) { return 0, b }
func (brake) Error() string               { return "stopped" }

// stopEarly begins t with an empty text, so that a native execution gets no further than that.
func stopEarly(t *template.Template, start func(io.Writer) error) error {
	if t != nil && underlying(t).Tree != nil {
		root := underlying(t).Root
		root.Nodes = slices.Insert(slices.Clip(root.Nodes), 0, parse.Node(&parse.TextNode{NodeType: parse.NodeText}))
		defer func() { root.Nodes = root.Nodes[1:] }()
	}
	if err := start(brake{}); !errors.Is(err, brake{}) {
		return err
	}
	return nil
}

// encoded is a value that has been through json.Marshal.
type encoded struct {
	text []byte
	err  error
}

func (e encoded) MarshalJSON() ([]byte, error) { return e.text, e.err }

// escapable is an Escaping. It calls the program's methods beforehand, because Go's own code would recover from the end of a run.
func escapable(r bind.Runtime, function string, v view.Value) any {
	if !v.IsValid() {
		return nil
	}
	if inner := owntext.Follow(v, func(*view.Type) bool { return false }); inner.Kind() == reflect.String {
		if native, ok := inner.Native(); ok && inner.Type().PkgPath() == "html/template" {
			return native
		}
	}
	if !strings.HasSuffix(function, "jsvalescaper") {
		return r.Sprint(owntext.Follow(v, owntext.DescribesItself).Any())
	}
	marshals := func(t *view.Type) bool { return t.HasMethod("MarshalJSON", view.Marshals) }
	if v = owntext.Follow(v, marshals); !marshals(v.Type()) && v.Type().HasMethod("String", view.Describes) {
		return view.To[string](v.Invoke("String")[0])
	}
	text, err := json.Encode(v, true)
	if err != nil {
		err = errors.New(err.Error())
	}
	return encoded{text, err}
}
