package creeper

import "slices"

// A Tank is the condition of a cannon tank. At 0 health it is destroyed.
type Tank struct{ Health, Ammo int }

// A Tick is what happens to a tank in 0.1 s.
type Tick struct {
	Hovering bool // it is in the air
	Packet   bool // a packet is sent to it
	Fire     bool // it tries to fire
	Fluid    bool // there is fluid on its cell
}

// RunTank returns a tank's condition after the ticks. In each, a landed tank
// first takes its packet, then fires, then suffers the fluid. Nothing happens
// to a tank that hovers or is destroyed.
func (r Rules) RunTank(tank Tank, ticks []Tick) Tank {
	soaked := 0
	for _, tick := range ticks {
		if tick.Hovering || tank.Health == 0 {
			continue
		}
		if tick.Packet {
			tank.Ammo = min(tank.Ammo+1, r.TankAmmo)
		}
		if tick.Fire && tank.Ammo > 0 {
			tank.Ammo--
		}
		if tick.Fluid {
			soaked++
			tank.Health -= r.damage(soaked)
		}
	}
	return tank
}

// damage returns the health that a tank loses in the nth tick that it spends in fluid.
func (r Rules) damage(n int) int {
	if n%r.DamageTicks == 0 {
		return 1
	}
	return 0
}

// shoot fires every landed tank that is loaded and has fluid in range.
func (w *World) shoot() {
	for _, b := range w.Buildings {
		if b.Mode != Landed || b.Ammo == 0 || w.Tick < b.reloaded {
			continue
		}
		target, found := w.aim(b.At)
		if !found {
			continue
		}
		b.Ammo--
		b.reloaded = w.Tick + w.Rules.ReloadTicks
		w.Shots = append(w.Shots, Shot{b.At, target})
		for p := range Disc(w.Fluid, target, w.Rules.ShotRadius) {
			removed := min(w.Fluid[p.Y][p.X], w.Rules.ShotDepth)
			w.Fluid[p.Y][p.X] -= removed
			w.Totals.Removed += removed
		}
		if w.Rules.Raids {
			w.overrun(target)
		}
	}
}

// overrun destroys the creeper bases that a shot at target has left without fluid to shield them.
func (w *World) overrun(target Point) {
	w.CreeperBases = slices.DeleteFunc(w.CreeperBases, func(p Point) bool {
		bare := target.Within(w.Rules.ShotRadius, p) && w.Fluid[p.Y][p.X] == 0
		if bare {
			w.report("a tank destroyed the creeper base at %v", p)
		}
		return bare
	})
}

// aim finds the nearest fluid in range; of cells equally near, the northernmost, then the westernmost.
func (w *World) aim(from Point) (target Point, found bool) {
	for p := range Disc(w.Fluid, from, w.Rules.TankRange) {
		if w.Fluid[p.Y][p.X] > 0 && (!found || from.SquaredDistance(p) < from.SquaredDistance(target)) {
			target, found = p, true
		}
	}
	return target, found
}
