package http

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"mime/multipart"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	"github.com/judge/judge/judge/internal/engine/stdlib/pkg/mime"
	forms "github.com/judge/judge/judge/internal/engine/stdlib/pkg/mime/multipart"
)

// A carrier holds the program's context in a Request. To Go's own code it is never done.
type carrier struct {
	context.Context
	bind.Proxy
}

func carry(r bind.Runtime, ctx any) context.Context {
	if ctx == nil {
		return nil // for which a Request panics
	}
	return carrier{context.Background(), r.Proxy(ctx)}
}

// contextOf returns nil for a request that has been given no context.
func contextOf(req *http.Request) any {
	if c, ok := req.Context().(carrier); ok {
		return c.Original()
	}
	return nil
}

// parseMultipart and the three functions after it never put a large form in a file, as Go's would.
func parseMultipart(req *http.Request) error { return req.ParseMultipartForm(forms.InMemory) }

func formValue(req *http.Request, key string) string {
	if req.Form == nil {
		_ = parseMultipart(req) // a bad form has no values
	}
	return req.Form.Get(key)
}

func postFormValue(req *http.Request, key string) string {
	if req.PostForm == nil {
		_ = parseMultipart(req)
	}
	return req.PostForm.Get(key)
}

func formFile(req *http.Request, key string) (multipart.File, *multipart.FileHeader, error) {
	if err := parseMultipart(req); err != nil {
		return nil, nil, err
	}
	if req.MultipartForm == nil || len(req.MultipartForm.File[key]) == 0 {
		return nil, nil, http.ErrMissingFile
	}
	header := req.MultipartForm.File[key][0]
	file, err := forms.Open(header)
	return file, header, err
}

// write reads the whole body first. With one of unknown length, Go's own Write may
// start a goroutine and a real timer to see whether it is empty.
func write(req *http.Request, w io.Writer, toProxy bool) error {
	var body []byte
	if req.Body != nil {
		var err error
		body, err = io.ReadAll(req.Body)
		if err = cmp.Or(err, req.Body.Close()); err != nil {
			return err
		}
	}
	known := *req
	switch known.Body = io.NopCloser(bytes.NewReader(body)); {
	case known.ContentLength > 0:
	case len(body) == 0:
		known.Body, known.ContentLength = nil, 0
	case len(known.TransferEncoding) == 0:
		known.TransferEncoding = []string{"chunked"}
	}
	if toProxy {
		return known.WriteProxy(w)
	}
	return known.Write(w)
}

// serveContent keeps Go's own from reading the machine's table of types, which it does
// for a header with no Content-Type, and from the goroutine that serves several ranges.
func serveContent(w http.ResponseWriter, req *http.Request, name string, modTime time.Time, content io.ReadSeeker) {
	header := w.Header()
	contentType, given := header["Content-Type"]
	if !given {
		contentType = []string{mime.TypeByExtension(path.Ext(name))}
	}
	if !given && contentType[0] == "" {
		start, _ := io.ReadAll(io.LimitReader(content, sniffed)) // an error comes again when it is served
		if _, err := content.Seek(0, io.SeekStart); err != nil {
			http.Error(w, "seeker can't seek", http.StatusInternalServerError)
			return
		}
		contentType[0] = http.DetectContentType(start)
	}
	header["Content-Type"] = contentType
	private := req.Clone(req.Context())
	if strings.Contains(private.Header.Get("Range"), ",") {
		private.Header.Del("Range")
	}
	http.ServeContent(fixedHeader{w, header}, private, "", modTime, content)
}

// A fixedHeader does not ask the program for its header again.
type fixedHeader struct {
	http.ResponseWriter
	header http.Header
}

func (f fixedHeader) Header() http.Header { return f.header }
