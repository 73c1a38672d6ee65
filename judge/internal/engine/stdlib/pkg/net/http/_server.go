package http

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"log"
	"net"
	"slices"
	"sync"
	"time"
)

func newResponse(conn io.Writer, setDeadline func(time.Time) error, req *Request) ResponseWriter

// finish sends the rest of such a response, and reports whether its connection can serve another request.
func finish(w ResponseWriter) bool

type contextKey struct{ name string }

var ServerContextKey = &contextKey{"http-server"}
var LocalAddrContextKey = &contextKey{"local-addr"}

type Server struct {
	Addr              string
	Handler           Handler
	ReadTimeout       time.Duration
	ReadHeaderTimeout time.Duration
	WriteTimeout      time.Duration
	IdleTimeout       time.Duration
	MaxHeaderBytes    int
	ErrorLog          *log.Logger
	BaseContext       func(net.Listener) context.Context
	ConnContext       func(ctx context.Context, c net.Conn) context.Context

	mu         sync.Mutex
	listeners  []net.Listener
	sessions   []*session
	onShutdown []func()
	closed     bool
	noReuse    bool
}

// A session is a connection that is being served.
type session struct {
	conn  net.Conn
	idle  bool // between two requests
	ended chan struct{}
}

func ListenAndServe(addr string, handler Handler) error {
	return (&Server{Addr: addr, Handler: handler}).ListenAndServe()
}

func Serve(l net.Listener, handler Handler) error { return (&Server{Handler: handler}).Serve(l) }

func (s *Server) ListenAndServe() error {
	addr := s.Addr
	if addr == "" {
		addr = ":http"
	}
	l, err := net.Listen("tcp", addr)
	if err != nil {
		return err
	}
	return s.Serve(l)
}

// whileOpen calls f under the lock, unless the server is closed.
func (s *Server) whileOpen(f func()) (open bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closed {
		f()
	}
	return !s.closed
}

func (s *Server) Serve(l net.Listener) error {
	defer l.Close()
	ctx := context.Background()
	if s.BaseContext != nil {
		ctx = s.BaseContext(l)
	}
	ctx = context.WithValue(ctx, ServerContextKey, s)
	for open := s.whileOpen(func() { s.listeners = append(s.listeners, l) }); open; {
		conn, err := l.Accept()
		open = s.whileOpen(func() {
			if err == nil {
				c := &session{conn: conn, idle: true, ended: make(chan struct{})}
				s.sessions = append(s.sessions, c)
				go s.attend(ctx, c)
			}
		})
		if open && err != nil {
			return err
		} else if !open && err == nil {
			conn.Close()
		}
	}
	return ErrServerClosed
}

// attend answers the requests of one connection. A handler's panic ends only that.
func (s *Server) attend(ctx context.Context, c *session) {
	defer func() {
		if failure := recover(); failure != nil && failure != ErrAbortHandler {
			logger := s.ErrorLog
			if logger == nil {
				logger = log.Default()
			}
			logger.Printf("http: panic serving %v: %v", c.conn.RemoteAddr(), failure)
		}
		s.whileOpen(func() {
			i := slices.Index(s.sessions, c)
			s.sessions = slices.Delete(s.sessions, i, i+1)
		})
		c.conn.Close()
		close(c.ended)
	}()
	if s.ConnContext != nil {
		ctx = s.ConnContext(ctx, c.conn)
	}
	ctx = context.WithValue(ctx, LocalAddrContextKey, c.conn.LocalAddr())
	for reader := bufio.NewReader(c.conn); ; {
		req := s.receive(c.conn, reader)
		if req == nil || !s.whileOpen(func() { c.idle, req.Close = false, req.Close || s.noReuse }) {
			return
		}
		// While the handler runs, another goroutine waits for the client to hang up or go on.
		ctx, cancel := context.WithCancel(ctx)
		goesOn := make(chan bool, 1)
		go func() {
			_, err := reader.Peek(1)
			if goesOn <- err == nil; err != nil {
				cancel()
			}
		}()
		if !s.answer(c.conn, req.WithContext(ctx), cancel) || !s.whileOpen(func() { c.idle = true }) || !<-goesOn {
			return
		}
	}
}

// receive reads a whole request, or returns nil.
func (s *Server) receive(conn net.Conn, reader *bufio.Reader) *Request {
	if limit := max(s.ReadTimeout, s.ReadHeaderTimeout); limit > 0 {
		conn.SetReadDeadline(time.Now().Add(limit))
		defer conn.SetReadDeadline(time.Time{})
	}
	req, err := ReadRequest(reader)
	if err == nil && req.Body != NoBody {
		var body []byte
		body, err = io.ReadAll(req.Body)
		req.Body = &serverBody{bytes.NewReader(body)}
	}
	if err == nil {
		req.RemoteAddr = conn.RemoteAddr().String()
		req.Header.Del("Host")
		return req
	}
	if _, lost := err.(net.Error); !lost && err != io.EOF {
		io.WriteString(conn, "HTTP/1.1 400 Bad Request\r\nContent-Type: text/plain; charset=utf-8\r\nConnection: close\r\n\r\n400 Bad Request")
	}
	return nil
}

type serverBody struct{ unread io.Reader }

func (b *serverBody) Read(p []byte) (int, error) {
	if b.unread == nil {
		return 0, ErrBodyReadAfterClose
	}
	return b.unread.Read(p)
}

func (b *serverBody) Close() error {
	b.unread = nil
	return nil
}

func (s *Server) answer(conn net.Conn, req *Request, cancel func()) (reusable bool) {
	defer cancel()
	if s.WriteTimeout > 0 {
		conn.SetWriteDeadline(time.Now().Add(s.WriteTimeout))
	}
	handler, w := s.Handler, newResponse(conn, conn.SetWriteDeadline, req)
	if handler == nil {
		handler = DefaultServeMux
	}
	handler.ServeHTTP(w, req)
	cancel()
	return finish(w)
}

func (s *Server) SetKeepAlivesEnabled(v bool) { s.whileOpen(func() { s.noReuse = !v }) }
func (s *Server) RegisterOnShutdown(f func()) {
	s.whileOpen(func() { s.onShutdown = append(s.onShutdown, f) })
}

// stop closes the listeners and the idle connections, or all. After it, s.sessions does not change.
func (s *Server) stop(all bool) {
	s.whileOpen(func() { s.closed = true })
	for _, l := range s.listeners {
		l.Close()
	}
	for _, c := range s.sessions {
		if all || c.idle {
			c.conn.Close()
		}
	}
}

func (s *Server) Close() error {
	s.stop(true)
	return nil
}

func (s *Server) Shutdown(ctx context.Context) error {
	s.stop(false)
	for _, f := range s.onShutdown {
		go f()
	}
	for _, c := range s.sessions {
		if c.idle {
			continue
		}
		select {
		case <-c.ended:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}
