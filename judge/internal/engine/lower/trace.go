package lower

import (
	"go/types"
	"maps"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge/internal/engine/lower/marks"
	"github.com/judge/judge/judge/internal/engine/rt"
	"github.com/judge/judge/judge/internal/engine/snapshot"
	"github.com/judge/judge/judge/internal/engine/typecheck"
)

// BuildTraced is Build for a unit whose forms all keep a trace. They must be Checked.
// It changes the syntax of source.
func BuildTraced(source *typecheck.Program) *Unit { return newUnit(source, marks.Insert(source)) }

// startTracer gives a program its Tracer.
func (u *Unit) startTracer(program *Program) {
	tracer := program.Machine.StartTracer()
	program.Tracer = tracer
	tracer.Types = snapshot.Types{
		Main:      u.source.Types,
		IsOpen:    program.Owners.IsSolutions,
		IsLibrary: func(pkg *types.Package) bool { return pkg != nil && u.source.Find(pkg) == nil },
		Runes:     !u.studentUses("int32"),
		Bytes:     !u.studentUses("uint8"),
	}
	for _, pkg := range u.source.Packages {
		members := sorting.Sorted(maps.Values(u.prog.Package(pkg.Types).Members), func(a, b ssa.Member) int { return int(a.Pos() - b.Pos()) })
		for _, member := range members {
			if variable, ok := member.(*ssa.Global); ok && u.source.IsUntrusted(variable.Pos()) && variable.Name() != "_" {
				global := &rt.Global{Name: variable.RelString(u.source.Types)}
				program.LinkGlobal(variable, &global.Held)
				tracer.Globals = append(tracer.Globals, global)
			}
		}
	}
}

func (u *Unit) studentUses(predeclared string) bool {
	for name, object := range u.source.Info.Uses {
		if object == types.Universe.Lookup(predeclared) && u.source.IsUntrusted(name.Pos()) {
			return true
		}
	}
	return false
}
