package symbols

import (
	"go/types"
	"reflect"
	"slices"

	"github.com/judge/judge/judge/internal/engine/host"
	"github.com/judge/judge/judge/internal/engine/layout"
)

// dispatch finds the methods that can be called through an interface: those of
// a type that is put into one, with a name that is called on one.
type dispatch struct {
	boxed   []*layout.Type
	invoked map[string]bool // by types.Id
	printed map[*layout.Type]bool
	tabled  map[method]bool
}

func newDispatch() dispatch {
	d := dispatch{invoked: map[string]bool{}, printed: map[*layout.Type]bool{}, tabled: map[method]bool{}}
	for _, name := range host.Methods() {
		d.invoked[name] = true
	}
	return d
}

// NoteBoxed records that the program puts a value of type t into an interface.
func (s *Table) NoteBoxed(t *layout.Type) {
	if !slices.Contains(s.boxed, t) {
		s.boxed = append(s.boxed, t)
		s.table(t, func(id string) bool { return s.invoked[id] })
		s.notePrinted(t)
	}
}

// NoteInvoked records that the program calls a method of an interface.
func (s *Table) NoteInvoked(fn *types.Func) {
	if !s.invoked[fn.Id()] {
		s.invoked[fn.Id()] = true
		for _, t := range s.boxed {
			s.table(t, func(id string) bool { return id == fn.Id() })
		}
	}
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
	s.table(t, func(id string) bool { return slices.Contains([]string{"Error", "String", "GoString", "Format"}, id) })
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
			entry.name = s.Function(s.prog.MethodValue(selection)).Name
			s.methods = append(s.methods, entry)
		}
	}
}
