// The judge has its own copy of this file, so changes to it have no effect.

package solution

// A Gem is dug by a player, and deployed on a base.
type Gem struct {
	Kind  string // "diamond", "emerald", "ruby" or "sapphire"
	Power int    // at least 1
}

// A Base is one tile of the map.
type Base struct {
	Team string // "red", "blue", or "" when it is unowned
	Gems []Gem  // none when it is unowned
}

// A Player is what you can see of another player.
type Player struct {
	Team  string
	X, Y  int
	Level int
}

// A View is what you know when it is your turn.
type View struct {
	Turn, Turns int      // this turn, counting from 1, and the last one
	Team        string   // yours: "red" or "blue"
	X, Y        int      // you stand on Bases[Y][X]
	Level       int      // a higher level digs stronger gems
	Hand        []Gem    // your gems
	Bombs       []int    // the powers of your bombs
	Bases       [][]Base // the map; north is Y-1, and west is X-1
	Others      []Player // all the other players, of both teams
}

// An Action is what you do with your turn.
type Action struct {
	Do        string // "walk", "dig", "deploy", "bomb" or "wait"
	Direction string // for a walk: "north", "east", "south" or "west"
	Gems      []Gem  // for a deploy: gems from your hand
	Power     int    // for a bomb: the power of one of your bombs
}
