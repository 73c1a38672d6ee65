package http_test

import (
	"strings"
	"testing"
	"time"
)

var dates = []string{
	"Sun, 06 Nov 1994 08:49:37 GMT", "Sunday, 06-Nov-94 08:49:37 GMT", "Sun Nov  6 08:49:37 1994", "Sun, 06-Nov-1994 08:49:37 GMT",
	"Sun, 06 Nov 1994 08:49:38 GMT", "Sun, 06 Nov 1994 08:49:36 GMT", "Thu, 01 Jan 1970 00:00:00 GMT", "Mon, 01 Jan 0001 00:00:00 GMT",
	"Sun, 06 Nov 1994 08:49:37 PST", "soon", "",
}

// header returns a map that either package's Header can be made of.
func (t *trial) header(keys ...string) map[string][]string {
	header := map[string][]string{}
	for range t.IntN(4) {
		key := pick(t, keys...)
		if header[key] = append(header[key], pick(t, "a", "", " b\r\nc ", "close", "x, Close", "keep-alive", "é", " ")); t.IntN(8) == 0 {
			header[key] = pick(t, nil, []string{})
		}
	}
	return header
}

func TestHeaders(t *testing.T) {
	compare(t, func(t *trial) {
		keys := []string{"A", "a", "x-y", "X-Y", "bad key", "", "É"}
		h := get(t.build("Request", map[string]any{"Header": pick(t, t.header(keys...), t.header(keys...), nil)}), "Header")
		clone := t.ask(h, "Clone")
		for range 4 {
			key := pick(t, keys...)
			t.ask(h, pick(t, "Add", "Set"), key, "v")
			t.ask(h, pick(t, "Get", "Values", "Del"), pick(t, keys...))
			t.call("CanonicalHeaderKey", key)
		}
		var out strings.Builder
		t.ask(h, "Write", &out)
		t.ask(h, "WriteSubset", &out, map[string]bool{pick(t, keys...): true, "X-Y": false})
		t.note(h, clone, out.String())
		t.call("ParseTime", t.damage(pick(t, dates...)))
		t.call("ParseHTTPVersion", t.damage(pick(t, "HTTP/1.1", "HTTP/1.0", "HTTP/2.0", "HTTP/0.9", "HTTP/+.1", "http/1.1", "HTTP/1.10", "HTTP/2")))
	})
}

func (t *trial) cookiePair() string {
	return t.damage(pick(t, "a", "a", "b", "id", " a ", "", "a b") + pick(t, "=", "=", "=", "") + pick(t, "1", "", `"q"`, `""`, `"`, "x y", " x", "a,b", `\`, "a=b"))
}

func TestReadingCookies(t *testing.T) {
	compare(t, func(t *trial) {
		pairs := func() string { return t.some(3, pick(t, ";", "; "), t.cookiePair(), t.cookiePair(), "a=2", " ") }
		t.call("ParseCookie", pairs())
		r := t.build("Request", map[string]any{"Header": map[string][]string{"Cookie": pick(t, nil, []string{pairs()}, []string{pairs(), pairs()})}})
		t.ask(r, "Cookies")
		t.ask(r, pick(t, "Cookie", "CookiesNamed"), pick(t, "a", "b", ""))
		line := pick(t, "a=1", t.cookiePair()) + pick(t, "", ";", "; ") + t.damage(t.some(4, "; ",
			"Path=/a", "path", "Domain=.x.org", "SECURE", "HttpOnly=1", "Partitioned", "SameSite", "SameSite=lax", "samesite=STRICT", "SameSite=None", "SameSite=x",
			"Max-Age=5", "Max-Age=0", "Max-Age=00", "Max-Age=05", "Max-Age=-3", "Max-Age=-03", "Max-Age=+3", "Max-Age=x", "Max-Age=", "Max-Age =1",
			"Expires="+pick(t, dates...), "Expires="+pick(t, dates...), `Path="/q"`, "other=1", "é=1", "", "=",
		))
		t.call("ParseSetCookie", line)
		t.ask(t.build("Response", map[string]any{"Header": map[string][]string{"Set-Cookie": pick(t, nil, []string{line, "b=2"})}}), "Cookies")
	})
}

func TestTooManyCookies(t *testing.T) {
	compareSeeds(t, 1, func(t *trial) {
		for _, n := range []int{3000, 3001} {
			lines := strings.Fields(strings.Repeat("a=1 ", n))
			t.call("ParseCookie", strings.Join(lines, ";"))
			fields := map[string]any{"Header": map[string][]string{"Cookie": lines, "Set-Cookie": lines}}
			t.ask(t.build("Request", fields), "Cookies")
			t.ask(t.build("Response", fields), "Cookies")
		}
	})
}

func TestWritingCookies(t *testing.T) {
	compare(t, func(t *trial) {
		flip := func() bool { return t.IntN(3) == 0 }
		c := t.build("Cookie", map[string]any{
			"Name": t.damage("id"), "Value": t.damage(pick(t, "", "v", "a b", "a,b")), "Path": t.damage(pick(t, "", "/a")),
			"Domain":  pick(t, "", t.some(5, "", "a", ".", "-", "1", "_", "x.org", strings.Repeat("b", 62)), "1.2.3.4", "::1", "::ffff:1.2.3.4", strings.Repeat("a.", 127+t.IntN(2))+"a"),
			"Expires": pick(t, time.Time{}, time.Unix(0, 0), time.Date(1600+t.IntN(2), 1, 1, 0, 0, 0, 0, time.FixedZone("", 3600))),
			"MaxAge":  t.IntN(5) - 2, "SameSite": t.IntN(7) - 1, "Quoted": flip(), "Secure": flip(), "HttpOnly": flip(), "Partitioned": flip(),
		})
		t.ask(c, "String")
		t.ask(c, "Valid")
		w, r := t.call("httptest.NewRecorder"), t.call("NewRequest", "", "/", nil)
		for range 2 {
			t.call("SetCookie", w, pick(t, c, c, nil))
			t.ask(r, "AddCookie", c)
		}
		t.note(w, r)
	})
}
