package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"mime/multipart"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"regexp"
	"strings"
	"testing/fstest"
	"time"
)

var varying = regexp.MustCompile(`:\d{5}|\w{3}, \d\d \w{3} 20[2-9]\d [\d:]+ GMT`)

func say(a ...any) { fmt.Printf("%q\n", varying.ReplaceAllString(fmt.Sprintln(a...), "_")) }

func show(resp *http.Response, err error) {
	if err != nil {
		var netErr net.Error
		var opErr *net.OpError
		say(err, errors.As(err, &netErr) && netErr.Timeout(), errors.As(err, &opErr), errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled))
		return
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	say(resp.Status, resp.Proto, resp.Header, resp.ContentLength, resp.TransferEncoding, resp.Trailer, len(body), string(body[:min(len(body), 600)]), err)
}

type userKey struct{}

// A spy is middleware's own ResponseWriter.
type spy struct {
	http.ResponseWriter
	status int
}

func (s *spy) WriteHeader(code int)        { s.status = code; s.ResponseWriter.WriteHeader(code) }
func (s *spy) Unwrap() http.ResponseWriter { return s.ResponseWriter }

func middleware(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		next.ServeHTTP(&spy{ResponseWriter: w}, r.WithContext(context.WithValue(r.Context(), userKey{}, "ann")))
	})
}

type echo struct{}

func (echo) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	_, spied := w.(*spy)
	fmt.Fprintf(w, "%s %s %s %v %v %d %v %q %v %v %v", r.Method, r.URL, r.RequestURI, r.Host, r.Header, r.ContentLength, r.TransferEncoding, body, err, r.Context().Value(userKey{}), spied)
}

var site = fstest.MapFS{
	"a.css": {Data: []byte("0123456789"), ModTime: time.Date(2001, 1, 1, 0, 0, 0, 0, time.UTC)}, "plain": {Data: []byte("<html>")},
	"docs/index.html": {Data: []byte("index")}, "list/a b": {}, "list/sub/x": {},
}

func routes() *http.ServeMux {
	mux := http.NewServeMux()
	mux.Handle("/echo/", middleware(http.StripPrefix("/echo", echo{})))
	mux.HandleFunc("GET /items/{id}/{rest...}", func(w http.ResponseWriter, r *http.Request) {
		http.SetCookie(w, &http.Cookie{Name: "seen", Value: r.PathValue("id"), HttpOnly: true, SameSite: http.SameSiteLaxMode})
		w.Header()["X-Rest"] = []string{r.PathValue("rest"), r.Pattern}
		w.WriteHeader(http.StatusCreated)
		w.Header().Set("X-Late", "lost")
	})
	mux.HandleFunc("/go/{code}", func(w http.ResponseWriter, r *http.Request) {
		code := 0
		fmt.Sscan(r.PathValue("code"), &code)
		http.Redirect(w, r, "/echo/there", code)
	})
	mux.Handle("/loop", http.RedirectHandler("/loop", http.StatusFound))
	mux.HandleFunc("/long", func(w http.ResponseWriter, r *http.Request) { io.WriteString(w, strings.Repeat("x", 3<<20)) })
	mux.HandleFunc("/empty", func(w http.ResponseWriter, r *http.Request) { w.WriteHeader(204); w.Write([]byte("no")) })
	mux.HandleFunc("/short", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Length", "9")
		w.Write([]byte("abc"))
	})
	mux.HandleFunc("/trailer", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Trailer", "Sum")
		io.WriteString(w, "body")
		w.Header().Set("Sum", "4")
	})
	mux.HandleFunc("/panic", func(http.ResponseWriter, *http.Request) { panic("oops") })
	mux.HandleFunc("/form", func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprint(w, r.FormValue("a"), r.PostFormValue("b"), r.Form)
		if file, header, err := r.FormFile("upload"); err == nil {
			io.Copy(w, file)
			fmt.Fprint(w, header.Filename, header.Size)
		}
	})
	mux.HandleFunc("/limit", func(w http.ResponseWriter, r *http.Request) {
		_, err := io.ReadAll(http.MaxBytesReader(nil, r.Body, 3))
		var tooLarge *http.MaxBytesError
		http.Error(w, fmt.Sprint(err, errors.As(err, &tooLarge)), http.StatusRequestEntityTooLarge)
	})
	mux.Handle("/static/", http.StripPrefix("/static", http.FileServerFS(site)))
	mux.HandleFunc("/stall", func(w http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	mux.Handle("/patient", http.TimeoutHandler(echo{}, time.Minute, ""))
	mux.Handle("/impatient", http.TimeoutHandler(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { time.Sleep(time.Second) }), time.Millisecond, "late"))
	mux.Handle("/stream", middleware(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		io.WriteString(w, "first\n")
		http.NewResponseController(w).Flush()
		<-r.Context().Done()
	})))
	return mux
}

func recorded() {
	for _, line := range []string{"GET /items/7/a/b", "POST /items/7/", "GET /echo", "PUT /echo/x?y=1", "GET /none", "GET /static/a.css", "GET /static/list", "GET /a/../echo/"} {
		method, target, _ := strings.Cut(line, " ")
		w, r := httptest.NewRecorder(), httptest.NewRequest(method, target, nil)
		routes().ServeHTTP(w, r)
		say(w.Code, w.Header(), w.Body, w.Result().Cookies(), r.Body == http.NoBody, r.Context())
	}
	h, pattern := routes().Handler(httptest.NewRequest("GET", "/patient", nil))
	say(h != nil, pattern)
	defer func() { say(strings.Contains(fmt.Sprint(recover()), "conflicts with")) }()
	http.Handle("/a/{x}", echo{})
	http.HandleFunc("/{y}/b", http.NotFound)
}

