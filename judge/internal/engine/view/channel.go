package view

import (
	"reflect"

	"github.com/judge/judge/judge/internal/engine/layout"
)

// MakeChan is make, with its panic.
func (t *Type) MakeChan(capacity int) Value {
	return Value{t: t, v: t.Program.m.MakeChan(t.Type)(operands(capacity))[0]}
}

// ChanSize returns the len and the cap of a channel.
func (v Value) ChanSize() (length, capacity int) { return v.t.Program.m.ChanSize(v.v) }

// Close is the builtin.
func (v Value) Close() { v.t.Program.m.CloseChan([]reflect.Value{v.rep()}) }

// A Case is one case of a select. It receives, unless Send is valid.
type Case struct{ Chan, Send Value }

// Select is the statement. If it may not wait and no case is ready, chosen is -1.
func (p *Program) Select(cases []Case, wait bool) (chosen int, received Value, ok bool) {
	var in []reflect.Value
	channels, sends := make([]*layout.Type, len(cases)), make([]bool, len(cases))
	for i, c := range cases {
		channels[i], sends[i], in = c.Chan.t.Type, c.Send.IsValid(), append(in, c.Chan.rep())
		if sends[i] {
			in = append(in, c.Send.As(c.Chan.t.Elem()).rep())
		}
	}
	p.Visit(3 * len(cases))
	out := p.m.Communicate(channels, sends, wait)(in)
	chosen, ok, out = int(out[0].Int()), out[1].Bool(), out[2:]
	for i, c := range cases {
		switch {
		case sends[i]:
		case i == chosen:
			received := Value{t: c.Chan.t.Elem(), v: out[0]}
			return chosen, Value{t: received.t, v: received.rep()}, ok
		default:
			out = out[1:]
		}
	}
	return chosen, Value{}, false
}
