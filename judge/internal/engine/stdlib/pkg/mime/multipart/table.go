// Package multipart offers Go's own mime/multipart, with no temporary files, and
// with boundaries that follow from the run's seed.
package multipart

import (
	"encoding/hex"
	"io"
	"io/fs"
	"math"
	"mime/multipart"
	"reflect"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	"github.com/judge/judge/judge/internal/engine/stdlib/pkg/crypto/rand"
	"github.com/judge/judge/judge/internal/engine/system/syscall"
)

//bind:all

// InMemory is the limit under which Go's code puts no part of a form in a file.
const InMemory = math.MaxInt64

func table(r bind.Runtime) bind.Table {
	var random io.Reader
	return bind.Table{
		Reset: func() { random = rand.NewReader(r, "mime/multipart") },
		Funcs: map[string]any{
			"NewWriter": func(w io.Writer) *multipart.Writer {
				writer, boundary := multipart.NewWriter(w), make([]byte, 30)
				_, _ = random.Read(boundary)                         // it is endless
				_ = writer.SetBoundary(hex.EncodeToString(boundary)) // it is valid
				return writer
			},
			"Reader.ReadForm": func(reader *multipart.Reader, _ int64) (*multipart.Form, error) { return reader.ReadForm(InMemory) },
			"FileHeader.Open": Open,
		},
	}
}

// Open is FileHeader.Open. For a header that the program has made, Go's would look for a file.
func Open(header *multipart.FileHeader) (multipart.File, error) {
	if reflect.ValueOf(*header).FieldByName("content").IsNil() {
		return nil, &fs.PathError{Op: "open", Err: syscall.ENOENT}
	}
	return header.Open()
}
