package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"log/slog"
	"os"
	"path"
	"strings"
	"sync"
	"time"
)

type User struct {
	Name     string `json:"name"`
	Password Secret `json:"-"`
	age      int
}

type Secret string

func (Secret) LogValue() slog.Value {
	return slog.GroupValue(slog.Bool("hidden", true), slog.Any("by", ID(1)))
}

type ID int

func (id ID) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "id %d", int(id)), nil }

type Failure struct{ code int }

func (f *Failure) Error() string { return fmt.Sprint("code ", f.code) }

type key struct{}

// A tagger adds an attribute from the context.
type tagger struct{ slog.Handler }

func (t tagger) Handle(ctx context.Context, r slog.Record) error {
	r.Add("request", ctx.Value(key{}))
	for a := range r.Attrs {
		fmt.Printf("%v %v %T %v; ", a, a.Value.Kind(), a.Value.Any(), a.Value.Resolve())
	}
	return t.Handler.Handle(ctx, r)
}

// A slowWriter lets other goroutines run in the middle of a write.
type slowWriter struct{ lines int }

func (w *slowWriter) Write(b []byte) (int, error) {
	time.Sleep(time.Millisecond)
	w.lines++
	return len(b), nil
}

func main() {
	var level slog.LevelVar
	options := &slog.HandlerOptions{Level: &level, AddSource: true, ReplaceAttr: func(groups []string, a slog.Attr) slog.Attr {
		switch v := a.Value.Any().(type) {
		case *slog.Source:
			return slog.String(a.Key, fmt.Sprint(path.Base(v.File), ":", v.Line, " ", v.Function))
		case time.Time:
			return slog.Attr{}
		case User:
			a.Key = strings.Join(append(groups, v.Name), "/")
		}
		return a
	}}
	for _, h := range []slog.Handler{slog.NewTextHandler(os.Stdout, options), slog.NewJSONHandler(os.Stdout, options)} {
		level.Set(slog.LevelInfo)
		logger := slog.New(h).With("app", "a b", "s", Secret("x"))
		logger.Debug("unseen")
		level.Set(slog.LevelDebug)
		logger.WithGroup("g").Debug("seen", "user", User{"<ann>", "pw", 3}, "id", ID(2), "took", time.Second, slog.Group("h", "n", 1.5))
		logger.Error("failed", "err", fmt.Errorf("at: %w", &Failure{4}), "plain", errors.New("e"), "nil", (*Failure)(nil), "none", nil)
		logger.Warn("odd", "list", []any{1, ID(3)}, "map", map[string]int{"a": 1}, "bytes", []byte("b"), "c", complex(1, 2), "month", time.May, 7, "last")
		slog.New(tagger{h}).InfoContext(context.WithValue(context.Background(), key{}, ID(9)), "tagged", "s", Secret("y"), "n", uint8(1))
		slog.NewLogLogger(h, slog.LevelWarn).Println("from log")
	}
	fmt.Println(slog.AnyValue(ID(1)).Equal(slog.AnyValue(ID(1))), slog.Any("a", ID(1)).Equal(slog.Any("a", ID(2))), slog.LevelWarn+1)

	log.SetOutput(os.Stdout)
	log.SetFlags(log.Lshortfile)
	slog.With("level", 1).Info("by default", "user", &User{Name: "bo"})
	slog.Debug("unseen")
	slog.SetDefault(slog.New(slog.NewJSONHandler(os.Stdout, options)))
	log.Printf("bridged %d", 1)

	var w slowWriter
	var wg sync.WaitGroup
	shared := slog.New(slog.NewTextHandler(&w, nil))
	for i := range 3 {
		wg.Go(func() { shared.With("i", i).Info("turn") })
	}
	wg.Wait()
	fmt.Println(w.lines)
}
