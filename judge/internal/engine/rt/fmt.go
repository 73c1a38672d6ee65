package rt

import (
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/layout"
)

// fmtIntrinsic returns a function of package fmt. The variants of each are all
// made from one core: printing from the one that returns a string, and scanning
// from the one that takes a reader.
func (m *Machine) fmtIntrinsic(name string) any {
	type args = []layout.Iface
	out, in := &File{m, stdout}, &File{m, stdin}
	switch name {
	case "fmt.Sprint":
		return m.sprint
	case "fmt.Sprintln":
		return m.sprintln
	case "fmt.Sprintf":
		return m.sprintf
	case "fmt.Print":
		return func(a args) (int, error) { return m.emit(out, m.sprint(a)) }
	case "fmt.Println":
		return func(a args) (int, error) { return m.emit(out, m.sprintln(a)) }
	case "fmt.Printf":
		return func(format string, a args) (int, error) { return m.emit(out, m.sprintf(format, a)) }
	case "fmt.Fprint":
		return func(w io.Writer, a args) (int, error) { return m.emit(w, m.sprint(a)) }
	case "fmt.Fprintln":
		return func(w io.Writer, a args) (int, error) { return m.emit(w, m.sprintln(a)) }
	case "fmt.Fprintf":
		return func(w io.Writer, format string, a args) (int, error) { return m.emit(w, m.sprintf(format, a)) }
	case "fmt.errorf":
		return m.errorf
	case "fmt.Scan":
		return func(a args) (int, error) { return fmt.Fscan(in, m.targets(a)...) }
	case "fmt.Scanln":
		return func(a args) (int, error) { return fmt.Fscanln(in, m.targets(a)...) }
	case "fmt.Scanf":
		return func(format string, a args) (int, error) { return fmt.Fscanf(in, format, m.targets(a)...) }
	case "fmt.Sscan":
		return func(s string, a args) (int, error) { return fmt.Sscan(s, m.targets(a)...) }
	case "fmt.Sscanln":
		return func(s string, a args) (int, error) { return fmt.Sscanln(s, m.targets(a)...) }
	case "fmt.Sscanf":
		return func(s, format string, a args) (int, error) { return fmt.Sscanf(s, format, m.targets(a)...) }
	case "fmt.Fscan":
		return func(r io.Reader, a args) (int, error) { return fmt.Fscan(r, m.targets(a)...) }
	case "fmt.Fscanln":
		return func(r io.Reader, a args) (int, error) { return fmt.Fscanln(r, m.targets(a)...) }
	case "fmt.Fscanf":
		return func(r io.Reader, format string, a args) (int, error) { return fmt.Fscanf(r, format, m.targets(a)...) }
	}
	return nil
}

func (m *Machine) emit(w io.Writer, text string) (int, error) {
	m.charge(len(text) / textPerStep)
	return w.Write([]byte(text))
}

// targets turns the operands of a scan into what the host's fmt can store into.
func (m *Machine) targets(args []layout.Iface) []any {
	all := make([]any, len(args))
	for i, x := range args {
		switch t := m.Types.ByID(x.T); {
		case t == nil:
		case t.Host != nil:
			all[i] = m.native(t, reflect.ValueOf(x.V)).Interface()
		case t.Signature("Scan") == "func(fmt.ScanState, int32) error":
			all[i] = scannerProxy{proxy{m, x}}
		default:
			all[i] = x.V
		}
	}
	return all
}

func (m *Machine) sprint(args []layout.Iface) string {
	isString := func(x layout.Iface) bool { return x.T != 0 && m.Types.ByID(x.T).Kind() == reflect.String }
	p := printer{m: m}
	for i, x := range args {
		if i > 0 && !isString(x) && !isString(args[i-1]) {
			p.write(" ")
		}
		p.operand(x, plainly)
	}
	return string(p.text)
}

func (m *Machine) sprintln(args []layout.Iface) string {
	p := printer{m: m}
	for i, x := range args {
		if i > 0 {
			p.write(" ")
		}
		p.operand(x, plainly)
	}
	return string(p.text) + "\n"
}

func (m *Machine) sprintf(format string, args []layout.Iface) string {
	f := formatter{printer: printer{m: m}, rest: format, args: args}
	f.run()
	return string(f.text)
}

func (m *Machine) errorf(format string, args []layout.Iface) (string, []int) {
	f := formatter{printer: printer{m: m, wraps: true}, rest: format, args: args}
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
