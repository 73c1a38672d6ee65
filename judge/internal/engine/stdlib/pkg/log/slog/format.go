package slog

import (
	"context"
	"encoding/json"
	"log/slog"
	"slices"

	ownjson "github.com/judge/judge/judge/internal/engine/stdlib/pkg/encoding/json"
	"github.com/judge/judge/judge/internal/engine/view"
)

// A sink is shared by a format and those that are made from it.
type sink struct {
	values
	json    bool
	replace func([]string, slog.Attr) slog.Attr // the program's, or nil
	source  *slog.Source                        // of the record under way
	written []byte
}

func (s *sink) Write(line []byte) (int, error) {
	s.written = slices.Clone(line)
	return len(line), nil
}

func (v values) newFormat(asJSON, addSource bool, replace func([]string, slog.Attr) slog.Attr) *format {
	s := &sink{values: v, json: asJSON, replace: replace}
	options := &slog.HandlerOptions{AddSource: addSource, ReplaceAttr: s.prepare}
	if asJSON {
		return &format{slog.NewJSONHandler(s, options), s}
	}
	return &format{slog.NewTextHandler(s, options), s}
}

func (f *format) withAttrs(attrs []slog.Attr) *format {
	return &format{f.native.WithAttrs(f.resolveAll(attrs)), f.sink}
}

func (f *format) withGroup(name string) *format { return &format{f.native.WithGroup(name), f.sink} }

// line takes the source apart from the record, whose counter means nothing to the host.
func (f *format) line(record slog.Record, source *slog.Source) []byte {
	plain := slog.NewRecord(record.Time, record.Level, record.Message, 0)
	plain.AddAttrs(f.resolveAll(slices.Collect(record.Attrs))...)
	f.source = source
	_ = f.native.Handle(context.Background(), plain) // a sink cannot fail
	return f.written
}

// prepare is the native handler's ReplaceAttr. It calls the program's, and leaves none of the program's values.
func (s *sink) prepare(groups []string, a slog.Attr) slog.Attr {
	source := s.source
	if blank, ok := a.Value.Any().(*slog.Source); ok && source != nil && blank != nil && *blank == (slog.Source{}) {
		a.Value = slog.AnyValue(source)
	}
	if s.replace != nil {
		s.r.View().Calling(func() { a = s.replace(slices.Clone(groups), a) })
		a = s.resolveAll([]slog.Attr{a})[0]
	}
	if x, ok := a.Value.Any().(held); ok {
		a.Value = s.render(s.r.View().Of(x))
	}
	s.source = source // another goroutine may have logged meanwhile
	return a
}

func (s *sink) render(x view.Value) (value slog.Value) {
	var err error
	thrown := s.r.View().Catch(func() {
		if s.json {
			value, err = asJSON(x)
		} else {
			value, err = s.asText(x)
		}
	})
	switch {
	case thrown.IsValid() && x.IsNil():
		return slog.StringValue("<nil>")
	case thrown.IsValid():
		return slog.StringValue("!PANIC: " + s.r.Sprint(thrown.Any()))
	case err != nil:
		return slog.StringValue("!ERROR:" + err.Error())
	}
	return value
}

func asJSON(x view.Value) (slog.Value, error) {
	if t := x.Type(); t.HasMethod("Error", view.Describes) && !t.HasMethod("MarshalJSON", view.Marshals) {
		return slog.StringValue(view.To[string](x.Invoke("Error")[0])), nil
	}
	text, err := ownjson.Encode(x, false)
	return slog.AnyValue(json.RawMessage(text)), err
}
