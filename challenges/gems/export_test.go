package gems

import (
	"testing"

	"github.com/judge/judge/challenges/game"
)

// RecordPar records the par bot in the last group of a built-in level. The test
// of the page is outside this package, because the page's package imports it.
func RecordPar(t *testing.T, id string) game.Match {
	all := arenas(t, id)
	a := all[len(all)-1]
	par, _ := botNamed(a.Par, a.rules)
	return play(t, a, 1, par, true)
}
