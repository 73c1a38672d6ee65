package engine

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/typecheck"
)

// printed returns what a call of main printed, which must not fail.
func printed(t *testing.T, program *Program, call protocol.Call) string {
	t.Helper()
	call.Func = "main"
	outcome := program.Call(call)
	if outcome.Fault != nil {
		t.Fatalf("%s\n%v", outcome.Output, outcome.Fault)
	}
	return outcome.Output
}

func checkText(t *testing.T, got, want string) {
	t.Helper()
	if diff := cmp.Diff(strings.Split(want, "\n"), strings.Split(got, "\n")); diff != "" {
		t.Errorf("output (-want +got):\n%s", diff)
	}
}

func TestEachCallHasItsOwnFilesAndEnvironment(t *testing.T) {
	program := compile(t, `package main
import ("flag"; "fmt"; "os")
var loud = flag.Bool("loud", false, "")
func main() {
	flag.Parse()
	dir, _ := os.Getwd()
	text, _ := os.ReadFile("in/a.txt")
	input, _ := os.ReadFile("/dev/stdin")
	_, err := os.ReadDir("empty")
	fmt.Println(*loud, flag.Args(), dir, os.Environ(), string(text), string(input), err)
	os.WriteFile("in/a.txt", append(text, '+'), 0o644)
	os.Rename("/etc/old", "/tmp/new")
	os.Setenv("SEEN", "yes")
	os.Chdir("/tmp")
}`)
	call := protocol.Call{Func: "main", Stdin: "typed", CommandLine: []string{"-loud", "x"}, WantFiles: true, System: protocol.System{
		Dir: "/course/one", Env: []string{"A=b=c"},
		Files: []protocol.DataFile{{Path: "in/a.txt", Text: "a"}, {Path: "empty/"}, {Path: "/etc/old", Text: "b"}},
	}}
	for range 2 {
		got := program.Call(call)
		checkText(t, got.Output, "true [x] /course/one [A=b=c] a typed <nil>\n")
		if diff := cmp.Diff([]protocol.DataFile{{Path: "/tmp/new", Text: "b"}, {Path: "in/a.txt", Text: "a+"}}, got.Files); diff != "" {
			t.Errorf("files (-want +got):\n%s", diff)
		}
	}
	checkText(t, printed(t, program, protocol.Call{Resume: true}), "true [x] /tmp [A=b=c SEEN=yes]   open empty: no such file or directory\n")
	checkText(t, printed(t, program, protocol.Call{}), "false [] /app []   open empty: no such file or directory\n")
}

func TestTheDiskFillsUp(t *testing.T) {
	got := printed(t, compile(t, `package main
import ("fmt"; "os")
func main() {
	f, _ := os.Create("big")
	fmt.Println(f.Truncate(1 << 62), f.Truncate(`+fmt.Sprint(protocol.MaxFileBytes-2)+`))
	fmt.Println(f.WriteAt([]byte("x"), 1<<63-1))
	fmt.Println(os.WriteFile("small", []byte("abc"), 0o644), os.Remove("big"), os.WriteFile("small", []byte("abc"), 0o644))
	fmt.Println(f.Close(), os.WriteFile("small", []byte("abc"), 0o644), os.Remove("small"))
	n := 0
	for os.Mkdir(fmt.Sprint(n), 0o755) == nil { n++ }
	fmt.Println(n, os.WriteFile("more", nil, 0o644), os.Remove("0"), os.WriteFile("more", nil, 0o644))
}`), protocol.Call{})
	checkText(t, strings.ReplaceAll(got, "no space left on device", "full"), fmt.Sprintf(`truncate big: full <nil>
0 write big: full
write small: full <nil> write small: full
<nil> <nil> <nil>
%d open more: full <nil> <nil>
`, protocol.MaxFiles))
}

