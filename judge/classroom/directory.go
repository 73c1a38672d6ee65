package classroom

import (
	"fmt"
	"maps"
	"slices"

	"github.com/judge/judge/internal/suggest"
	"github.com/judge/judge/judge/classroom/internal/roster"
)

// A directory finds students by whatever a teacher may call them.
type directory struct {
	byID    map[string]*enrolled
	byAlias map[string][]*enrolled
	byTeam  map[string][]*enrolled
}

func (g *grader) directory() directory {
	d := directory{map[string]*enrolled{}, map[string][]*enrolled{}, map[string][]*enrolled{}}
	for _, s := range g.students {
		d.byID[s.ID] = s
		aliases := []string{s.ID, s.Name, s.Email, s.IDNumber, s.CanvasID, s.SISUserID, s.SISLoginID}
		if s.handin != nil && !s.borrowed {
			aliases = append(aliases, s.handin.Name, s.handin.Tree.Name)
		}
		for _, team := range slices.Compact([]string{roster.Fold(s.Team), roster.Fold(s.rosterTeam)}) {
			if team != "" {
				d.byTeam[team] = append(d.byTeam[team], s)
			}
		}
		for _, alias := range aliases {
			if key := roster.Fold(alias); key != "" && !slices.Contains(d.byAlias[key], s) {
				d.byAlias[key] = append(d.byAlias[key], s)
			}
		}
	}
	return d
}

// findAll returns the student with a name, or else the members of the team with it.
func (d directory) findAll(name string) (students []*enrolled, isTeam bool, err error) {
	key := roster.Fold(name)
	if members := d.byTeam[key]; members != nil && d.byID[name] == nil && d.byAlias[key] == nil {
		return members, true, nil
	}
	student, err := d.find(name)
	return []*enrolled{student}, false, err
}

func (d directory) find(name string) (*enrolled, error) {
	if student, ok := d.byID[name]; ok {
		return student, nil
	}
	switch found := d.byAlias[roster.Fold(name)]; len(found) {
	case 0:
	case 1:
		return found[0], nil
	default:
		return nil, fmt.Errorf("%q could be %q or %q; write one of those", name, found[0].ID, found[1].ID)
	}
	if nearest, ok := suggest.Nearest(name, slices.Concat(slices.Sorted(maps.Keys(d.byID)), slices.Sorted(maps.Keys(d.byTeam)))); ok {
		return nil, fmt.Errorf("there is no student %q; did you mean %q?", name, nearest)
	}
	return nil, fmt.Errorf("there is no student %q among the folders or on the roster", name)
}
