package net

import (
	"context"
	"sync"
	"time"
)

func resolve(network, address string) (*TCPAddr, error)

// The reasons that Linux gives.
func inUse() error
func foreign() error
func refused() error

// The network is one machine, whose addresses all share their ports.
var ports struct {
	sync.Mutex
	listeners map[int]*listener
	taken     int // how many have been given to those who asked for none
}

func freePort() int {
	const first, count = 32768, 28232
	for {
		ports.taken++
		if port := first + ports.taken%count; ports.listeners[port] == nil {
			return port
		}
	}
}

func isLocal(ip IP) bool { return ip == nil || ip.IsLoopback() || ip.IsUnspecified() }

type listener struct {
	addr    *TCPAddr
	arrival *sync.Cond
	waiting []*conn
	closed  bool
}

func Listen(network, address string) (Listener, error) {
	addr, err := resolve(network, address)
	if err != nil {
		return nil, &OpError{Op: "listen", Net: network, Err: err}
	}
	ports.Lock()
	defer ports.Unlock()
	switch {
	case !isLocal(addr.IP):
		return nil, &OpError{Op: "listen", Net: network, Addr: addr, Err: foreign()}
	case ports.listeners[addr.Port] != nil:
		return nil, &OpError{Op: "listen", Net: network, Addr: addr, Err: inUse()}
	case addr.Port == 0:
		addr.Port = freePort()
	}
	if addr.IP == nil {
		addr.IP = ParseIP("::")
	}
	if ports.listeners == nil {
		ports.listeners = map[int]*listener{}
	}
	l := &listener{addr: addr, arrival: sync.NewCond(&ports.Mutex)}
	ports.listeners[addr.Port] = l
	return l, nil
}

func (l *listener) Addr() Addr { return l.addr }

func (l *listener) Accept() (Conn, error) {
	ports.Lock()
	defer ports.Unlock()
	for len(l.waiting) == 0 && !l.closed {
		l.arrival.Wait()
	}
	if l.closed {
		return nil, &OpError{Op: "accept", Net: "tcp", Addr: l.addr, Err: ErrClosed}
	}
	c := l.waiting[0]
	l.waiting = l.waiting[1:]
	return c, nil
}

func (l *listener) Close() error {
	ports.Lock()
	defer ports.Unlock()
	if l.closed {
		return &OpError{Op: "close", Net: "tcp", Addr: l.addr, Err: ErrClosed}
	}
	l.closed = true
	delete(ports.listeners, l.addr.Port)
	for _, c := range l.waiting {
		c.Close()
	}
	l.arrival.Broadcast()
	return nil
}

func Dial(network, address string) (Conn, error) {
	addr, err := resolve(network, address)
	if err != nil {
		return nil, &OpError{Op: "dial", Net: network, Err: err}
	}
	ports.Lock()
	defer ports.Unlock()
	l := ports.listeners[addr.Port]
	if l == nil || !isLocal(addr.IP) {
		return nil, &OpError{Op: "dial", Net: network, Addr: addr, Err: refused()}
	}
	if !addr.IP.IsLoopback() {
		addr.IP = ParseIP("127.0.0.1")
	}
	const buffer = 1 << 20
	near, far := connect(&TCPAddr{IP: addr.IP, Port: freePort()}, addr, buffer)
	l.waiting = append(l.waiting, far)
	l.arrival.Signal()
	return near, nil
}

// Connecting takes no time, so it never times out.
func DialTimeout(network, address string, timeout time.Duration) (Conn, error) {
	return Dial(network, address)
}

type Dialer struct{ Timeout, KeepAlive time.Duration }

func (*Dialer) Dial(network, address string) (Conn, error) { return Dial(network, address) }

func (*Dialer) DialContext(ctx context.Context, network, address string) (Conn, error) {
	if err := ctx.Err(); err != nil {
		return nil, &OpError{Op: "dial", Net: network, Err: err}
	}
	return Dial(network, address)
}
