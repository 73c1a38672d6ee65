package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/judge/judge/levels"
)

// A catalog is a course whose levels are parsed only when they are asked for.
type catalog struct {
	path   string   // empty for the built-in levels
	ids    []string // in the course's order, broken levels included
	level  func(id string) (*levels.Level, error)
	weight func(id string) int
	course func() (*levels.Course, error)
}

func openCatalog(path string) (*catalog, error) {
	if path == "" {
		return builtinCatalog(), nil
	}
	index, err := levels.Open(path)
	if err != nil {
		return nil, err
	}
	return &catalog{
		path:   path,
		ids:    index.IDs(),
		level:  index.Level,
		weight: index.Weight,
		course: func() (*levels.Course, error) { return index.Course(), nil },
	}, nil
}

func builtinCatalog() *catalog {
	ids := levels.AllBuiltinIDs()
	parsers := map[string]func() (*levels.Level, error){}
	for _, id := range ids {
		parsers[id] = sync.OnceValues(func() (*levels.Level, error) { return levels.BuiltinLevel(id) })
	}
	level := func(id string) (*levels.Level, error) {
		if parse, known := parsers[id]; known {
			return parse()
		}
		return levels.BuiltinLevel(id)
	}
	course := sync.OnceValues(func() (*levels.Course, error) { return levels.Load(levels.AllBuiltin) })
	return &catalog{ids: ids, level: level, weight: func(string) int { return 1 }, course: course}
}

// gradedCourse returns the levels that count in a grade. With no path, those are
// fewer than a student is offered.
func gradedCourse(path string) (*levels.Course, error) {
	if path == "" {
		return levels.Builtin()
	}
	return levels.Load(path)
}

// setsHelp returns the paragraph of a command's help that says how to choose built-in levels.
func setsHelp(otherwise string) string {
	return "Without --levels, " + otherwise + ".\nTo choose sets of them, write --levels builtin:core," + levels.FirstSteps +
		".\nThe sets are: " + strings.Join(levels.BuiltinSets(), ", ") + "."
}

// gradedIDs returns the ids of the levels in gradedCourse.
func (c *catalog) gradedIDs() []string {
	if c.path == "" {
		return levels.BuiltinIDs()
	}
	return c.ids
}

func idsOf(course *levels.Course) []string {
	var ids []string
	for _, level := range course.Levels {
		ids = append(ids, level.ID)
	}
	for _, problem := range course.Problems {
		if problem.Level != "" && !slices.Contains(ids, problem.Level) {
			ids = append(ids, problem.Level)
		}
	}
	return ids
}

// usableIDs leaves out the levels of a teacher's course that are broken.
func (c *catalog) usableIDs() []string {
	return slices.DeleteFunc(slices.Clone(c.ids), func(id string) bool { return c.path != "" && c.peek(id) == nil })
}

// brokenLast returns ids with those of broken levels moved to the end.
func (c *catalog) brokenLast(ids []string) []string {
	var sound, broken []string
	for _, id := range ids {
		if c.path == "" || c.peek(id) != nil {
			sound = append(sound, id)
		} else {
			broken = append(broken, id)
		}
	}
	return append(sound, broken...)
}

// peek returns a level, or nil if it is broken or unknown.
func (c *catalog) peek(id string) *levels.Level {
	level, _ := c.level(id)
	return level
}

// named returns the level that a user typed, perhaps in other letter case, or
// as a shell completed it to the level's folder or a file in there.
func (c *catalog) named(text string) (*levels.Level, error) {
	path := filepath.Clean(text)
	for _, name := range []string{filepath.Base(path), filepath.Base(filepath.Dir(path))} {
		if i := indexFold(c.ids, name); i >= 0 {
			text = c.ids[i]
			break
		}
	}
	level, err := c.level(text)
	if _, broken := errors.AsType[levels.Problems](err); broken {
		err = fmt.Errorf("the level %s has a fault, and cannot be used:\n%w", text, err)
	}
	return level, err
}

// assignment returns the ids of the levels that an assignment covers.
func (c *catalog) assignment(name string) ([]string, error) {
	course, err := c.course()
	if err == nil {
		course, err = course.Assignment(name)
	}
	if err != nil {
		return nil, err
	}
	return idsOf(course), nil
}

func (a *app) warnOfProblems(course *levels.Course) {
	if len(course.Problems) > 0 {
		a.warn("some levels have faults, and cannot be used:\n%v", course.Problems)
	}
}
