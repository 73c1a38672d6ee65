// Package rt is the run-time support of lowered programs: everything that
// core Go leaves to the host.
//
// One goroutine of the program runs at a time, so nothing here is locked. The
// order of goroutines and of map keys, the clock and the random source all
// follow from a seed, and a run can therefore be repeated exactly.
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
)

// A Machine runs one lowered program, any number of times.
type Machine struct {
	Types *layout.Table
	// Checked says that the program checks every operation and tracks its lines.
	// Any other program is only good until it panics: see NeedsChecks.
	Checked bool
	// Sites are the places that the program refers to by number. Site 0 is
	// anywhere in a library.
	Sites []Site
	// Fuel, Depth and Line point at the program's counters: the steps left before
	// it must call Tick, the bytes that its calls are reckoned to use, and the
	// site that it has reached.
	Fuel, Depth, Line *int

	*world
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
}

// A world is all the state that Reset throws away.
type world struct {
	env Env
	meter
	scheduler
	clock
	chance     *rand.Rand // for map order and select
	generators map[string]reflect.Value
	serials    map[unsafe.Pointer]int
	loops      map[*int]*Iterator              // the latest of each range statement
	causes     map[layout.Iface]protocol.Cause // of the latest panics that were recovered
	threads    sync.WaitGroup
}

// New returns a machine for a program that uses the given libraries.
func New(libraries []*types.Package, checked bool) *Machine {
	config := layout.Config{Chan: reflect.TypeFor[*Chan](), Host: hostType}
	return &Machine{Types: layout.NewTable(config, libraries), Checked: checked, Sites: []Site{{}}}
}

func hostType(name *types.TypeName) reflect.Type {
	switch name.Pkg().Path() + "." + name.Name() {
	case "os.File":
		return reflect.TypeFor[File]()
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

// Reset ends every goroutine of the run before, and starts the world anew.
func (m *Machine) Reset(env Env) {
	m.Close()
	m.world = &world{
		env:       env,
		scheduler: scheduler{ended: make(chan struct{}), stopped: make(chan *Stop, 1)},
		loops:     map[*int]*Iterator{},
		chance:    rand.New(rand.NewPCG(env.Seed, 1)),
	}
	*m.Fuel = 0
}

// Close ends every goroutine of the program.
func (m *Machine) Close() {
	if m.world != nil {
		close(m.ended)
		m.threads.Wait()
		m.world = nil
	}
}

// Run calls f as the program's main goroutine, and returns nil if f returns.
// Other goroutines stay as they are for the next Run. After a Stop, only Reset
// and Close may follow.
func (m *Machine) Run(budget Budget, f func()) *Stop {
	m.startMeter(budget)
	m.main = &routine{start: func() {
		f()
		m.stop(nil)
	}}
	m.resume(m.main)
	return <-m.stopped
}

// An Op is an operation that the host does for the program. It takes and gives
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

// address is what the program is shown of a reference.
func (m *Machine) address(v reflect.Value) uintptr {
	if v.UnsafePointer() == nil {
		return 0
	}
	return 0xc000010000 + 16*uintptr(m.serial(v.UnsafePointer()))
}
