package http_test

import (
	"bytes"
	"context"
	"io"
	"mime/multipart"
	"net/url"
	"reflect"
	"strings"
	"testing"
)

func TestNewRequests(t *testing.T) {
	compare(t, func(t *trial) {
		text := pick(t, "", "hello")
		body := pick[any](t, nil, t.twin("NoBody"), t.reader(text), bytes.NewBufferString(text), bytes.NewReader([]byte(text)), io.NopCloser(t.reader(text)))
		target := t.damage(pick(t, "/", "/a?b=c#d", "http://a.org:/x", "https://u:p@a.org:8/", "http://[::1]:/", "http://[::1]", "a.org:443", "*", ""))
		r := t.call(pick(t, "NewRequest", "httptest.NewRequest"), t.damage(pick(t, "", "GET", "post", "CONNECT")), target, body)
		if r == nil {
			return
		}
		t.drain(r)
		for range 2 {
			if again := get(r, "GetBody").(func() (io.ReadCloser, error)); again != nil {
				body, err := again()
				t.note(body, err)
				t.note(io.ReadAll(body))
			}
		}
		t.ask(r, "Context")
		t.ask(r, pick(t, "WithContext", "Clone"), pick(t, nil, context.TODO()))
	})
}

func TestBasicAuth(t *testing.T) {
	compare(t, func(t *trial) {
		r := t.call("NewRequest", "GET", "/", nil)
		t.ask(r, "SetBasicAuth", t.some(2, ":", "ann", "é"), t.some(2, ":", "secret", ""))
		header := get(r, "Header")
		given := t.ask(header, "Get", "Authorization").(string)
		t.ask(header, "Set", pick(t, "Authorization", "Authorization", "User-Agent", "Referer"), t.damage(pick(t, given, "bASIC"+given[5:], "Basic YQ==", "Bearer YTpi", "")))
		for _, method := range []string{"BasicAuth", "UserAgent", "Referer"} {
			t.ask(r, method)
		}
	})
}

const (
	encodedForm = "application/x-www-form-urlencoded"
	partsForm   = "multipart/form-data; boundary=B"
	valuePart   = "--B\r\nContent-Disposition: form-data; name=\"a\"\r\n\r\npart\r\n"
	filePart    = "--B\r\nContent-Disposition: form-data; name=\"f\"; filename=\"f.txt\"\r\n\r\ncontent\r\n"
)

func (t *trial) formRequest() any {
	query := func() string { return t.some(3, "&", "a=1", "a=2", "b", "c=x+y", "d=%zz", "e;f=1", "") }
	text, contentType := query(), pick(t, encodedForm, encodedForm, encodedForm+"; charset=utf-8", encodedForm+"; x", "text/plain", "")
	if t.IntN(2) == 0 {
		text, contentType = t.some(3, "", valuePart, filePart)+"--B--\r\n", pick(t, partsForm, partsForm, "multipart/mixed; boundary=B", "multipart/form-data")
	}
	text = t.damage(text)
	t.note(text)
	body := io.NopCloser(pick(t, t.reader(text), t.reader(text), t.reader(text), failing(text)))
	return t.build("Request", map[string]any{
		"Method": pick(t, "POST", "POST", "PUT", "PATCH", "GET", "DELETE"), "URL": pick(t, nil, &url.URL{RawQuery: query()}, &url.URL{RawQuery: query()}),
		"Header": map[string][]string{"Content-Type": {t.damage(contentType)}},
		"Body":   pick[any](t, nil, body, body, body, body, t.call("MaxBytesReader", nil, body, 6)),
		"Form":   pick(t, nil, nil, nil, nil, url.Values{"a": {"given"}}), "PostForm": pick(t, nil, nil, nil, nil, url.Values{"a": {"posted"}, "z": nil}),
	})
}

func TestForms(t *testing.T) {
	compare(t, func(t *trial) {
		r := t.formRequest()
		for range 3 {
			switch t.IntN(6) {
			case 0:
				t.ask(r, "ParseForm")
			case 1:
				t.ask(r, "ParseMultipartForm", 1<<20)
			case 2:
				if file, found := t.ask(r, "FormFile", pick(t, "f", "a")).(multipart.File); found {
					t.note(io.ReadAll(file))
				}
			case 3:
				if parts, found := t.ask(r, "MultipartReader").(*multipart.Reader); found {
					t.note(parts.NextPart())
				}
				return // Go's marks the request with empty maps, and ours with nil ones
			default:
				t.ask(r, pick(t, "FormValue", "PostFormValue"), pick(t, "a", "b", "c"))
			}
			t.note(r)
		}
	})
}

func TestPartsAreReadOnlyOnce(t *testing.T) {
	compareSeeds(t, 1, func(t *trial) {
		r := t.call("httptest.NewRequest", "POST", "/?a=1", strings.NewReader(filePart+"--B--"))
		t.ask(get(r, "Header"), "Set", "Content-Type", partsForm)
		t.ask(r, "MultipartReader")
		t.ask(r, "MultipartReader")
		t.ask(r, "ParseMultipartForm", 1)
		t.ask(r, "FormFile", "f")
		t.ask(r, "FormValue", "a")
	})
}

func TestLargeForms(t *testing.T) {
	for _, size := range []int{10 << 20, 10<<20 + 1} {
		compareSeeds(t, 1, func(t *trial) {
			body := func() io.ReadCloser { return io.NopCloser(strings.NewReader("a=" + strings.Repeat("x", size-2))) }
			for _, body := range []any{body(), t.call("MaxBytesReader", nil, body(), 11<<20)} {
				t.ask(t.build("Request", map[string]any{"Method": "POST", "Body": body, "Header": map[string][]string{"Content-Type": {encodedForm}}}), "ParseForm")
			}
		})
	}
}

// scribble changes every string that can be reached through exported fields.
func scribble(v reflect.Value) {
	switch v.Kind() {
	case reflect.String:
		v.SetString("changed")
	case reflect.Pointer:
		scribble(v.Elem())
	case reflect.Slice, reflect.Map:
		for _, element := range v.Seq2() {
			scribble(element)
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				scribble(value)
			}
		}
	}
}

func TestCopiesShareWhatGosShare(t *testing.T) {
	compare(t, func(t *trial) {
		r := t.formRequest()
		set(r, "Trailer", pick(t, nil, t.header("A")))
		set(r, "TransferEncoding", pick(t, nil, []string{}, []string{"chunked"}))
		t.ask(r, "FormValue", "a")
		t.ask(r, "SetPathValue", "id", "1")
		copied := t.ask(r, pick(t, "Clone", "WithContext"), context.Background())
		t.ask(copied, "SetPathValue", "id", "2")
		scribble(reflect.ValueOf(copied))
		t.note(r, t.ask(r, "PathValue", "id"))
	})
}
