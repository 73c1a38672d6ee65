// Package template offers text/template. Go's own code parses the templates and
// keeps them. They are executed here, over the view of the program's values.
package template

import (
	"io"
	"text/template"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:all
//bind:omit Template.AddParseTree Template.Tree

func table(r bind.Runtime) bind.Table {
	execute := func(t *template.Template, w io.Writer, data any) error { return Execute(r, t, w, data, nil) }
	table := Table(r, "template", template.ParseFS)
	table.Funcs["Template.Execute"] = execute
	table.Funcs["Template.ExecuteTemplate"] = func(t *template.Template, w io.Writer, name string, data any) error {
		if named := t.Lookup(name); named != nil {
			return execute(named, w, data)
		}
		return t.ExecuteTemplate(io.Discard, name, nil) // for the error
	}
	return table
}
