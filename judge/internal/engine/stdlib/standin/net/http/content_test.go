package http_test

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestSniffing(t *testing.T) {
	starts := []string{
		"", "text", "\x1b[0m", "\x00", "\x0b", "\x1c", "\x7f", "<?xml", "<?XML", "%PDF-", "%!PS-Adobe-", "\xfe\xff", "\xff\xfe", "\xef\xbb\xbf",
		"\x00\x00\x01\x00", "\x00\x00\x02\x00", "BM", "GIF87a", "GIF89a", "RIFF1234WEBPVP", "\x89PNG\r\n\x1a\n", "\xff\xd8\xff", "FORM1234AIFF",
		"ID3", "OggS\x00", "MThd\x00\x00\x00\x06", "RIFF1234AVI ", "RIFF1234WAVE", ".snd", "\x1a\x45\xdf\xa3", "\x00\x01\x00\x00", "OTTO", "ttcf",
		"wOFF", "wOF2", "\x1f\x8b\x08", "PK\x03\x04", "Rar!\x1a\x07\x00", "Rar!\x1a\x07\x01\x00", "Rar \x1a\x07\x00", "\x00asm",
		"\x00\x00\x00\x0cftypmp42", "\x00\x00\x00\x10ftypisommp42", "\x00\x00\x00\x14ftypisom0000mp41", "\x00\x00\x00\x18ftypmp42", "\x00\x00\x00\x0dftypmp42",
		strings.Repeat("\x00", 34) + "LP", strings.Repeat("a", 34) + "LP", strings.Repeat("a", 511), strings.Repeat(" ", 510) + "<p>",
	}
	for tag := range strings.SplitSeq("!DOCTYPE HTML,!doctype html,html,Head,SCRIPT,iframe,h1,h2,div,font,table,a,style,title,b,body,br,p,!--,span", ",") {
		starts = append(starts, "<"+tag)
	}
	compare(t, func(t *trial) {
		for range 10 {
			t.call("DetectContentType", []byte(t.damage(pick(t, "", "", "", " \n\f\t\r")+pick(t, starts...)+t.some(3, "", " ", ">", "\n", "x", "\x00", "é"))))
		}
	})
}

// A stiffReader can seek only so many times.
type stiffReader struct {
	io.ReadSeeker
	seeks int
}

func (r *stiffReader) Seek(offset int64, whence int) (int64, error) {
	if r.seeks--; r.seeks < 0 {
		return 0, errors.New("stuck")
	}
	return r.ReadSeeker.Seek(offset, whence)
}

func TestServingContent(t *testing.T) {
	boundary := regexp.MustCompile(`[0-9a-f]{60}`)
	compare(t, func(t *trial) {
		tags := func() string {
			return t.damage(t.some(2, pick(t, ",", ", "), `"a"`, `"a"`, `W/"a"`, `"b"`, "*", `""`, "a"))
		}
		ranges := pick(t, "bytes=", "bytes=", "bytes=", "bytes=", "", "lines=") +
			t.some(3, ",", "0-1", "2-", "-3", "4-4", " 1 - 2 ", "5-100", pick(t, "-0", "-100", "10-", "50-x", "3-1", "-", "--1", "1", "+1-+2", "1--0", "0--0", ""))
		header := map[string][]string{"Range": pick(t, nil, []string{t.damage(ranges)}, []string{ranges})}
		for range t.IntN(3) {
			header[pick(t, "If-Match", "If-None-Match", "If-Range")] = []string{tags()}
		}
		for range t.IntN(2) {
			header[pick(t, "If-Modified-Since", "If-Unmodified-Since", "If-Range")] = []string{pick(t, dates...)}
		}
		r, w := t.build("Request", map[string]any{"Method": pick(t, "GET", "GET", "HEAD", "PUT"), "Header": header}), t.call("httptest.NewRecorder")
		given := t.header("Content-Type", "Content-Encoding", "Content-Length", "Cache-Control", "Last-Modified")
		given["Etag"] = pick(t, nil, []string{`"a"`}, []string{`W/"a"`})
		set(w, "HeaderMap", given)
		content := &stiffReader{strings.NewReader(pick(t, "", "0123456789", "0123456789", "<p>345678901")), pick(t, 99, 99, 99, t.IntN(4))}
		modified := pick(t, time.Time{}, time.Unix(0, 0), time.Date(1994, 11, 6, 8, 49, 37, t.IntN(2)*5e8, time.UTC))
		t.call("ServeContent", w, r, pick(t, "", "a.html", "a.PNG", "a.unknown-type"), modified, content)
		t.note(w, fmt.Sprint(get(w, "Body")))
		t.notes[len(t.notes)-1] = boundary.ReplaceAllString(t.notes[len(t.notes)-1], "BOUNDARY")
	})
}
