package waves

import (
	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/reference/waves"
)

// A strategy is a built-in bot. It sees only what a student's bot sees.
type strategy func(waves.View) waves.Order

// strategies returns the built-in bots, which are listed from weak to strong.
//
//go:noinline // for size
func (k kit) strategies() map[string]strategy {
	return map[string]strategy{"idle": idle, "gunner": k.gunner, "miner": k.miner, "governor": k.governor}
}

func (k kit) builtinBots() map[string]func() game.Bot {
	bots := map[string]func() game.Bot{}
	for name, s := range k.strategies() {
		bots[name] = s.bot
	}
	return bots
}

func (s strategy) bot() game.Bot {
	return func(view, order any) (string, error) {
		*order.(*waves.Order) = s(view.(waves.View))
		return "", nil
	}
}

func idle(waves.View) waves.Order { return waves.Order{} }

// gunner spends everything on cannons.
func (k kit) gunner(view waves.View) waves.Order {
	return waves.Order{Cannons: view.Coins / k.CannonPrice}
}

// miner buys a mine in each wave until it has a few, and cannons with the rest.
func (k kit) miner(view waves.View) waves.Order {
	const mines = 6
	if view.Mines >= mines || view.Coins < view.MinePrice {
		return k.gunner(view)
	}
	return waves.Order{Mines: 1, Cannons: (view.Coins - view.MinePrice) / k.CannonPrice}
}

// governor keeps cannons for a small wave, and buys torpedoes for what they leave
// afloat. The rest goes into mines while those pay for themselves soon enough.
// After that it keeps cannons for a middling wave, and saves for the large ones.
func (k kit) governor(view waves.View) waves.Order {
	const paybackWaves = 8
	topPrice := paybackWaves * k.MineIncome
	roll := k.MinRoll
	if view.MinePrice > topPrice {
		roll = (k.MinRoll + k.MaxRoll) / 2
	}
	wanted := k.Budget(roll, view.Difficulty)/k.PricePerHull/k.CannonDamage - view.Cannons
	for cannons := max(min(wanted, view.Coins/k.CannonPrice), 0); cannons >= 0; cannons-- {
		order := waves.Order{Cannons: cannons, Torpedoes: k.torpedoesFor(view.Pirates, view.Mortars, view.Cannons+cannons)}
		coins := view.Coins - order.Cannons*k.CannonPrice - order.Torpedoes*k.TorpedoPrice
		if coins < 0 {
			continue
		}
		for price := view.MinePrice; price <= min(coins, topPrice); price += k.MinePriceRise {
			order.Mines++
			coins -= price
		}
		return order
	}
	return waves.Order{Torpedoes: view.Coins / k.TorpedoPrice}
}

// torpedoesFor counts the torpedoes that sink what the guns leave afloat.
func (k kit) torpedoesFor(pirates []waves.Pirate, mortars, cannons int) (torpedoes int) {
	for _, pirate := range k.Fight(pirates, waves.Defences{Mortars: mortars, Cannons: cannons}).AfterCannons {
		torpedoes += (pirate.Hull + k.TorpedoDamage - 1) / k.TorpedoDamage
	}
	return torpedoes
}
