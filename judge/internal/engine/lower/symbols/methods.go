package symbols

import (
	"go/token"
	"go/types"
	"reflect"
	"slices"

	"github.com/judge/judge/judge/internal/engine/host"
	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	"github.com/judge/judge/judge/internal/engine/typecheck"
)

// dispatch finds the methods that can be called through an interface: those of
// a type that is put into one, with a name that is called on one. A library
// such as reflect widens both sets, by its reach.
type dispatch struct {
	boxed     []*layout.Type
	isBoxed   map[*layout.Type]bool
	invoked   map[string]bool // by types.Id
	reach     bind.Reach
	libraries []string // import paths
	printed   map[*layout.Type]bool
	tabled    map[method]bool
}

func isPrinting(id string) bool {
	return id == "Error" || id == "String" || id == "GoString" || id == "Format"
}

func newDispatch(libraries []*typecheck.Package) dispatch {
	d := dispatch{isBoxed: map[*layout.Type]bool{}, invoked: map[string]bool{}, printed: map[*layout.Type]bool{}, tabled: map[method]bool{}}
	for _, library := range libraries {
		d.libraries = append(d.libraries, library.Types.Path())
		for _, name := range host.Methods(library.Types.Path()) {
			d.invoked[name] = true
		}
	}
	return d
}

// NoteBoxed records that the program puts a value of type t into an interface.
func (s *Table) NoteBoxed(t *layout.Type) {
	if !s.isBoxed[t] {
		s.boxed, s.isBoxed[t] = append(s.boxed, t), true
		s.notePrinted(t)
		s.noteReached(t)
	}
}

// NoteInvoked records that the program calls a method of an interface.
func (s *Table) NoteInvoked(fn *types.Func) {
	for _, path := range s.libraries { // the program's own interface may hold a library's value
		s.noteReach(path, fn.Name())
	}
	if !s.invoked[fn.Id()] {
		s.invoked[fn.Id()] = true
		for _, t := range s.boxed {
			s.table(t, func(id string) bool { return id == fn.Id() })
		}
	}
}

// noteReach records that the program calls a function that may be a library's.
func (s *Table) noteReach(path, name string) {
	if reach := s.bridge.Reach(path, name); reach > s.reach {
		s.reach = reach
		for _, t := range slices.Clone(s.boxed) {
			s.noteReached(t)
		}
	}
}

// noteReached lowers the methods of a boxed type, and boxes what a library can take from its values.
func (s *Table) noteReached(t *layout.Type) {
	s.table(t, func(id string) bool { return s.invoked[id] || s.reach == bind.AllMethods && token.IsExported(id) })
	if s.reach == bind.Whole || t.Go == nil {
		return
	}
	for _, part := range s.reachedFrom(t) {
		s.NoteBoxed(s.Machine.Types.Of(part))
	}
}

func (s *Table) reachedFrom(t *layout.Type) (parts []types.Type) {
	switch t.Kind() {
	case reflect.Struct:
		for _, field := range t.Fields() {
			if !field.Inner {
				parts = append(parts, field.Type.Go)
			}
		}
	case reflect.Chan:
		parts = append(parts, t.Elem().Go)
	default:
		parts = layout.Parts(t.Go)
	}
	if _, isNamed := t.Go.(*types.Named); isNamed || t.Kind() == reflect.Struct {
		parts = append(parts, types.NewPointer(t.Go))
	}
	if s.reach == bind.AllMethods {
		for selection := range s.prog.MethodSets.MethodSet(t.Go).Methods() {
			if selection.Obj().Exported() {
				parts = append(parts, layout.Parts(selection.Type())...)
			}
		}
	}
	return parts
}

// notePrinted covers fmt, which calls the methods of a value's parts too.
func (s *Table) notePrinted(t *layout.Type) {
	if s.printed[t] || t.Host != nil {
		return
	}
	s.printed[t] = true
	if t.Kind() != reflect.Func {
		for _, part := range layout.Parts(t.Go) {
			s.notePrinted(s.Machine.Types.Of(part))
		}
	}
	s.table(t, isPrinting)
}

// table lowers the chosen methods of t, and enters them in its method table.
func (s *Table) table(t *layout.Type, chosen func(id string) bool) {
	if t.Host != nil || types.IsInterface(t.Go) {
		return
	}
	for selection := range s.prog.MethodSets.MethodSet(t.Go).Methods() {
		entry := method{receiver: t, id: selection.Obj().Id()}
		if chosen(entry.id) && !s.tabled[entry] {
			s.tabled[entry] = true
			entry.fn = s.prog.MethodValue(selection)
			s.Function(entry.fn)
			s.methods = append(s.methods, entry)
		}
	}
}
