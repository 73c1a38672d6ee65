// Package gems turns the rules of reference/gems into levels.
package gems

import "github.com/judge/judge/internal/game"

// Game returns the parts that levels can name.
func Game() game.Game { return game.Game{Name: "gems"} }
