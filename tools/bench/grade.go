package main

import (
	"encoding/json"
	"fmt"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/judge/judge/internal/testkit/classgen"
	"github.com/judge/judge/levels"
)

const percentWrong = 33

// classSamples returns what a class hands in: the ordinary solutions, and the unusual
// wrong ones. A file that does not parse cannot be varied, and is left out.
func (b *bench) classSamples() []sample {
	return slices.DeleteFunc(slices.Concat(b.ordinary.samples, b.unusual.only(false).samples), func(s sample) bool {
		_, err := parser.ParseFile(token.NewFileSet(), "", s.source, 0)
		return err != nil
	})
}

// A class is a folder in which each student has a distinct solution to every function level.
type class struct {
	dir      string
	students []classgen.Student
}

func (b *bench) newClass(size int) (c class, err error) {
	if c.dir, err = os.MkdirTemp(b.dir, ""); err != nil {
		return c, err
	}
	sources := map[string][]string{}
	for _, s := range b.classSamples() {
		sources[s.level.ID] = append(sources[s.level.ID], s.source)
	}
	c.students, err = classgen.Write(c.dir, classgen.Options{Students: size, Levels: b.levels, Mistaken: percentWrong, Sources: sources})
	return c, err
}

// gradeClass grades a class with an empty cache.
func (b *bench) gradeClass(c class) (usage, error) {
	dir, err := os.MkdirTemp(b.dir, "")
	if err != nil {
		return usage{}, err
	}
	out := filepath.Join(dir, "out")
	cmd := exec.Command(b.judge, "grade", c.dir, "--out", out, "--seed", "bench")
	cmd.Env = append(os.Environ(), cacheIn(dir)...)
	busyBefore, idleBefore := processorTicks()
	used, err := timed(cmd)
	if err != nil {
		return used, err
	}
	busy, idle := processorTicks()
	busy, idle = busy-busyBefore, idle-idleBefore
	fmt.Printf("= %d students × %d levels: %.1f s, cores %.1f%% busy, largest process %d MB\n",
		len(c.students), len(b.levels), used.time.Seconds(), 100*float64(busy)/float64(max(1, busy+idle)), used.peakMB)
	return used, b.checkVerdicts(filepath.Join(out, "results.json"), c.students)
}

// checkVerdicts makes sure that no time was saved by a wrong verdict.
func (b *bench) checkVerdicts(path string, students []classgen.Student) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var results struct {
		Students []struct {
			Levels []struct{ ID, Verdict string }
		}
	}
	if err := json.Unmarshal(data, &results); err != nil {
		return err
	}
	if len(results.Students) != len(students) {
		return fmt.Errorf("%d of %d students were graded", len(results.Students), len(students))
	}
	for i, student := range students {
		for _, level := range results.Students[i].Levels {
			handedIn := slices.ContainsFunc(b.levels, func(l *levels.Level) bool { return l.ID == level.ID })
			right := handedIn && !slices.Contains(student.Mistaken, level.ID)
			if right != (level.Verdict == "passed") || handedIn == (level.Verdict == "missing") || level.Verdict == "judge-error" {
				return fmt.Errorf("%s has the verdict %s on %s", student.Name, level.Verdict, level.ID)
			}
		}
	}
	return nil
}

// grade gives go test some of the class before the judge, and as many after, because a machine's speed can drift.
func (b *bench) grade() error {
	const each = 2 // students
	c, err := b.newClass(b.students)
	if err != nil {
		return err
	}
	some := min(each, len(c.students))
	before, err := b.goTestRate(c.dir, c.students[:some])
	if err != nil {
		return err
	}
	used, err := b.gradeClass(c)
	if err != nil {
		return err
	}
	after, err := b.goTestRate(c.dir, c.students[len(c.students)-some:])
	ours, theirs := float64(b.students*len(b.levels))/used.time.Seconds(), (before+after)/2
	fmt.Printf("= %.1f solutions a second, go test %.1f and %.1f: %.1f times the throughput\n", ours, before, after, ours/theirs)
	return err
}

// goTestRate returns how many of some students' solutions go test gets through in a second, on every core.
func (b *bench) goTestRate(dir string, students []classgen.Student) (float64, error) {
	var projects []project
	for _, student := range students {
		for _, level := range b.levels {
			source, err := os.ReadFile(filepath.Join(dir, student.Name, level.ID, "solution.go"))
			if err != nil {
				return 0, err
			}
			p, err := b.goProject(sample{level, student.Name, string(source)})
			if err != nil {
				return 0, err
			}
			projects = append(projects, p)
		}
	}
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	start := time.Now()
	for _, p := range projects {
		group.Go(func() error {
			_, err := p.afterEdit()
			return err
		})
	}
	err := group.Wait()
	return float64(len(projects)) / time.Since(start).Seconds(), err
}

// scale grades the small class before and after the large one, because a machine's speed can drift between them.
func (b *bench) scale() error {
	var times []time.Duration
	for _, students := range []int{b.students, 10 * b.students, b.students} {
		c, err := b.newClass(students)
		if err != nil {
			return err
		}
		used, err := b.gradeClass(c)
		if err != nil {
			return err
		}
		times = append(times, used.time)
	}
	fmt.Printf("= ten times the students take %.1f times as long\n", 2*times[1].Seconds()/(times[0]+times[2]).Seconds())
	return nil
}
