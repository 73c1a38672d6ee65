package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

// A project is a module with a solution to a level, for both tools to test.
type project struct{ dir, solution string }

// newProject returns a project with a level's model solution.
func (b *bench) newProject(level *levels.Level) (project, error) {
	return b.projectOf(level, func(task *judge.Task) string { return task.Model().Files[0].Text })
}

// projectOf gives go test the least that it could be given: one test that
// runs no case.
func (b *bench) projectOf(level *levels.Level, solution func(*judge.Task) string) (project, error) {
	task, err := judge.Prepare(level, judge.DefaultSeed)
	if err != nil {
		return project{}, err
	}
	defer task.Close()
	dir, err := os.MkdirTemp(b.dir, "")
	p := project{filepath.Join(dir, level.ID), solution(task)}
	_, rest, _ := strings.Cut("\n"+p.solution, "\npackage ")
	clause := "package " + strings.Fields(rest)[0] + "\n"
	_, given, _ := strings.Cut(task.API(), "\npackage ")
	_, given, _ = strings.Cut(given, "\n")
	if err := errors.Join(err, os.Mkdir(p.dir, 0o777), p.write("go.mod", "module solution\n\ngo 1.26\n"),
		p.write("solution_test.go", clause+"import \"testing\"\nfunc TestIt(t *testing.T) { t.Log(Edit) }\n")); err != nil {
		return p, err
	}
	if _, err := p.afterEdit("go", "test"); err == nil {
		return p, nil // the solution needs no given types, or declares them itself
	}
	return p, p.write("api.go", clause+given)
}

func (p project) write(name, text string) error {
	return os.WriteFile(filepath.Join(p.dir, name), []byte(text), 0o666)
}

// afterEdit times a command on a solution that it has never seen.
func (p project) afterEdit(command ...string) (usage, error) {
	if err := p.write("solution.go", fmt.Sprintf("%s\n// Edit is new each time.\nvar Edit = %d\n", p.solution, time.Now().UnixNano())); err != nil {
		return usage{}, err
	}
	cmd := exec.Command(command[0], command[1:]...)
	if cmd.Dir = p.dir; slices.Contains(command, "-race") {
		cmd.Env = append(os.Environ(), "CGO_ENABLED=1") // Go's detector needs it
	}
	return timed(cmd)
}

// compare runs two commands in turn, each after an edit, and returns the median
// run of each. Both must succeed, or else end in an error that expected accepts.
func (p project) compare(ours, theirs []string, expected func(error) bool) (we, they usage, err error) {
	const rounds = 5 // after one that warms the caches
	var runs [2][]usage
	for range 1 + rounds {
		for i, command := range [][]string{ours, theirs} {
			used, err := p.afterEdit(command...)
			if expected == nil && err != nil || expected != nil && !expected(err) {
				return we, they, cmp.Or(err, fmt.Errorf("%v passes in %s", command, p.dir))
			}
			runs[i] = append(runs[i], used)
		}
	}
	middle := func(all []usage) usage {
		slices.SortFunc(all, func(a, b usage) int { return cmp.Compare(a.time, b.time) })
		return all[len(all)/2]
	}
	return middle(runs[0][1:]), middle(runs[1][1:]), nil
}

func (b *bench) submit() error {
	var ratios []float64
	var beginnerMB int64
	for _, level := range b.levels {
		p, err := b.newProject(level)
		if err != nil {
			return err
		}
		we, they, err := p.compare([]string{b.judge, "submit"}, []string{"go", "test"}, nil)
		if err != nil {
			return err
		}
		if level.Track == "beginner" {
			beginnerMB = max(beginnerMB, we.peakMB)
		}
		ratios = append(ratios, float64(they.time)/float64(we.time))
		fmt.Printf("  %-20s %5.1f ms, go test %4d ms: %4.1f times quicker\n", level.ID, we.time.Seconds()*1000, they.time.Milliseconds(), ratios[len(ratios)-1])
	}
	fmt.Printf("  median %.1f times quicker, least %.1f\n", median(ratios), slices.Min(ratios))
	fmt.Printf("  largest process on a beginner level: %d MB\n", beginnerMB)
	return nil
}
