package outline

import (
	"go/ast"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// SignaturesBehind returns the signatures of those functions of the package that a
// compile error is about. The error is on a line of user, a file that calls them.
// It either names them, or names a variable that holds what one has returned.
func (p Package) SignaturesBehind(message, user string, line int) []string {
	f, err := parseResolved(user)
	if err != nil {
		return nil
	}
	said := regexp.MustCompile(`[\pL_][\pL\d_]*`).FindAllString(message, -1)
	named, behind := map[string]bool{}, map[string]bool{}
	for node := range ast.Preorder(f.File) {
		name, ok := node.(*ast.Ident)
		if !ok || !slices.Contains(said, name.Name) || f.lineOf(name) != line {
			continue
		}
		named[name.Name] = true
		if name.Obj != nil { //nolint:staticcheck // there are no types to go by
			if assignment, ok := name.Obj.Decl.(*ast.AssignStmt); ok { //nolint:staticcheck // the same
				maps.Copy(behind, mentions(assignment))
			}
		}
	}
	if signatures := p.signatures(named); signatures != nil {
		return signatures
	}
	return p.signatures(behind)
}

func (f *file) lineOf(node ast.Node) int {
	return 1 + strings.Count(f.between(f.base, node.Pos()), "\n")
}

// signatures returns those of the functions and methods that have one of the names.
func (p Package) signatures(names map[string]bool) (all []string) {
	for _, name := range slices.Sorted(maps.Keys(p.Files)) {
		f, err := parse(p.Files[name])
		if err != nil {
			continue
		}
		for _, fn := range f.funcs() {
			if names[fn.Name.Name] {
				all = append(all, f.between(fn.Pos(), fn.Type.End()))
			}
		}
	}
	return all
}
