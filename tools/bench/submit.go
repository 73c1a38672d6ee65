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
	"github.com/judge/judge/levels"
)

// A project is a module with a level's model solution, for both tools to test.
type project struct{ dir, solution string }

// newProject gives go test the least that it could be given: one test that
// links the solution and runs no case.
func (b *bench) newProject(level *levels.Level) (project, error) {
	task, err := judge.Prepare(level, judge.DefaultSeed)
	if err != nil {
		return project{}, err
	}
	defer task.Close()
	dir, err := os.MkdirTemp(b.dir, "")
	p := project{filepath.Join(dir, level.ID), task.Model().Files[0].Text}
	_, rest, _ := strings.Cut("\n"+p.solution, "\npackage ")
	clause := "package " + strings.Fields(rest)[0] + "\n"
	test := fmt.Sprintf("%simport \"testing\"\nfunc TestIt(t *testing.T) { t.Log(any(%s), Edit) }\n", clause, task.Func())
	return p, errors.Join(err, os.Mkdir(p.dir, 0o777),
		p.write("go.mod", "module solution\n\ngo 1.26\n"), p.write("api.go", task.API()), p.write("solution_test.go", test))
}

func (p project) write(name, text string) error {
	return os.WriteFile(filepath.Join(p.dir, name), []byte(text), 0o666)
}

// afterEdit times a command on a solution that it has never seen.
func (p project) afterEdit(name string, args ...string) (usage, error) {
	if err := p.write("solution.go", fmt.Sprintf("%s\nvar Edit = %d\n", p.solution, time.Now().UnixNano())); err != nil {
		return usage{}, err
	}
	cmd := exec.Command(name, args...)
	cmd.Dir = p.dir
	return timed(cmd)
}

func (b *bench) submit() error {
	const rounds = 5 // after one that warms the caches
	var ratios []float64
	var beginnerMB int64
	for _, level := range b.levels {
		p, err := b.newProject(level)
		if err != nil {
			return err
		}
		var ours, theirs []time.Duration
		for range 1 + rounds {
			submit, submitErr := p.afterEdit(b.judge, "submit")
			test, testErr := p.afterEdit("go", "test")
			if err := errors.Join(submitErr, testErr); err != nil {
				return err
			}
			ours, theirs = append(ours, submit.time), append(theirs, test.time)
			if level.Track == "beginner" {
				beginnerMB = max(beginnerMB, submit.peakMB)
			}
		}
		we, they := median(ours[1:]), median(theirs[1:])
		ratios = append(ratios, float64(they)/float64(we))
		fmt.Printf("  %-20s %5.1f ms, go test %4d ms: %4.1f times quicker\n", level.ID, we.Seconds()*1000, they.Milliseconds(), ratios[len(ratios)-1])
	}
	fmt.Printf("  median %.1f times quicker, least %.1f\n", median(ratios), slices.Min(ratios))
	fmt.Printf("  largest process on a beginner level: %d MB\n", beginnerMB)
	return nil
}
