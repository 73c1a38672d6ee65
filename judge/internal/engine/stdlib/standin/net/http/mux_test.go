package http_test

import (
	"context"
	"net/url"
	"strings"
	"testing"
)

func (t *trial) pattern() string {
	path := ""
	for _, name := range []string{"a", "y", "z"}[:t.IntN(4)] {
		path += "/" + pick(t, "a", "a", "b", "{"+name+"}", "{"+name+"}", pick(t, "%61", "a%2Fb", "é", "100%", "*", "%2F", ""))
	}
	if end := pick(t, "", "", "", "/", "/", "/{$}", "/{rest...}"); path+end != "" {
		path += end
	} else {
		path = "/"
	}
	return pick(t, "", "", "", "GET ", "GET ", "POST ", "HEAD ", pick(t, "CONNECT ", "PUT\t ", " ")) + pick(t, "", "", "", "", "", "a.org", "a.org:80") + path
}

func (t *trial) routedRequest() any {
	path := "/" + t.some(4, "/", "a", "a", "a", "b", "b", "c", pick(t, "", ".", "..", "%61", "a%2Fb", "%C3%A9", "100%25", "*", "%2F", "%2e", "a%20b")) + pick(t, "", "", "/")
	u, _ := url.ParseRequestURI(path + pick(t, "", "", "?q=1"))
	if t.IntN(20) == 0 {
		u = &url.URL{Host: pick(t, "", "a.org"), Path: pick(t, "", "a", "a/b", "*")}
	}
	method := pick(t, "GET", "GET", "POST", "HEAD", "PUT", "CONNECT", "")
	if path := u.EscapedPath(); method == "CONNECT" && path != "" && (path[0] != '/' || strings.Contains(path, "//")) {
		method = "GET" // Go's PathValue would panic
	}
	return t.build("Request", map[string]any{
		"Method": method, "URL": u, "RequestURI": u.RequestURI(), "Header": map[string][]string{},
		"Host": pick(t, "a.org", "a.org:80", "b.org", "", "[::1]:80"), "ProtoMajor": 1, "ProtoMinor": t.IntN(2),
	})
}

// register adds a pattern whose handler notes its wildcards, and reports whether it was accepted.
func (t *trial) register(mux any, pattern string) bool {
	t.ask(mux, pick(t, "Handle", "HandleFunc"), pattern, t.handler(func(_, r any) {
		t.note("served by", pattern, get(r, "Pattern"))
		t.ask(t.ask(r, pick(t, "Clone", "WithContext"), context.Background()), "SetPathValue", pick(t, "a", "rest", "other"), "set")
		for _, name := range []string{"a", "y", "z", "rest", "other", ""} {
			t.ask(r, "PathValue", name)
		}
	}))
	return !t.panicked()
}

func (t *trial) route(mux any) {
	for range 8 {
		r := t.routedRequest()
		t.ask(mux, "Handler", r)
		t.serve(mux, r)
	}
}

func TestRouting(t *testing.T) {
	compare(t, func(t *trial) {
		mux := t.call("NewServeMux")
		for range 1 + t.IntN(10) {
			if !t.register(mux, t.pattern()) {
				t.notes[len(t.notes)-1] = "refused" // of several conflicts, Go names any
			}
		}
		t.route(mux)
	})
}

func TestConflictsAreExplained(t *testing.T) {
	compare(t, func(t *trial) {
		for range 10 {
			mux := t.call("NewServeMux")
			t.register(mux, t.pattern())
			t.register(mux, t.pattern())
		}
	})
}

func TestAnEmptySegmentTakesAWildcardsPlace(t *testing.T) {
	compareSeeds(t, 1, func(t *trial) {
		mux := t.call("NewServeMux")
		for _, pattern := range []string{"/a//b", "/a/{y}/b", "/a/{y}/c", "/a//c", "POST /a/{y}/b", "/b//", "/b/{y}/"} {
			t.register(mux, pattern)
		}
		t.serve(mux, t.call("httptest.NewRequest", "GET", "/a/x/b", nil))
		t.serve(mux, t.call("httptest.NewRequest", "GET", "/b/x/c", nil))
	})
}

func TestOddPatterns(t *testing.T) {
	compare(t, func(t *trial) {
		mux := t.call("NewServeMux")
		t.ask(mux, pick(t, "Handle", "HandleFunc"), pick(t, "", "/", "{"), pick(t, nil, t.twin("HandlerFunc")))
		odd := t.some(7, "", "/", "/", "/", "a", "{a}", "{y}", "{", "}", "{$}", "{a...}", "{...}", "{}", "{1a}", "{é_1}", "{a-b}", ".", "..", " ", "\t", "GET ", "CONNECT ")
		if t.register(mux, pick(t, odd, "/"+odd, "GET  /"+odd, t.damage(t.pattern()))) {
			t.route(mux)
		}
	})
}

func TestCrossOriginProtection(t *testing.T) {
	compare(t, func(t *trial) {
		origin := func() string {
			return t.damage(pick(t, "", "https://a.org", "http://a.org:80", "https://b.org", "https://b.org/", "b.org", "https://", "https://b.org?x", "null"))
		}
		c := t.call("NewCrossOriginProtection")
		t.ask(c, "AddTrustedOrigin", origin())
		t.ask(c, "AddInsecureBypassPattern", t.pattern())
		t.ask(c, "AddInsecureBypassPattern", t.pattern())
		guarded := t.ask(c, "Handler", t.handler(func(_, _ any) { t.note("allowed") }))
		t.ask(c, "SetDenyHandler", pick(t, nil, t.call("NotFoundHandler")))
		for range 3 {
			r := t.routedRequest()
			set(r, "Header", map[string][]string{"Origin": {origin()}, "Sec-Fetch-Site": {pick(t, "", "", "none", "same-origin", "same-site", "cross-site")}})
			t.ask(c, "Check", r)
			t.serve(guarded, r)
		}
	})
}
