package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/judge/judge/judge"
)

// A project is a solution's file, and the command that a student runs beside it.
type project struct {
	file, source string
	command      []string
	env          []string // added to the benchmark's own
}

// afterEdit times the command on a solution that no cache has seen. Exit code 1 is no error.
func (p project) afterEdit() (usage, error) {
	if err := os.WriteFile(p.file, fmt.Appendf(nil, "%s\nvar Edit = %d\n", p.source, time.Now().UnixNano()), 0o666); err != nil {
		return usage{}, err
	}
	cmd := exec.Command(p.command[0], p.command[1:]...)
	cmd.Dir, cmd.Env = filepath.Dir(p.file), append(os.Environ(), p.env...)
	used, err := timed(cmd)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 {
		used.failed, err = true, nil
	}
	return used, err
}

// goProject gives go test the least that it could be given: one test that runs no case.
// It has run once, so that Go's cache holds the packages that the solution imports.
func (b *bench) goProject(s sample, flags ...string) (project, error) {
	task, err := judge.Prepare(s.level, judge.DefaultSeed)
	if err != nil {
		return project{}, err
	}
	defer task.Close()
	_, rest, _ := strings.Cut("\n"+s.source, "\npackage ")
	clause := "package " + strings.Fields(rest)[0] + "\n"
	_, given, _ := strings.Cut(task.API(), "\npackage ")
	_, given, _ = strings.Cut(given, "\n")

	dir, err := os.MkdirTemp(b.dir, "")
	write := func(name, text string) error { return os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666) }
	if err != nil {
		return project{}, err
	}
	if err := errors.Join(write("go.mod", "module solution\n\ngo 1.26\n"), write("api.go", clause+given),
		write("solution_test.go", clause+"import \"testing\"\nfunc TestIt(t *testing.T) { t.Log(Edit) }\n")); err != nil {
		return project{}, err
	}
	p := project{file: filepath.Join(dir, "solution.go"), source: s.source, command: append([]string{"go", "test"}, flags...)}
	if slices.Contains(flags, "-race") {
		p.env = []string{"CGO_ENABLED=1"} // Go's detector needs it
	}
	used, err := p.afterEdit()
	if err == nil && strings.Contains(used.output, "redeclared") { // the solution has the given types itself
		if err = write("api.go", clause); err == nil {
			used, err = p.afterEdit()
		}
	}
	if err == nil && used.failed && s.right() {
		err = fmt.Errorf("go test refuses %s/%s:\n%s", s.level.ID, s.name, used.output)
	}
	return p, err
}

// A place is where a student keeps a solution.
type place string

const (
	inWorkspace place = "workspace"
	withLevel   place = "file, --level"
	byItself    place = "file"
)

var places = []place{inWorkspace, withLevel, byItself}

// A desk is where one student works on a course.
type desk struct {
	judge  string
	dir    string   // has the workspace, a folder for loose files, and the judge's cache
	levels []string // the flag that names the course
}

func (b *bench) newDesk(c corpus) (d desk, err error) {
	d.judge = b.judge
	if c.levels != "" {
		d.levels = []string{"--levels", c.levels}
	}
	if d.dir, err = os.MkdirTemp(b.dir, ""); err != nil {
		return d, err
	}
	_, err = timed(exec.Command(b.judge, append([]string{"init", filepath.Join(d.dir, "workspace")}, d.levels...)...))
	return d, errors.Join(err, os.Mkdir(filepath.Join(d.dir, "loose"), 0o777))
}

// project returns one that submits the sample from the given place.
func (d desk) project(s sample, where place) project {
	p := project{source: s.source, command: []string{d.judge, "submit"}, env: cacheIn(d.dir)}
	if where == inWorkspace {
		p.file = filepath.Join(d.dir, "workspace", s.level.ID, "solution.go")
		return p
	}
	p.file, p.command = filepath.Join(d.dir, "loose", "answer.go"), slices.Concat(p.command, []string{"answer.go"}, d.levels)
	if where == withLevel {
		p.command = append(p.command, "--level", s.level.ID)
	}
	return p
}

// cacheIn returns the variables that move the user's cache folder into dir, on any system.
func cacheIn(dir string) []string {
	cache := filepath.Join(dir, "cache")
	return []string{"XDG_CACHE_HOME=" + cache, "HOME=" + cache, "LocalAppData=" + cache}
}
