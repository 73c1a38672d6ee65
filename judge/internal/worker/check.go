package worker

import (
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/stdlib"
	"github.com/judge/judge/judge/internal/engine/typecheck"
)

// Check type-checks a level's own Go. It does so in this process, so a
// student's source must go to Load instead.
func Check(src protocol.Source) (*protocol.Checked, []protocol.Diagnostic) {
	pkg, diagnostics := typecheck.Check(src)
	if pkg == nil {
		return nil, diagnostics
	}
	return &protocol.Checked{Fset: pkg.Fset, Files: pkg.Files, Types: pkg.Types, Info: pkg.Info}, nil
}

// Offered returns the import paths of the packages that source may use, in order.
func Offered() []string { return stdlib.Offered() }

// PackageName returns the name of the offered package with an import path.
func PackageName(path string) string { return stdlib.Name(path) }
