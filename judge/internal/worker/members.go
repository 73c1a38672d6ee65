package worker

import (
	"go/parser"
	"go/token"
	"slices"

	"github.com/judge/judge/judge/internal/engine/stdlib"
)

// Members returns the exported names of an offered package, in order.
func Members(importPath string) []string {
	var names []string
	for _, text := range stdlib.Files(importPath) {
		file, err := parser.ParseFile(token.NewFileSet(), "", text, parser.SkipObjectResolution)
		if err != nil {
			continue
		}
		for _, declaration := range stdlib.Declarations(file) {
			if token.IsExported(declaration.Name) && !stdlib.IsReserved(importPath, declaration.Name) {
				names = append(names, declaration.Name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
