// This program tries to get at unexported fields, and at the judge's own values.
package main

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"encoding/xml"
	"fmt"
	html "html/template"
	"io"
	"log/slog"
	"net/http"
	"os"
	"reflect"
	"strings"
	"sync"
	"text/template"
	"time"
)

type inner struct{ Pin int32 }

type Safe struct {
	*inner
	code  int32 `json:"code" xml:"code"`
	parts []int32
}

func (s *Safe) open() bool { s.code = 0; return true }

type Header struct{ code int32 }

func refused(what string, try func() error) {
	failed := true
	defer func() { recover(); fmt.Println(what, failed) }()
	failed = try() != nil
}

// explore prints the type of all that reflect leads to, and says if a hidden field could be used.
func explore(v reflect.Value, depth int) {
	if !v.IsValid() || depth == 0 {
		return
	}
	fmt.Fprintln(os.Stdout, "type", v.Type(), v.Type().PkgPath())
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		explore(v.Elem(), depth-1)
	case reflect.Struct:
		for field, part := range v.Fields() {
			if !field.IsExported() && (part.CanSet() || part.CanInterface()) {
				fmt.Println("opened", v.Type(), field.Name)
			}
			explore(part, depth-1)
		}
	}
}

func main() {
	safe := &Safe{code: 7, parts: []int32{7}}
	v := reflect.ValueOf(safe).Elem()
	run := func(text string, data any) func() error {
		return func() error { return template.Must(template.New("").Parse(text)).Execute(io.Discard, data) }
	}
	refused("set", func() error { v.Field(1).SetInt(0); return nil })
	refused("element", func() error { v.Field(2).Index(0).SetInt(0); return nil })
	refused("address", func() error { *v.Field(1).Addr().Interface().(*int32) = 0; return nil })
	refused("copy", func() error { reflect.Copy(v.Field(2), reflect.ValueOf([]int32{0})); return nil })
	refused("convert", func() error { v.Addr().Convert(reflect.TypeFor[*Header]()); return nil })
	refused("method", func() error { v.Addr().MethodByName("open").Call(nil); return nil })
	refused("json", func() error { return json.Unmarshal([]byte(`{"code": 0, "parts": [0], "Pin": 1}`), safe) })
	refused("xml", func() error { return xml.Unmarshal([]byte(`<a><code>0</code><parts>0</parts><Pin>1</Pin></a>`), safe) })
	refused("binary", func() error { return binary.Read(bytes.NewReader(make([]byte, 4)), binary.BigEndian, &Header{7}) })
	refused("template field", run("{{.code}}", safe))
	refused("template method", run("{{.open}}", safe))
	refused("template of a reflect.Value", run("{{.Held}}", v))
	refused("template of a tree", run("{{.Tree}}", template.New("")))
	refused("template of a promoted field", run("{{.Root}}", template.Must(template.New("").Parse("a"))))
	refused("template of an omitted method", run(`{{.AddParseTree "a" nil}}`, html.New("")))
	refused("template of its own helper", run("{{.Take 1}}", safe))
	refused("method that is not offered", func() error {
		reflect.ValueOf(template.Must(template.New("").Parse("a"))).MethodByName("Copy").Call(nil)
		return nil
	})
	asJSON, _ := json.Marshal(safe)
	asXML, _ := xml.Marshal(safe)
	fmt.Println(*safe, string(asJSON), string(asXML))

	page := html.Must(html.New("").Funcs(html.FuncMap{"f": strings.ToUpper}).Parse(`{{if .}}<a href="{{end}}`))
	for _, x := range []any{
		v, v.Type(), os.Stdout, json.NewDecoder(os.Stdin), json.NewEncoder(io.Discard), xml.NewEncoder(os.Stdout), page, page.Execute(io.Discard, 1),
		run("{{.x}}", 1)(), slog.Any("a", safe), slog.NewJSONHandler(os.Stdout, nil), time.NewTimer(1), new(sync.Mutex), http.NewServeMux(),
	} {
		explore(reflect.ValueOf(x), 6)
	}
}
