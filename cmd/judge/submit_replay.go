package main

import (
	"fmt"
	"slices"

	"github.com/judge/judge/levels"
)

// isWorkspace reports whether paths are just the top folder of the workspace.
func (s *student) isWorkspace(paths []string) bool {
	return s.workspace != nil && len(paths) == 1 && sameFile(paths[0], s.workspace.Root)
}

// gameToReplay returns the folder of the game level that the student is at, or has just
// passed. Failing that, it is the only one that they have started.
func (s *student) gameToReplay() (string, error) {
	current, err := s.chosenLevel(nil)
	if err != nil {
		return "", err
	}
	progress, err := s.progress()
	if err != nil {
		return "", err
	}
	started := slices.DeleteFunc(s.catalog.usableIDs(), func(id string) bool {
		return !s.workspace.Started(id) || s.catalog.peek(id).Kind != levels.Game
	})
	id := current.ID
	switch {
	case slices.Contains(started, id):
	case slices.Contains(started, progress.Current):
		id = progress.Current
	case current.Kind == levels.Game:
	case len(started) == 1:
		id = started[0]
	default:
		return "", fmt.Errorf("--replay shows a match, and you are at %s, which is not a game level\n"+
			"Name one, as in \"judge submit LEVEL --replay match.html\"; \"judge list\" shows them", id)
	}
	return fromHere(s.workspace.Dir(id)), nil
}
