package worker

import (
	"bytes"
	"testing"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
)

func encode(m message) []byte {
	var out coder
	out.message(&m)
	return out.data
}

// Whatever a worker sends is either refused, or is a message that can be sent again.
func FuzzDecode(f *testing.F) {
	nested := value.Value{Kind: value.Map, Items: []value.Value{{Kind: value.String, Text: "k"}, {Kind: value.Float, Float: 1.5}}}
	f.Add(encode(message{Kind: load, Source: solution("func F() {}")}))
	f.Add(encode(message{Kind: done, Outcome: protocol.Outcome{
		Results: []value.Value{nested, integer(-1)},
		Fault:   &protocol.Fault{Kind: protocol.StepLimit, Trace: []protocol.Frame{{Func: "F", File: "a.go", Line: 3}}},
	}}))
	f.Add([]byte{0x02, 0xfe, 0xff, 0xff, 0xff, 0x0f}) // two billion files, and no bytes for them
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := decode(data)
		if err != nil {
			return
		}
		again, err := decode(encode(m))
		if err != nil || !bytes.Equal(encode(again), encode(m)) {
			t.Errorf("%+v came back as %+v, %v", m, again, err)
		}
	})
}

func TestNestingBeyondTheLimitIsRefused(t *testing.T) {
	var deep value.Value
	for range maxDepth + 1 {
		deep = value.Value{Kind: value.Pointer, Items: []value.Value{deep}}
	}
	if _, err := decode(encode(message{Outcome: protocol.Outcome{Results: []value.Value{deep}}})); err == nil {
		t.Error("it was accepted")
	}
}
