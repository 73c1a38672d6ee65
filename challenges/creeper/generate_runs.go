package creeper

import (
	"github.com/judge/judge/challenges/draw"
	"github.com/judge/judge/reference/creeper"
)

// roomyStore never fills or empties the store.
func roomyStore(s *draw.Source) (capacity, stored int, seconds []creeper.Second) {
	return 100, s.Int(40, 60), drawSeconds(s, 4, 9)
}

// tightStore swings by more than the store holds, so it meets both ends, and leaves them again.
func tightStore(s *draw.Source) (capacity, stored int, seconds []creeper.Second) {
	capacity = s.Int(0, 12)
	return capacity, s.Int(0, capacity), drawSeconds(s, 8, capacity+3)
}

func drawSeconds(s *draw.Source, most, energy int) []creeper.Second {
	return draw.Slice(s, 0, most, func() creeper.Second {
		return creeper.Second{Generated: s.Int(0, energy), Demand: s.Int(0, energy)}
	})
}

// dryTank is about ammunition alone.
func (p puzzles) dryTank(s *draw.Source) (creeper.Tank, []creeper.Tick) {
	return p.drawTank(s), draw.Slice(s, 0, 8, func() creeper.Tick {
		return creeper.Tick{Packet: s.OneIn(2), Fire: s.OneIn(2)}
	})
}

// wetTank is about health alone, with dry spells between the wet ones.
func (p puzzles) wetTank(s *draw.Source) (creeper.Tank, []creeper.Tick) {
	return p.drawTank(s), draw.Slice(s, 0, 10, func() creeper.Tick {
		return creeper.Tick{Fluid: s.Int(0, 2) > 0}
	})
}

// anyTank has everything at once, hovering included.
func (p puzzles) anyTank(s *draw.Source) (creeper.Tank, []creeper.Tick) {
	return p.drawTank(s), draw.Slice(s, 1, 10, func() creeper.Tick {
		return creeper.Tick{Hovering: s.OneIn(4), Packet: s.OneIn(2), Fire: s.OneIn(2), Fluid: s.Int(0, 2) > 0}
	})
}

// drawTank favours a tank that is about to die, to run dry or to be full.
func (p puzzles) drawTank(s *draw.Source) creeper.Tank {
	health, ammo := p.rules.TankHealth, p.rules.TankAmmo
	return creeper.Tank{
		Health: min(draw.Pick(s, health, 1, 1, 2, s.Int(1, health)), health),
		Ammo:   min(draw.Pick(s, 0, 1, max(ammo-1, 0), ammo, s.Int(0, ammo)), ammo),
	}
}
