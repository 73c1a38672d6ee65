package creeper

import (
	"math"
	"slices"

	"github.com/judge/judge/reference/creeper"
)

// A snapshot is one moment for painter.js. Its long lists are bytes, which JSON
// stores in base 64; to stay small it has none of a cell's exact numbers.
type snapshot struct {
	Fluid     []byte `json:"fluid"`     // the square root of each cell's depth, row by row
	Buildings []byte `json:"buildings"` // letter, x, y, flags, gauge, health, feeder's x and y
	Packets   []byte `json:"packets"`   // x and y, in sevenths of a cell
	Shots     []byte `json:"shots"`     // x and y of the tank, then of its target
	Creepers  []byte `json:"creepers"`  // x and y
	Deposits  []int  `json:"deposits"`  // x, y and reserve
	Tick      int    `json:"tick"`
	Stored    int    `json:"stored"`
	Income    int    `json:"income"`
	Base      string `json:"base"`     // its mode, or "destroyed"
	AwayLeft  string `json:"awayLeft"` // the time that it may yet spend off the ground
}

const (
	packetGrain = 7   // maxWidth of these fit in a byte
	maxShown    = 400 // packets in a snapshot
)

func (m *match) snapshot() snapshot {
	s := snapshot{Tick: m.Tick, Stored: m.Stored, Income: m.Income, Creepers: appendPoints(nil, m.CreeperBases...)}
	for _, depth := range slices.Concat(m.Fluid...) {
		s.Fluid = append(s.Fluid, byte(min(math.Ceil(math.Sqrt(float64(depth))), math.MaxUint8)))
	}
	for _, d := range m.Deposits {
		s.Deposits = append(s.Deposits, d.At.X, d.At.Y, d.Reserve)
	}
	for _, b := range m.Buildings {
		if b.Mode != creeper.Orbiting {
			s.Buildings = m.appendBuilding(s.Buildings, b)
		}
	}
	for _, p := range m.Packets[:min(len(m.Packets), maxShown)] {
		from, to, travelled, ticks := p.Progress()
		between := func(a, b int) byte { return byte(packetGrain*a + packetGrain*(b-a)*travelled/ticks) }
		s.Packets = append(s.Packets, between(from.X, to.X), between(from.Y, to.Y))
	}
	s.Base, s.AwayLeft = string(m.Base.Mode), creeper.Seconds(max(m.awayLeft(), 0))
	if m.Lost {
		s.Base = "destroyed"
		s.Buildings = m.appendBuilding(s.Buildings, m.Base)
	}
	return s
}

// appendBuilding adds a building to a snapshot. Its gauge is, in per cent, how
// far a site is built, a tank loaded or a nullifier charged.
func (m *match) appendBuilding(list []byte, b *creeper.Building) []byte {
	gauge := 0
	switch cost, _ := m.Rules.Cost(b.Kind); {
	case !b.Built():
		gauge = 100 * (cost - b.Missing) / cost
	case b.Kind == creeper.CannonTank:
		gauge = 100 * b.Ammo / max(m.Rules.TankAmmo, 1)
	case b.Kind == creeper.Nullifier:
		gauge = 100 * (m.Rules.NullifierTicks - max(b.FiresAt-m.Tick, 0)) / m.Rules.NullifierTicks
	}
	flags := bits(b.Built(), b.Connected(), b.Mode == creeper.Hovering)
	feeder := b
	if b.Feeder != nil {
		feeder = b.Feeder
	}
	list = appendPoints(append(list, letter(b.Kind)[0]), b.At)
	return appendPoints(append(list, flags, byte(gauge), byte(100*b.Health/m.Rules.TankHealth)), feeder.At)
}

// bits packs flags into a byte, the first lowest.
func bits(flags ...bool) (packed byte) {
	for i, set := range flags {
		if set {
			packed |= 1 << i
		}
	}
	return packed
}

func appendPoints(list []byte, points ...creeper.Point) []byte {
	for _, p := range points {
		list = append(list, byte(p.X), byte(p.Y))
	}
	return list
}
