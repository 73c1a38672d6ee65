package waves

import "slices"

// A Pirate is a ship that attacks the colony.
type Pirate struct {
	Name string
	Hull int // the damage that sinks it; 0 once it is sunk
}

// Defences are the weapons that meet a wave.
type Defences struct{ Mortars, Cannons, Torpedoes int }

// A Battle is a wave as each volley left it. The ships keep their places in the lists.
type Battle struct {
	Sighted, AfterMortars, AfterCannons, AfterTorpedoes []Pirate
}

// Fight fires each weapon once: first the mortars, then the cannons, then the
// torpedoes. Damage beyond what sinks a ship is lost.
func (r Rules) Fight(pirates []Pirate, d Defences) Battle {
	b := Battle{Sighted: pirates}
	b.AfterMortars = shell(b.Sighted, d.Mortars*r.MortarDamage)
	b.AfterCannons = shoot(b.AfterMortars, d.Cannons, r.CannonDamage)
	b.AfterTorpedoes = shoot(b.AfterCannons, d.Torpedoes, r.TorpedoDamage)
	return b
}

// shell does the same damage to every ship.
func shell(pirates []Pirate, damage int) []Pirate {
	pirates = slices.Clone(pirates)
	for i := range pirates {
		pirates[i].Hull = max(pirates[i].Hull-damage, 0)
	}
	return pirates
}

// shoot fires so many shots, each at the first ship that is still afloat.
func shoot(pirates []Pirate, shots, damage int) []Pirate {
	pirates = slices.Clone(pirates)
	for i, pirate := range pirates {
		toSink := (pirate.Hull + damage - 1) / damage
		hits := min(shots, toSink)
		pirates[i].Hull = max(pirate.Hull-hits*damage, 0)
		shots -= hits
	}
	return pirates
}

// Hull is the sum of the ships' hulls.
func Hull(pirates []Pirate) int {
	hull := 0
	for _, pirate := range pirates {
		hull += pirate.Hull
	}
	return hull
}
