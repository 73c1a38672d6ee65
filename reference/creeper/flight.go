package creeper

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// Hover lifts the base or a tank, which flies to a cell and stays in the air there.
func (w *World) Hover(id int, to Point) error {
	b, err := w.flyer(id)
	switch {
	case err != nil:
		return err
	case !to.On(w.Terrain):
		return errOffMap
	case b.Mode == Orbiting:
		return errors.New("the base is in orbit, and can only land")
	}
	w.lift(b, Hovering)
	b.Goal, b.landing = to, false
	return nil
}

// Land sends the base or a tank to land on a cell, wet or dry. It hovers there
// first, and waits in the air while another building has the cell. From orbit
// the base arrives at once.
func (w *World) Land(id int, at Point) error {
	b, err := w.flyer(id)
	if err != nil {
		return err
	}
	if err := w.checkGround(at); err != nil {
		return err
	}
	if b.Mode == Landed && b.At == at {
		return nil
	}
	if b.Mode == Orbiting {
		if left := w.OrbitLeft(); left > 0 {
			return fmt.Errorf("the base must stay in orbit for another %s", Seconds(left))
		}
		b.At = at
	}
	w.lift(b, Hovering)
	b.Goal, b.landing = at, true
	return nil
}

// Orbit takes the base off the map, unless it is in orbit already.
func (w *World) Orbit() {
	w.lift(w.Base, Orbiting)
	w.Base.Goal, w.Base.landing = w.Base.At, false
}

// OrbitLeft returns the ticks for which the base must still stay in orbit.
func (w *World) OrbitLeft() int {
	if w.Base.Mode != Orbiting {
		return 0
	}
	return max(w.Rules.OrbitTicks-w.Base.flown, 0)
}

// Seconds returns a number of ticks in words: 482 is "48.2 s".
func Seconds(ticks int) string {
	return fmt.Sprintf("%d.%d s", ticks/TicksPerSecond, ticks%TicksPerSecond)
}

// flyer finds a building that can fly.
func (w *World) flyer(id int) (*Building, error) {
	i := slices.IndexFunc(w.Buildings, func(b *Building) bool { return b.ID == id })
	if i < 0 {
		return nil, fmt.Errorf("no building has the ID %d", id)
	}
	switch b := w.Buildings[i]; {
	case b == w.Base || b.isUnit():
		return b, nil
	case b.Kind == CannonTank:
		return nil, errors.New("that tank is not built yet")
	default:
		return nil, fmt.Errorf("a %s cannot fly", b.Kind)
	}
}

// lift puts b in a mode of flight. Repeating an order costs it no time.
func (w *World) lift(b *Building, mode Mode) {
	if b.Mode == Landed {
		w.unplug(b)
	}
	if b.Mode != mode {
		b.Mode, b.flown = mode, 0
	}
}

// fly moves what hovers towards its goal, straight or diagonally, and lands what has arrived.
func (w *World) fly() {
	for _, b := range w.Buildings {
		if b.Mode == Orbiting {
			b.flown++
		}
		if b.Mode != Hovering {
			continue
		}
		if b.At != b.Goal {
			if b.flown++; b.flown >= w.Rules.hoverTicks(b) {
				b.At = Point{b.At.X + cmp.Compare(b.Goal.X, b.At.X), b.At.Y + cmp.Compare(b.Goal.Y, b.At.Y)}
				b.flown = 0
			}
		}
		if b.landing && b.At == b.Goal && w.landedAt(b.At) == nil {
			b.Mode = Landed
			w.rewire = true
		}
	}
}

func (r Rules) hoverTicks(b *Building) int {
	if b.Kind == CommandBase {
		return r.BaseHoverTicks
	}
	return r.TankHoverTicks
}
