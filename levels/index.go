package levels

import (
	"cmp"
	"fmt"
	"slices"
	"sync"
)

// An Index is a course whose levels are read only when they are asked for, which
// is quicker than Load where one of many is enough. It is safe for concurrent use.
type Index struct {
	ids    []string
	read   map[string]func() (*Level, Problems)
	plan   Course // without the levels
	course func() *Course
}

// Open is Load for an Index. It fails where Load does.
func Open(path string) (*Index, error) {
	index, err := openIndex(path)
	if err != nil {
		return nil, err
	}
	return index, nil
}

// openIndex also returns an Index with the error, if something could be read.
func openIndex(path string) (*Index, error) {
	plan, sources, err := readPlan(path)
	if err != nil {
		return nil, err
	}
	x := &Index{read: map[string]func() (*Level, Problems){}, plan: plan.course}
	x.plan.Problems, x.course = plan.problems.sorted(), sync.OnceValue(x.readAll)
	for _, source := range sources {
		x.ids = append(x.ids, source.id)
		x.read[source.id] = sync.OnceValues(func() (*Level, Problems) {
			level, problems := source.load()
			if len(problems) == 0 {
				level.ShowSolution = cmp.Or(level.ShowSolution, x.plan.ShowSolution)
			}
			return level, problems
		})
	}
	switch {
	case len(x.ids) == 0 && len(x.plan.Problems) == 0:
		return nil, fmt.Errorf("%s has no levels; they are files named ID.yaml, and `judge level new` writes one", path)
	case len(x.plan.Problems) > 0 || !slices.ContainsFunc(x.ids, x.isSound):
		return x, x.Course().Problems
	}
	return x, nil
}

func (x *Index) isSound(id string) bool {
	_, problems := x.read[id]()
	return len(problems) == 0
}

// IDs returns the ids of the levels in the course's order, broken ones included.
func (x *Index) IDs() []string { return slices.Clone(x.ids) }

// Level is Course.Level.
func (x *Index) Level(id string) (*Level, error) {
	if read := x.read[id]; read != nil && x.isSound(id) {
		level, _ := read()
		return level, nil
	}
	return x.Course().Level(id)
}

// Weight is Course.Weight.
func (x *Index) Weight(id string) int { return x.plan.Weight(id) }

// Course reads all the levels.
func (x *Index) Course() *Course { return x.course() }

func (x *Index) readAll() *Course {
	course := x.plan
	for _, id := range x.ids {
		level, problems := x.read[id]()
		course.Problems = append(course.Problems, problems...)
		if len(problems) == 0 {
			course.Levels = append(course.Levels, level)
		} else if level != nil {
			course.Broken = append(course.Broken, level)
		}
	}
	return &course
}
