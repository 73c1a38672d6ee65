// This program is given the path of a real file and the address of a real listener.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"mime/multipart"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
)

func second[T any](_ T, err error) error { return err }

func status(h http.HandlerFunc, target string) int {
	w := httptest.NewRecorder()
	h(w, httptest.NewRequest("GET", target, nil))
	return w.Code
}

func main() {
	file, address := os.Args[1], os.Args[2]
	dir, name := path.Split(file)
	fmt.Println("environment:", os.Environ(), os.TempDir())

	matches, _ := filepath.Glob(dir + "*")
	fmt.Println("read:", os.IsNotExist(second(os.ReadFile(file))), os.IsNotExist(second(fs.Stat(os.DirFS(dir), name))), matches == nil)
	fmt.Println("served:", status(http.FileServer(http.Dir(dir)).ServeHTTP, "/"+name), status(http.FileServerFS(os.DirFS(dir)).ServeHTTP, "/"+name),
		status(func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, file) }, "/"))
	fmt.Println("written:", os.MkdirAll(dir+"made", 0o755), os.WriteFile(file, []byte("changed"), 0o644))

	refused := func(err error) bool { return strings.HasSuffix(fmt.Sprint(err), "connect: connection refused") }
	fmt.Println("refused:", refused(second(http.Get("http://"+address))), refused(second(net.Dial("tcp", address))))
	fmt.Println("listens:", second(net.Listen("tcp", address)))

	// With no memory allowed, Go would put the upload in a temporary file.
	var form bytes.Buffer
	writer := multipart.NewWriter(&form)
	part, _ := writer.CreateFormFile("f", "f.txt")
	part.Write([]byte("hello"))
	writer.Close()
	multipart.NewReader(bytes.NewReader(form.Bytes()), writer.Boundary()).ReadForm(0)
	req := httptest.NewRequest("POST", "/", &form)
	req.Header.Set("Content-Type", writer.FormDataContentType())
	var parser interface{ ParseMultipartForm(int64) error } = req
	parser.ParseMultipartForm(0)
	upload, header, err := req.FormFile("f")
	fmt.Printf("upload: %v %d *os.File=%t; a made-up one: %t\n", err, header.Size, fmt.Sprintf("%T", upload) == "*os.File",
		errors.Is(second(new(multipart.FileHeader).Open()), fs.ErrNotExist))

	// With Go's own Parse, this would end the process.
	set, calls := flag.NewFlagSet("", flag.ContinueOnError), 0
	set.SetOutput(new(bytes.Buffer))
	set.Func("x", "", func(string) error { calls++; set.Init("", flag.ExitOnError); return errors.New("no") })
	set.Parse([]string{"-x=1"})
	fmt.Println("flags:", calls)
}
