package flat

import (
	"reflect"

	"github.com/judge/judge/judge/internal/engine/lower/tree"
)

// yaegi reads and writes maps by reflection, which allocates. The host does that for
// the types that are used most. Storing into a nil map panics in either case.

// point is the Rep of any struct of two ints.
type point = struct{ F0, F1 int }

// A mapAccess makes the action for a lookup or, if to is nil, for a store.
type mapAccess func(p *Program, table, key, value *tree.Var, to []*tree.Var) func()

func accessTo(t reflect.Type) mapAccess {
	switch reflect.Zero(t).Interface().(type) {
	case map[int]int:
		return access[int, int]
	case map[int]bool:
		return access[int, bool]
	case map[string]int:
		return access[string, int]
	case map[string]bool:
		return access[string, bool]
	case map[string]string:
		return access[string, string]
	case map[rune]int:
		return access[rune, int]
	case map[rune]bool:
		return access[rune, bool]
	case map[byte]int:
		return access[byte, int]
	case map[point]int:
		return access[point, int]
	case map[point]bool:
		return access[point, bool]
	}
	return nil
}

func access[K comparable, V any](p *Program, table, key, value *tree.Var, to []*tree.Var) func() {
	m, k := address[map[K]V](p, table), address[K](p, key)
	if to == nil {
		v := address[V](p, value)
		return func() { (*m)[*k] = *v }
	}
	v, ok := address[V](p, to[0]), new(bool)
	if len(to) > 1 {
		ok = address[bool](p, to[1])
	}
	return func() { *v, *ok = (*m)[*k] }
}

// mapOperation rewrites s if it reads or writes such a map.
func (w *writer) mapOperation(s *tree.Assign) bool {
	entry, reads := s.From.(*tree.Index)
	if reads = reads && areVariables(s.To); !reads && len(s.To) == 1 {
		entry, _ = s.To[0].(*tree.Index)
	}
	if entry == nil || entry.X.Type().Kind() != reflect.Map || accessTo(entry.X.Type()) == nil {
		return false
	}
	p, table, key := w.program, w.operand(entry.X), w.operand(entry.Key)
	var value *tree.Var
	var to []*tree.Var
	if reads {
		to = w.results(s.To)
	} else {
		value = w.operand(s.From)
	}
	w.host(func() func() { return accessTo(table.Of)(p, table, key, value, to) })
	return true
}
