package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/judge/judge/internal/testkit/classgen"
)

// gradeClass grades so many students, each with a distinct right solution to every function level.
func (b *bench) gradeClass(students int) (usage, error) {
	dir, err := os.MkdirTemp(b.dir, "")
	if err != nil {
		return usage{}, err
	}
	class, out := filepath.Join(dir, "class"), filepath.Join(dir, "out")
	if _, err := classgen.Write(class, classgen.Options{Students: students, Levels: b.levels}); err != nil {
		return usage{}, err
	}
	used, err := timed(exec.Command(b.judge, "grade", class, "--out", out, "--seed", "bench"))
	if err != nil {
		return used, err
	}
	fmt.Printf("  %d students × %d levels: %.1f s, largest process %d MB\n", students, len(b.levels), used.time.Seconds(), used.peakMB)
	return used, checkPassed(filepath.Join(out, "results.json"), students*len(b.levels))
}

// checkPassed makes sure that the time was not saved by failing early.
func checkPassed(path string, want int) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var results struct {
		Students []struct{ Levels []struct{ Verdict string } }
	}
	if err := json.Unmarshal(data, &results); err != nil {
		return err
	}
	passed := 0
	for _, student := range results.Students {
		for _, level := range student.Levels {
			if level.Verdict == "passed" {
				passed++
			}
		}
	}
	if passed != want {
		return fmt.Errorf("%d of %d solutions passed", passed, want)
	}
	return nil
}

func (b *bench) grade() error {
	used, err := b.gradeClass(b.students)
	if err != nil {
		return err
	}
	theirs, err := b.goTestRate()
	ours := float64(b.students*len(b.levels)) / used.time.Seconds()
	fmt.Printf("  %.1f solutions a second, go test %.1f: %.1f times the throughput\n", ours, theirs, ours/theirs)
	return err
}

// goTestRate returns the solutions that go test gets through in a second, on every core.
func (b *bench) goTestRate() (float64, error) {
	const sample = 3 // solutions to each level
	var projects []project
	for _, level := range b.levels {
		for range sample {
			p, err := b.newProject(level)
			if err != nil {
				return 0, err
			}
			projects = append(projects, p)
		}
	}
	var elapsed time.Duration
	for range 2 { // the first round warms the cache
		var group errgroup.Group
		group.SetLimit(runtime.NumCPU())
		start := time.Now()
		for _, p := range projects {
			group.Go(func() error {
				_, err := p.afterEdit("go", "test")
				return err
			})
		}
		if err := group.Wait(); err != nil {
			return 0, err
		}
		elapsed = time.Since(start)
	}
	return float64(len(projects)) / elapsed.Seconds(), nil
}

// scale grades the small class before and after the large one, because a
// machine's speed can drift in the quarter of an hour between them.
func (b *bench) scale() error {
	var times []time.Duration
	for _, students := range []int{b.students, 10 * b.students, b.students} {
		used, err := b.gradeClass(students)
		if err != nil {
			return err
		}
		times = append(times, used.time)
	}
	fmt.Printf("  ten times the students take %.1f times as long\n", 2*times[1].Seconds()/(times[0]+times[2]).Seconds())
	return nil
}
