// Package pass holds the passes over a function's tree, one to a file. A pass
// adds statements to the tree's lists, or replaces the body of an op.
package pass

import "github.com/judge/judge/judge/internal/engine/lower/build"

// A Pass changes the tree of one function.
type Pass func(*build.Func)
