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

// A teachersLevel is a folder with a level.yaml, and solutions named right-*.go and wrong-*.go.
type teachersLevel struct {
	*levels.Level
	dir string
}

func teachersLevels(set string) (all []teachersLevel, err error) {
	files, _ := filepath.Glob(filepath.Join("judge", "testdata", set, "*", "level.yaml"))
	for _, file := range files {
		course, err := levels.Load(file)
		if err != nil {
			return nil, err
		}
		all = append(all, teachersLevel{course.Levels[0], filepath.Dir(file)})
	}
	if len(all) == 0 {
		err = errors.New("run it from the root of the repository")
	}
	return all, err
}

// projects returns one for each solution whose name begins with prefix.
func (b *bench) projects(level teachersLevel, prefix string) (all []project, err error) {
	files, _ := filepath.Glob(filepath.Join(level.dir, prefix+"*.go"))
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		p, err := b.projectOf(level.Level, func(*judge.Task) string { return string(text) })
		if err != nil {
			return nil, err
		}
		all = append(all, p)
	}
	return all, nil
}

// submission returns the command that judges a project's solution.
func (l teachersLevel) submission(binary string) []string {
	file, _ := filepath.Abs(filepath.Join(l.dir, "level.yaml"))
	return []string{binary, "submit", "--levels", file, "solution.go"}
}

// passing measures right solutions to a set of levels against a go command.
func (b *bench) passing(set string, baseline ...string) error {
	all, err := teachersLevels(set)
	if err != nil {
		return err
	}
	var ratios []float64
	var firsts []time.Duration
	for _, level := range all {
		projects, err := b.projects(level, "right")
		if err != nil {
			return err
		}
		first, err := projects[0].afterEdit(level.submission(b.judge)...)
		if err != nil {
			return err
		}
		firsts = append(firsts, first.time)
		fmt.Printf("  %-16s first %4d ms", filepath.Base(level.dir), first.time.Milliseconds())
		for _, p := range projects {
			we, they, err := p.compare(level.submission(b.judge), baseline, nil)
			if err != nil {
				return err
			}
			ratios = append(ratios, float64(we.time)/float64(they.time))
			fmt.Printf(", then %4d ms against %4d", we.time.Milliseconds(), they.time.Milliseconds())
		}
		fmt.Println()
	}
	fmt.Printf("  a passing solution takes %.2f times as long as %s in the median, and %.2f at most\n", median(ratios), strings.Join(baseline, " "), slices.Max(ratios))
	fmt.Printf("  the first, with the level's search, takes %.1f s in the median, and %.1f s at most\n", median(firsts).Seconds(), slices.Max(firsts).Seconds())
	return nil
}

// failing measures the wrong solutions that an earlier release fails too, against that release.
func (b *bench) failing() error {
	all, err := teachersLevels("verdicts")
	if err != nil || b.release == "" {
		fmt.Println("  name an earlier binary with -release, to compare failing solutions with it")
		return err
	}
	var ratios []float64
	for _, level := range all {
		projects, err := b.projects(level, "wrong")
		if err != nil {
			return err
		}
		for _, p := range projects {
			if _, err := p.afterEdit(level.submission(b.release)...); err == nil {
				continue
			}
			we, they, err := p.compare(level.submission(b.judge), level.submission(b.release), isFailure)
			if err != nil {
				return err
			}
			ratios = append(ratios, float64(we.time)/float64(they.time))
		}
	}
	fmt.Printf("  %d failing solutions take %.2f times as long as with that release in the median, and %.2f at most\n", len(ratios), median(ratios), slices.Max(ratios))
	return nil
}

// isFailure reports whether err is the exit code of a solution that does not pass.
func isFailure(err error) bool {
	exit, ok := errors.AsType[*exec.ExitError](err)
	return ok && exit.ExitCode() == 1
}

func (b *bench) search() error {
	if err := b.passing("verdicts", "go", "test"); err != nil {
		return err
	}
	return b.failing()
}

func (b *bench) goroutines() error { return b.passing("concurrency", "go", "test", "-race") }
