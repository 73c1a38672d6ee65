package main

import (
	"encoding/binary"
	"encoding/json"
	"encoding/xml"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/rogpeppe/go-internal/testscript"
)

var (
	update = flag.Bool("update", false, "rewrite the files that scripts compare output with")
	slow   = flag.Bool("slow", false, "also run judge level check on the whole courses in the manual, and the [slow] lines of scripts")
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"judge": main})
}

// TestScript runs each file of testdata/script. $REPO is the root of the repository.
func TestScript(t *testing.T) {
	repo, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	// Without Go there is no cache, and the scripts that need Go stop early.
	cache, _ := exec.Command("go", "env", "GOCACHE").Output()
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		UpdateScripts:       *update,
		Condition: func(name string) (bool, error) {
			if name != "slow" {
				return false, fmt.Errorf("unknown condition %q", name)
			}
			return *slow, nil
		},
		Setup: func(env *testscript.Env) error {
			env.Setenv("REPO", repo)
			env.Setenv("GOCACHE", strings.TrimSpace(string(cache)))
			env.Values[sessionKey{}] = &session{env: env.Vars}
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits":  exits,
			"parses": parses,
			"saveas": saveAs,
			"live":   live,
		},
	})
}

// exits is exec for a command that must end with a given code: "exits 1 judge submit".
func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits CODE COMMAND [ARG...]")
	}
	code := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

// parses checks that a file is well formed: "parses json stdout", "parses xml report.xml".
func parses(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 2 || args[0] != "json" && args[0] != "xml" {
		ts.Fatalf("usage: parses json|xml FILE")
	}
	text := ts.ReadFile(args[1])
	if args[0] == "json" {
		ts.Check(json.Unmarshal([]byte(text), new(any)))
		return
	}
	decoder := xml.NewDecoder(strings.NewReader(text))
	ts.Check(decoder.Decode(new(struct{})))
	for {
		if _, err := decoder.Token(); errors.Is(err, io.EOF) {
			return
		} else if err != nil {
			ts.Fatalf("%v", err)
		}
	}
}

// saveAs writes a file again as editors on Windows do: "saveas utf16 solution.go".
func saveAs(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 2 {
		ts.Fatalf("usage: saveas bom|crlf|utf16 FILE")
	}
	text := ts.ReadFile(args[1])
	var data []byte
	switch args[0] {
	case "bom":
		data = []byte("\ufeff" + text)
	case "crlf":
		data = []byte(strings.ReplaceAll(text, "\n", "\r\n"))
	case "utf16":
		for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
			data = binary.LittleEndian.AppendUint16(data, unit)
		}
	default:
		ts.Fatalf("unknown form %q", args[0])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), data, 0o666))
}
