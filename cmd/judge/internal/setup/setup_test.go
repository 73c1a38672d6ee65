package setup_test

import (
	"flag"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var slow = flag.Bool("slow", false, "put the real judge in every setup, and not a launcher")

// TestScript makes each setup with the real program, and runs it as its platform would.
// $JUDGE is that program, and $BINARY is the one for a setup to carry.
func TestScript(t *testing.T) {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("the setups run on linux/amd64")
	}
	// Listing the command's files makes "go test" run again when they change.
	if _, err := os.ReadDir("../.."); err != nil {
		t.Fatal(err)
	}
	judge := build(t, "../..")
	carried := judge
	if !*slow {
		carried = build(t, "-ldflags=-s -X 'main.judge="+judge+"'", "./testdata/launcher")
	}
	testdata, err := filepath.Abs("testdata")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", filepath.Dir(judge)+":"+env.Getenv("PATH"))
			env.Setenv("JUDGE", judge)
			env.Setenv("BINARY", carried)
			env.Setenv("HOME", env.WorkDir)
			return os.CopyFS(env.WorkDir, os.DirFS(testdata))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"push":   push,
			"serve":  serve,
			"github": platformCommand(runGitHub),
			"gitlab": platformCommand(runGitLab),
		},
	})
}

// build runs "go build", and returns the path of the program, which is named judge.
func build(t *testing.T, args ...string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "judge")
	args = append([]string{"build", "-buildvcs=false", "-o", program}, args...)
	if output, err := exec.Command("go", args...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return program
}

// push commits all of a folder as git on Windows would, with no file executable: "push DIR".
func push(ts *testscript.TestScript, _ bool, args []string) {
	for _, command := range []string{"init -q", "config core.fileMode false", "add -A", "commit -qm work", "update-server-info"} {
		git := append([]string{"-C", args[0], "-c", "user.name=test", "-c", "user.email=test@example.test"}, strings.Fields(command)...)
		ts.Check(ts.Exec("git", git...))
	}
}

// serve puts a folder on a loopback server at $URL: "serve DIR [PASSWORD]".
func serve(ts *testscript.TestScript, _ bool, args []string) {
	files := http.FileServer(http.Dir(ts.MkAbs(args[0])))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, password, _ := r.BasicAuth(); len(args) > 1 && password != args[1] {
			w.Header().Set("WWW-Authenticate", `Basic realm="test"`)
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		files.ServeHTTP(w, r)
	}))
	ts.Defer(server.Close)
	ts.Setenv("URL", server.URL)
}
