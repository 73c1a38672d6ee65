package waves

// Rules holds every number of the game.
type Rules struct {
	MinRoll, MaxRoll   int  // the roll for the budget; both ends can come up
	RoundTo            int  // a budget is a multiple of this
	DearerOnTie        bool // of two equally near prices the dearer wins, not the cheaper
	FlagshipPercent    int  // the chance of a flagship
	FlagshipDivisor    int  // the flagship's desired price is the budget divided by this
	MinShips, MaxShips int  // the ships after the flagship; both ends can come up

	// The numbers of the colony, which are all rulings.

	RisePercent  int // the difficulty rises by this share of itself with each wave
	PricePerHull int // a ship has a point of hull for each so much of its price
	Wall         int // the damage that brings the colony down
	StartCoins   int
	Income       int // the coins that come in after each wave,
	MineIncome   int // and those that each mine adds

	MinePrice     int // of the first mine
	MinePriceRise int // each costs this much more than the last
	MortarPrice   int
	CannonPrice   int
	TorpedoPrice  int

	MortarDamage  int // to every ship
	CannonDamage  int // to one ship
	TorpedoDamage int // to one ship, once
}

// Standard returns the rules as the built-in levels play them.
func Standard() Rules {
	return Rules{
		MinRoll: 50_000, MaxRoll: 150_000,
		RoundTo:         1,
		FlagshipPercent: 30,
		FlagshipDivisor: 2,
		MinShips:        1, MaxShips: 6,

		RisePercent:  15,
		PricePerHull: 1000,
		Wall:         300,
		StartCoins:   400,
		Income:       100,
		MineIncome:   25,

		MinePrice: 100, MinePriceRise: 5,
		MortarPrice: 30, MortarDamage: 5,
		CannonPrice: 20, CannonDamage: 10,
		TorpedoPrice: 10, TorpedoDamage: 50,
	}
}
