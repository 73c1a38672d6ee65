package main

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
)

// traceCommand returns the command that traces an attempt's failure, from the folder in which it was submitted.
func (s *student) traceCommand(t *attempt, options submitOptions) string {
	words := []string{"judge", "trace"}
	path := s.pathOf(t, options)
	if path != "." {
		words = append(words, shellWord(path))
	}
	if options.level != "" || !s.saysLevel(path, t.id) {
		words = append(words, "--level", shellWord(t.id))
	}
	if s.levelsPath != "" {
		words = append(words, "--levels", shellWord(filepath.ToSlash(s.levelsPath)))
	}
	if options.seed != judge.DefaultSeed {
		words = append(words, "--seed", shellWord(options.seed))
	}
	return safetext.Line(strings.Join(words, " "))
}

// saysLevel reports whether the solution at path is taken for one to that level, with no --level.
func (s *student) saysLevel(path, id string) bool {
	found, _, err := s.solutionFor(path, "", "")
	return err == nil && found == id
}

// pathOf returns one path that leads to an attempt's solution.
func (s *student) pathOf(t *attempt, options submitOptions) string {
	paths := expandPatterns(options.paths)
	folder := filepath.Dir(t.solution.Files[0].Name)
	candidates := slices.Concat(paths, []string{folder})
	if len(paths) == 1 && filepath.Base(folder) == t.id && filepath.Ext(paths[0]) != ".go" && paths[0] != t.id {
		candidates = slices.Insert(candidates, 0, folder) // which says the level too
	}
	for _, path := range paths {
		candidates = append(candidates, filepath.Dir(path))
	}
	leadsThere := func(path string) bool {
		_, found, err := s.solutionFor(path, "", t.id)
		return err == nil && slices.EqualFunc(found.Files, t.solution.Files, func(a, b judge.File) bool { return a.Text == b.Text })
	}
	path := filepath.ToSlash(candidates[max(0, slices.IndexFunc(candidates, leadsThere))])
	if strings.HasPrefix(path, "-") {
		return "./" + path
	}
	return path
}
