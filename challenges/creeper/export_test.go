package creeper

import (
	"testing"

	"github.com/judge/judge/challenges/game"
)

// This file serves the tests that need the judge, which itself imports this package.

// Snapshot is the State of a replay's frame.
type Snapshot = snapshot

// BuiltinReferee returns the referee of a group of a built-in level, and its reference bot.
func BuiltinReferee(t *testing.T, level, group string) (game.Referee, game.Bot) {
	a := builtinArenas(t, level)[group]
	return a.referee, a.reference().bot(a.rules)
}

// WrittenReferee returns the referee of a level that has the given keys.
func WrittenReferee(t *testing.T, keys string) game.Referee {
	a, err := writtenArena(t, keys)
	if err != nil {
		t.Fatal(err)
	}
	return a.referee
}
