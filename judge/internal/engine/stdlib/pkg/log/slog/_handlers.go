package slog

import (
	"context"
	"errors"
	"io"
	"log"
	"strings"
	"sync"
	"time"
)

type Handler interface {
	Enabled(context.Context, Level) bool
	Handle(context.Context, Record) error
	WithAttrs(attrs []Attr) Handler
	WithGroup(name string) Handler
}

type HandlerOptions struct {
	AddSource   bool
	Level       Leveler
	ReplaceAttr func(groups []string, a Attr) Attr
}

type format struct{ restOfFormat int }

func newFormat(asJSON, addSource bool, replace func([]string, Attr) Attr) *format
func withAttrs(f *format, attrs []Attr) *format
func withGroup(f *format, name string) *format
func line(f *format, r Record, source *Source) []byte

// An output is shared by a handler and those that are made from it.
type output struct {
	mu      sync.Mutex // held while w is in use
	w       io.Writer
	options HandlerOptions
}

func newOutput(w io.Writer, options *HandlerOptions, asJSON bool) (*output, *format) {
	out := &output{w: w}
	if options != nil {
		out.options = *options
	}
	return out, newFormat(asJSON, out.options.AddSource, out.options.ReplaceAttr)
}

func (o *output) enabled(level Level) bool {
	if o.options.Level == nil {
		return level >= LevelInfo
	}
	return level >= o.options.Level.Level()
}

func (o *output) write(f *format, r Record) error {
	var source *Source
	if o.options.AddSource {
		source = sourceOf(r.PC)
	}
	text := line(f, r, source)
	o.mu.Lock()
	defer o.mu.Unlock()
	_, err := o.w.Write(text)
	return err
}

type TextHandler struct {
	out    *output
	format *format
}

func NewTextHandler(w io.Writer, opts *HandlerOptions) *TextHandler {
	out, format := newOutput(w, opts, false)
	return &TextHandler{out, format}
}

func (h *TextHandler) Enabled(_ context.Context, level Level) bool { return h.out.enabled(level) }
func (h *TextHandler) Handle(_ context.Context, r Record) error    { return h.out.write(h.format, r) }

func (h *TextHandler) WithAttrs(attrs []Attr) Handler {
	return &TextHandler{h.out, withAttrs(h.format, attrs)}
}
func (h *TextHandler) WithGroup(name string) Handler {
	return &TextHandler{h.out, withGroup(h.format, name)}
}

type JSONHandler struct {
	out    *output
	format *format
}

func NewJSONHandler(w io.Writer, opts *HandlerOptions) *JSONHandler {
	out, format := newOutput(w, opts, true)
	return &JSONHandler{out, format}
}

func (h *JSONHandler) Enabled(_ context.Context, level Level) bool { return h.out.enabled(level) }
func (h *JSONHandler) Handle(_ context.Context, r Record) error    { return h.out.write(h.format, r) }

func (h *JSONHandler) WithAttrs(attrs []Attr) Handler {
	return &JSONHandler{h.out, withAttrs(h.format, attrs)}
}
func (h *JSONHandler) WithGroup(name string) Handler {
	return &JSONHandler{h.out, withGroup(h.format, name)}
}

// The defaultHandler writes to package log, with the attributes as a TextHandler has them.
type defaultHandler struct{ format *format }

func (*defaultHandler) Enabled(_ context.Context, level Level) bool { return level >= logLevel }

func (h *defaultHandler) WithAttrs(attrs []Attr) Handler {
	return &defaultHandler{withAttrs(h.format, attrs)}
}
func (h *defaultHandler) WithGroup(name string) Handler {
	return &defaultHandler{withGroup(h.format, name)}
}

func (h *defaultHandler) Handle(_ context.Context, r Record) error {
	start := r.Level.String() + " " + r.Message
	r.Time, r.Level, r.Message = time.Time{}, LevelInfo, "m"
	return log.Output(0, start+strings.TrimPrefix(string(line(h.format, r, nil)), "level=INFO msg=m"))
}

var DiscardHandler Handler = discardHandler{}

type discardHandler struct{}

func (discardHandler) Enabled(context.Context, Level) bool  { return false }
func (discardHandler) Handle(context.Context, Record) error { return nil }
func (h discardHandler) WithAttrs([]Attr) Handler           { return h }
func (h discardHandler) WithGroup(string) Handler           { return h }

type MultiHandler struct{ handlers []Handler }

func NewMultiHandler(handlers ...Handler) *MultiHandler {
	return &MultiHandler{append([]Handler(nil), handlers...)}
}

func (h *MultiHandler) Enabled(ctx context.Context, l Level) bool {
	enabled := false
	for _, handler := range h.handlers {
		enabled = enabled || handler.Enabled(ctx, l)
	}
	return enabled
}

func (h *MultiHandler) Handle(ctx context.Context, r Record) error {
	var failures []error
	for _, handler := range h.handlers {
		if handler.Enabled(ctx, r.Level) {
			failures = append(failures, handler.Handle(ctx, r.Clone()))
		}
	}
	return errors.Join(failures...)
}

func (h *MultiHandler) WithAttrs(attrs []Attr) Handler {
	return h.derive(func(handler Handler) Handler { return handler.WithAttrs(attrs) })
}

func (h *MultiHandler) WithGroup(name string) Handler {
	return h.derive(func(handler Handler) Handler { return handler.WithGroup(name) })
}

func (h *MultiHandler) derive(change func(Handler) Handler) Handler {
	derived := NewMultiHandler(h.handlers...)
	for i, handler := range h.handlers {
		derived.handlers[i] = change(handler)
	}
	return derived
}
