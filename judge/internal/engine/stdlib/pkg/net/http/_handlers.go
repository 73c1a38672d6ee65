package http

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"maps"
	"net"
	"sync"
	"time"
)

var DefaultServeMux = NewServeMux()

func Handle(pattern string, handler Handler) { DefaultServeMux.Handle(pattern, handler) }

func HandleFunc(pattern string, handler func(ResponseWriter, *Request)) {
	DefaultServeMux.HandleFunc(pattern, handler)
}

func TimeoutHandler(h Handler, dt time.Duration, msg string) Handler {
	if msg == "" {
		msg = "<html><head><title>Timeout</title></head><body><h1>Timeout</h1></body></html>"
	}
	return HandlerFunc(func(w ResponseWriter, r *Request) {
		ctx, cancel := context.WithTimeout(r.Context(), dt)
		defer cancel()
		held, ended := &draft{header: Header{}}, make(chan any, 1)
		go func() {
			defer func() { ended <- recover() }()
			h.ServeHTTP(held, r.WithContext(ctx))
		}()
		select {
		case failure := <-ended:
			if failure != nil {
				panic(failure)
			}
			held.WriteHeader(StatusOK)
			maps.Copy(w.Header(), held.header)
			w.WriteHeader(held.status)
			w.Write(held.body)
		case <-ctx.Done():
			w.WriteHeader(StatusServiceUnavailable)
			reason := ctx.Err()
			if reason == context.DeadlineExceeded {
				io.WriteString(w, msg)
				reason = ErrHandlerTimeout
			}
			held.mu.Lock()
			held.abandoned = reason
			held.mu.Unlock()
		}
	})
}

// A draft is a response that is sent only if its handler returns in time.
type draft struct {
	mu        sync.Mutex
	header    Header
	status    int
	body      []byte
	abandoned error
}

func (d *draft) Header() Header { return d.header }

func (d *draft) WriteHeader(code int) {
	if d.status == 0 {
		d.status = code
	}
}

func (d *draft) Write(b []byte) (int, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.abandoned != nil {
		return 0, d.abandoned
	}
	d.WriteHeader(StatusOK)
	d.body = append(d.body, b...)
	return len(b), nil
}

type ResponseController struct{ w ResponseWriter }

func NewResponseController(rw ResponseWriter) *ResponseController { return &ResponseController{rw} }

// ability returns the outermost of the wrapped writers that is a T.
func ability[T any](w ResponseWriter) (T, error) {
	able, found := w.(T)
	if found {
		return able, nil
	}
	if wrapper, ok := w.(interface{ Unwrap() ResponseWriter }); ok {
		return ability[T](wrapper.Unwrap())
	}
	return able, fmt.Errorf("%w", ErrNotSupported)
}

func (c *ResponseController) Flush() error {
	w, err := ability[Flusher](c.w)
	if checked, ok := w.(interface{ FlushError() error }); ok {
		return checked.FlushError()
	}
	if err == nil {
		w.Flush()
	}
	return err
}

func (c *ResponseController) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	w, err := ability[Hijacker](c.w)
	if err != nil {
		return nil, nil, err
	}
	return w.Hijack()
}

func (c *ResponseController) SetReadDeadline(deadline time.Time) error {
	w, err := ability[interface{ SetReadDeadline(time.Time) error }](c.w)
	if err != nil {
		return err
	}
	return w.SetReadDeadline(deadline)
}

func (c *ResponseController) SetWriteDeadline(deadline time.Time) error {
	w, err := ability[interface{ SetWriteDeadline(time.Time) error }](c.w)
	if err != nil {
		return err
	}
	return w.SetWriteDeadline(deadline)
}
