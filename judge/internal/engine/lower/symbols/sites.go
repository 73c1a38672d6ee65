package symbols

import (
	"fmt"
	"go/token"
	"go/types"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// declaration returns the function as the source declares it: the generic
// origin of the outermost function around fn.
func declaration(fn *ssa.Function) *ssa.Function {
	for fn.Parent() != nil {
		fn = fn.Parent()
	}
	if origin := fn.Origin(); origin != nil {
		return origin
	}
	return fn
}

// IsWrapper reports whether go/ssa made fn up, to adapt a method. Like a
// compiler's wrappers, it does not stand between a defer and its recover.
func IsWrapper(fn *ssa.Function) bool {
	return declaration(fn).Pkg == nil
}

// PathOf returns the import path of a function that is not a wrapper.
func PathOf(fn *ssa.Function) string { return declaration(fn).Pkg.Pkg.Path() }

// InLibrary reports whether fn is the judge's, and neither the student's nor the level's.
func (s *Table) InLibrary(fn *ssa.Function) bool {
	if IsWrapper(fn) {
		return true
	}
	pkg := s.source.Find(declaration(fn).Pkg.Pkg)
	return pkg == nil || pkg.Owner == protocol.Judge
}

// SiteAt numbers a line of fn, for Machine.Sites. It is 0 in a library.
func (s *Table) SiteAt(fn *ssa.Function, pos token.Pos) int {
	if s.InLibrary(fn) || !pos.IsValid() {
		return 0
	}
	position := s.source.Position(pos)
	site := rt.Site{Func: s.displayName(fn), File: position.Filename, Line: position.Line}
	if s.sites[site] == 0 {
		s.sites[site] = len(s.Machine.Sites)
		s.Machine.Sites = append(s.Machine.Sites, site)
		s.Machine.Symbols[s.sites[site]] = s.symbol(fn)
	}
	return s.sites[site]
}

// displayName has the name of the package in front, unless that is the main one.
func (s *Table) displayName(fn *ssa.Function) string {
	outer := declaration(fn)
	name, _, _ := strings.Cut(outer.Name(), "#") // init#1
	if receiver := outer.Signature.Recv(); receiver != nil {
		t := types.Unalias(receiver.Type())
		if pointer, ok := t.(*types.Pointer); ok {
			t = types.Unalias(pointer.Elem())
		}
		name = t.(*types.Named).Obj().Name() + "." + name
	}
	if pkg := outer.Pkg.Pkg; pkg != s.source.Types {
		name = pkg.Name() + "." + name
	}
	if fn.Parent() != nil && fn.Synthetic == "" {
		name += ".func"
	}
	return name
}

// symbol names fn as the compiler does when it inlines nothing: main.(*T).M.func1.2.
func (s *Table) symbol(fn *ssa.Function) string {
	outer := declaration(fn)
	name, _, _ := strings.Cut(outer.Name(), "#")
	if receiver := outer.Signature.Recv(); receiver != nil {
		t, format := types.Unalias(receiver.Type()), "%s.%s"
		if pointer, ok := t.(*types.Pointer); ok {
			t, format = types.Unalias(pointer.Elem()), "(*%s).%s"
		}
		name = fmt.Sprintf(format, t.(*types.Named).Obj().Name()+elided(outer.Signature.RecvTypeParams()), name)
	}
	name += elided(outer.Signature.TypeParams())
	if _, literals, ok := strings.Cut(fn.Name(), "$"); ok {
		name += ".func" + strings.ReplaceAll(literals, "$", ".")
	}
	return outer.Pkg.Pkg.Path() + "." + name
}

func elided(params *types.TypeParamList) string {
	if params.Len() == 0 {
		return ""
	}
	return "[...]"
}
