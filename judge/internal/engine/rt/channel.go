package rt

import (
	"container/list"
	"reflect"
	"slices"
	"unsafe"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A Chan is a channel of any type.
type Chan struct {
	buffer             []reflect.Value
	capacity           int
	timer              *Machine // set if it is a timer's, whose buffer the program cannot see
	bubble             *bubble  // in which it was made, or nil
	closed             bool
	received           int       // from the buffer, while the program is watched
	senders, receivers list.List // of *offer
}

// An offer is one case of a select. A plain send or receive is a select of one.
type offer struct {
	channel *Chan
	send    bool
	value   reflect.Value // to be sent, or as received
	ok      bool          // false if the channel turned out to be closed

	selection *selection
	queued    *list.Element
}

// A selection is a goroutine that waits for one of its offers to be taken.
type selection struct {
	goroutine *goroutine
	offers    []offer
	taken     *offer
}

func asChan(v reflect.Value) *Chan { return (*Chan)(v.UnsafePointer()) }

func (o *offer) queue() *list.List {
	if o.send {
		return &o.channel.senders
	}
	return &o.channel.receivers
}

// take accepts the oldest offer of a queue, and wakes the goroutine that made it.
func (m *Machine) take(queue *list.List, ok bool) *offer {
	o := queue.Front().Value.(*offer)
	for _, other := range o.selection.offers {
		if other.queued != nil {
			other.queue().Remove(other.queued)
		}
	}
	o.ok, o.selection.taken = ok, o
	m.wake(o.selection.goroutine)
	return o
}

// isReady reports whether an offer needs no waiting.
func (o *offer) isReady() bool {
	switch c := o.channel; {
	case c == nil:
		return false
	case o.send:
		return c.closed || c.receivers.Len() > 0 || len(c.buffer) < c.capacity
	default:
		return c.closed || c.senders.Len() > 0 || len(c.buffer) > 0
	}
}

func (o *offer) operation() protocol.Operation {
	switch {
	case o.channel == nil:
		return protocol.NilChannelUse
	case o.send:
		return protocol.Send
	}
	return protocol.Receive
}

// complete carries out an offer that is ready.
func (m *Machine) complete(o *offer) {
	m.orderOffer(o)
	switch c := o.channel; {
	case o.send && c.closed:
		return
	case o.send && c.receivers.Len() > 0:
		m.take(&c.receivers, true).value = o.value
	case o.send:
		c.buffer = append(c.buffer, o.value)
	case c.senders.Len() > 0:
		c.buffer = append(c.buffer, m.take(&c.senders, true).value)
		fallthrough
	case len(c.buffer) > 0:
		o.value, c.buffer = c.buffer[0], c.buffer[1:]
	default: // closed and empty
		return
	}
	o.ok = true
}

// choose completes one of the offers and returns its index, or -1 if none is
// ready and it may not wait.
func (m *Machine) choose(offers []offer, wait bool) int {
	m.touchSends(offers)
	var chosen int
	switch ready := slices.DeleteFunc(m.random.Perm(len(offers)), func(i int) bool { return !offers[i].isReady() }); {
	case len(ready) > 0:
		chosen = m.chooseCase(ready)
		m.complete(&offers[chosen])
	case wait:
		chosen = m.await(offers)
	default:
		return -1
	}
	o := &offers[chosen]
	m.Did(o.operation(), unsafe.Pointer(o.channel))
	if o.send && !o.ok {
		m.throw(protocol.ClosedChannel, "send on closed channel")
	}
	return chosen
}

func (m *Machine) await(offers []offer) int {
	s := &selection{goroutine: m.current, offers: offers}
	w := wait{operation: protocol.Select, offers: offers}
	for i := range offers {
		if o := &offers[i]; o.channel != nil {
			o.selection, o.queued = s, o.queue().PushBack(o)
		}
	}
	if len(offers) == 1 {
		w.operation = offers[0].operation()
	}
	m.block(w)
	i := 0
	for &offers[i] != s.taken {
		i++
	}
	return i
}

func (o *offer) received(elem reflect.Type) reflect.Value {
	if o.ok {
		return o.value
	}
	return reflect.Zero(elem)
}

// MakeChan takes the capacity.
func (m *Machine) MakeChan(t *layout.Type) Op {
	size := t.Elem().Rep.Size()
	return func(in []reflect.Value) []reflect.Value {
		capacity := asInt(in[0])
		if impossible(capacity, size) {
			m.throw(protocol.BadSize, "makechan: size out of range")
		}
		return one(&Chan{capacity: capacity, bubble: m.bubble()})
	}
}

// Send takes a channel and a value.
func (m *Machine) Send(in []reflect.Value) []reflect.Value {
	m.choose([]offer{{channel: asChan(in[0]), send: true, value: in[1]}}, true)
	return nil
}

// Receive takes a channel.
func (m *Machine) Receive(t *layout.Type, commaOk bool) Op {
	elem := t.Elem().Rep
	return func(in []reflect.Value) []reflect.Value {
		offers := []offer{{channel: asChan(in[0])}}
		m.choose(offers, true)
		if commaOk {
			return values(offers[0].received(elem), reflect.ValueOf(offers[0].ok))
		}
		return values(offers[0].received(elem))
	}
}

// A SelectCase describes one case of a select statement.
type SelectCase struct {
	Chan *layout.Type
	Send bool
}

// Select takes each case's channel, followed for a send by its value. It gives
// the index of the case chosen, whether a value came, and a value for each
// receiving case.
//
//go:noinline // for size
func (m *Machine) Select(cases []SelectCase, wait bool) Op {
	return func(in []reflect.Value) []reflect.Value {
		offers := make([]offer, len(cases))
		for i, c := range cases {
			offers[i], in = offer{channel: asChan(in[0]), send: c.Send}, in[1:]
			if c.Send {
				offers[i].value, in = in[0], in[1:]
			}
		}
		chosen := m.choose(offers, wait)
		out := values(reflect.ValueOf(chosen), reflect.ValueOf(chosen >= 0 && offers[chosen].ok))
		for i, c := range cases {
			if !c.Send {
				out = append(out, offers[i].received(c.Chan.Elem().Rep))
			}
		}
		return out
	}
}

// CloseChan is the builtin close.
func (m *Machine) CloseChan(in []reflect.Value) []reflect.Value {
	c := asChan(in[0])
	m.Did(protocol.Close, unsafe.Pointer(c))
	switch {
	case c == nil:
		m.throw(protocol.NilChannel, "close of nil channel")
	case c.closed:
		m.throw(protocol.ClosedChannel, "close of closed channel")
	}
	c.closed = true
	for _, queue := range []*list.List{&c.receivers, &c.senders} {
		for queue.Len() > 0 {
			m.take(queue, false)
		}
	}
	return nil
}

// ChanLen is the builtin len.
func ChanLen(c *Chan) int {
	if c == nil || c.timer != nil {
		return 0
	}
	return len(c.buffer)
}

// ChanCap is the builtin cap.
func ChanCap(c *Chan) int {
	if c == nil || c.timer != nil {
		return 0
	}
	return c.capacity
}
