package lower

import (
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/typecheck"
)

// Owners tells a solution from the level's driver that calls it. The driver is the
// file that declares the entry point, unless that is the student's or the first
// file. Trust alone would not do, since a level's own solutions are trusted.
type Owners struct {
	source *typecheck.Program
	driver *token.File // or nil
}

func ownersOf(source *typecheck.Program, entry *ssa.Function) Owners {
	file := source.Fset.File(entry.Pos())
	if source.IsUntrusted(entry.Pos()) || file == source.Fset.File(source.Files[0].FileStart) {
		file = nil
	}
	return Owners{source, file}
}

func (o Owners) isDrivers(pos token.Pos) bool {
	return o.driver != nil && o.source.Fset.File(pos) == o.driver
}

func (o Owners) inDriver(fn *ssa.Function) bool { return o.isDrivers(fn.Pos()) }

// IsSolutions reports whether a type is the solution's own, or one that it is given.
func (o Owners) IsSolutions(name *types.TypeName) bool {
	pkg := o.source.Find(name.Pkg())
	return pkg != nil && pkg.Owner != protocol.Judge && !o.isDrivers(name.Pos())
}
