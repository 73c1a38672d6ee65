package creeper

// Kind says what a building is.
type Kind string

// The kinds of building.
const (
	CommandBase Kind = "base"      // generates, stores and sends energy
	Collector   Kind = "collector" // generates energy from the level ground around it
	Relay       Kind = "relay"     // has longer, quicker and wider links
	Reactor     Kind = "reactor"   // generates energy wherever it stands
	Siphon      Kind = "siphon"    // pays for every packet while its deposit lasts
	CannonTank  Kind = "tank"      // shoots the fluid
	Nullifier   Kind = "nullifier" // destroys the creeper bases around it
)

// Mode says whether a building is on the ground.
type Mode string

// The modes. Only tanks and the base hover, and only the base orbits.
const (
	Landed   Mode = "landed"
	Hovering Mode = "hovering"
	Orbiting Mode = "orbiting"
)

// A Building is anything of the player's: the base, a tank or a building site too.
type Building struct {
	ID   int // the base is 0
	Kind Kind
	At   Point
	Mode Mode
	Goal Point // where it is flying to; At when it is not flying
	// Missing is the packets that have yet to arrive before it is built. Until
	// then it is a site, which takes packets and does nothing else.
	Missing int
	Tank    // zero, except for a finished tank
	// FiresAt is the tick at which a finished nullifier fires.
	FiresAt int
	// Feeder is the building before it on the quickest way from the base. It is
	// nil for the base, and for what is not connected.
	Feeder *Building

	link     Link // from the Feeder
	hops     int  // from the base
	incoming int  // packets on their way to it
	served   int  // the number of the last packet sent to it: its place in the queue
	soaked   int  // ticks spent landed in fluid
	reloaded int  // the tick from which it can fire again
	flown    int  // ticks since it last moved, or since it reached orbit
	landing  bool // it will land at its Goal
}

// Built reports whether b is finished, rather than a site.
func (b *Building) Built() bool { return b.Missing == 0 }

// Connected reports whether packets can reach b. The base is connected while it is landed.
func (b *Building) Connected() bool {
	return b.Feeder != nil || b.Kind == CommandBase && b.Mode == Landed
}

// isUnit tells a tank, which the fluid wears down, from what it destroys at a touch.
func (b *Building) isUnit() bool { return b.Kind == CannonTank && b.Built() }

// node returns b as the network sees it. Even the site of a relay is fed by a relay's link.
func (b *Building) node() Node { return Node{At: b.At, Relay: b.Kind == Relay} }

// need returns the packets that b wants, beyond those already on their way.
func (r Rules) need(b *Building) int {
	if b.isUnit() {
		return r.TankAmmo - b.Ammo - b.incoming
	}
	return b.Missing - b.incoming
}

// receive gives b a packet: a piece of the building, or a tank's ammunition.
func (w *World) receive(b *Building) {
	if b.Built() {
		b.Ammo++
		return
	}
	if b.Missing--; !b.Built() {
		return
	}
	w.rewire = true
	switch b.Kind {
	case CannonTank:
		b.Health = w.Rules.TankHealth
	case Nullifier:
		b.FiresAt = w.Tick + w.Rules.NullifierTicks
	}
	if b.Kind != Collector && b.Kind != Relay { // which are too many to mention
		w.report("the %s at %v is built", b.Kind, b.At)
	}
}
