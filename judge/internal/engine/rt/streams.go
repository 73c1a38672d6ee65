package rt

import (
	"fmt"
	"go/version"
	"io"
	"reflect"
	"strconv"
	"strings"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// Seed is that of the run.
func (m *Machine) Seed() uint64 { return m.env.Seed }

// Args are the program's name and its arguments.
func (m *Machine) Args() []string { return m.env.Args }

// Predates reports whether the main module asks for a version of Go before the given one.
func (m *Machine) Predates(goVersion string) bool {
	return m.env.GoVersion != "" && version.Compare(m.env.GoVersion, goVersion) < 0
}

// Stdin is the program's standard input.
func (m *Machine) Stdin() io.Reader {
	if m.env.Stdin == nil {
		return strings.NewReader("")
	}
	return m.env.Stdin
}

// Stdout is the program's standard output.
func (m *Machine) Stdout() io.Writer { return &m.stdout }

// Stderr is the program's standard error.
func (m *Machine) Stderr() io.Writer { return &m.stderr }

// An output stops the run when the program has printed more than its budget allows.
type output struct {
	m *Machine
	w io.Writer
}

func (o *output) Write(b []byte) (int, error) {
	m := o.m
	if room := m.budget.Output - m.printed; m.budget.Output > 0 && len(b) > room {
		m.needChecks()
		_, _ = o.w.Write(b[:room]) // the run ends here either way
		m.stop(&Stop{Reason: OutOfOutput, Cause: protocol.TooMuchOutput, Trace: m.trace()})
	}
	m.printed += len(b)
	m.tracer.notePrinted(b)
	return o.w.Write(b)
}

// Print is the builtin print or println.
func (m *Machine) Print(operands []*layout.Type, line bool) Op {
	return func(in []reflect.Value) []reflect.Value {
		texts := make([]string, len(in))
		for i, v := range in {
			texts[i] = m.builtinText(operands[i], v)
		}
		text := strings.Join(texts, "")
		if line {
			text = strings.Join(texts, " ") + "\n"
		}
		_, _ = m.stderr.Write([]byte(text)) // the builtins report no errors
		return nil
	}
}

func (m *Machine) builtinText(t *layout.Type, v reflect.Value) string {
	switch v = t.Opened(v); t.Kind() {
	case reflect.Float32, reflect.Float64:
		return strconv.FormatFloat(v.Float(), 'g', -1, t.Rep.Bits())
	case reflect.Complex64, reflect.Complex128:
		return strconv.FormatComplex(v.Complex(), 'g', -1, t.Rep.Bits())
	case reflect.Interface:
		return fmt.Sprintf("(%#x,%#[1]x)", asIface(v).T)
	case reflect.Slice:
		return fmt.Sprintf("[%d/%d]%#x", v.Len(), v.Cap(), m.Address(v))
	case reflect.Pointer, reflect.Chan, reflect.Map, reflect.Func:
		return fmt.Sprintf("%#x", m.Address(v))
	}
	return fmt.Sprint(v)
}
