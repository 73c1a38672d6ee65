// Package reference holds a package for each game, with its rules and nothing else.
package reference

import "embed"

// Source is the text of those packages. Anyone can read it, so a class's
// solutions are compared with it as they are with each other.
//
//go:embed */*.go
var Source embed.FS