type roundTrip func(*http.Request) (*http.Response, error)

func (f roundTrip) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

type closer struct{ io.Reader }

func (closer) Close() error { say("closed"); return nil }

type slow struct{}

func (slow) Error() string { return "slow" }
func (slow) Timeout() bool { return true }

func served() {
	server := httptest.NewUnstartedServer(routes())
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.Start()
	at := server.URL
	for _, path := range strings.Fields(`/echo/a%2Fb?c /items/1/ /go/301 /loop /long /empty /short /trailer /none /patient /impatient
		/static/a.css /static/plain /static/docs /static/docs/index.html /static/list/ /static/a.css/ /static/none`) {
		show(http.Get(at + path))
	}
	show(http.Head(at + "/echo/"))
	show(http.Head(at + "/static/a.css"))
	show(http.Post(at+"/panic", "text/plain", nil))
	show(http.Post(at+"/go/307", "text/plain", strings.NewReader("again")))
	show(http.Post(at+"/go/303", "text/plain", strings.NewReader("once")))
	show(http.Post(at+"/go/308", "text/plain", closer{strings.NewReader("unknown length")}))
	show(http.Post(at+"/echo/", "text/plain", io.MultiReader(strings.NewReader("unknown length"))))
	show(http.Post(at+"/limit", "text/plain", strings.NewReader("too much")))
	show(http.PostForm(at+"/form?a=1", url.Values{"b": {"2"}}))
	show(http.Get(strings.Replace(at, "//", "//me:secret@", 1) + "/echo/"))
	show(http.Get("nothing"))

	var form bytes.Buffer
	writer := multipart.NewWriter(&form)
	part, _ := writer.CreateFormFile("upload", "notes.txt")
	io.WriteString(part, "contents")
	writer.Close()
	show(http.Post(at+"/form", writer.FormDataContentType(), &form))

	var doer interface {
		Do(*http.Request) (*http.Response, error)
	} = server.Client()
	req, _ := http.NewRequest("GET", at+"/static/a.css", nil)
	req.Header.Set("Range", "bytes=2-4")
	show(doer.Do(req))

	hasty := &http.Client{Timeout: 50 * time.Millisecond, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	show(hasty.Get(at + "/stall"))
	hasty.Timeout = time.Minute
	show(hasty.Get(at + "/loop"))
	ctx, cancel := context.WithTimeout(context.Background(), 20*time.Millisecond)
	defer cancel()
	req, _ = http.NewRequestWithContext(ctx, "GET", at+"/stall", nil)
	show(doer.Do(req))
	ctx, cancel = context.WithCancel(context.Background())
	req, _ = http.NewRequestWithContext(ctx, "GET", at+"/stream", nil)
	resp, _ := doer.Do(req)
	say(bufio.NewReader(resp.Body).ReadString('\n'))
	cancel()
	say(resp.Body.Read(make([]byte, 1)))

	raw, _ := net.Dial("tcp", server.Listener.Addr().String())
	io.WriteString(raw, "GET /none HTTP/1.1\r\nHost: h\r\n\r\nnonsense\r\n\r\n")
	text, err := io.ReadAll(raw)
	say(strings.Count(string(text), "HTTP/1.1 "), strings.HasSuffix(string(text), "400 Bad Request"), err)

	server.Close()
	show(http.Post(at, "text/plain", nil))

	saved := http.DefaultTransport
	http.DefaultTransport = roundTrip(func(r *http.Request) (*http.Response, error) {
		if r.URL.Path == "/slow" {
			return nil, slow{}
		}
		return &http.Response{StatusCode: 200, Body: closer{strings.NewReader(r.URL.Path)}}, nil
	})
	show(http.Get(at + "/faked"))
	show(http.Get(at + "/slow"))
	http.DefaultTransport = saved
}

func shutdown() {
	l, _ := net.Listen("tcp", "localhost:0")
	_, err := net.Listen("tcp", l.Addr().String())
	say(err, l.Addr().(*net.TCPAddr).IP)
	entered, result := make(chan bool), make(chan error)
	server := &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		entered <- true
		time.Sleep(10 * time.Millisecond)
		io.WriteString(w, "finished")
	})}
	go func() { result <- server.Serve(l) }()
	go func() { <-entered; result <- server.Shutdown(context.Background()) }()
	show(http.Get("http://" + l.Addr().String()))
	say(errors.Join(<-result, <-result))
}

func sockets() {
	l, _ := net.Listen("tcp", "127.0.0.1:0")
	go func() {
		c, _ := l.Accept()
		io.CopyN(c, c, 5)
		c.Close()
	}()
	c, _ := net.Dial("tcp", l.Addr().String())
	c.SetReadDeadline(time.Now().Add(time.Millisecond))
	_, err := c.Read(make([]byte, 1))
	say(err, errors.Is(err, os.ErrDeadlineExceeded), os.IsTimeout(err), c.SetDeadline(time.Time{}))
	io.WriteString(c, "hello")
	text, err := io.ReadAll(c)
	say(string(text), err, c.Close(), errors.Is(c.Close(), net.ErrClosed), l.Close())
	say(l.Accept())

	a, b := net.Pipe()
	go func() { b.Read(make([]byte, 2)); b.Close() }()
	say(a.Write([]byte("abc")))
	say(a.Read(make([]byte, 1)))
}

func main() {
	recorded()
	served()
	shutdown()
	sockets()
}
