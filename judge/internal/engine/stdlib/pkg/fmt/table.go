// Package fmt offers fmt, which prints by way of the engine and scans with Go's own code.
package fmt

import (
	"errors"
	"fmt"
	"io"
	"reflect"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	"github.com/judge/judge/judge/internal/engine/stdlib/pkg/os"
	"github.com/judge/judge/judge/internal/engine/view"
)

//bind:all

func table(r bind.Runtime) bind.Table {
	emit := func(w io.Writer, text string) (int, error) {
		r.Charge(len(text)/bind.BytesPerStep, bind.ItemSteps*len(text))
		return w.Write([]byte(text))
	}
	return bind.Table{Funcs: map[string]any{
		"Sprint":   r.Sprint,
		"Sprintln": r.Sprintln,
		"Sprintf":  r.Sprintf,
		"errorf":   r.Errorf,

		"Print":    func(a ...any) (int, error) { return emit(os.Stdout(r), r.Sprint(a...)) },
		"Println":  func(a ...any) (int, error) { return emit(os.Stdout(r), r.Sprintln(a...)) },
		"Printf":   func(format string, a ...any) (int, error) { return emit(os.Stdout(r), r.Sprintf(format, a...)) },
		"Fprint":   func(w io.Writer, a ...any) (int, error) { return emit(w, r.Sprint(a...)) },
		"Fprintln": func(w io.Writer, a ...any) (int, error) { return emit(w, r.Sprintln(a...)) },
		"Fprintf":  func(w io.Writer, format string, a ...any) (int, error) { return emit(w, r.Sprintf(format, a...)) },

		"Scan":    func(a ...any) (int, error) { return fmt.Fscan(os.Stdin(r), targets(r, a)...) },
		"Scanln":  func(a ...any) (int, error) { return fmt.Fscanln(os.Stdin(r), targets(r, a)...) },
		"Scanf":   func(format string, a ...any) (int, error) { return fmt.Fscanf(os.Stdin(r), format, targets(r, a)...) },
		"Sscan":   func(s string, a ...any) (int, error) { return fmt.Sscan(s, targets(r, a)...) },
		"Sscanln": func(s string, a ...any) (int, error) { return fmt.Sscanln(s, targets(r, a)...) },
		"Sscanf":  func(s, format string, a ...any) (int, error) { return fmt.Sscanf(s, format, targets(r, a)...) },
		"Fscan":   func(in io.Reader, a ...any) (int, error) { return fmt.Fscan(in, targets(r, a)...) },
		"Fscanln": func(in io.Reader, a ...any) (int, error) { return fmt.Fscanln(in, targets(r, a)...) },
		"Fscanf": func(in io.Reader, format string, a ...any) (int, error) {
			return fmt.Fscanf(in, format, targets(r, a)...)
		},
	}}
}

// targets turns the operands of a scan into what Go's fmt can store into.
func targets(r bind.Runtime, args []any) []any {
	all := make([]any, len(args))
	for i, x := range args {
		switch native, ok := r.Native(x); {
		case ok:
			all[i] = native
		case r.TypeOf(x).HasMethod("Scan", "func(fmt.ScanState, int32) error"):
			all[i] = scannerProxy{r.Proxy(x)}
		case r.TypeOf(x).Kind() != reflect.Pointer:
			all[i] = refusal("type not a pointer: " + r.TypeOf(x).String())
		case !scannable(r.TypeOf(x).Elem()):
			all[i] = refusal("can't scan type: " + r.TypeOf(x).String())
		default:
			all[i] = r.ValueOf(x).Interface()
		}
	}
	return all
}

func scannable(t *view.Type) bool {
	kind := t.Kind()
	return kind <= reflect.Complex128 || kind == reflect.String || kind == reflect.Slice && t.Elem().Kind() == reflect.Uint8
}

// A refusal stands for an operand that cannot be scanned, whose type Go's fmt could not name.
type refusal string

func (r refusal) Scan(fmt.ScanState, rune) error { return errors.New(string(r)) }
