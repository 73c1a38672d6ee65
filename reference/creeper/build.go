package creeper

import (
	"errors"
	"fmt"
	"slices"
)

// Build lays out a building site. It need not be in reach of the network, but
// gets no packets until it is. The error says why the site is refused.
func (w *World) Build(kind Kind, at Point) error {
	cost, ok := w.Rules.Cost(kind)
	if !ok {
		return errors.New("the kinds to build are collector, relay, reactor, siphon, tank and nullifier")
	}
	if err := w.checkGround(at); err != nil {
		return err
	}
	onDeposit := w.depositAt(at) != nil
	switch other := w.landedAt(at); {
	case other != nil:
		return fmt.Errorf("your %s is already there", other.Kind)
	case w.Fluid[at.Y][at.X] > 0:
		return errors.New("there is fluid on that cell")
	case kind == Siphon && !onDeposit:
		return errors.New("a siphon must stand on a deposit")
	case kind != Siphon && onDeposit:
		return errors.New("only a siphon can be built on a deposit")
	case len(w.Buildings) >= w.Rules.MaxBuildings:
		return fmt.Errorf("you already have %d buildings, which is the limit", len(w.Buildings))
	}
	w.lastID++
	w.Buildings = append(w.Buildings, &Building{ID: w.lastID, Kind: kind, At: at, Goal: at, Mode: Landed, Missing: cost})
	w.rewire = true
	return nil
}

var errOffMap = errors.New("that cell is off the map")

// checkGround says why nothing of the player's can stand at p.
func (w *World) checkGround(p Point) error {
	switch {
	case !p.On(w.Terrain):
		return errOffMap
	case w.Terrain[p.Y][p.X] >= w.Rules.WallHeight:
		return errors.New("that cell is a wall")
	case slices.Contains(w.CreeperBases, p):
		return errors.New("a creeper base is there")
	}
	return nil
}

// landedAt returns the building that stands at p, or nil.
func (w *World) landedAt(p Point) *Building {
	for _, b := range w.Buildings {
		if b.At == p && b.Mode == Landed {
			return b
		}
	}
	return nil
}
