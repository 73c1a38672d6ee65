package main

import (
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/txtar"

	"github.com/judge/judge/levels"
)

// A sample is a solution as a student might write it.
type sample struct {
	level  *levels.Level
	name   string // begins with "right" or "wrong"
	source string
}

func (s sample) right() bool { return strings.HasPrefix(s.name, "right") }

// A corpus is solutions to the levels of one course.
type corpus struct {
	name    string
	levels  string // what --levels takes; empty for the built-in ones
	samples []sample
}

// only returns the corpus with its right solutions alone, or its wrong ones.
func (c corpus) only(right bool) corpus {
	c.samples = slices.DeleteFunc(slices.Clone(c.samples), func(s sample) bool { return s.right() != right })
	return c
}

const clause = "package solution\n\n"

//go:embed testdata/ordinary.txtar
var ordinaryText []byte

// ordinarySolutions returns a plain solution to each function level of the core set, and the same with each of its bugs.
func ordinarySolutions() (corpus, error) {
	c := corpus{name: "built-in levels, ordinary solutions"}
	for _, file := range txtar.Parse(ordinaryText).Files {
		level, err := levels.BuiltinLevel(file.Name)
		if err != nil {
			return c, err
		}
		source, bugs := clause, []string{}
		for line := range strings.Lines(string(file.Data)) {
			if bug, ok := strings.CutPrefix(line, "//bug: "); ok {
				bugs = append(bugs, bug)
			} else {
				source += line
			}
		}
		c.samples = append(c.samples, sample{level, "right", source})
		for i, bug := range bugs {
			old, wrong, _ := strings.Cut(bug, " =>")
			if !strings.Contains(source, old) {
				return c, fmt.Errorf("the solution to %s has no %q", level.ID, old)
			}
			c.samples = append(c.samples, sample{level, fmt.Sprint("wrong-", i+1), strings.Replace(source, old, strings.TrimSpace(wrong), 1)})
		}
	}
	return c, nil
}

// unusualSolutions returns those with which the built-in function levels are tested. Some are wasteful on purpose.
func (b *bench) unusualSolutions() (corpus, error) {
	c := corpus{name: "built-in levels, unusual solutions"}
	for _, game := range []string{"gems", "creeper", "waves"} {
		archive, err := txtar.ParseFile(filepath.Join("challenges", "testdata", game+".txtar"))
		if err != nil {
			return c, err
		}
		for _, file := range archive.Files {
			id, name := path.Split(strings.TrimSuffix(file.Name, ".go"))
			if i := slices.IndexFunc(b.levels, func(l *levels.Level) bool { return l.ID+"/" == id }); i >= 0 {
				c.samples = append(c.samples, sample{b.levels[i], name, clause + string(file.Data)})
			}
		}
	}
	return c, nil
}

// teachers makes a course of a folder in judge/testdata, where each level has a folder with its solutions.
func (b *bench) teachers(set string) (c corpus, err error) {
	c.name = "a teacher's levels"
	if c.levels, err = os.MkdirTemp(b.dir, set); err != nil {
		return c, err
	}
	files, _ := filepath.Glob(filepath.Join("judge", "testdata", set, "*", "level.yaml"))
	for _, file := range files {
		dir := filepath.Dir(file)
		named := filepath.Join(c.levels, filepath.Base(dir)+".yaml")
		text, err := os.ReadFile(file)
		if err := errors.Join(err, os.WriteFile(named, text, 0o666)); err != nil {
			return c, err
		}
		course, err := levels.Load(named)
		if err != nil {
			return c, err
		}
		solutions, _ := filepath.Glob(filepath.Join(dir, "*.go"))
		for _, solution := range solutions {
			source, err := os.ReadFile(solution)
			if err != nil {
				return c, err
			}
			c.samples = append(c.samples, sample{course.Levels[0], strings.TrimSuffix(filepath.Base(solution), ".go"), string(source)})
		}
	}
	return c, nil
}
