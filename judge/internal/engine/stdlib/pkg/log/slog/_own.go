package slog

import (
	"context"
	"log"
	"runtime"
	"strings"
	"time"
)

// attrsOf pairs keys with values, as Logger.Log does.
func attrsOf(args []any) []Attr

// caller returns the program counter of the innermost call outside the libraries.
func caller() uintptr {
	pcs := make([]uintptr, 1)
	runtime.Callers(1, pcs)
	return pcs[0]
}

func (r Record) Source() *Source { return sourceOf(r.PC) }

func sourceOf(pc uintptr) *Source {
	if pc == 0 {
		return nil
	}
	frame, _ := runtime.CallersFrames([]uintptr{pc}).Next()
	return &Source{Function: frame.Function, File: frame.File, Line: frame.Line}
}

type Logger struct{ handler Handler }

func New(h Handler) *Logger {
	if h == nil {
		panic("nil Handler")
	}
	return &Logger{h}
}

func (l *Logger) Handler() Handler { return l.handler }

func (l *Logger) With(args ...any) *Logger {
	if len(args) == 0 {
		return l
	}
	return &Logger{l.handler.WithAttrs(attrsOf(args))}
}

func (l *Logger) WithGroup(name string) *Logger {
	if name == "" {
		return l
	}
	return &Logger{l.handler.WithGroup(name)}
}

func orBackground(ctx context.Context) context.Context {
	if ctx == nil {
		return context.Background()
	}
	return ctx
}

func (l *Logger) Enabled(ctx context.Context, level Level) bool {
	return l.handler.Enabled(orBackground(ctx), level)
}

func (l *Logger) Log(ctx context.Context, level Level, msg string, args ...any) {
	l.LogAttrs(ctx, level, msg, attrsOf(args)...)
}

func (l *Logger) LogAttrs(ctx context.Context, level Level, msg string, attrs ...Attr) {
	if l.Enabled(ctx, level) {
		record := NewRecord(time.Now(), level, msg, caller())
		record.AddAttrs(attrs...)
		l.handler.Handle(orBackground(ctx), record)
	}
}

func (l *Logger) Debug(msg string, args ...any) { l.Log(nil, LevelDebug, msg, args...) }
func (l *Logger) Info(msg string, args ...any)  { l.Log(nil, LevelInfo, msg, args...) }
func (l *Logger) Warn(msg string, args ...any)  { l.Log(nil, LevelWarn, msg, args...) }
func (l *Logger) Error(msg string, args ...any) { l.Log(nil, LevelError, msg, args...) }

func (l *Logger) DebugContext(ctx context.Context, msg string, args ...any) {
	l.Log(ctx, LevelDebug, msg, args...)
}

func (l *Logger) InfoContext(ctx context.Context, msg string, args ...any) {
	l.Log(ctx, LevelInfo, msg, args...)
}

func (l *Logger) WarnContext(ctx context.Context, msg string, args ...any) {
	l.Log(ctx, LevelWarn, msg, args...)
}

func (l *Logger) ErrorContext(ctx context.Context, msg string, args ...any) {
	l.Log(ctx, LevelError, msg, args...)
}

var (
	standard *Logger
	logLevel Level // of the bridge to package log, in either direction
)

func Default() *Logger {
	if standard == nil {
		standard = New(&defaultHandler{newFormat(false, false, nil)})
	}
	return standard
}

func SetDefault(l *Logger) {
	standard = l
	if _, writesToLog := l.handler.(*defaultHandler); !writesToLog {
		log.SetOutput(&handlerWriter{l.handler, &logLevel, log.Flags()&(log.Lshortfile|log.Llongfile) != 0})
		log.SetFlags(0)
	}
}

func SetLogLoggerLevel(level Level) (oldLevel Level) {
	oldLevel, logLevel = logLevel, level
	return oldLevel
}

func NewLogLogger(h Handler, level Level) *log.Logger {
	return log.New(&handlerWriter{h, &level, true}, "", 0)
}

// A handlerWriter makes a record of each line of a log.Logger.
type handlerWriter struct {
	handler    Handler
	level      *Level
	withSource bool
}

func (w *handlerWriter) Write(line []byte) (int, error) {
	if !w.handler.Enabled(context.Background(), *w.level) {
		return 0, nil
	}
	record := NewRecord(time.Now(), *w.level, strings.TrimSuffix(string(line), "\n"), 0)
	if w.withSource {
		record.PC = caller()
	}
	return len(line), w.handler.Handle(context.Background(), record)
}

func With(args ...any) *Logger      { return Default().With(args...) }
func Debug(msg string, args ...any) { Default().Debug(msg, args...) }
func Info(msg string, args ...any)  { Default().Info(msg, args...) }
func Warn(msg string, args ...any)  { Default().Warn(msg, args...) }
func Error(msg string, args ...any) { Default().Error(msg, args...) }

func DebugContext(ctx context.Context, msg string, args ...any) {
	Default().Log(ctx, LevelDebug, msg, args...)
}

func InfoContext(ctx context.Context, msg string, args ...any) {
	Default().Log(ctx, LevelInfo, msg, args...)
}

func WarnContext(ctx context.Context, msg string, args ...any) {
	Default().Log(ctx, LevelWarn, msg, args...)
}

func ErrorContext(ctx context.Context, msg string, args ...any) {
	Default().Log(ctx, LevelError, msg, args...)
}

func Log(ctx context.Context, level Level, msg string, args ...any) {
	Default().Log(ctx, level, msg, args...)
}

func LogAttrs(ctx context.Context, level Level, msg string, attrs ...Attr) {
	Default().LogAttrs(ctx, level, msg, attrs...)
}
