// Package challenges registers the games. Each has a package below this one,
// with what students are given, generators, checkers, referees and pictures.
package challenges

import (
	"github.com/judge/judge/challenges/creeper"
	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/challenges/gems"
	"github.com/judge/judge/challenges/waves"
)

// All returns every game.
func All() []game.Game {
	return []game.Game{
		gems.Game(),
		waves.Game(),
		creeper.Game(),
	}
}
