package gems

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/challenges/game"
)

// This file serves the tests of the page, which are outside this package because the page's package imports it.

// Record records a bot in a group of a built-in level. A nil bot is the level's par.
func Record(t *testing.T, id string, group int, student bot) game.Match {
	a := arenas(t, id)[group]
	if student == nil {
		student, _ = botNamed(a.Par, a.rules)
	}
	return play(t, a, 1, student, true)
}

// RecordTeams records a match between two teams of champions, on a map of one word repeated.
func RecordTeams(t *testing.T, size, width, height int, base string) game.Match {
	a, err := customArena(func(o *options) {
		o.Map, o.Turns = strings.Repeat(strings.Repeat(base+" ", width)+"\n", height), 200
	})
	if err != nil {
		t.Fatal(err)
	}
	var teams [2][]game.Player
	for side, name := range []string{"ada", "<b>a bot with a very long name"} {
		teams[side] = team(slices.Repeat([]string{"champion"}, size)...)
		for i := range size {
			teams[side][i].Name = fmt.Sprint(name, " ", i+1)
		}
	}
	match, err := a.versus(1, teams, true)
	if err != nil {
		t.Fatal(err)
	}
	return match
}
