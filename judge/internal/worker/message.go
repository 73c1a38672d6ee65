package worker

import (
	"bufio"
	"encoding/binary"
	"io"
	"sync"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
)

type kind uint8

const (
	heartbeat kind = iota
	// From the parent.
	describe
	load
	call
	runMain
	input
	// From the child.
	done
	exited
	wrote
	wroteError
	wantsInput
)

// A message uses the fields that its Kind needs.
type message struct {
	Kind        kind
	Source      protocol.Source
	Call        protocol.Call
	Args        []string
	Text        string
	Code        int
	Diagnostics []protocol.Diagnostic
	Outcome     protocol.Outcome
	Confinement confinement
}

// maxMessage bounds what either side will read.
const maxMessage = 64 << 20

// A conn carries messages, each after its length.
type conn struct {
	r       *bufio.Reader
	w       io.Writer
	sending sync.Mutex
	spare   []byte
}

func (c *conn) send(m *message) error {
	c.sending.Lock()
	defer c.sending.Unlock()
	out := coder{data: append(c.spare[:0], 0, 0, 0, 0)}
	out.message(m)
	c.spare = out.data
	binary.LittleEndian.PutUint32(out.data, uint32(len(out.data)-4))
	_, err := c.w.Write(out.data)
	return err
}

func (c *conn) receive() (message, error) {
	for {
		var header [4]byte
		if _, err := io.ReadFull(c.r, header[:]); err != nil {
			return message{}, err
		}
		size := binary.LittleEndian.Uint32(header[:])
		if size > maxMessage {
			return message{}, errMalformed
		}
		data := make([]byte, size)
		if _, err := io.ReadFull(c.r, data); err != nil {
			return message{}, err
		}
		if m, err := decode(data); err != nil || m.Kind != heartbeat {
			return m, err
		}
	}
}

func decode(data []byte) (m message, err error) {
	in := coder{data: data, reading: true, room: maxItems}
	if in.message(&m); in.failed || len(in.data) > 0 {
		return message{}, errMalformed
	}
	return m, nil
}

func (c *coder) message(m *message) {
	number(c, &m.Kind)
	c.source(&m.Source)
	c.call(&m.Call)
	list(c, &m.Args, c.text)
	c.text(&m.Text)
	number(c, &m.Code)
	list(c, &m.Diagnostics, func(d *protocol.Diagnostic) {
		c.text(&d.File)
		number(c, &d.Line)
		number(c, &d.Column)
		c.text(&d.Message)
	})
	c.outcome(&m.Outcome)
	list(c, &m.Confinement.Active, c.text)
	list(c, &m.Confinement.Missing, c.text)
}

func (c *coder) source(s *protocol.Source) {
	list(c, &s.Files, func(f *protocol.File) {
		c.text(&f.Name)
		c.text(&f.Text)
		c.flag(&f.Trusted)
	})
	c.text(&s.Given)
	c.text(&s.Wanted)
	list(c, &s.Forbid, c.text)
}

func (c *coder) call(call *protocol.Call) {
	c.text(&call.Func)
	list(c, &call.Args, c.value)
	c.text(&call.Stdin)
	number(c, &call.Seed)
	number(c, &call.Limits.Steps)
	number(c, &call.Limits.Output)
	c.flag(&call.Resume)
	c.flag(&call.WantArgs)
}

func (c *coder) outcome(o *protocol.Outcome) {
	list(c, &o.Results, c.value)
	list(c, &o.Args, c.value)
	c.text(&o.Stdout)
	c.text(&o.Output)
	number(c, &o.Steps)
	faulted := o.Fault != nil
	if c.flag(&faulted); !faulted {
		return
	}
	if c.reading {
		o.Fault = &protocol.Fault{}
	}
	c.text((*string)(&o.Fault.Kind))
	c.text(&o.Fault.Message)
	list(c, &o.Fault.Trace, func(f *protocol.Frame) {
		c.text(&f.Func)
		c.text(&f.File)
		number(c, &f.Line)
	})
}

func (c *coder) value(v *value.Value) {
	switch number(c, &v.Kind); v.Kind {
	case value.Nil:
	case value.Bool, value.Int, value.Uint:
		number(c, &v.Int)
	case value.Float:
		c.float(&v.Float)
	case value.String, value.Error:
		c.text(&v.Text)
	case value.List, value.Struct, value.Map, value.Pointer:
		list(c, &v.Items, c.value)
		if v.Kind == value.Map && len(v.Items)%2 != 0 || v.Kind == value.Pointer && len(v.Items) != 1 {
			c.failed = true
		}
	default:
		c.failed = true
	}
}