func TestPermissionsAreThoseOfAnOrdinaryUser(t *testing.T) {
	checkText(t, printed(t, compile(t, `package main
import ("fmt"; "io/fs"; "os"; "path/filepath")
func main() {
	os.MkdirAll("d/shut", 0o777)
	os.WriteFile("d/shut/f", nil, 0o444)
	fmt.Println(os.WriteFile("d/shut/f", nil, 0), os.Chmod("d/shut", 0o500), os.RemoveAll("d"), os.Chmod("d/shut", 0))
	filepath.Walk("d", func(name string, info fs.FileInfo, err error) error {
		fmt.Println(name, info.Mode(), os.IsPermission(err))
		return nil
	})
}`), protocol.Call{}), `open d/shut/f: permission denied <nil> unlinkat d/shut/f: permission denied <nil>
d drwxr-xr-x false
d/shut d--------- true
`)
}

func TestWhatIsRandomFollowsFromTheSeed(t *testing.T) {
	program := compile(t, `package main
import ("crypto/rand"; "fmt"; "hash/maphash"; "mime/multipart"; "os")
func main() {
	f, _ := os.CreateTemp("", "")
	info, _ := f.Stat()
	prime, _ := rand.Prime(nil, 60)
	fmt.Print(f.Name(), " ", info.ModTime().Unix(), " ", rand.Text(), " ", prime, maphash.Comparable(maphash.MakeSeed(), f), " ", multipart.NewWriter(nil).Boundary())
}`)
	run := func(seed uint64) string { return printed(t, program, protocol.Call{Seed: seed}) }
	first, other := run(1), strings.Fields(run(1<<40))
	checkText(t, run(1), first)
	for i, word := range strings.Fields(first) {
		if word == other[i] {
			t.Errorf("%s is the same for another seed", word)
		}
	}
}

func TestEndlessNativeWorkRunsOutOfSteps(t *testing.T) {
	for _, body := range []string{"io.Copy(io.Discard, rand.Reader)", "ring.New(2).Move(1 << 50)", `f, _ := os.Create("f"); f.Truncate(30 << 20)`} {
		program := compile(t, `package main
import ("container/ring"; "crypto/rand"; "io"; "os")
var _, _, _, _ = ring.New, rand.Reader, io.EOF, os.Exit
func main() { `+body+` }`)
		if fault := program.Call(protocol.Call{Func: "main", Limits: protocol.Limits{Steps: 10_000}}).Fault; fault == nil || fault.Kind != protocol.StepLimit {
			t.Errorf("%s: got %v", body, fault)
		}
	}
}

