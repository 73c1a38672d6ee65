package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
)

// entrants finds the bots that a command's arguments name, for the level with the given id.
func (s *student) entrants(id string, builtin, args []string) ([]judge.Entrant, error) {
	var entrants []judge.Entrant
	for _, arg := range expandPatterns(args) {
		_, err := os.Stat(arg)
		if i := indexFold(builtin, arg); i >= 0 {
			if err == nil {
				s.warn("%s is the built-in bot; for your own, write .%c%[1]s", arg, filepath.Separator)
			}
			entrants = append(entrants, judge.Entrant{Name: builtin[i]})
			continue
		}
		if errors.Is(err, fs.ErrNotExist) && indexFold(s.catalog.ids, filepath.Clean(arg)) < 0 {
			return nil, fmt.Errorf("%w\nA bot is a path, or one of the built-in bots: %s", noSuchPath(arg, builtin), strings.Join(builtin, ", "))
		}
		solution, err := s.bot(id, arg)
		if err != nil {
			return nil, err
		}
		entrants = append(entrants, judge.Entrant{Name: botName(arg), Solution: &solution})
	}
	return entrants, nil
}

// bot returns the solution at a path: the one to the level, or else whatever
// is there, since the levels of one game can use each other's bots.
func (s *student) bot(id, path string) (judge.Solution, error) {
	places, err := s.places([]string{path})
	if err != nil {
		return judge.Solution{}, err
	}
	found, err := s.findSolutions(places, "")
	if solution := found.Solutions[id]; err != nil || len(solution.Files) > 0 {
		return solution, err
	}
	forced, err := s.findSolutions(places, id)
	if solution := forced.Solutions[id]; err != nil || len(solution.Files) > 0 {
		return solution, err
	}
	if others := slices.Sorted(maps.Keys(found.Solutions)); len(others) > 0 && len(found.Solutions[others[0]].Files) > 0 {
		return judge.Solution{}, fmt.Errorf("%s has no bot for %s; name the file or the folder that holds one, such as %s", path, id, found.Solutions[others[0]].Files[0].Name)
	}
	return judge.Solution{}, fmt.Errorf("%s has no bot for %s; name a Go file, or the folder that holds it", path, id)
}

// botName is the path as it was typed, or the end of one that leads far away.
func botName(path string) string {
	if filepath.IsAbs(path) {
		if near := fromHere(path); filepath.IsLocal(near) {
			path = near
		} else {
			path = filepath.Join(filepath.Base(filepath.Dir(path)), filepath.Base(path))
		}
	}
	if path = filepath.Clean(path); path == "." {
		here, _ := os.Getwd() // without it, the name stays a dot
		path = filepath.Base(here)
	}
	return safetext.Line(filepath.ToSlash(path))
}
