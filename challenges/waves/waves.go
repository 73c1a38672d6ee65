// Package waves turns the rules of reference/waves into levels.
package waves

import "github.com/judge/judge/internal/game"

// Game returns the parts that levels can name.
func Game() game.Game { return game.Game{Name: "waves"} }
