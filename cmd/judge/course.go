package main

import "github.com/judge/judge/levels"

// course loads the levels that the command is to use. It warns of files that
// could not be loaded; they are in Course.Problems.
func (a *app) course() (*levels.Course, error) {
	if a.levelsPath == "" {
		return levels.Builtin()
	}
	return levels.Load(a.levelsPath)
}
