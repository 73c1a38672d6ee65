package fmt

import (
	"errors"
	"io"
)

func Print(a ...any) (n int, err error)
func Printf(format string, a ...any) (n int, err error)
func Println(a ...any) (n int, err error)
func Sprint(a ...any) string
func Sprintf(format string, a ...any) string
func Sprintln(a ...any) string
func Fprint(w io.Writer, a ...any) (n int, err error)
func Fprintf(w io.Writer, format string, a ...any) (n int, err error)
func Fprintln(w io.Writer, a ...any) (n int, err error)

func Append(b []byte, a ...any) []byte                 { return append(b, Sprint(a...)...) }
func Appendf(b []byte, format string, a ...any) []byte { return append(b, Sprintf(format, a...)...) }
func Appendln(b []byte, a ...any) []byte               { return append(b, Sprintln(a...)...) }

func Scan(a ...any) (n int, err error)
func Scanf(format string, a ...any) (n int, err error)
func Scanln(a ...any) (n int, err error)
func Sscan(str string, a ...any) (n int, err error)
func Sscanf(str string, format string, a ...any) (n int, err error)
func Sscanln(str string, a ...any) (n int, err error)
func Fscan(r io.Reader, a ...any) (n int, err error)
func Fscanf(r io.Reader, format string, a ...any) (n int, err error)
func Fscanln(r io.Reader, a ...any) (n int, err error)

// errorf also says which operands had the verb %w.
func errorf(format string, a []any) (text string, wrapped []int)

func Errorf(format string, a ...any) error {
	text, wrapped := errorf(format, a)
	if len(wrapped) == 0 {
		return errors.New(text)
	}
	if len(wrapped) == 1 {
		cause, _ := a[wrapped[0]].(error)
		return &wrapError{text, cause}
	}
	several := &wrapErrors{msg: text}
	for n, i := range wrapped {
		if cause, ok := a[i].(error); ok && (n == 0 || wrapped[n-1] != i) {
			several.errs = append(several.errs, cause)
		}
	}
	return several
}

type wrapError struct {
	msg string
	err error
}

func (w *wrapError) Error() string { return w.msg }
func (w *wrapError) Unwrap() error { return w.err }

type wrapErrors struct {
	msg  string
	errs []error
}

func (w *wrapErrors) Error() string   { return w.msg }
func (w *wrapErrors) Unwrap() []error { return w.errs }
