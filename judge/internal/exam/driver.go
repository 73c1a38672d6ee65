package exam

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// driverFile is the name under which a level's driver is compiled.
const driverFile = "(driver)"

// hideDriver asks students for all that the driver uses of the reference. It renames
// the driver's own functions and variables, so that no name of a student's clashes with them.
func (r *reader) hideDriver(pkg *protocol.Checked) {
	const prefix = "driverˑ"
	r.exam.Outline = r.exam.Outline.ForDriver(pkg.Types, pkg.Info, pkg.Files[1])
	lines := strings.Split(r.exam.Level.Driver.Source, "\n")
	var names []*ast.Ident
	ast.Inspect(pkg.Files[1], func(node ast.Node) bool {
		if name, ok := node.(*ast.Ident); ok {
			names = append(names, name)
		}
		return true
	})
	for _, name := range slices.Backward(names) {
		switch object := pkg.Info.ObjectOf(name); object.(type) {
		case *types.Func, *types.Var:
			if object.Parent() == pkg.Types.Scope() && pkg.Fset.Position(object.Pos()).Filename == driverFile && name.Name != "init" {
				at := pkg.Fset.Position(name.Pos())
				lines[at.Line-1] = lines[at.Line-1][:at.Column-1] + prefix + lines[at.Line-1][at.Column-1:]
			}
		}
	}
	r.exam.entry = prefix + r.exam.entry
	r.exam.driver = []protocol.File{{Name: driverFile, Text: strings.Join(lines, "\n"), Trusted: true}}
}
