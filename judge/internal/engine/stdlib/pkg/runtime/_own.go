package runtime

const (
	GOOS     = "linux"
	GOARCH   = "amd64"
	Compiler = "gc"
)

func Version() string { return "go1.26" }
func NumCPU() int     { return 4 }

func GOMAXPROCS(n int) int
func NumGoroutine() int
func Gosched()
func Goexit()

// Go promises nothing of these that a program could rely on here.
func GC()                                 {}
func KeepAlive(x any)                     {}
func SetFinalizer(obj any, finalizer any) {}
func LockOSThread()                       {}
func UnlockOSThread()                     {}

type Error interface {
	error
	RuntimeError()
}

// Callers leaves out the calls of libraries, but for its own.
func Callers(skip int, pc []uintptr) int
func Stack(buf []byte, all bool) int

// place returns an empty function for what is no program counter.
func place(pc uintptr) (function, file string, line int)

func Caller(skip int) (pc uintptr, file string, line int, ok bool) {
	pcs := make([]uintptr, 1)
	if Callers(skip+1, pcs) == 0 {
		return 0, "", 0, false
	}
	_, file, line = place(pcs[0])
	return pcs[0], file, line, true
}

type Func struct{ name string }

func FuncForPC(pc uintptr) *Func {
	if name, _, _ := place(pc); name != "" {
		return &Func{name}
	}
	return nil
}

func (f *Func) Name() string {
	if f == nil {
		return ""
	}
	return f.name
}

// Entry is the same for all functions, since the counters are made up.
func (f *Func) Entry() uintptr { return 0x401000 }

func (f *Func) FileLine(pc uintptr) (file string, line int) {
	_, file, line = place(pc)
	return file, line
}

type Frame struct {
	PC       uintptr
	Func     *Func
	Function string
	File     string
	Line     int
	Entry    uintptr
}

type Frames struct{ rest []uintptr }

func CallersFrames(callers []uintptr) *Frames { return &Frames{callers} }

func (f *Frames) Next() (frame Frame, more bool) {
	for frame.Func == nil && len(f.rest) > 0 {
		frame.PC, f.rest = f.rest[0], f.rest[1:]
		frame.Func = FuncForPC(frame.PC)
		frame.Function, frame.File, frame.Line = place(frame.PC)
	}
	return frame, len(f.rest) > 0
}
