package creeper

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/levels"
	"github.com/judge/judge/reference/creeper"
)

var botLevels = []string{"creeper-settler", "creeper-hold", "creeper-escape", "creeper-conquest", "creeper-raid"}

// builtinArenas returns the arena of each group of a built-in level, by the group's name.
func builtinArenas(t testing.TB, id string) map[string]*arena {
	t.Helper()
	level, err := levels.BuiltinLevel(id)
	if err != nil {
		t.Fatal(err)
	}
	arenas := map[string]*arena{}
	for _, group := range level.Groups {
		if arenas[group.Name], err = arenaOf(level, group); err != nil {
			t.Fatal(err)
		}
	}
	return arenas
}

// writtenArena reads the arena of a level that has the given keys.
func writtenArena(t *testing.T, keys string) (*arena, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "level.yaml")
	if err := os.WriteFile(path, []byte("title: T\nstatement: S\nkind: game\nreference: creeper.Match\n"+keys), 0o600); err != nil {
		t.Fatal(err)
	}
	course, err := levels.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return arenaOf(course.Levels[0], course.Levels[0].Groups[0])
}

func arenaOf(level *levels.Level, group levels.Group) (*arena, error) {
	rules, err := readRules(level.Rules.Decode)
	if err != nil {
		return nil, err
	}
	return newArena(rules, func(into any) error { return errors.Join(level.Game.Decode(into), group.Game.Decode(into)) })
}

func (a *arena) reference() strategy { return strategies()[a.Par.Bot] }

// judged plays a match as the judge would.
func judged(t testing.TB, a *arena, seed uint64, s strategy, record bool) game.Match {
	t.Helper()
	match, err := a.referee(seed, s.bot(a.rules), record)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

// always is a bot that gives the same commands every second.
func always(commands ...Command) strategy {
	return func(creeper.Rules, View) []Command { return commands }
}
