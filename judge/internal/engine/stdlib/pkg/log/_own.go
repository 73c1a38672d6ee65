package log

import (
	"fmt"
	"io"
	"os"
	"sync"
)

const (
	Ldate = 1 << iota
	Ltime
	Lmicroseconds
	Llongfile
	Lshortfile
	LUTC
	Lmsgprefix
	LstdFlags = Ldate | Ltime
)

// entry lays out one line of the log, with the time of the virtual clock.
func entry(prefix string, flags int, message string) []byte

// raise panics as if the caller of the log had.
func raise(value any)

// stderr is what os.Stderr was at the start.
func stderr() *os.File

type Logger struct {
	mu     sync.Mutex // held while out is in use
	out    io.Writer
	prefix string
	flags  int
}

func New(out io.Writer, prefix string, flag int) *Logger {
	return &Logger{out: out, prefix: prefix, flags: flag}
}

var standard *Logger

func Default() *Logger {
	if standard == nil {
		standard = New(stderr(), "", LstdFlags)
	}
	return standard
}

func (l *Logger) Output(calldepth int, s string) error {
	line := entry(l.prefix, l.flags, s)
	l.mu.Lock()
	defer l.mu.Unlock()
	_, err := l.out.Write(line)
	return err
}

func (l *Logger) exit(message string) {
	l.Output(0, message)
	os.Exit(1)
}

func (l *Logger) panic(message string) {
	l.Output(0, message)
	raise(message)
}

func (l *Logger) Flags() int              { return l.flags }
func (l *Logger) Prefix() string          { return l.prefix }
func (l *Logger) Writer() io.Writer       { return l.out }
func (l *Logger) SetFlags(flag int)       { l.flags = flag }
func (l *Logger) SetPrefix(prefix string) { l.prefix = prefix }

func (l *Logger) SetOutput(w io.Writer) {
	l.mu.Lock()
	l.out = w
	l.mu.Unlock()
}

func (l *Logger) Print(v ...any)                 { l.Output(0, fmt.Sprint(v...)) }
func (l *Logger) Printf(format string, v ...any) { l.Output(0, fmt.Sprintf(format, v...)) }
func (l *Logger) Println(v ...any)               { l.Output(0, fmt.Sprintln(v...)) }
func (l *Logger) Fatal(v ...any)                 { l.exit(fmt.Sprint(v...)) }
func (l *Logger) Fatalf(format string, v ...any) { l.exit(fmt.Sprintf(format, v...)) }
func (l *Logger) Fatalln(v ...any)               { l.exit(fmt.Sprintln(v...)) }
func (l *Logger) Panic(v ...any)                 { l.panic(fmt.Sprint(v...)) }
func (l *Logger) Panicf(format string, v ...any) { l.panic(fmt.Sprintf(format, v...)) }
func (l *Logger) Panicln(v ...any)               { l.panic(fmt.Sprintln(v...)) }

func Print(v ...any)                 { Default().Output(0, fmt.Sprint(v...)) }
func Printf(format string, v ...any) { Default().Output(0, fmt.Sprintf(format, v...)) }
func Println(v ...any)               { Default().Output(0, fmt.Sprintln(v...)) }
func Fatal(v ...any)                 { Default().exit(fmt.Sprint(v...)) }
func Fatalf(format string, v ...any) { Default().exit(fmt.Sprintf(format, v...)) }
func Fatalln(v ...any)               { Default().exit(fmt.Sprintln(v...)) }
func Panic(v ...any)                 { Default().panic(fmt.Sprint(v...)) }
func Panicf(format string, v ...any) { Default().panic(fmt.Sprintf(format, v...)) }
func Panicln(v ...any)               { Default().panic(fmt.Sprintln(v...)) }

func Output(calldepth int, s string) error { return Default().Output(calldepth, s) }
func Flags() int                           { return Default().flags }
func Prefix() string                       { return Default().prefix }
func Writer() io.Writer                    { return Default().out }
func SetFlags(flag int)                    { Default().flags = flag }
func SetPrefix(prefix string)              { Default().prefix = prefix }
func SetOutput(w io.Writer)                { Default().SetOutput(w) }
