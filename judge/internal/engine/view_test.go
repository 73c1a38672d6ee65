package engine

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

func TestNoLibraryOpensWhatIsUnexported(t *testing.T) {
	got := printed(t, compile(t, read(t, "testdata/sealed.go")), protocol.Call{})
	attempts, types, _ := strings.Cut(got, "{<nil> 7 [7]} {} <Safe></Safe>\n")
	if strings.Count(attempts, " true\n") != 17 || strings.Count(types, "type ") < 14 {
		t.Errorf("not every attempt was refused:\n%s", got)
	}
	if leak := regexp.MustCompile(`.*(opened|judge|\b(bind|host|layout|parse|rt|system|view)\.).*`).FindString(types); leak != "" {
		t.Errorf("reflect reached %s", leak)
	}
}

// importing returns a program with every import that these tests need.
func importing(body string) string {
	return `package main
import ("encoding/json"; "encoding/xml"; "fmt"; html "html/template"; "io"; "log/slog"; "os"; "text/template")
var _, _, _, _, _, _, _, _ = json.Valid, xml.Header, fmt.Sprint, html.OK, io.EOF, slog.LevelInfo, os.Exit, template.HTMLEscapeString
type Ring struct{ Next *Ring }
type Endless int
func (Endless) String() string { for {} }
func (Endless) MarshalText() ([]byte, error) { for {} }
func main() {` + body + `}`
}

func TestEncodersAndTemplatesKeepToTheLimits(t *testing.T) {
	t.Parallel()
	for _, body := range []string{
		`template.Must(template.New("").Parse("{{range 1000000000000}}{{end}}")).Execute(io.Discard, nil)`,
		`html.Must(html.New("").Parse("{{range 1000000000000}}{{end}}")).Execute(io.Discard, nil)`,
		`template.Must(template.New("a").Parse("{{template \"a\"}}")).Execute(io.Discard, nil)`,
		`html.Must(html.New("").Parse("<script>{{.}}</script>")).Execute(io.Discard, Endless(0))`,
		`var x any; x = &x; template.Must(template.New("").Parse("{{.}}")).Execute(io.Discard, x)`,
		`r := &Ring{}; r.Next = r; xml.Marshal(r)`,
		`json.Marshal([]Endless{0})`,
		`slog.Info("", "a", Endless(0))`,
	} {
		fault := compile(t, importing(body)).Call(protocol.Call{Func: "main", Limits: protocol.Limits{Steps: 20_000}}).Fault
		if fault == nil || fault.Kind != protocol.StepLimit && fault.Cause != protocol.StackOverflow {
			t.Errorf("%s: got %v", body, fault)
		}
	}
}

func TestEncodersAndLoggersStartEachCallAfresh(t *testing.T) {
	program := compile(t, importing(`
	fmt.Println(len(xml.HTMLEntity["nbsp"]), xml.HTMLAutoClose[0], slog.Default().Enabled(nil, slog.LevelInfo))
	xml.HTMLEntity["nbsp"], xml.HTMLAutoClose[0] = "", "changed"
	slog.SetDefault(slog.New(slog.DiscardHandler))`))
	for range 2 {
		checkText(t, printed(t, program, protocol.Call{}), "2 basefont true\n")
	}
}

func TestTemplatesAreReadFromTheFilesInMemory(t *testing.T) {
	outside := filepath.Join(t.TempDir(), "real.txt")
	if err := os.WriteFile(outside, []byte("real"), 0o644); err != nil {
		t.Fatal(err)
	}
	program := compile(t, importing(`
	failed := func(_ any, err error) bool { return err != nil }
	for _, name := range os.Args[1:] {
		fmt.Println(failed(template.ParseFiles(name)), failed(template.ParseGlob(name)), failed(html.ParseFiles(name)), failed(html.ParseGlob(name)),
			failed(template.New("").ParseFiles(name)), failed(template.New("").ParseGlob(name)),
			failed(html.New("").ParseFiles(name)), failed(html.New("").ParseGlob(name)))
	}`))
	got := printed(t, program, protocol.Call{
		CommandLine: []string{filepath.ToSlash(outside), "t/a.txt"}, System: protocol.System{Files: []protocol.DataFile{{Path: "t/a.txt", Text: "a"}}},
	})
	checkText(t, got, strings.Repeat("true ", 7)+"true\n"+strings.Repeat("false ", 7)+"false\n")
}
