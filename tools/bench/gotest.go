package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/judge/judge/internal/testkit/exercism"
)

// test compares judge test with go test on each of Exercism's example solutions. All must pass.
func (b *bench) test() error {
	if b.exercism == "" {
		fmt.Println("  left out, as it needs -exercism")
		return nil
	}
	exercises, err := exercism.Read(b.exercism)
	if err != nil {
		return err
	}
	var races []race
	var longest time.Duration
	for _, exercise := range slices.DeleteFunc(exercises, func(e exercism.Exercise) bool { return !strings.Contains(e.Name, b.only) }) {
		r, err := b.raceTests(exercise)
		if err != nil {
			return err
		}
		fmt.Printf("  %-28s %6d ms, go test %4d ms: %4.1f\n", exercise.Name, r.ours.Milliseconds(), r.theirs.Milliseconds(), r.quicker())
		races, longest = append(races, r), max(longest, r.ours)
	}
	summarise("Exercism's examples", races)
	fmt.Printf("= the longest takes %.1f s\n", longest.Seconds())
	return nil
}

func (b *bench) raceTests(exercise exercism.Exercise) (r race, _ error) {
	dir := filepath.Join(b.dir, "exercism", exercise.Name)
	if err := exercise.WriteSolved(dir); err != nil {
		return r, err
	}
	afterEdit := func(tool string) func() (usage, error) {
		return func() (usage, error) {
			if err := os.WriteFile(filepath.Join(dir, exercise.Solution), []byte(exercise.Example+newBlankLine()), 0o666); err != nil {
				return usage{}, err
			}
			cmd := exec.Command(tool, "test")
			cmd.Dir = dir
			return timed(cmd)
		}
	}
	ours, theirs := afterEdit(b.judge), afterEdit("go")
	if _, err := theirs(); err != nil { // warms Go's cache
		return r, err
	}
	first, err := ours()
	if err != nil {
		return r, err
	}
	if first.time > 2*time.Second { // once is exact enough
		ours = func() (usage, error) { return first, nil }
	}
	r.ours, r.theirs, err = alternate(ours, theirs)
	return r, err
}

// newBlankLine spells the time in spaces and tabs. It is an edit that no cache has
// seen, and that leaves alone the tests which count a file's comments and declarations.
func newBlankLine() string {
	return strings.NewReplacer("0", " ", "1", "\t").Replace(fmt.Sprintf("\n%b\n", time.Now().UnixNano()))
}
