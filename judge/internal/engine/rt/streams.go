package rt

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// The standard streams, by name.
const (
	stdin  = "/dev/stdin"
	stdout = "/dev/stdout"
	stderr = "/dev/stderr"
)

// A File is what a program knows as an os.File.
type File struct {
	m    *Machine
	name string
}

func (f *File) refuse(operation string) error {
	return errors.New(operation + " " + f.name + ": bad file descriptor")
}

func (f *File) Read(b []byte) (int, error) {
	switch {
	case f.name != stdin:
		return 0, f.refuse("read")
	case f.m.env.Stdin == nil:
		return 0, io.EOF
	}
	return f.m.env.Stdin.Read(b)
}

// Write stops the run when the budget for output is spent.
func (f *File) Write(b []byte) (int, error) {
	m := f.m
	w := m.env.Stdout
	switch f.name {
	case stdin:
		return 0, f.refuse("write")
	case stderr:
		w = m.env.Stderr
	}
	if room := m.budget.Output - m.printed; m.budget.Output > 0 && len(b) > room {
		m.needChecks()
		_, _ = w.Write(b[:room]) // the run ends here either way
		m.stop(&Stop{Reason: OutOfOutput, Cause: protocol.TooMuchOutput, Trace: m.trace()})
	}
	m.printed += len(b)
	return w.Write(b)
}

// WriteString is Write.
func (f *File) WriteString(s string) (int, error) { return f.Write([]byte(s)) }

// Name is the stream's path on Unix.
func (f *File) Name() string { return f.name }

// Close does nothing.
func (*File) Close() error { return nil }

// Sync does nothing.
func (*File) Sync() error { return nil }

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
		_, _ = (&File{m, stderr}).WriteString(text) // the builtins report no errors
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
		return fmt.Sprintf("[%d/%d]%#x", v.Len(), v.Cap(), m.address(v))
	case reflect.Pointer, reflect.Chan, reflect.Map, reflect.Func:
		return fmt.Sprintf("%#x", m.address(v))
	}
	return fmt.Sprint(v)
}
