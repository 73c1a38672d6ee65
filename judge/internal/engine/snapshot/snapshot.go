// Package snapshot describes a running program's memory for a trace. It only
// reads, runs none of the program's code, and takes a bounded time.
package snapshot

import (
	"go/types"
	"maps"
	"reflect"
	"slices"
	"unsafe"

	"github.com/judge/judge/internal/trace"
	"github.com/judge/judge/judge/internal/engine/layout"
)

// A Machine shows a Camera what lies behind the values that the engine makes.
type Machine interface {
	Dynamic(iface reflect.Value) (*layout.Type, reflect.Value)
	Compare(a, b reflect.Value) int
	Channel(reflect.Value) (buffer []reflect.Value, capacity int, closed bool)
	// Function tells function values apart. The name is empty for a closure or a library's.
	Function(reflect.Value) (id unsafe.Pointer, name string)
}

// Types says how a program's types are shown.
type Types struct {
	// Main is the package whose names need no qualifier.
	Main *types.Package
	// IsOpen reports whether the student may see inside a struct type that is not a library's.
	IsOpen func(*types.TypeName) bool
	// IsLibrary reports whether a package is one of the offered ones.
	IsLibrary func(*types.Package) bool
	// Runes and Bytes say that an int32 and a uint8 are taken for characters.
	Runes, Bytes bool
}

// A Named is a value of the program's, in the Rep of its Type. The Name may be empty.
type Named struct {
	Name  string
	Type  *layout.Type
	Value reflect.Value
}

// A Closure is a function with pointers to the variables that it has captured.
type Closure struct {
	Name     string
	Captured []Named
}

// A Camera takes pictures of one run. An object has the same ID in all of them.
type Camera struct {
	table   *layout.Table
	types   Types
	machine Machine
	names   map[*layout.Type]string

	memory
	// closures has the latest that were made, and older has those before them.
	closures, older map[unsafe.Pointer]Closure

	objects []trace.Object
	latest  map[int]int // by ID, the index in objects of the latest state
	stored  int         // values in objects
}

// New returns a camera for a run that is about to start.
func New(table *layout.Table, shown Types, m Machine) *Camera {
	return &Camera{
		table: table, types: shown, machine: m, names: map[*layout.Type]string{},
		memory: memory{others: map[reference]*object{}}, closures: map[unsafe.Pointer]Closure{}, latest: map[int]int{},
	}
}

// NoteClosure says what a function value has captured. The oldest are forgotten.
func (c *Camera) NoteClosure(id unsafe.Pointer, closure Closure) {
	const generation = 5000
	if len(c.closures) == generation {
		c.closures, c.older = map[unsafe.Pointer]Closure{}, c.closures
	}
	c.closures[id] = closure
}

// Objects returns the states that the pictures so far refer to.
func (c *Camera) Objects() []trace.Object { return c.objects }

// A Picture is the memory at one step.
type Picture struct {
	Variables []int // the ID of each
	Values    []trace.Value
	Objects   []int // indexes into Camera.Objects
}

// What a picture has room for, in values. An object takes the room of several.
const (
	pictureRoom, objectRoom = 4000, 10
	// Once a trace holds storeRoom values, each further picture has only scantRoom.
	storeRoom, scantRoom = 100_000, 300
)

// Take describes variables, which must be addressable, other values, and all that they lead to.
func (c *Camera) Take(variables, values []Named) Picture {
	c.now++
	var s *shot
	// A shot is out of date if it finds that what it has described is part of something larger.
	const mostTries = 4
	for try := 0; try == 0 || c.changed && try < mostTries; try++ {
		c.changed = false
		s = &shot{Camera: c, room: pictureRoom, queued: map[*object]bool{}}
		if c.stored > storeRoom {
			s.room = scantRoom
		}
		s.take(variables, values)
	}
	for _, state := range s.states {
		index, known := c.latest[state.ID]
		if !known || !c.objects[index].Value.Equal(state.Value) {
			index, c.latest[state.ID] = len(c.objects), len(c.objects)
			c.objects = append(c.objects, state.Object)
			c.stored += state.size
		}
		s.Picture.Objects = append(s.Picture.Objects, index)
	}
	c.release()
	return s.Picture
}

// release lets go of the large objects that the latest picture did not show, so
// that they can be collected. The rest are kept, so that no address is used again.
func (c *Camera) release() {
	const large = 4 << 10
	isStale := func(o *object) bool { return o.seen < c.now && o.size > large }
	c.blocks = slices.DeleteFunc(c.blocks, isStale)
	maps.DeleteFunc(c.others, func(_ reference, o *object) bool { return isStale(o) })
}

// A shot is one try at a Picture. It works outwards from the variables until it has no more room.
type shot struct {
	*Camera
	Picture
	room    int
	nesting int // of the interfaces around the value being described
	queue   []*object
	queued  map[*object]bool
	states  []state
}

type state struct {
	trace.Object
	size int
}

func (s *shot) take(variables, values []Named) {
	for _, v := range variables {
		s.Variables = append(s.Variables, s.pointTo(v.Type, v.Value.Addr().UnsafePointer()).Object)
	}
	for _, v := range values {
		s.Values = append(s.Values, s.value(v.Type, v.Value))
	}
	for i := 0; i < len(s.queue) && s.room > 0; i++ {
		o, before := s.queue[i], s.room
		value := o.describe(s)
		s.states = append(s.states, state{trace.Object{ID: o.id, Value: value}, before - s.room})
		s.room -= objectRoom
	}
}

// visit puts an object into the picture, and returns its ID.
func (s *shot) visit(o *object) int {
	if !s.queued[o] {
		s.queue, s.queued[o], o.seen = append(s.queue, o), true, s.now
	}
	return o.id
}
