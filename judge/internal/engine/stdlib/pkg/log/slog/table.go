// Package slog offers log/slog. Its values, records and formats are Go's own. Its loggers
// and handlers are interpreted, because they take contexts, hold locks and read the clock.
package slog

import (
	"log/slog"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:only *Key Attr Kind* Level LevelDebug LevelInfo LevelWarn LevelError LevelVar Leveler LogValuer Record NewRecord Source
//bind:only Value *Value Any Bool Duration Float64 Group GroupAttrs Int Int64 String Time Uint64
//bind:calls LogValue MarshalJSON MarshalText IsZero

// A format turns records into lines, by way of one of Go's own handlers. _own.go declares it too.
type format struct {
	native slog.Handler
	*sink
}

func table(r bind.Runtime) bind.Table {
	v := values{r}
	return bind.Table{
		Funcs: map[string]any{
			"AnyValue":      v.of,
			"Any":           func(key string, x any) slog.Attr { return slog.Attr{Key: key, Value: v.of(x)} },
			"Group":         func(key string, args ...any) slog.Attr { return slog.GroupAttrs(key, v.attrs(args)...) },
			"Record.Add":    func(record *slog.Record, args ...any) { record.Add(v.arguments(args)...) },
			"Value.Resolve": v.resolve,
			"Value.String":  v.describe,
			"Attr.String":   func(a slog.Attr) string { return a.Key + "=" + v.describe(a.Value) },

			"attrsOf":   v.attrs,
			"newFormat": v.newFormat,
			"withAttrs": (*format).withAttrs,
			"withGroup": (*format).withGroup,
			"line":      (*format).line,
		},
		Reaches: map[string]bind.Reach{"newFormat": bind.Parts},
	}
}
