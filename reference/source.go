// Package reference holds a package for each game, with its rules and nothing else.
package reference

import "embed"

// Source is the text of those packages. Anyone can read it, so a class's
// solutions are compared with it as they are with each other. The patterns leave
// out the tests, whose names end in "st.go".
//
//go:embed */*[^t].go */*[^s]t.go
var Source embed.FS
