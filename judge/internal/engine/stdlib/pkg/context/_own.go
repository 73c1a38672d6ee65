// No goroutine is interrupted inside this package, but by engineChoice.
package context

import "time"

func engineChoice()
func typeName(x any) string
func isComparable(x any) bool

type Context interface {
	Deadline() (deadline time.Time, ok bool)
	Done() <-chan struct{}
	Err() error
	Value(key any) any
}

var Canceled, DeadlineExceeded error

// describe is how a context's String shows its parent, a key or a value.
func describe(x any) string {
	if text, ok := x.(string); ok {
		return text
	}
	if named, ok := x.(interface{ String() string }); ok {
		return named.String()
	}
	if x == nil {
		return "<nil>"
	}
	return typeName(x)
}

func requireParent(parent Context) {
	if parent == nil {
		panic("cannot create context from nil parent")
	}
}

// An endless context is never done. It has the values of another, if any.
type endless struct {
	name   string
	values Context
}

func Background() Context { return endless{name: "context.Background"} }
func TODO() Context       { return endless{name: "context.TODO"} }

func WithoutCancel(parent Context) Context {
	requireParent(parent)
	return endless{".WithoutCancel", parent}
}

func (endless) Deadline() (time.Time, bool) { return time.Time{}, false }
func (endless) Done() <-chan struct{}       { return nil }
func (endless) Err() error                  { return nil }

func (c endless) Value(key any) any {
	if c.values == nil || key == (nearestScope{}) {
		return nil
	}
	return c.values.Value(key)
}

func (c endless) String() string {
	if c.values == nil {
		return c.name
	}
	return describe(c.values) + c.name
}

// A binding adds one value to a context.
type binding struct {
	Context
	key, value any
}

func WithValue(parent Context, key, val any) Context {
	switch requireParent(parent); {
	case key == nil:
		panic("nil key")
	case !isComparable(key):
		panic("key is not comparable")
	}
	return &binding{parent, key, val}
}

func (b *binding) Value(key any) any {
	if key != b.key {
		return b.Context.Value(key)
	}
	return b.value
}

func (b *binding) String() string {
	return describe(b.Context) + ".WithValue(" + describe(b.key) + ", " + describe(b.value) + ")"
}
