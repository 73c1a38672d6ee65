// Package rt is the run-time support of lowered programs: the scheduler,
// channels, panics, the clock, the limits, and the operations of the language
// that core Go leaves out.
//
// One goroutine of the program runs at a time, so nothing here is locked. A schedule
// decides their turns, and map order, select and the clock follow from
// a seed, so a run can be repeated exactly.
package rt

import (
	"go/types"
	"io"
	"math/rand/v2"
	"reflect"
	"sync"
	"unsafe"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/stdlib"
	"github.com/judge/judge/judge/internal/engine/system"
)

// A Machine runs one lowered program, any number of times.
type Machine struct {
	Types  *layout.Table
	Bridge Bridge
	// Checked says that the program checks every operation and tracks its lines.
	// Any other program is only good until it panics: see NeedsChecks.
	Checked bool
	// Sites are the places that the program refers to by number. Site 0 is
	// anywhere in a library.
	Sites []Site
	// Symbols names the function of each site as Go's runtime does.
	Symbols map[int]string
	// Named are the functions that the program uses as values, but for the libraries' and the closures.
	Named []NamedFunc
	// Fuel, Depth and Line point at the program's counters: the steps left before
	// it must call Tick, the bytes that its calls are estimated to use, and the
	// site that it has reached.
	Fuel, Depth, Line *int
	Watch             Watch
	// Shed, unless it is nil, drops what is kept only to save time. The machine calls
	// it often enough that this cannot add to the program's memory.
	Shed func()
	// SharesFrames says that some calls run in their caller's frame.
	SharesFrames bool

	*state
	pool   *threadPool // or nil
	tracer *Tracer     // or nil

	leastHeap int64 // the least that checkHeap has seen, or 0 before it has looked
}

// A Site is a line of the source.
type Site struct {
	Func, File string
	Line       int
}

// An Env is what a program finds around it.
type Env struct {
	Seed           uint64
	Args           []string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Memory         int64 // bytes
	System         protocol.System
	Tests          Tests
	GoVersion      string // of the main module; empty for the latest
}

// A state is all that Reset throws away.
type state struct {
	env Env
	meter
	scheduler
	chooser
	clock
	story
	holdings
	races
	report         protocol.Goroutines // of the latest Run
	random         rand.Rand           // for map order and select
	source         rand.PCG            // of random
	first          goroutine           // the main one of the first Run
	stdout, stderr output
	system         *system.System
	serials        map[unsafe.Pointer]int
	loops          map[*int]*Iterator              // the latest of each range statement
	causes         map[layout.Iface]protocol.Cause // of the latest panics that were recovered
	threads        sync.WaitGroup
	carried        int64 // see Carry
}

// New returns a machine for a program that uses the given libraries.
func New(libraries []*types.Package, checked bool) *Machine {
	config := layout.Config{Chan: reflect.TypeFor[*Chan](), Host: nativeType}
	return &Machine{Types: layout.NewTable(config, libraries), Checked: checked, Sites: []Site{{}}, Symbols: map[int]string{}}
}

func nativeType(name *types.TypeName) reflect.Type {
	switch name.Pkg().Path() + "." + name.Name() {
	case "$ssa.rangeIter":
		return reflect.TypeFor[*Iterator]()
	case "$ssa.deferStack":
		return reflect.TypeFor[*Defers]()
	}
	if symbol := stdlib.Symbol(name.Pkg().Path(), name.Name()); symbol != nil && name.Parent() == name.Pkg().Scope() {
		return reflect.TypeOf(symbol).Elem()
	}
	return nil
}

// Reset ends every goroutine of the run before, and starts afresh.
func (m *Machine) Reset(env Env) {
	s := m.state
	if m.endGoroutines(); s == nil {
		s = new(state)
	}
	turn, stopped := emptied(s.first.turn), emptied(s.stopped)
	*s = state{}
	m.state, s.env, s.stdout, s.stderr = s, env, output{m, env.Stdout}, output{m, env.Stderr}
	s.first.turn, s.stopped = turn, stopped
	s.source.Seed(env.Seed, 1)
	s.random = *rand.New(&s.source)
	*m.Fuel = 0
	m.Bridge.Reset()
	m.tracer.reset()
}

// emptied returns an empty channel with room for one, which is c if that will do.
func emptied[T any](c chan T) chan T {
	if c == nil || len(c) > 0 {
		return make(chan T, 1)
	}
	return c
}

// Close ends every goroutine of the program.
func (m *Machine) Close() {
	m.endGoroutines()
	m.emptyPool()
	m.shed()
}

func (m *Machine) endGoroutines() {
	if m.state != nil {
		if m.ended != nil {
			close(m.ended)
		}
		m.threads.Wait()
		m.state = nil
	}
}

// Run calls f as the program's main goroutine, and returns nil if f returns.
// Other goroutines stay as they are for the next Run. After a Stop, only Reset
// and Close may follow.
func (m *Machine) Run(budget Budget, f func()) *Stop {
	m.startMeter(budget)
	main := &m.first
	if m.main != nil { // what the earlier Runs have left may refer to theirs
		main = &goroutine{turn: make(chan struct{}, 1)}
	}
	main.id, main.racer = mainID, m.mainRacer()
	m.main = main
	m.report, m.story = protocol.Goroutines{}, story{}
	m.tracer.begin(budget.Trace)
	m.follow(budget.Schedule)
	m.current, *m.Depth, *m.Line = m.main, 0, 0
	m.thread(func() {
		f()
		m.stopped <- nil
	}, nil)
	stop := <-m.stopped
	if stop == nil || stop.Cause != protocol.Deadlock { // the program may have recovered from a bubble's
		m.report.Blocked, m.report.MoreBlocked = nil, 0
	}
	const largeStack = 256 << 10 // would take memory from later runs
	if m.deepest > largeStack {
		m.emptyPool()
	}
	return stop
}

// An Op is an operation that native code does for the program. It takes and gives
// values in their Rep.
type Op = func(in []reflect.Value) []reflect.Value

func values(all ...reflect.Value) []reflect.Value { return all }

func one(x any) []reflect.Value { return []reflect.Value{reflect.ValueOf(x)} }

// asInt reads an integer of any type. One too large for an int comes out negative.
func asInt(v reflect.Value) int {
	if v.CanInt() {
		return int(v.Int())
	}
	return int(v.Uint())
}

// serial numbers addresses in the order in which they first matter, so that
// nothing depends on where the allocator put them.
func (m *Machine) serial(address unsafe.Pointer) int {
	if address == nil {
		return 0
	}
	if m.serials == nil {
		m.serials = map[unsafe.Pointer]int{}
	}
	if m.serials[address] == 0 {
		m.serials[address] = len(m.serials) + 1
	}
	return m.serials[address]
}

// Address is what the program is shown of a reference.
func (m *Machine) Address(v reflect.Value) uintptr {
	if v.UnsafePointer() == nil {
		return 0
	}
	return 0xc000010000 + 16*uintptr(m.serial(v.UnsafePointer()))
}
