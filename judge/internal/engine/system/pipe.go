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
	// Wait blocks until the next Changed.
	Wait func()
	// Changed also orders what its caller did before with what the next caller does after.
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
	*end = true
	p.Changed()
}

func (p *pipe) Read(b []byte) (int, error) {
	for p.buffer.Len() == 0 && !p.readerClosed && !p.writerClosed {
		p.Wait()
	}
	p.Changed()
	switch {
	case p.readerClosed:
		return 0, fs.ErrClosed
	case p.buffer.Len() == 0:
		return 0, io.EOF
	}
	return p.buffer.Read(b)
}

func (p *pipe) Write(b []byte) (n int, _ error) {
	// As on Linux, a short write is never mixed with another.
	const atomic = 4096
	for n < len(b) {
		room := pipeSize - p.buffer.Len()
		switch {
		case p.writerClosed:
			return n, fs.ErrClosed
		case p.readerClosed:
			return n, syscall.EPIPE
		case room < min(len(b)-n, atomic):
			p.Wait()
		default:
			written, _ := p.buffer.Write(b[n:min(len(b), n+room)])
			n += written
			p.Changed()
		}
	}
	return n, nil
}
