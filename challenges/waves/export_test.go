package waves

import (
	"errors"
	"testing"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/levels"
	"github.com/judge/judge/reference/waves"
)

// arenas returns the arena of each group of waves-colony, under some rules.
func arenas(t *testing.T, rules waves.Rules) (all []*arena) {
	t.Helper()
	level, err := levels.BuiltinLevel("waves-colony")
	if err != nil {
		t.Fatal(err)
	}
	for _, group := range level.Groups {
		a, err := kit{rules}.newArena(func(into any) error { return errors.Join(level.Game.Decode(into), group.Game.Decode(into)) })
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, a)
	}
	return all
}

func judged(t *testing.T, a *arena, seed uint64, s strategy, record bool) game.Match {
	t.Helper()
	match, err := a.referee(seed, s.bot(), record)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

// Record records a match on the trade route. The test of the page is outside
// this package, because the page's package imports it.
func Record(t *testing.T, rules waves.Rules, play func(waves.View) waves.Order) game.Match {
	return judged(t, arenas(t, rules)[1], 1, play, true)
}

// Governor is the strongest built-in bot.
func Governor(rules waves.Rules, view waves.View) waves.Order { return kit{rules}.governor(view) }
