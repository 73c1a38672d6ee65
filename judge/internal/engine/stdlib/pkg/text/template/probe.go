package template

import (
	"io"
	"strings"
	"text/template"
	"text/template/parse"

	"github.com/judge/judge/judge/internal/engine/view"
)

// A set of templates does not give out its functions or its options. So it is
// asked to run a small template that uses them, which never joins the set.

func (x *execution) probe(text string, w io.Writer, data any) error {
	t := x.probes[text]
	if t == nil {
		t = x.set.New("")
		t.Tree = parse.New("")
		t.Mode = parse.SkipFuncCheck
		if _, err := t.Tree.Parse(text, "", "", map[string]*parse.Tree{}); err != nil {
			return err
		}
		x.probes[text] = t
	}
	return t.Execute(w, data)
}

// A catcher takes a function from its stand-in.
type catcher struct{ function view.Value }

func (c *catcher) Take(function view.Value) bool {
	c.function = function
	return true
}

// function returns one of the program's, or an invalid value.
func (x *execution) function(name string) view.Value {
	if _, known := x.functions[name]; !known {
		var c catcher
		_ = x.probe("{{.Take ("+name+")}}", io.Discard, &c) // which fails for any other function
		x.functions[name] = c.function
	}
	return x.functions[name]
}

// callNative calls a function that Go's own code has added to the set.
func (x *execution) callNative(name string, arg any) (string, error) {
	var result strings.Builder
	err := x.probe("{{"+name+" .}}", &result, arg)
	return result.String(), err
}

// missingKey says what the option of that name asks for.
func (x *execution) missingKey() (zero, fail bool) {
	var result strings.Builder
	err := x.probe("{{.absent}}", &result, map[string]int{})
	return result.String() == "0", err != nil
}

func isUndefined(t *template.Template) bool { return t == nil || t.Tree == nil || t.Root == nil }
