package bind

import (
	"io"
	"reflect"
	"time"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/system"
	"github.com/judge/judge/judge/internal/engine/view"
)

// A Runtime is the engine, as the native code of a package sees it. Its methods
// are for use during a run, and Seed and Args also in Table.Reset and Table.Vars.
type Runtime interface {
	Process
	Scheduler
	Clock
	Values
	Printer
	Tester
}

// A Process is the running program.
type Process interface {
	Seed() uint64
	Args() []string
	// Predates reports whether the main module asks for a version of Go before the given one.
	Predates(goVersion string) bool
	Stdin() io.Reader
	// Stdout and Stderr end the run when the program has printed too much.
	Stdout() io.Writer
	Stderr() io.Writer
	// System holds the files and the environment.
	System() *system.System
	// Variable stores, where into points, what a variable of an offered package holds
	// now. It does nothing, and returns false, if the program never uses the variable.
	Variable(path, name string, into any) bool
	// Charge takes usual steps, or full ones if the call asked for its full cost.
	Charge(usual, full int)
	// Caller returns the innermost line that is not a library's, or 0 for none.
	Caller() (file string, line int)
	// Raise starts a panic. Fatal ends the run, and cannot be recovered from.
	Raise(cause protocol.Cause, value any)
	Fatal(cause protocol.Cause, message string)
	Exit(code int)
}

// A Clock is the program's virtual time.
type Clock interface {
	Now() time.Time
	Sleep(time.Duration)
	// AfterFunc runs f in a hidden goroutine after d, unless the alarm is cancelled first.
	AfterFunc(d time.Duration, f func()) (alarm int)
	CancelAlarm(alarm int)
	NewTimerChan() TimerChan
}

// A TimerChan is, to the program, the channel of a timer: it holds one time, and its len and cap are 0.
type TimerChan interface {
	// Offer sends the present time, unless the channel holds one.
	Offer()
	// Drain takes back the time that the channel holds, and reports whether there was one.
	Drain() bool
}

// Values looks into the program's values, as parameters of type any hold them.
type Values interface {
	// View shows them with their names, fields and methods. The rest are short cuts to it.
	View() *view.Program
	// TypeOf returns nil for nil.
	TypeOf(x any) *view.Type
	// ValueOf returns the contents of x, in a type that has no names or methods.
	// The program panics if x is nil.
	ValueOf(x any) reflect.Value
	// Like undoes ValueOf: it gives v the type that x has.
	Like(x any, v reflect.Value) any
	// Native returns x as compiled code knows it, if its type is native or predeclared.
	Native(x any) (native any, ok bool)
	Proxy(x any) Proxy
	// Assign stores x where pointer points, if its type allows that.
	Assign(pointer, x any) bool
	// Equal is ==, with its panic.
	Equal(x, y any) bool
	// Compare orders the contents of two values of one type.
	Compare(a, b reflect.Value) int
}

// A Printer formats the program's values as fmt does.
type Printer interface {
	Sprint(args ...any) string
	Sprintln(args ...any) string
	Sprintf(format string, args ...any) string
	// Errorf is Sprintf that allows %w, and says which of args had that verb.
	Errorf(format string, args []any) (text string, wrapped []int)
}
