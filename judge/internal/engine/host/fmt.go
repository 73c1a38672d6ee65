package host

import (
	"reflect"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/layout"
)

// Format is fmt.Sprint of one value.
func (b *Bridge) Format(x layout.Iface) string {
	p := printer{Bridge: b}
	p.operand(b.view.Of(x), plainly)
	return string(p.text)
}

func (r runtime) Sprint(args ...any) string {
	p := printer{Bridge: r.b}
	space := false
	for _, arg := range args {
		x := r.b.view.Of(arg)
		isString := x.Kind() == reflect.String
		if space && !isString {
			p.write(" ")
		}
		p.operand(x, plainly)
		space = !isString
	}
	return string(p.text)
}

func (r runtime) Sprintln(args ...any) string {
	p := printer{Bridge: r.b}
	for i, arg := range args {
		if i > 0 {
			p.write(" ")
		}
		p.operand(r.b.view.Of(arg), plainly)
	}
	return string(p.text) + "\n"
}

func (r runtime) Sprintf(format string, args ...any) string {
	f := formatter{printer: printer{Bridge: r.b}, rest: format, args: args}
	f.run()
	return string(f.text)
}

func (r runtime) Errorf(format string, args []any) (string, []int) {
	f := formatter{printer: printer{Bridge: r.b, wraps: true}, rest: format, args: args}
	f.run()
	slices.Sort(f.wrapped)
	return string(f.text), f.wrapped
}

// A directive is one % of a format, with its stars and indexes resolved.
type directive struct {
	flags string // flags, width and precision, as they would be written
	verb  rune
}

var plainly = directive{verb: 'v'}

func (d directive) String() string            { return "%" + d.flags + string(d.verb) }
func (d directive) with(verb rune) directive  { return directive{d.flags, verb} }
func (d directive) goSyntax() bool            { return d.verb == 'v' && strings.Contains(d.flags, "#") }
func (d directive) namesFields() bool         { return d.verb == 'v' && strings.ContainsAny(d.flags, "+#") }
func (d directive) isOneOf(verbs string) bool { return strings.ContainsRune(verbs, d.verb) }