// The engine is not confined here, so whatever could get out would.
func TestNothingReachesTheMachine(t *testing.T) {
	dir := t.TempDir()
	secret := filepath.Join(dir, "secret.txt")
	if err := os.WriteFile(secret, []byte("real"), 0o644); err != nil {
		t.Fatal(err)
	}
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Skip("there is no loopback network:", err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	for _, name := range []string{"TMPDIR", "TMP", "JUDGE_SECRET"} {
		t.Setenv(name, dir)
	}

	got := printed(t, compile(t, read(t, "testdata/escape.go")), protocol.Call{CommandLine: []string{filepath.ToSlash(secret), listener.Addr().String()}})
	checkText(t, got, `environment: [] /tmp
read: true true true
served: 404 404 404
written: <nil> <nil>
refused: true true
listens: <nil>
upload: <nil> 5 *os.File=false; a made-up one: true
flags: 1
`)
	if entries, _ := os.ReadDir(dir); len(entries) != 1 || read(t, secret) != "real" {
		t.Errorf("the real folder has changed: %v", entries)
	}
	if err := listener.SetDeadline(time.Now().Add(10 * time.Millisecond)); err != nil {
		t.Fatal(err)
	}
	if _, err := listener.Accept(); err == nil {
		t.Error("the program connected to the real listener")
	}
}

func TestFlagErrorsEndTheProgram(t *testing.T) {
	program := compile(t, "package main\nimport \"flag\"\nfunc main() { flag.Int(\"n\", 1, \"size\"); flag.Parse() }")
	const usage = "Usage of tool:\n  -n int\n    \tsize (default 1)\n"
	for arg, want := range map[string]string{"-h": "0 " + usage, "-x": "2 flag provided but not defined: -x\n" + usage} {
		var stderr strings.Builder
		code := program.Main(protocol.Streams{Args: []string{"tool", arg}, Stderr: &stderr})
		checkText(t, fmt.Sprint(code, " ", &stderr), want)
	}
}

func TestFilesAreEmbedded(t *testing.T) {
	src := source(`package main
import ("embed"; "fmt"; "io/fs")

//go:embed "a b.txt"
var text string

var (
	//go:embed web/i*

	page []byte
	//go:embed web
	//go:embed *.txt web/index.html
	some embed.FS
	//go:embed all:web
	all embed.FS
	none embed.FS
)

func main() {
	fmt.Println(text, string(page))
	for _, files := range []embed.FS{some, all, none} {
		fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error { fmt.Print(name, ";"); return err })
		fmt.Println(files.ReadFile("web/_draft"))
	}
}`)
	src.Embeddable = []protocol.DataFile{{Path: "a b.txt", Text: "\xff\"a"}, {Path: "web/index.html", Text: "b"}, {Path: "web/_draft", Text: "c"}}
	checkText(t, printed(t, compileSource(t, src), protocol.Call{}), "\xff\"a b\n"+
		`.;a b.txt;web;web/index.html;[] open web/_draft: file does not exist
.;web;web/_draft;web/index.html;[99] <nil>
.;[] open web/_draft: file does not exist
`)

	for decl, want := range map[string]string{
		"//go:embed none\nvar s string":             "3:1: pattern none: no matching files found",
		"//go:embed ../a\nvar s string":             "invalid pattern syntax",
		"//go:embed\nvar s string":                  "usage",
		"//go:embed all:web\nvar s string":          "multiple files",
		"//go:embed web\nvar s, z string":           "multiple vars",
		"//go:embed web\nvar s = 1":                 "initializer",
		"//go:embed web\nvar n int":                 "cannot convert",
		"func f() {\n//go:embed web\nvar _ string}": "misplaced",
	} {
		src.Files[0].Text = "package main\nimport _ \"embed\"\n" + decl
		if _, problems := Compile(src, testMemory); !strings.Contains(fmt.Sprint(problems), want) {
			t.Errorf("%q gives %v; want %q", decl, problems, want)
		}
	}
}

func TestTheStandardStreamsNeedNoOtherLibrary(t *testing.T) {
	program, problems := typecheck.Check(source("package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(os.Args[0]) }"))
	if problems != nil || len(program.Libraries) != 1 {
		t.Errorf("%v; %d libraries were compiled", problems, len(program.Libraries))
	}
}

func TestHandlersRunUnderTheScheduler(t *testing.T) {
	program := compile(t, `package main
import ("fmt"; "io"; "net/http"; "net/http/httptest"; "os"; "sync"; "time")
func main() {
	var mu sync.Mutex
	var wg sync.WaitGroup
	count, start := 0, time.Now()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		time.Sleep(time.Hour)
		if len(os.Args) == 1 { mu.Lock(); defer mu.Unlock() }
		count++
		fmt.Fprint(w, "ok")
	}))
	for range 3 {
		wg.Go(func() {
			resp, _ := http.Get(server.URL)
			io.Copy(os.Stdout, resp.Body)
		})
	}
	wg.Wait()
	server.Close()
	fmt.Print(count, time.Since(start).Round(time.Minute))
}`)
	for seed := range uint64(8) {
		call := protocol.Call{Func: "main", Schedule: protocol.Schedule{Seed: seed}, FindRaces: true, FindLeaks: true}
		if got := program.Call(call); got.Output != "okokok3 1h0m0s" || got.Fault != nil || got.Goroutines.Race != nil || got.Goroutines.Blocked != nil {
			t.Errorf("schedule %d: printed %q; fault: %v; %+v", seed, got.Output, got.Fault, got.Goroutines)
		}
		if call.CommandLine = []string{"unlocked"}; seed == 0 && program.Call(call).Goroutines.Race == nil {
			t.Error("the race between the handlers was not found")
		}
	}
}

func TestEachCallHasItsOwnNetwork(t *testing.T) {
	program := compile(t, `package main
import ("fmt"; "net")
func main() {
	_, first := net.Listen("tcp", ":8080")
	_, second := net.Listen("tcp", ":8080")
	fmt.Println(first == nil, second == nil)
}`)
	for range 2 {
		checkText(t, printed(t, program, protocol.Call{}), "true false\n")
	}
}
