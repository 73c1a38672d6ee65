package system

import (
	"bytes"
	"io"
	"io/fs"

	"github.com/judge/judge/judge/internal/engine/system/syscall"
)

// pipeSize is how much a pipe holds before writing to it blocks.
const pipeSize = 64 << 10

// A Signal lets the program's goroutines wait for a change.
type Signal struct {
	// Wait blocks until done, which it asks again after each Changed.
	Wait func(done func() bool)
	// Changed also orders what its caller did before with what follows the next Wait.
	Changed func()
}

type pipe struct {
	Signal
	buffer                     bytes.Buffer
	readerClosed, writerClosed bool
}

// Pipe returns the two ends of a pipe.
func Pipe(signal Signal) (r, w *Handle) {
	p := &pipe{Signal: signal}
	r, w = Stream(p, nil), Stream(nil, p)
	r.onClose = func() { p.shut(&p.readerClosed) }
	w.onClose = func() { p.shut(&p.writerClosed) }
	return r, w
}

func (p *pipe) shut(end *bool) {
	p.Changed() // another goroutine may see the end shut before the next call is over
	*end = true
	p.Changed()
}

func (p *pipe) isShut() bool { return p.readerClosed || p.writerClosed }

// await returns with done true: other goroutines may run as Wait returns.
func (p *pipe) await(done func() bool) {
	for p.Wait(done); !done(); {
		p.Wait(done)
	}
}

func (p *pipe) Read(b []byte) (int, error) {
	p.await(func() bool { return p.buffer.Len() > 0 || p.isShut() })
	switch {
	case p.readerClosed:
		return 0, fs.ErrClosed
	case p.buffer.Len() == 0:
		return 0, io.EOF
	}
	n, err := p.buffer.Read(b)
	p.Changed()
	return n, err
}

func (p *pipe) Write(b []byte) (n int, _ error) {
	const atomic = 4096 // as on Linux, a short write is never mixed with another
	room := func() int { return pipeSize - p.buffer.Len() }
	for n < len(b) {
		p.await(func() bool { return room() >= min(len(b)-n, atomic) || p.isShut() })
		switch {
		case p.writerClosed:
			return n, fs.ErrClosed
		case p.readerClosed:
			return n, syscall.EPIPE
		}
		written, _ := p.buffer.Write(b[n:min(len(b), n+room())])
		n += written
		p.Changed()
	}
	return n, nil
}
