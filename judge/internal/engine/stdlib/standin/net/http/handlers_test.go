package http_test

import (
	"fmt"
	"io"
	"net/url"
	"testing"
)

func TestRedirects(t *testing.T) {
	compare(t, func(t *trial) {
		target := t.damage(t.some(5, "", "/", "/", "a", "..", ".", "?x=/../", "#f", "é", "%2F", "<'&>", "http://b.org", `\`))
		redirect := t.call("RedirectHandler", target, pick(t, 301, 302, 303, 307, 399))
		t.serve(t.handler(func(w, r any) {
			set(w, "HeaderMap", t.header("Content-Type", "A", "Location"))
			t.ask(redirect, "ServeHTTP", w, r)
		}), t.routedRequest())
	})
}

func TestErrorPages(t *testing.T) {
	compare(t, func(t *trial) {
		t.serve(t.handler(func(w, _ any) {
			set(w, "HeaderMap", t.header("Content-Type", "Content-Length", "Content-Encoding", "Etag", "Cache-Control"))
			t.call("Error", w, pick(t, "", "no\n", "<b>"), pick(t, 400, 500, 204, 0))
		}), nil)
	})
}

func TestWrappers(t *testing.T) {
	compare(t, func(t *trial) {
		r, text := t.routedRequest(), t.some(8, "", "a")
		get(r, "URL").(*url.URL).RawQuery = pick(t, "", "a=1;b=2")
		set(r, "Body", io.NopCloser(pick(t, t.reader(text), failing(text))))
		inner := t.handler(func(_, given any) {
			t.note(given == r, get(given, "URL") == get(r, "URL"))
			t.drain(given)
		})
		t.serve(pick(t,
			t.call("StripPrefix", pick(t, "", "/", "/a", "/a/", "/a/b", "a"), inner),
			t.call("AllowQuerySemicolons", inner),
			t.call("MaxBytesHandler", inner, pick[int64](t, -1, 0, 1, 3, 5, 1<<63-1)),
		), r)
	})
}

func TestRecorders(t *testing.T) {
	compare(t, func(t *trial) {
		w := pick(t, t.call("httptest.NewRecorder"), t.call("httptest.NewRecorder"), t.build("httptest.Recorder", nil))
		for range t.IntN(8) {
			key := pick(t, "A", "Content-Type", "Content-Length", "Transfer-Encoding", "Content-Encoding", "Trailer", "Trailer", "Trailer:b", "If-Match", "Realm")
			switch text := pick(t, "", "text", "<p>", " 5", "-5", "+5", "a, content-type,If-Match , realm", "a"); t.IntN(10) {
			case 0:
				t.ask(w, "WriteHeader", pick(t, 200, 201, 204, 304, 100, 103, 404, 799, 0, 1000))
			case 1:
				t.ask(w, "Write", []byte(text))
			case 2:
				t.ask(w, "WriteString", text)
			case 3:
				t.ask(w, pick(t, "Flush", "Result"))
			default:
				t.ask(t.ask(w, "Header"), "Add", key, text)
			}
		}
		result := t.ask(w, "Result")
		t.drain(result)
		t.note(w, fmt.Sprint(get(w, "Body")), result == t.ask(w, "Result"))
	})
}
