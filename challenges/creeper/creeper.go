// Package creeper turns the rules of reference/creeper into levels.
package creeper

import "github.com/judge/judge/internal/game"

// Game returns the parts that levels can name.
func Game() game.Game { return game.Game{Name: "creeper"} }
