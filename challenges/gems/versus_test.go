package gems

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/challenges/game"
)

// team seats built-in bots.
func team(names ...string) (players []game.Player) {
	for _, name := range names {
		players = append(players, game.Player{Name: name, Bot: standard.builtinBots()[name]()})
	}
	return players
}

func TestNeitherTeamStartsAhead(t *testing.T) {
	for _, id := range []string{"gems-settler", "gems-raider", "gems-war"} {
		for _, a := range arenas(t, id) {
			match, err := a.versus(1, [2][]game.Player{team("idle"), team("idle")}, false)
			if err != nil || match.Scores[0] != match.Scores[1] {
				t.Errorf("%s: idle teams score %v: %v", id, match.Scores, err)
			}
		}
	}
}

func TestTheStrongerTeamWinsFromEitherSideAtEverySize(t *testing.T) {
	a := arenas(t, "gems-war")[2]
	for size := 1; size <= maxTeamSize; size++ {
		for side := range 2 {
			var teams [2][]game.Player
			teams[side] = team(slices.Repeat([]string{"champion"}, size)...)
			teams[1-side] = team(slices.Repeat([]string{"novice"}, size)...)
			match, err := a.versus(7, teams, false)
			if err != nil || match.Scores[side] <= match.Scores[1-side] {
				t.Errorf("%d champions as %s: %v, %v", size, teamNames[side], match.Scores, err)
			}
		}
	}
}

func TestAMatchBetweenTeamsNamesItsPlayers(t *testing.T) {
	stopped := errors.New("stopped")
	ada := game.Player{Name: "ada", Bot: func(any, any) (string, error) { return "one\ntwo", stopped }}
	match, err := arenas(t, "gems-war")[2].versus(1, [2][]game.Player{team("idle"), {ada}}, true)
	last := match.Replay.Frames[len(match.Replay.Frames)-1]
	if !errors.Is(err, stopped) || match.Scores != nil || match.Why != "turn 1: ada gave no action" ||
		match.Replay.Outcome != "A win for red (idle), as ada gave no action" ||
		last.Printed != "ada: one\nada: two\n" || strings.Join(last.Events, "") != "ada gave no action" {
		t.Errorf("%v: %+v, %+v", err, match.Mark, last)
	}
}
