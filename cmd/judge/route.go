package main

import (
	"slices"

	"github.com/judge/judge/cmd/judge/internal/display"
	"github.com/judge/judge/cmd/judge/internal/workspace"
	"github.com/judge/judge/levels"
)

// firstSteps splits the usable levels into the first steps with which the course
// opens, and the rest. A course of nothing else has none to skip.
func (c *catalog) firstSteps() (steps, rest []string) {
	ids := c.usableIDs()
	n := max(0, slices.IndexFunc(ids, func(id string) bool {
		if c.path == "" {
			return levels.BuiltinSet(id) != levels.FirstSteps // which parses no level
		}
		return c.peek(id).Track != levels.FirstSteps
	}))
	return ids[:n], ids[n:]
}

// reachable returns the usable levels, without the first steps if the workspace is older than those.
func (s *student) reachable() []string {
	steps, rest := s.catalog.firstSteps()
	if s.workspace != nil && !slices.ContainsFunc(steps, s.workspace.Has) {
		return rest
	}
	return slices.Concat(steps, rest)
}

// route returns the levels from which the next one is chosen. A student who is
// beyond the first steps, passed or not, is never led back to them.
func (s *student) route(progress workspace.Progress) []string {
	steps, rest := s.catalog.firstSteps()
	tried := func(id string) bool { return progress.Levels[id].MaxScore > 0 }
	if slices.Contains(rest, progress.Current) || !slices.Contains(steps, progress.Current) && slices.ContainsFunc(rest, tried) {
		return rest
	}
	return s.reachable()
}

// nextLevel returns the level to solve next, or "" if all on the route are passed.
func (s *student) nextLevel(progress workspace.Progress) string {
	return progress.Next(s.route(progress))
}

// wellDone is what to say when there is no next level.
func (s *student) wellDone(progress workspace.Progress) string {
	if progress.Next(s.catalog.usableIDs()) != "" {
		return "You have passed every level after the first steps. Well done!"
	}
	return "You have passed every level. Well done!"
}

// skipping returns the command that skips the first steps, if id is one of them.
func (c *catalog) skipping(id string) []display.Command {
	if steps, rest := c.firstSteps(); slices.Contains(steps, id) {
		return []display.Command{{Line: "judge watch " + rest[0], Does: "skip the first steps, if you know Go"}}
	}
	return nil
}
