package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

// timeout is only a backstop: a script goes on as soon as what it awaits has happened.
const timeout = time.Minute

type sessionKey struct{}

// A session is a command that a script talks to while it runs.
type session struct {
	env      []string
	cmd      *exec.Cmd
	keys     io.Writer
	output   string // the file that gets both streams
	read     int    // how much of it earlier awaits have used
	children []string
}

// live drives a command as a user would:
//
//	live start judge watch
//	live await 'a pattern, after the last one awaited'
//	live press h
//	live type 'keys with the escapes of a Go string\r'
//	live interrupt    Ctrl-C, once the command is using a worker
//	live exits 0      and has left no worker behind
func live(ts *testscript.TestScript, negated bool, args []string) {
	s := ts.Value(sessionKey{}).(*session)
	switch {
	case negated || len(args) == 0:
		ts.Fatalf("usage: live start|await|press|type|interrupt|exits ...")
	case args[0] == "interrupt":
		s.interrupt(ts)
	case len(args) < 2:
		ts.Fatalf("live %s needs an argument", args[0])
	case args[0] == "start":
		s.start(ts, args[1], args[2:])
	case args[0] == "await":
		s.await(ts, regexp.MustCompile("(?m)"+args[1]))
	case args[0] == "press":
		_, err := io.WriteString(s.keys, args[1])
		ts.Check(err)
	case args[0] == "type":
		keys, err := strconv.Unquote(`"` + args[1] + `"`)
		ts.Check(err)
		_, err = io.WriteString(s.keys, keys)
		ts.Check(err)
	case args[0] == "exits":
		s.exits(ts, args[1])
	default:
		ts.Fatalf("unknown action %q", args[0])
	}
}

func (s *session) start(ts *testscript.TestScript, name string, args []string) {
	output, err := os.Create(filepath.Join(ts.Getenv("WORK"), "live.txt"))
	ts.Check(err)
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = ts.MkAbs("."), s.env, output, output
	*s = session{env: s.env, cmd: cmd, output: output.Name()}
	s.keys, err = cmd.StdinPipe()
	ts.Check(err)
	ts.Check(cmd.Start())
	ts.Check(output.Close())
	ts.Defer(func() { _, _ = cmd.Process.Kill(), cmd.Wait() }) // both fail if it has ended, as it should
}

func (s *session) await(ts *testscript.TestScript, pattern *regexp.Regexp) {
	s.until(ts, "no match for "+pattern.String(), func() bool {
		match := pattern.FindStringIndex(ts.ReadFile(s.output)[s.read:])
		if match != nil {
			s.read += match[1]
		}
		return match != nil
	})
}

func (s *session) interrupt(ts *testscript.TestScript) {
	s.until(ts, "no worker was started", func() bool {
		lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", s.cmd.Process.Pid))
		for _, list := range lists {
			pids, _ := os.ReadFile(list) // a thread may have ended meanwhile
			s.children = append(s.children, strings.Fields(string(pids))...)
		}
		return slices.ContainsFunc(s.children, isInUse) || len(lists) == 0 || runtime.GOOS != "linux"
	})
	ts.Check(s.cmd.Process.Signal(os.Interrupt))
}

// isInUse tells a worker from a spare, which has no memory limit yet, and may be there before the command handles signals.
func isInUse(pid string) bool {
	limits, _ := os.ReadFile("/proc/" + pid + "/limits") // it may have ended
	return regexp.MustCompile(`Max data size +\d`).Match(limits)
}

func (s *session) exits(ts *testscript.TestScript, want string) {
	backstop := time.AfterFunc(timeout, func() { _ = s.cmd.Process.Kill() })
	defer backstop.Stop()
	_ = s.cmd.Wait() // the exit code says it all
	if got := strconv.Itoa(s.cmd.ProcessState.ExitCode()); got != want {
		ts.Fatalf("exit code %s, want %s:\n%s", got, want, ts.ReadFile(s.output))
	}
	for _, pid := range s.children {
		if _, err := os.Stat("/proc/" + pid); err == nil {
			ts.Fatalf("worker %s is left behind", pid)
		}
	}
}

func (s *session) until(ts *testscript.TestScript, complaint string, done func() bool) {
	for start := time.Now(); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > timeout {
			ts.Fatalf("%s in:\n%s", complaint, ts.ReadFile(s.output)[s.read:])
		}
	}
}
