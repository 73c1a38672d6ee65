package httptest

import (
	"context"
	"io"
	"net"
	"net/http"
	"sync"
)

func NewRequestWithContext(ctx context.Context, method, target string, body io.Reader) *http.Request {
	return NewRequest(method, target, body).WithContext(ctx)
}

type Server struct {
	URL      string
	Listener net.Listener
	Config   *http.Server

	client *http.Client
	mu     sync.Mutex
	conns  []net.Conn
}

func NewServer(handler http.Handler) *Server {
	s := NewUnstartedServer(handler)
	s.Start()
	return s
}

func NewUnstartedServer(handler http.Handler) *Server {
	l, _ := net.Listen("tcp", "127.0.0.1:0") // any port is free
	return &Server{Listener: l, Config: &http.Server{Handler: handler}}
}

func (s *Server) Start() {
	if s.URL != "" {
		panic("Server already started")
	}
	s.URL, s.client = "http://"+s.Listener.Addr().String(), &http.Client{Transport: &http.Transport{}}
	go s.Config.Serve(recording{s.Listener, s})
}

// A recording is a Listener that keeps its server's list of connections.
type recording struct {
	net.Listener
	server *Server
}

func (r recording) Accept() (net.Conn, error) {
	conn, err := r.Listener.Accept()
	if err == nil {
		r.server.mu.Lock()
		r.server.conns = append(r.server.conns, conn)
		r.server.mu.Unlock()
	}
	return conn, err
}

func (s *Server) Client() *http.Client { return s.client }

func (s *Server) CloseClientConnections() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, conn := range s.conns {
		conn.Close()
	}
	s.conns = nil
}

// Close waits for the requests that are being answered.
func (s *Server) Close() {
	s.Config.Shutdown(context.Background())
	s.Listener.Close()
}
