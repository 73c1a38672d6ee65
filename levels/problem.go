package levels

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/internal/sorting"
)

// A Problem is a fault in a level or a course file.
type Problem struct {
	Pos     Pos
	Level   string // the id, if the file is a level
	Message string // the cause, then the fix
}

// Problems is an error that lists every fault found.
type Problems []Problem

// String returns "file:line:column", without the parts that are unknown.
func (p Pos) String() string {
	switch {
	case p.Line == 0:
		return p.File
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// Compare orders places by file, line and column.
func (p Pos) Compare(q Pos) int {
	return cmp.Or(cmp.Compare(p.File, q.File), cmp.Compare(p.Line, q.Line), cmp.Compare(p.Column, q.Column))
}

// String returns the problem as a compiler would print it.
func (p Problem) String() string {
	if p.Pos.File == "" {
		return p.Message
	}
	return p.Pos.String() + ": " + p.Message
}

// Error returns one line for each problem.
func (p Problems) Error() string {
	lines := make([]string, len(p))
	for i, problem := range p {
		lines[i] = problem.String()
	}
	return strings.Join(lines, "\n")
}

// sorted returns the problems in the order of the files. An anchor that is used
// twice has its faults reported once.
func (p Problems) sorted() Problems {
	sorting.Stable(p, func(a, b Problem) int { return a.Pos.Compare(b.Pos) })
	return slices.Compact(p)
}

// orNil returns the problems as an error that is nil when there are none.
func (p Problems) orNil() error {
	if len(p) == 0 {
		return nil
	}
	return p
}
