package template

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"reflect"
	"slices"
	"text/template"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	"github.com/judge/judge/judge/internal/engine/stdlib/pkg/os"
	"github.com/judge/judge/judge/internal/engine/stdlib/pkg/path/filepath"
	"github.com/judge/judge/judge/internal/engine/view"
)

// A Native is a pointer to the Template of text/template or of html/template.
type Native[T any] interface {
	Funcs(template.FuncMap) T
	ParseFS(fs.FS, ...string) (T, error)
}

// Table returns the entries that the two packages have in common. Errors begin with prefix.
func Table[T Native[T]](r bind.Runtime, prefix string, parseFS func(fs.FS, ...string) (T, error)) bind.Table {
	named := namedFiles{os.Disk{Runtime: r}}
	matched := matchedFiles{named, prefix}
	escaper := func(escape func(string) string) any {
		return func(args ...any) string { return escape(joined(r, valuesOf(r, args))) }
	}
	reaches := map[string]bind.Reach{}
	for _, name := range []string{"New", "Parse", "ParseFS", "ParseFiles", "ParseGlob"} {
		reaches[name] = bind.AllMethods
	}
	return bind.Table{Reaches: reaches, Funcs: map[string]any{
		"ParseFiles":          func(names ...string) (T, error) { return parseFS(named, names...) },
		"ParseGlob":           func(pattern string) (T, error) { return parseFS(matched, pattern) },
		"Template.ParseFiles": func(t T, names ...string) (T, error) { return t.ParseFS(named, names...) },
		"Template.ParseGlob":  func(t T, pattern string) (T, error) { return t.ParseFS(matched, pattern) },
		"Template.Funcs":      func(t T, funcs template.FuncMap) T { return t.Funcs(standIns(r, funcs)) },

		"HTMLEscaper":     escaper(template.HTMLEscapeString),
		"JSEscaper":       escaper(template.JSEscapeString),
		"URLQueryEscaper": escaper(url.QueryEscape),
		"IsTrue":          func(x any) (truth, ok bool) { return isTrue(r.View().Of(x)), true },
	}}
}

func valuesOf(r bind.Runtime, args []any) (all []view.Value) {
	for _, x := range args {
		all = append(all, r.View().Of(x))
	}
	return all
}

// standIns gives Go's own code, for each of the program's functions, one that returns it.
func standIns(r bind.Runtime, funcs template.FuncMap) template.FuncMap {
	all := template.FuncMap{}
	for _, name := range slices.Sorted(maps.Keys(funcs)) {
		f := r.View().Of(funcs[name])
		if f.Kind() != reflect.Func {
			panic("value for " + name + " not a function")
		}
		if err := checkResults(name, f.Type().Func()); err != nil {
			panic(err)
		}
		all[name] = func() view.Value { return f }
	}
	return all
}

// namedFiles lets ParseFS do the work of ParseFiles, on the files in memory.
type namedFiles struct{ disk os.Disk }

func (namedFiles) Open(string) (fs.File, error)           { return nil, errors.ErrUnsupported }
func (namedFiles) Glob(name string) ([]string, error)     { return []string{name}, nil }
func (f namedFiles) ReadFile(name string) ([]byte, error) { return f.disk.ReadFile(name) }

// matchedFiles does the same for ParseGlob.
type matchedFiles struct {
	namedFiles
	prefix string
}

func (f matchedFiles) Glob(pattern string) ([]string, error) {
	names, err := filepath.Glob(f.disk, pattern)
	if err == nil && names == nil {
		err = fmt.Errorf("%s: pattern matches no files: %#q", f.prefix, pattern)
	}
	return names, err
}
