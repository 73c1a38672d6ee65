package outline

import (
	"slices"
	"strings"
)

// Completed gives a body to each function of source that has none, moving no line.
func Completed(source string) string {
	f, err := parse(source)
	if err != nil {
		return source
	}
	shift := len(f.text) - len(source) // by the package clause
	for _, fn := range slices.Backward(f.funcs()) {
		if fn.Body == nil {
			at := int(fn.End()-f.base) - shift
			source = source[:at] + " { panic(0) }" + source[at:]
		}
	}
	return source
}

// Emptied returns the types, constants and signatures of source, with bodies
// that do nothing. It compiles even where a body of source does not.
func Emptied(source string) string {
	f, err := parse(source)
	if err != nil {
		return source
	}
	parts := texts(f.declarations())
	for _, fn := range f.funcs() {
		parts = append(parts, stub(f.between(fn.Pos(), fn.Type.End())))
	}
	text := strings.Join(parts, "\n")
	return importsFor(text, []*file{f}) + text
}

// WithoutGiven returns source without its copies of the given declarations, so
// that it compiles beside them.
func (o Outline) WithoutGiven(source string) string {
	f, err := parse(source)
	if err != nil {
		return source
	}
	names := o.GivenNames()
	for _, decl := range f.declarations() {
		if slices.Contains(names, decl.names[0]) {
			source = strings.Replace(source, decl.text, "", 1)
		}
	}
	return source
}

// GivenNames returns the names of the given types and constants.
func (o Outline) GivenNames() (names []string) {
	given, _ := parse(o.Given) // it was cut from Go that parses
	for _, decl := range given.declarations() {
		names = append(names, decl.names...)
	}
	return names
}
