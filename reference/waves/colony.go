package waves

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
)

// A View is what the colony knows when a wave is in sight.
type View struct {
	Wave       int // counts from 1
	Difficulty float64
	Pirates    []Pirate
	Wall       int
	Coins      int
	Mines      int
	Mortars    int
	Cannons    int
	MinePrice  int // of the next mine
}

// An Order is what the colony buys before a wave. Torpedoes serve for that wave
// only, and the rest is kept for good.
type Order struct{ Mines, Mortars, Cannons, Torpedoes int }

// A Colony is a game in progress. A turn is one call of Buy and one of Defend.
// Read its fields freely, and change it only through its methods.
type Colony struct {
	Rules Rules
	View
	Torpedoes int // for the wave in sight

	catalogue []Ship
	// Only the pirates roll these dice, so the waves are the same whatever the colony does.
	dice *rand.Rand
}

// NewColony begins a game, with the first wave in sight.
func (r Rules) NewColony(dice *rand.Rand, catalogue []Ship, difficulty float64) *Colony {
	c := &Colony{Rules: r, catalogue: catalogue, dice: dice}
	c.Wall, c.Coins, c.MinePrice = r.Wall, r.StartCoins, r.MinePrice
	c.sight(difficulty)
	return c
}

// sight rolls the next wave. A ship has at least one point of hull.
func (c *Colony) sight(difficulty float64) {
	c.Wave++
	c.Difficulty, c.Pirates = difficulty, nil
	for _, ship := range c.Rules.RandomWave(c.dice, c.catalogue, difficulty).Ships {
		c.Pirates = append(c.Pirates, Pirate{ship.Name, max(ship.Price/c.Rules.PricePerHull, 1)})
	}
}

// maxOrder keeps the price of an order far from overflowing.
const maxOrder = 1_000_000

// Buy pays for an order. One that the colony cannot pay for in full is refused,
// and changes nothing; the error says why.
func (c *Colony) Buy(o Order) error {
	switch {
	case min(o.Mines, o.Mortars, o.Cannons, o.Torpedoes) < 0:
		return errors.New("a number in it is negative, and nothing can be sold")
	case max(o.Mines, o.Mortars, o.Cannons, o.Torpedoes) > maxOrder:
		return fmt.Errorf("a number in it is above the limit of %d", maxOrder)
	case c.price(o) > c.Coins:
		return fmt.Errorf("it costs %d coins, and the colony has %d", c.price(o), c.Coins)
	}
	c.Coins -= c.price(o)
	c.Mines += o.Mines
	c.MinePrice += o.Mines * c.Rules.MinePriceRise
	c.Mortars += o.Mortars
	c.Cannons += o.Cannons
	c.Torpedoes += o.Torpedoes
	return nil
}

// price is what an order costs now. Each of its mines is dearer than the last.
func (c *Colony) price(o Order) int {
	r := c.Rules
	mines := o.Mines*c.MinePrice + o.Mines*(o.Mines-1)/2*r.MinePriceRise
	return mines + o.Mortars*r.MortarPrice + o.Cannons*r.CannonPrice + o.Torpedoes*r.TorpedoPrice
}

// Defend fights the wave in sight. The ships that are still afloat ram the wall,
// which loses as much as they have hull left and is never repaired. If the wall
// holds, the colony earns its income, and a harder wave comes into sight.
func (c *Colony) Defend() Battle {
	battle := c.Rules.Fight(c.Pirates, Defences{c.Mortars, c.Cannons, c.Torpedoes})
	c.Wall = max(c.Wall-Hull(battle.AfterTorpedoes), 0)
	c.Torpedoes = 0
	if !c.Fallen() {
		c.Coins += c.Rules.Earnings(c.Mines)
		c.sight(c.Rules.harder(c.Difficulty))
	}
	return battle
}

// Earnings are the coins that a colony with so many mines gets after a wave.
func (r Rules) Earnings(mines int) int { return r.Income + mines*r.MineIncome }

// harder returns the next wave's difficulty. The rise is rounded up to a whole
// number of eighths, which float64 holds exactly.
func (r Rules) harder(difficulty float64) float64 {
	return difficulty + math.Ceil(8*difficulty*float64(r.RisePercent)/100)/8
}

// Fallen reports whether the wall is gone, which ends the game.
func (c *Colony) Fallen() bool { return c.Wall == 0 }

// Survived counts the waves after which the wall still stood.
func (c *Colony) Survived() int { return c.Wave - 1 }
