package classroom

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

// uncountedStarters returns, for each built-in level that a workspace has beyond the core set
// and the course, a function that gives its starter. It is empty for a teacher's own course.
func (g *grader) uncountedStarters() map[string]func() []judge.File {
	starters := map[string]func() []judge.File{}
	counted := slices.Concat(g.ids, levels.BuiltinIDs())
	for _, id := range g.sought {
		if !slices.Contains(counted, id) {
			starters[id] = sync.OnceValue(func() []judge.File { return builtinStarter(id) })
		}
	}
	return starters
}

// builtinStarter returns no files for a level that cannot be prepared, which affects no grade.
func builtinStarter(id string) []judge.File {
	level, err := levels.BuiltinLevel(id)
	if err != nil {
		return nil
	}
	task, err := judge.Prepare(level, judge.DefaultSeed)
	if err != nil {
		return nil
	}
	defer task.Close()
	return task.StarterFiles()
}

// noteUncounted records the sets in which the student has changed the starter of a level that is not graded.
func (c collector) noteUncounted(files snapshot) {
	for id, starter := range c.uncounted {
		isOwn := func(file judge.File) bool {
			return !slices.ContainsFunc(starter(), func(given judge.File) bool { return given.Text == file.Text })
		}
		if set := levels.BuiltinSet(id); !slices.Contains(c.student.uncounted, set) && slices.ContainsFunc(files.solutions[id].Files, isOwn) {
			c.student.uncounted = append(c.student.uncounted, set)
		}
	}
}

// warnOfUncounted tells the teacher of such work, and how to grade it.
func (g *grader) warnOfUncounted() {
	students, sets := 0, map[string]bool{}
	for _, student := range g.students {
		students += min(1, len(student.uncounted))
		for _, set := range student.uncounted {
			sets[set] = true
		}
	}
	if students == 0 {
		return
	}
	found := strings.Join(slices.Sorted(maps.Keys(sets)), ", ")
	for _, id := range g.ids {
		sets[levels.BuiltinSet(id)] = true
	}
	g.class.warn("%d of the students worked on built-in levels that were not graded (%s)\nTo count those too, use --levels builtin:%s",
		students, found, strings.Join(slices.Sorted(maps.Keys(sets)), ","))
}
