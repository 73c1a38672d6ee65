package creeper

import (
	"fmt"
	"slices"
)

// A Map is where a game begins. Its places lie on its terrain, each on a cell of its own.
type Map struct {
	Terrain      [][]int
	Base         Point
	CreeperBases []Point
	Deposits     []Deposit
}

// A Deposit is a resource that a siphon can tap.
type Deposit struct {
	At      Point
	Reserve int // the packets that it can still pay for
}

// A World is a game in progress. Read its fields freely, and change it only
// through its methods.
type World struct {
	Rules Rules
	Tick  int // the ticks played so far

	Terrain, Fluid [][]int
	CreeperBases   []Point
	Deposits       []Deposit

	Base      *Building
	Buildings []*Building // those that still stand, oldest first
	Packets   []Packet    // in flight, oldest first
	Stored    int         // the energy in the base's store
	Income    int         // the energy generated each tick
	Lost      bool        // the base is destroyed

	Totals Totals
	Shots  []Shot   // of the last tick
	Events []string // of the last tick, in words

	connected []*Building // in breadth-first order, so the base is first
	rewire    bool        // the network has changed since connected was made
	lastID    int
}

// Totals account for all the fluid and energy of a game.
type Totals struct {
	Emitted, Removed      int // fluid, by creeper bases and by shots
	Generated, Spilled    int // energy; it spills when the store is full
	Sent, Delivered, Lost int // packets
	Siphoned              int // the packets that deposits paid for
}

// A Shot is one firing of a tank.
type Shot struct{ From, To Point }

// NewWorld begins a game, with a dry map and a full store.
func NewWorld(rules Rules, m Map) *World {
	base := &Building{Kind: CommandBase, At: m.Base, Goal: m.Base, Mode: Landed}
	w := &World{
		Rules:        rules,
		Terrain:      cloneGrid(m.Terrain),
		CreeperBases: slices.Clone(m.CreeperBases),
		Deposits:     slices.Clone(m.Deposits),
		Base:         base,
		Buildings:    []*Building{base},
		Stored:       rules.StoreCapacity,
	}
	for _, row := range m.Terrain {
		w.Fluid = append(w.Fluid, make([]int, len(row)))
	}
	w.connect()
	return w
}

// Step plays one tick. Once the game is lost it does nothing.
func (w *World) Step() {
	if w.Lost {
		return
	}
	w.Tick++
	w.Shots, w.Events = nil, nil

	w.fly()
	w.flood()
	w.carry()
	w.shoot()
	w.drown()
	if w.rewire {
		w.connect()
	}
	w.power()
	w.nullify()
}

// drown lets the fluid, at any depth, harm whatever has landed in it.
func (w *World) drown() {
	w.Buildings = slices.DeleteFunc(w.Buildings, func(b *Building) bool {
		if b.Mode != Landed || w.Fluid[b.At.Y][b.At.X] == 0 {
			return false
		}
		if b.isUnit() {
			b.soaked++
			if b.Health -= w.Rules.damage(b.soaked); b.Health > 0 {
				return false
			}
		}
		w.unplug(b)
		w.Lost = w.Lost || b == w.Base
		if b.Built() {
			w.report("the fluid destroyed the %s at %v", b.Kind, b.At)
		} else {
			w.report("the fluid destroyed the unfinished %s at %v", b.Kind, b.At)
		}
		return true
	})
}

func (w *World) report(format string, args ...any) {
	w.Events = append(w.Events, fmt.Sprintf(format, args...))
}
