package rt

import (
	"iter"
	"reflect"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// These are for package view, which does the language's operations on types that are known only at run time.

// Need ends the run if the program has no room for so many bytes in one piece.
func (m *Machine) Need(bytes int) {
	if int64(bytes) > m.env.Memory/2 {
		m.stop(&Stop{Reason: OutOfMemory, Cause: protocol.TooMuchMemory})
	}
}

// Nest counts native frames towards the goroutine's stack, or takes them off again.
func (m *Machine) Nest(bytes int) {
	if *m.Depth += bytes; int64(*m.Depth) > m.env.Memory/stackShare {
		m.overflow()
	}
}

// Pairs gives a map's contents as Entries has them, or as a range loop would.
func (m *Machine) Pairs(table reflect.Value, shuffled bool) iter.Seq2[reflect.Value, reflect.Value] {
	entries := m.Entries
	if shuffled {
		entries = m.shuffled
	}
	return func(yield func(key, value reflect.Value) bool) {
		for _, e := range entries(table) {
			if !yield(e.Key, e.Value) {
				return
			}
		}
	}
}

// ChanSize returns the len and the cap of a channel.
func (m *Machine) ChanSize(channel reflect.Value) (length, capacity int) {
	return ChanLen(asChan(channel)), ChanCap(asChan(channel))
}

// Communicate is Select, given each case's type of channel and whether it sends.
func (m *Machine) Communicate(channels []*layout.Type, sends []bool, wait bool) Op {
	cases := make([]SelectCase, len(channels))
	for i := range cases {
		cases[i] = SelectCase{Chan: channels[i], Send: sends[i]}
	}
	return m.Select(cases, wait)
}
