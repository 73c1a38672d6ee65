package levels

import (
	"fmt"
	"slices"

	"github.com/judge/judge/internal/suggest"
)

// Level returns the level with the given id. For a level that is broken the
// error is its Problems, and for an unknown id it has the nearest spelling.
func (c *Course) Level(id string) (*Level, error) {
	var ids []string
	for _, level := range c.Levels {
		if level.ID == id {
			return level, nil
		}
		ids = append(ids, level.ID)
	}
	if problems := c.problemsOf([]string{id}); len(problems) > 0 {
		return nil, problems
	}
	return nil, unknownLevel(id, ids)
}

func unknownLevel(id string, ids []string) error {
	return fmt.Errorf("there is no level %q; %s", id, nearestID(id, ids))
}

func nearestID(id string, ids []string) string {
	if nearest, ok := suggest.Nearest(id, ids); ok {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	return "`judge list` shows the levels"
}

func (c *Course) problemsOf(ids []string) Problems {
	return slices.DeleteFunc(slices.Clone(c.Problems), func(p Problem) bool { return !slices.Contains(ids, p.Level) })
}

// Weight returns the number by which the points of a level are multiplied.
func (c *Course) Weight(id string) int {
	if weight, ok := c.Weights[id]; ok {
		return weight
	}
	return 1
}

// Assignment returns the part of the course that an assignment covers: its
// levels in the course's order, their weights and problems, and itself as the
// only assignment.
func (c *Course) Assignment(name string) (*Course, error) {
	var names []string
	for _, a := range c.Assignments {
		if a.Name == name {
			return c.part(a), nil
		}
		names = append(names, a.Name)
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("there is no assignment %q; the course has none, and they are listed in its %s", name, CourseFile)
	}
	return nil, fmt.Errorf("there is no assignment %q; %s", name, didYouMean(name, names))
}

func (c *Course) part(a Assignment) *Course {
	outside := func(level *Level) bool { return !slices.Contains(a.Levels, level.ID) }
	part := &Course{
		Title:       c.Title,
		Levels:      slices.DeleteFunc(slices.Clone(c.Levels), outside),
		Weights:     map[string]int{},
		Assignments: []Assignment{a},
		Problems:    c.problemsOf(a.Levels),
		Broken:      slices.DeleteFunc(slices.Clone(c.Broken), outside),
	}
	for _, id := range a.Levels {
		if weight, ok := c.Weights[id]; ok {
			part.Weights[id] = weight
		}
	}
	return part
}
