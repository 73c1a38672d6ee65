package http

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"sync"
)

// A ServeMux gives each request to the handler of the most specific pattern that matches it.
type ServeMux struct {
	mu     sync.RWMutex
	routes []route // in order of precedence, so the first that matches a request serves it
}

type route struct {
	*pattern
	handler Handler
	number  int // in order of registration
}

// A choice is what a ServeMux does with a request.
type choice struct {
	route         // with no pattern, if the handler is the ServeMux's own
	shown  string // the request's Pattern
	values []string
}

// NewServeMux returns one with no patterns.
func NewServeMux() *ServeMux { return &ServeMux{} }

// Handle adds a pattern. It panics if that is invalid, or conflicts with an earlier one.
func (mux *ServeMux) Handle(pattern string, handler Handler) {
	if err := mux.add(pattern, handler); err != nil {
		panic(err)
	}
}

// HandleFunc is Handle for a function.
func (mux *ServeMux) HandleFunc(pattern string, handler func(ResponseWriter, *Request)) {
	mux.Handle(pattern, HandlerFunc(handler))
}

func (mux *ServeMux) add(text string, handler Handler) error {
	if text == "" {
		return errors.New("http: invalid pattern")
	} else if f, isFunc := handler.(HandlerFunc); handler == nil || isFunc && f == nil {
		return errors.New("http: nil handler")
	}
	p, err := parsePattern(text)
	if err != nil {
		return err
	}
	mux.mu.Lock()
	defer mux.mu.Unlock()
	if rival := mux.rivalOf(p); rival != nil {
		return fmt.Errorf("pattern %q conflicts with pattern %q:\n%s", text, rival.text, conflict(p, rival))
	}
	if !p.isSubtree() && slices.ContainsFunc(mux.routes, p.shadows) { // of two such subtrees, the later serves
		panic("non-nil leaf fields") // all that Go says
	}
	added := route{p, handler, len(mux.routes)}
	at, _ := slices.BinarySearchFunc(mux.routes, added, precedence)
	mux.routes = slices.Insert(mux.routes, at, added)
	return nil
}

// rivalOf returns the earliest pattern that conflicts with p, or nil. A subtree comes before any other.
func (mux *ServeMux) rivalOf(p *pattern) *pattern {
	var rival route
	for _, r := range mux.routes {
		if conflict(p, r.pattern) != "" && (rival.pattern == nil || cmp.Or(first(r.isSubtree(), rival.isSubtree()), r.number-rival.number) < 0) {
			rival = r
		}
	}
	return rival.pattern
}

// shadows reports whether two patterns match the same requests, as "/a//b" and "/a/{x}/b" do without a conflict.
func (p *pattern) shadows(r route) bool {
	return p.method == r.method && p.host == r.host && slices.EqualFunc(p.segments, r.segments, func(a, b segment) bool {
		return a == b || a.matchingReach() == b.matchingReach() && a.matchingReach() != literal
	})
}

// first orders true before false.
func first(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// precedence puts the more specific first, of any two patterns that match one request and do not conflict.
func precedence(a, b route) int {
	return cmp.Or(
		first(a.host != "", b.host != ""),
		first(a.method != "", b.method != ""),
		first(a.method == MethodHead, b.method == MethodHead),
		slices.CompareFunc(a.segments, b.segments, func(a, b segment) int { return int(a.matchingReach() - b.matchingReach()) }),
	)
}

// Handler returns the handler for a request, which is never nil, and the pattern that leads to it.
func (mux *ServeMux) Handler(r *Request) (Handler, string) {
	c := mux.choose(r)
	return c.handler, c.shown
}

func (mux *ServeMux) ServeHTTP(w ResponseWriter, r *Request) {
	if r.RequestURI == "*" {
		if r.ProtoAtLeast(1, 1) {
			w.Header().Set("Connection", "close")
		}
		w.WriteHeader(StatusBadRequest)
		return
	}
	c := mux.choose(r)
	r.Pattern, r.pat, r.matches = c.shown, c.pattern, c.values
	c.handler.ServeHTTP(w, r)
}

func (mux *ServeMux) choose(r *Request) choice {
	mux.mu.RLock()
	defer mux.mu.RUnlock()
	given := r.URL.EscapedPath()
	host, path := withoutPort(r.Host), cleanPath(given)
	if r.Method == MethodConnect {
		host, path = r.URL.Host, given
	}
	c := mux.find(r.Method, host, path)
	if !c.isExact(path) && path != "" && !strings.HasSuffix(path, "/") {
		if below := mux.find(r.Method, host, path+"/"); below.isExact(path + "/") {
			target := cleanPath(r.URL.Path) + "/"
			if r.Method == MethodConnect {
				return redirection(r, target, target)
			}
			return redirection(r, target, below.shown)
		}
	}
	if r.Method == MethodConnect {
		c = mux.find(r.Method, r.Host, path)
	}
	switch {
	case path != given:
		return redirection(r, path, c.shown)
	case c.pattern == nil:
		c.handler = refusal(mux.methodsFor(host, path))
	}
	return c
}

func cleanPath(path string) string { return cleanKeepingSlash("/" + path) }

// find returns the zero choice if no pattern matches.
func (mux *ServeMux) find(method, host, path string) choice {
	for _, r := range mux.routes {
		if r.serves(host) && relateMethods(r.method, method)&narrower == 0 {
			if values, ok := r.match(path); ok {
				return choice{r, r.text, values}
			}
		}
	}
	return choice{}
}

func (p *pattern) serves(host string) bool { return p.host == "" || p.host == host }

// isExact reports whether a pattern was found, and leaves no part of the path to a subtree.
func (c choice) isExact(path string) bool {
	return c.pattern != nil && (!c.isSubtree() || strings.HasSuffix(path, "/") && strings.Count(path, "/") == len(c.segments))
}

func redirection(r *Request, path, shown string) choice {
	target := url.URL{Path: path, RawQuery: r.URL.RawQuery}
	return choice{route: route{handler: RedirectHandler(target.String(), StatusTemporaryRedirect)}, shown: shown}
}

// methodsFor lists the methods with which a path would be served, or redirected by adding a slash.
func (mux *ServeMux) methodsFor(host, path string) []string {
	var methods []string
	for _, r := range mux.routes {
		_, direct := r.match(path)
		_, redirected := r.match(strings.TrimSuffix(path, "/") + "/")
		if r.method == "" || !r.serves(host) || !direct && !redirected {
			continue
		}
		if methods = append(methods, r.method); r.method == MethodGet {
			methods = append(methods, MethodHead)
		}
	}
	slices.Sort(methods)
	return slices.Compact(methods)
}

func refusal(allowed []string) Handler {
	if len(allowed) == 0 {
		return NotFoundHandler()
	}
	return HandlerFunc(func(w ResponseWriter, _ *Request) {
		w.Header().Set("Allow", strings.Join(allowed, ", "))
		Error(w, StatusText(StatusMethodNotAllowed), StatusMethodNotAllowed)
	})
}
