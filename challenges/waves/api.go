package waves

// api declares the given types. Their fields are those of reference/waves, in order.
const api = `// A Ship is a model in the catalogue. It can be bought any number of times.
type Ship struct {
	Name  string
	Price int // at least 1
}

// A Wave is one attack of the pirates.
type Wave struct {
	Budget   int    // before anything was bought
	Flagship bool   // whether the wave opens with a flagship
	Ships    []Ship // in order of purchase
}

// A Pirate is a ship that attacks your colony.
type Pirate struct {
	Name string
	Hull int // the damage that sinks it
}

// A View is what you know when a wave is in sight.
type View struct {
	Wave       int      // its number, counting from 1
	Difficulty float64  // it rises with every wave
	Pirates    []Pirate // its ships, in the order in which you shoot at them
	Wall       int      // the colony falls when this reaches 0
	Coins      int      // what you can spend
	Mines      int      // how many you have,
	Mortars    int      // and of these,
	Cannons    int      // and of these
	MinePrice  int      // of your next mine
}

// An Order is how many of each thing you buy before a wave.
type Order struct {
	Mines     int // add to your income
	Mortars   int // hit every ship of every wave
	Cannons   int // hit one ship of every wave
	Torpedoes int // hit one ship, of this wave only
}
`
