package rt

import (
	"go/types"
	"reflect"
	"slices"
	"unsafe"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// Leaks describes the blocked goroutines that nothing could ever wake, after the
// WindDown of a program in the holding form. Something could wake a goroutine if
// what it waits on can be reached from
//
//   - roots, which are the package variables and the call's arguments and results;
//   - an alarm, or a goroutine that is not leaked;
//   - a closure of the solution's, or a value of one of its types, that the driver
//     has held. The driver has returned, but whoever it stands for could go on.
func (m *Machine) Leaks(roots []Held, isSolutions func(*types.TypeName) bool) (leaks []protocol.Wait, more int) {
	s := &search{
		m: m, isSolutions: isSolutions, waiters: map[unsafe.Pointer][]*goroutine{},
		live: map[*goroutine]bool{}, seen: map[visit]bool{}, mayHold: map[*layout.Type]bool{},
	}
	for _, g := range m.others {
		switch {
		case g.start != nil && g.id > 0:
			return nil, 0 // it has yet to say what it holds
		case g.start != nil:
			s.push(nil, reflect.ValueOf(g.start), true)
		case !g.isBlocked():
			s.revive(g)
		}
		s.waiters[g.waiting.object] = append(s.waiters[g.waiting.object], g)
		for _, o := range g.waiting.offers {
			s.waiters[unsafe.Pointer(o.channel)] = append(s.waiters[unsafe.Pointer(o.channel)], g)
		}
	}
	for _, a := range m.byID {
		s.push(nil, reflect.ValueOf(a.start), true)
	}
	s.pushAll(roots, true)
	s.pushAll(m.driven, false)
	for len(s.pending) > 0 {
		last := s.pending[len(s.pending)-1]
		s.pending = s.pending[:len(s.pending)-1]
		s.open(last)
	}
	return m.describeWaits(slices.DeleteFunc(m.blocked(), func(g *goroutine) bool { return s.live[g] }))
}

// A search follows references, as a garbage collector does.
type search struct {
	m           *Machine
	isSolutions func(*types.TypeName) bool
	waiters     map[unsafe.Pointer][]*goroutine
	live        map[*goroutine]bool
	pending     []lead
	seen        map[visit]bool
	mayHold     map[*layout.Type]bool
}

// A lead is a value to look into. Its Type is nil if it belongs to native code.
type lead struct {
	Held
	// counts is false on the way from the driver to something of the solution's.
	counts bool
}

type visit struct {
	address unsafe.Pointer
	size    int
	t       *layout.Type
	rep     reflect.Type
	counts  bool
}

func (s *search) push(t *layout.Type, v reflect.Value, counts bool) {
	if _, known := s.mayHold[t]; !known {
		s.mayHold[t] = t == nil || s.m.MayHold(t)
	}
	if v.IsValid() && s.mayHold[t] {
		s.pending = append(s.pending, lead{Held{t, v}, counts})
	}
}

func (s *search) pushAll(all []Held, counts bool) {
	for _, held := range all {
		s.push(held.Type, held.Value, counts)
	}
}

func (s *search) revive(g *goroutine) {
	if !s.live[g] {
		s.live[g] = true
		for _, f := range g.frames[:min(len(g.frames), len(g.callers)+1)] {
			s.pushAll(f, true)
		}
	}
}

func (s *search) reach(object unsafe.Pointer, counts bool) {
	if counts {
		for _, g := range s.waiters[object] {
			s.revive(g)
		}
		delete(s.waiters, object)
	}
}

// isNew reports whether a reference is neither nil nor followed already.
func (s *search) isNew(l lead, address unsafe.Pointer, size int) bool {
	key := visit{address, size, l.Type, l.Value.Type(), l.counts}
	if address == nil || s.seen[key] {
		return false
	}
	s.seen[key] = true
	return true
}

// part is the type of an element or a key, if the whole has one.
func part(whole *layout.Type, of func(*layout.Type) *layout.Type) *layout.Type {
	if whole == nil {
		return nil
	}
	return of(whole)
}

func (s *search) open(l lead) {
	if t := l.Type; t != nil {
		if named, ok := t.Go.(*types.Named); ok && s.isSolutions(named.Obj()) {
			l.counts = true
		}
		if l.Value = t.Opened(addressable(l.Value)); t.Go == nil || t.Kind() == reflect.Struct && t.Rep.Name() != "" {
			l.Type = nil
		}
	}
	switch v := addressable(l.Value); x := v.Addr().Interface().(type) {
	case *layout.Iface:
		s.push(s.m.Types.ByID(x.T), reflect.ValueOf(x.V), l.counts)
	case **Chan:
		if s.isNew(l, unsafe.Pointer(*x), 0) {
			s.reach(unsafe.Pointer(*x), l.counts)
			for _, item := range (*x).buffer {
				s.push(part(l.Type, (*layout.Type).Elem), item, l.counts)
			}
		}
	case *reflect.Value:
		if x.IsValid() && (x.CanAddr() || x.CanInterface()) {
			s.push(nil, *x, l.counts)
		}
	case **Machine, **layout.Type: // the engine's own
	default:
		s.openByKind(lead{Held{l.Type, v}, l.counts})
	}
}

func (s *search) openByKind(l lead) {
	switch t, v := l.Type, l.Value; v.Kind() {
	case reflect.Struct:
		if t == nil {
			s.reach(v.Addr().UnsafePointer(), l.counts)
		}
		for i := range v.NumField() {
			s.push(part(t, func(t *layout.Type) *layout.Type { return t.Fields()[i].Type }), v.Field(i), l.counts)
		}
	case reflect.Interface:
		s.push(nil, v.Elem(), l.counts)
	case reflect.Pointer:
		if s.isNew(l, v.UnsafePointer(), 0) {
			s.push(part(t, (*layout.Type).Elem), v.Elem(), l.counts)
		}
	case reflect.Slice:
		if s.isNew(l, v.UnsafePointer(), v.Cap()) {
			s.openItems(l, v.Slice(0, v.Cap()))
		}
	case reflect.Array:
		s.openItems(l, v)
	case reflect.Map:
		if s.isNew(l, v.UnsafePointer(), 0) {
			for key, item := range v.Seq2() {
				s.push(part(t, (*layout.Type).Key), key, l.counts)
				s.push(part(t, (*layout.Type).Elem), item, l.counts)
			}
		}
	case reflect.Func:
		if c := s.m.closures[identity(v)]; s.isNew(l, identity(v), 0) {
			s.pushAll(c.captured, l.counts || c.isSolutions)
		}
	}
}

func (s *search) openItems(l lead, items reflect.Value) {
	if items.Type().Elem().Kind() <= reflect.Complex128 {
		return
	}
	elem := part(l.Type, (*layout.Type).Elem)
	for i := range items.Len() {
		s.push(elem, items.Index(i), l.counts)
	}
}
