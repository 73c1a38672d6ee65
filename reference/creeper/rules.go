// Package creeper holds the rules of Creeper, a game in which a command base
// feeds a network of buildings with energy while a fluid floods the map.
//
// The small rules stand alone, and each is a level of the course: [StoreLevels],
// [CoveredArea], [PlaceNullifier], [Share], and the methods of [Rules]. A [World]
// puts them together; begin with [World.Step].
//
// Everything is an integer and nothing is random, so a game plays out
// the same on every machine.
package creeper

// TicksPerSecond relates the game's clock to ours: a tick is 0.1 s.
const TicksPerSecond = 10

// Rules holds every number of the game. Distances are in cells, and terrain
// and fluid share one unit.
type Rules struct {
	TerrainStep int // the height of one step of terrain
	WallHeight  int // nothing can stand on terrain this high

	FlowTicks   int // between two steps of flow
	FlowDivisor int // a cell gives a neighbour the difference in level divided by this
	EmitAmount  int // the fluid that a creeper base adds to its cell
	EmitTicks   int // between two emissions

	PacketEnergy    int // the energy in one packet
	StoreCapacity   int // the energy that the base can store; it starts full
	BaseEnergy      int // generated each tick by the base,
	CellEnergy      int // by each cell that a collector covers,
	ReactorEnergy   int // and by each reactor
	CollectorRadius int

	LinkRange    int // the longest ordinary link
	LinkRate     int // the packets that an ordinary link admits in a tick
	TicksPerCell int // a packet's pace on an ordinary link
	RelayBoost   int // multiplies the range, speed and rate of a relay's links

	// What each building costs, in packets.
	CollectorCost int
	RelayCost     int
	ReactorCost   int
	SiphonCost    int
	TankCost      int
	NullifierCost int
	MaxBuildings  int // the base and building sites included

	TankHealth  int
	TankAmmo    int // the most that a tank holds
	DamageTicks int // the ticks in fluid that cost a tank 1 health
	TankRange   int
	ReloadTicks int // between two shots
	ShotRadius  int // around the cell that is hit
	ShotDepth   int // the most fluid that a shot removes from each cell
	// Raids lets a shot destroy a creeper base, if it leaves the base's cell dry. It is
	// a ruling, on how tanks "take over the place", and is off in the standard game.
	Raids bool

	TankHoverTicks int // for a hovering tank to move one cell
	BaseHoverTicks int // for the hovering base to move one cell
	OrbitTicks     int // the shortest stay in orbit

	NullifierRadius int
	NullifierTicks  int // from being built to firing
}

// DefaultRules returns the rules of the standard game.
func DefaultRules() Rules {
	return Rules{
		TerrainStep: 100,
		WallHeight:  10000,

		FlowTicks:   3,
		FlowDivisor: 5,
		EmitAmount:  2000,
		EmitTicks:   5,

		PacketEnergy:    100,
		StoreCapacity:   3000,
		BaseEnergy:      10,
		CellEnergy:      1,
		ReactorEnergy:   50,
		CollectorRadius: 2,

		LinkRange:    4,
		LinkRate:     1,
		TicksPerCell: 2,
		RelayBoost:   2,

		CollectorCost: 10,
		RelayCost:     20,
		ReactorCost:   80,
		SiphonCost:    30,
		TankCost:      50,
		NullifierCost: 60,
		MaxBuildings:  150,

		TankHealth:  100,
		TankAmmo:    10,
		DamageTicks: 2,
		TankRange:   6,
		ReloadTicks: 5,
		ShotRadius:  2,
		ShotDepth:   400,

		TankHoverTicks: 5,
		BaseHoverTicks: 20,
		OrbitTicks:     30 * TicksPerSecond,

		NullifierRadius: 6,
		NullifierTicks:  60 * TicksPerSecond,
	}
}

// Cost returns the packets that it takes to build a kind of building. It
// reports false for what cannot be built.
func (r Rules) Cost(kind Kind) (packets int, ok bool) {
	switch kind {
	case Collector:
		return r.CollectorCost, true
	case Relay:
		return r.RelayCost, true
	case Reactor:
		return r.ReactorCost, true
	case Siphon:
		return r.SiphonCost, true
	case CannonTank:
		return r.TankCost, true
	case Nullifier:
		return r.NullifierCost, true
	}
	return 0, false
}
