package rt

import (
	"reflect"
	"unsafe"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/race"
)

// A Watch is what the machine knows of a program that shows its accesses to memory.
type Watch struct {
	On bool // false in any other program
	// Place points at the program's variable for the place at which the machine and
	// the libraries make their accesses.
	Place *int
	// Found, unless it is nil, is told of the first race of a Run at once.
	Found  func(protocol.Race)
	places []func() Place
}

// The places that stand for no part of the source. The others count from 1.
const (
	// Guarded is inside a library that is safe for concurrent use. There a write
	// releases and a read acquires, so whatever the library passes on is in order.
	Guarded = 0
	// Delegated stands for the place that Watch.Place holds.
	Delegated = -1
)

// A Place is where the source makes an access.
type Place struct {
	Site     int
	Variable string
	Object   string // names the variable instead, if that is a library's value
	Guess    bool   // the names are only the likeliest of a call's operands
	Appends  bool
}

// AddPlace numbers a place. It is described only if it is part of a race.
func (w *Watch) AddPlace(describe func() Place) int {
	w.places = append(w.places, describe)
	return len(w.places)
}

// races is the search for data races.
type races struct {
	// detector is nil until there is a second goroutine, since all before that is in order.
	detector   *race.Detector[note]
	mainPast   race.Goroutine // outlasts a Run
	switches   int            // from one goroutine to another
	bulkWords  int64          // that have been recorded of long accesses
	liveHeap   int64          // as last seen
	contention contention
}

// A note is what is needed to report an access.
type note struct {
	place, goroutine int32
	kind             Shared
	locks, readLocks bool
}

// Shared says what sort of thing is accessed.
type Shared uint8

// The sorts.
const (
	SharedMemory Shared = iota
	SharedObject        // a library's value
	sharedMap
	sharedGroup
	sharedChannel
)

// Watching reports whether accesses matter at present.
func (m *Machine) Watching() bool { return m.detector != nil && m.report.Race == nil }

// Progress counts the running goroutine's meetings with others, and all switches between goroutines.
func (m *Machine) Progress() (meetings, switches int) { return m.current.racer.meetings, m.switches }

// Touch records an access to some bytes of one variable.
func (m *Machine) Touch(place int, address unsafe.Pointer, size uintptr, write bool) {
	m.touch(place, address, size, race.Access[note]{Write: write})
}

// TouchObject records a use of a library's value, for which the byte at address stands.
func (m *Machine) TouchObject(address unsafe.Pointer, kind Shared, write bool) {
	m.touch(Delegated, address, 1, race.Access[note]{Write: write, Note: note{kind: kind}})
}

// TouchGroup implements bind.Scheduler.
func (m *Machine) TouchGroup(group unsafe.Pointer, write bool) {
	m.TouchObject(group, sharedGroup, write)
}

// TouchMap records a use of a map, which is one variable.
func (m *Machine) TouchMap(place int, table reflect.Value, write bool) {
	if m.Watching() && !table.IsNil() {
		m.touch(place, table.UnsafePointer(), 1, race.Access[note]{Write: write, Note: note{kind: sharedMap}})
	}
}

// TouchAppend records that some elements are about to be appended to a slice.
func (m *Machine) TouchAppend(place int, slice reflect.Value, added int) {
	if n := slice.Len(); added > slice.Cap()-n {
		m.touchElements(place, slice, 0, n, false)
	} else {
		m.touchElements(place, slice, n, added, true)
	}
}

// TouchVariable records a use of v, if that is a variable.
func (m *Machine) TouchVariable(v reflect.Value, write bool) {
	if v.CanAddr() {
		m.Touch(Delegated, v.Addr().UnsafePointer(), v.Type().Size(), write)
	}
}

// TouchContents records a use of all that a slice or a map holds, and does nothing for a string.
func (m *Machine) TouchContents(v reflect.Value, write bool) {
	if v.Kind() == reflect.Map {
		m.TouchMap(Delegated, v, write)
	} else {
		m.touchElements(Delegated, v, 0, v.Len(), write)
	}
}

// touchElements does nothing for a string.
func (m *Machine) touchElements(place int, slice reflect.Value, from, count int, write bool) {
	if m.Watching() && count > 0 && slice.Kind() == reflect.Slice {
		size := slice.Type().Elem().Size()
		m.Touch(place, unsafe.Add(slice.UnsafePointer(), uintptr(from)*size), uintptr(count)*size, write)
	}
}

func (m *Machine) touch(place int, address unsafe.Pointer, size uintptr, a race.Access[note]) {
	if !m.Watching() {
		return
	}
	isOwn := place != Delegated
	if !isOwn {
		place = *m.Watch.Place
	}
	g := &m.current.racer
	switch {
	case place != Guarded:
		a.Note = note{int32(place), int32(m.current.visibleID()), a.Note.kind, g.locks > 0, g.readLocks > 0}
		if earlier, found := m.detector.Touch(g.past, address, m.affordable(size), a); found && !m.collides() {
			m.reportRace(earlier, a)
		} else if found && a.Write && !a.Atomic {
			m.collide(a.Note.kind, isOwn)
		}
	case a.Write:
		m.release(address, 0)
	default:
		m.acquire(address, 0)
	}
}

// affordable cuts a long access short once the program has made many. Copying
// costs few steps, and recording all of it could use up the time limit.
func (m *Machine) affordable(size uintptr) uintptr {
	const short, spareWords = 32 * race.WordSize, 1 << 15
	if size <= short {
		return size
	}
	size = uintptr(min(int64(size), short+(spareWords+m.elapsed()-m.bulkWords)*race.WordSize))
	m.bulkWords += int64(size-short) / race.WordSize
	return size
}

// burden notes an allocation, which the detector may keep alive.
func (m *Machine) burden(bytes int64) {
	if m.detector != nil {
		m.detector.Burden(bytes)
	}
}

// relieve makes the detector forget when the heap is large. It is a last resort,
// for what the detector keeps alive and burden has not seen.
func (m *Machine) relieve() {
	if m.detector == nil {
		return
	}
	if bytes := liveHeap(); bytes != m.liveHeap {
		if m.liveHeap = bytes; bytes > m.env.Memory/4 {
			m.detector.Forget()
		}
	}
}
