package net

import (
	"io"
	"sync"
	"time"
)

func broken() error
func expired() error

// A conn is one end of a connection.
type conn struct {
	change *sync.Cond // shared by both ends; its lock guards them
	peer   *conn
	addr   Addr
	// buffer is how many bytes may wait in inbox once a Write has returned. A Pipe has none.
	buffer          int
	inbox           []byte
	sent, received  int // bytes in all
	closed          bool
	reset           bool // it has written to a peer that had closed
	readBy, writeBy deadline
}

func connect(a, b Addr, buffer int) (near, far *conn) {
	change := sync.NewCond(new(sync.Mutex))
	near, far = &conn{change: change, addr: a, buffer: buffer}, &conn{change: change, addr: b, buffer: buffer}
	near.peer, far.peer = far, near
	return near, far
}

type pipeAddr struct{}

func (pipeAddr) Network() string { return "pipe" }
func (pipeAddr) String() string  { return "pipe" }

func Pipe() (Conn, Conn) { return connect(pipeAddr{}, pipeAddr{}, 0) }

func (c *conn) LocalAddr() Addr  { return c.addr }
func (c *conn) RemoteAddr() Addr { return c.peer.addr }

func (c *conn) lock() { c.change.L.Lock() }

// unlock also wakes those who wait, since whoever holds the lock changes something.
func (c *conn) unlock() {
	c.change.Broadcast()
	c.change.L.Unlock()
}

func (c *conn) failure(op string, err error) error {
	switch {
	case c.buffer > 0:
		return &OpError{Op: op, Net: "tcp", Source: c.addr, Addr: c.peer.addr, Err: err}
	case err == expired():
		return &OpError{Op: op, Net: "pipe", Err: err}
	}
	return io.ErrClosedPipe
}

func (c *conn) Read(b []byte) (int, error) {
	c.lock()
	defer c.unlock()
	for ; ; c.change.Wait() {
		switch {
		case c.closed:
			return 0, c.failure("read", ErrClosed)
		case c.readBy.passed:
			return 0, c.failure("read", expired())
		case len(c.inbox) > 0 || len(b) == 0:
			n := copy(b, c.inbox)
			c.inbox, c.received = c.inbox[n:], c.received+n
			return n, nil
		case c.peer.closed:
			return 0, io.EOF
		}
	}
}

func (c *conn) Write(b []byte) (int, error) {
	c.lock()
	defer c.unlock()
	if c.buffer > 0 && c.peer.closed && !c.reset && !c.closed {
		c.reset = true // with TCP, the first such write is how one finds out
		return len(b), nil
	}
	if err := c.unwritable(); err != nil {
		return 0, err
	}
	start := c.sent
	c.peer.inbox, c.sent = append(c.peer.inbox, b...), start+len(b)
	c.change.Broadcast()
	for c.peer.received+c.buffer < start+len(b) {
		if err := c.unwritable(); err != nil {
			// What the peer has no room for is not sent.
			unsent := max(0, c.sent-max(start, c.peer.received+c.buffer))
			c.peer.inbox, c.sent = c.peer.inbox[:len(c.peer.inbox)-unsent], c.sent-unsent
			return max(0, c.sent-start), err
		}
		if c.change.Wait(); c.sent < start+len(b) {
			return max(0, c.sent-start), c.unwritable() // another Write gave up for both
		}
	}
	return len(b), nil
}

func (c *conn) unwritable() error {
	switch {
	case c.closed:
		return c.failure("write", ErrClosed)
	case c.writeBy.passed:
		return c.failure("write", expired())
	case c.peer.closed:
		return c.failure("write", broken())
	}
	return nil
}

func (c *conn) Close() error {
	c.lock()
	defer c.unlock()
	if c.closed && c.buffer > 0 {
		return c.failure("close", ErrClosed)
	}
	c.closed = true
	c.readBy.clear()
	c.writeBy.clear()
	return nil
}

type deadline struct {
	timer  *time.Timer
	passed bool
}

func (d *deadline) clear() {
	if d.timer != nil {
		d.timer.Stop()
	}
	*d = deadline{}
}

func (c *conn) set(d *deadline, t time.Time) error {
	c.lock()
	defer c.unlock()
	if c.closed {
		return c.failure("set", ErrClosed)
	}
	if d.clear(); t.IsZero() {
		return nil
	}
	d.passed = time.Until(t) <= 0
	var timer *time.Timer
	timer = time.AfterFunc(time.Until(t), func() {
		c.lock()
		d.passed = d.passed || d.timer == timer
		c.unlock()
	})
	d.timer = timer
	return nil
}

func (c *conn) SetReadDeadline(t time.Time) error  { return c.set(&c.readBy, t) }
func (c *conn) SetWriteDeadline(t time.Time) error { return c.set(&c.writeBy, t) }

func (c *conn) SetDeadline(t time.Time) error {
	c.SetReadDeadline(t)
	return c.SetWriteDeadline(t)
}
