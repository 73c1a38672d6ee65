package rt

import (
	"math"
	"runtime"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

// A Budget bounds one Run, and says how it goes. A zero field means no bound.
type Budget struct {
	Steps  int64
	Output int
	// FullCost charges native work at the rate of the same work written in Go.
	FullCost bool
	Schedule protocol.Schedule
	// Tell asks for the story of the goroutines. Its places need a checked program.
	Tell bool
	// FindRaces stops a program that is not watched when it starts a goroutine.
	FindRaces bool
	// Trace says which steps a machine with a Tracer records.
	Trace Selection
}

// What native work costs, in steps.
const (
	// BytesPerStep is the rate for allocating and copying.
	BytesPerStep = 512
	// quantum is how many steps pass between two Ticks.
	quantum = 10_000
	// stackShare says that a goroutine's calls may use a fourth of the memory.
	stackShare = 4
)

// A meter counts the steps and the output of a Run.
type meter struct {
	budget       Budget
	granted      int64 // all the fuel given since Reset
	start        int64 // the steps taken before this Run
	halfwayDepth int
	deepest      int // the most depth that a Tick has seen
	printed      int
}

func (m *Machine) startMeter(budget Budget) {
	if budget.Steps == 0 {
		budget.Steps = math.MaxInt64
	}
	m.meter = meter{budget: budget, granted: m.granted, start: m.elapsed()}
	m.refuel()
}

func (m *Machine) elapsed() int64 { return m.granted - int64(*m.Fuel) }

// Steps returns the steps that the latest Run took.
func (m *Machine) Steps() int64 { return m.elapsed() - m.start }

func (m *Machine) refuel() {
	fuel := min(quantum, m.budget.Steps-m.Steps())
	m.granted, *m.Fuel = m.elapsed()+fuel, int(fuel)
}

// Tick is called when the fuel has run out. It checks the limits, and gives
// the other goroutines their turn.
func (m *Machine) Tick(site int) {
	m.TickAtomic(site)
	m.Yield()
}

// TickAtomic is Tick for code that must not be interrupted.
func (m *Machine) TickAtomic(site int) {
	if int64(*m.Depth) > m.env.Memory/stackShare {
		m.overflow()
	}
	m.checkSteps(site)
	m.shed()
	m.relieve()
	m.checkHeap(0)
	m.missedTurns++
	m.deepest = max(m.deepest, *m.Depth)
	if m.Steps() <= m.budget.Steps/2 {
		m.halfwayDepth = *m.Depth
	}
	m.refuel()
}

func (m *Machine) checkSteps(site int) {
	if m.Steps() <= m.budget.Steps {
		return
	}
	// Calls that have piled up all along are a runaway recursion, even if the
	// steps happen to run out before the stack does.
	const deep = 2 << 20
	if *m.Depth > deep && *m.Depth > m.halfwayDepth*3/2 {
		m.overflow()
	}
	stop := &Stop{Reason: OutOfSteps}
	if site != 0 {
		stop.Trace = []Site{m.Sites[site]}
	}
	m.stop(stop)
}

// charge takes steps for native work.
func (m *Machine) charge(steps int) {
	// Far past the limit there is no waiting for the next Tick, which knows the line.
	if *m.Fuel -= steps; *m.Fuel < -quantum {
		m.checkSteps(0)
	}
}

// Charge takes usual steps for native work, or full ones under Budget.FullCost.
func (m *Machine) Charge(usual, full int) {
	if m.budget.FullCost {
		const most = 1 << 50 // beyond any budget, and far from overflowing the counters
		usual = min(max(usual, full), most)
	}
	m.charge(usual)
}

// FullCost reports whether the present Run has Budget.FullCost.
func (m *Machine) FullCost() bool { return m.budget.FullCost }

// allocate charges for count items of a size, before they are allocated. The
// collector needs half of the memory as room to work in.
func (m *Machine) allocate(count int, size uintptr) {
	m.makeRoom(count, size)
	m.chargeItems(count, size)
}

// makeRoom is allocate for what has been charged already.
func (m *Machine) makeRoom(count int, size uintptr) {
	if size > 0 && int64(count) > m.env.Memory/2/int64(size) {
		m.stop(&Stop{Reason: OutOfMemory, Cause: protocol.TooMuchMemory})
	}
	const large = 64 << 10
	bytes := int64(count) * int64(size)
	if bytes >= large {
		// The collector works beside the program, which could make several huge things before it has freed one.
		if m.shed(); bytes >= m.env.Memory/8 {
			runtime.GC()
		}
		m.checkHeap(bytes)
	}
	m.burden(bytes)
}

// chargeItems charges for making, copying or clearing count items of a size.
func (m *Machine) chargeItems(count int, size uintptr) {
	if size > 0 {
		m.Charge(count*int(size)/BytesPerStep, count*max(bind.ItemSteps, int(size)/BytesPerStep))
	}
}
