package gems

// Rules holds every number of the game.
type Rules struct {
	// KindBonus is how many times their sum each gem after the first adds to
	// gems that are all of one kind. At 1, the sum is multiplied by their number.
	KindBonus    int
	PatternStep  int // the gap between neighbouring powers of a pattern
	AttackMargin int // an attack needs at least this much more power than the defenders
	BombFactor   int // each gem loses this many times a bomb's power

	// Beginner allows one gem at a time, on an unowned or an enemy base only.
	Beginner bool

	BombPercent        int // the chance that a dig gives a bomb
	MinPower, MaxPower int // of what is dug at level 1; both ends can come up
	PowerPerLevel      int // each further level raises MaxPower by this
	BasesPerLevel      int // a player rises a level with this many bases taken
	MaxLevel           int
	HandSize           int // the most gems that a player carries, and the most bombs
}

// Standard returns the rules as the built-in levels play them.
func Standard() Rules {
	return Rules{
		KindBonus:    1,
		PatternStep:  1,
		AttackMargin: 1,
		BombFactor:   1,

		BombPercent: 20,
		MinPower:    1, MaxPower: 4,
		PowerPerLevel: 1,
		BasesPerLevel: 3,
		MaxLevel:      6,
		HandSize:      12,
	}
}

// Level is the level of a player who has taken so many bases.
func (r Rules) Level(taken int) int { return min(1+taken/r.BasesPerLevel, r.MaxLevel) }

// TopPower is the greatest power that a player of the level can dig.
func (r Rules) TopPower(level int) int { return r.MaxPower + (level-1)*r.PowerPerLevel }
