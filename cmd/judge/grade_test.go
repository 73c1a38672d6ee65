package main

import (
	"bytes"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/judge/judge/internal/testkit/classgen"
	"github.com/judge/judge/levels"
)

var classSize = flag.Int("students", 18, "the size of the generated class")

// A gradingRoom is a generated class with the command that grades it.
type gradingRoom struct {
	t    *testing.T
	dir  string
	args []string
}

func newGradingRoom(t *testing.T, options classgen.Options) gradingRoom {
	t.Helper()
	path, _ := filepath.Abs("../../judge/classroom/testdata/course/total.yaml")
	room := gradingRoom{t, t.TempDir(), []string{"grade", "class", "--levels", path, "--seed", "private"}}
	course, err := levels.Load(path)
	if err == nil {
		options.Levels = course.Levels
		_, err = classgen.Write(filepath.Join(room.dir, "class"), options)
	}
	if err != nil {
		t.Fatal(err)
	}
	return room
}

func (r gradingRoom) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir = r.dir
	return cmd
}

func (r gradingRoom) judge(args ...string) string {
	r.t.Helper()
	output, err := r.command("judge", args...).CombinedOutput()
	if err != nil {
		r.t.Fatalf("judge %s: %v\n%s", args, err, output)
	}
	return string(output)
}

func (r gradingRoom) with(flags ...string) []string {
	return append(r.args[:len(r.args):len(r.args)], flags...)
}

// read returns the files of an output folder by name: those in saved/, or all the others.
func (r gradingRoom) read(out string, saved bool) map[string]string {
	files, folder := map[string]string{}, os.DirFS(filepath.Join(r.dir, out))
	_ = fs.WalkDir(folder, ".", func(name string, _ fs.DirEntry, _ error) error {
		if data, err := fs.ReadFile(folder, name); err == nil && strings.HasPrefix(name, "saved/") == saved {
			files[name] = string(data)
		}
		return nil
	})
	return files
}

func TestGradeIsTheSameKilledOrInShards(t *testing.T) {
	t.Parallel()
	room := newGradingRoom(t, classgen.Options{Students: *classSize, Mistaken: 40, Troubled: true})
	room.judge(room.with("--out", "whole")...)
	whole := room.read("whole", false)
	if rows := strings.Count(whole["grades.csv"], "\n") - 1; rows != *classSize {
		t.Fatalf("%d rows, want %d", rows, *classSize)
	}

	victim := room.command("judge", room.with("--out", "resumed", "--jobs", "1")...)
	if err := victim.Start(); err != nil {
		t.Fatal(err)
	}
	for start := time.Now(); time.Since(start) < time.Minute; time.Sleep(2 * time.Millisecond) {
		if strings.Count(fmt.Sprint(room.read("resumed", true)), `{"key":"result-`) >= 3 {
			break
		}
	}
	if err := victim.Process.Kill(); err != nil || victim.Wait() == nil {
		t.Fatalf("the run ended before it could be killed: %v", err)
	}
	if output := room.judge(room.with("--out", "resumed")...); !regexp.MustCompile(`: [1-9]\d* solutions? judged, [1-9]\d* unchanged`).MatchString(output) {
		t.Errorf("the run did not resume:\n%s", output)
	}

	for _, shard := range []string{"1", "2", "3"} {
		room.judge(room.with("--out", shard, "--shard", shard+"/3")...)
	}
	room.judge("merge", "2", "3", "1", "--out", "merged")
	for _, out := range []string{"resumed", "merged"} {
		got := room.read(out, false)
		for name, want := range whole {
			if got[name] != want {
				t.Errorf("%s/%s differs from that of one run", out, name)
			}
		}
	}
}

// A limit on the size of files stands in for a full disk: a write fails part of the way.
func TestGradeOnAFullDisk(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no ulimit")
	}
	t.Parallel()
	room := newGradingRoom(t, classgen.Options{Students: 6})
	fails := func() {
		t.Helper()
		output, err := room.command("sh", append([]string{"-c", `ulimit -f 2; exec judge "$@"`, "sh"}, room.with("--out", "out")...)...).CombinedOutput()
		if err == nil || !bytes.Contains(output, []byte("file too large")) {
			t.Fatalf("got %v:\n%s", err, output)
		}
	}
	fails()
	for name, text := range room.read("out", true) {
		if !strings.HasSuffix(text, "}\n") {
			t.Errorf("%s is cut short", name)
		}
	}
	if written := room.read("out", false); len(written) > 0 {
		t.Errorf("it wrote %v", written)
	}
	room.judge(room.with("--out", "out")...)
	before := room.read("out", false)
	fails()
	if !maps.Equal(room.read("out", false), before) {
		t.Error("a run that failed changed the files of the last one, or left one of its own")
	}
}
