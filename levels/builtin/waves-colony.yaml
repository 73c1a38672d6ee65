version: 1
title: The colony
track: advanced
kind: game
teaches: [bots, budgets, simulation]
statement: |
  Pirates attack your colony in ever larger waves. Write a bot that buys its
  defences, so that the wall still stands after **wave 18**.

  `Play` is called when a wave is in sight, and returns what to buy, as in
  `Order{Mines: 1, Cannons: 3}`. You start with 400 coins, and keep what you do
  not spend. If an order costs more than `view.Coins` or has a negative number,
  you get none of it.

  | Thing | Coins | Lasts | What it does |
  |---|---|---|---|
  | mine | 100, then 105, 110, ... | for good | Earns 25 coins after each wave |
  | mortar | 30 | for good | Does 5 damage to every ship |
  | cannon | 20 | for good | Does 10 damage to the first ship afloat |
  | torpedo | 10 | this wave only | Does 50 damage to the first ship afloat |

  Your next mine costs `view.MinePrice`, and each further one 5 more, even in one
  order. What you buy works at once. Then comes the battle:

  1. Each weapon fires once: all the mortars, then the cannons, then the
     torpedoes. A ship sinks at 0 hull, and any further damage of that shot is lost.
  2. The ships still afloat ram the wall, which loses as much as they have hull
     left. It starts at 300 and is never repaired. At 0 the colony falls.
  3. You earn 100 coins, and 25 for each mine.

  For example, ships of hull 25 and 85 meet 2 mortars, 4 cannons and 1 torpedo.
  The mortars leave 15 and 75. Two cannons sink the first ship, and two bring the
  second to 55. The torpedo leaves 5, so the wall loses 5.

  The pirates pick each wave as in `waves-random`: 1 to 7 ships, whose hulls add
  up to at most 150 times `view.Difficulty`, and to about 90 times on average.
  After each wave the difficulty rises by 15%, rounded up to an eighth. It starts
  at 0.5 in calm waters, at 1 on the trade route, and at 1.5 on the pirate coast.
  Nothing that you do changes the waves.

  A colony that falls early earns part of the points, for the waves that it lasted
  beyond one that buys nothing. After wave 18 the match goes on until the wall
  falls, or to wave 60. That earns no points, but decides a tournament. Package
  variables keep their values during a match. To watch one, run
  `judge submit --replay match.html`.

  Your bot has 100 million steps for a match, and 10 million for one wave. It must
  keep within them, and not panic, in the later waves too.
reference: waves.Match
limits: {steps: 100000000}
game: {goal: 18}
tests:
  - name: calm waters
    points: 4
    count: 2
    game: {difficulty: 0.5, par: gunner}
  - name: the trade route
    points: 6
    count: 3
    game: {difficulty: 1, par: miner}
  - name: the pirate coast
    points: 10
    count: 3
    game: {difficulty: 1.5, par: governor}
hints:
  - "Start with one line: spend all your coins on cannons. That is enough for calm waters."
  - The waves grow and your income does not, unless you buy mines. The first pays for itself in four waves, so buy them early, and stop when they get dear.
  - For one wave, a torpedo does ten times a cannon's damage for each coin. Work out what your guns will leave afloat, and buy just the torpedoes to sink that.
  - In each wave, first buy cannons up to 5 times the difficulty, then the torpedoes that are still needed, then mines that cost up to 200. Save the rest for a large wave. If the coins do not cover a wave, buy fewer cannons and more torpedoes.
solution: |
  // A dearer mine would take more than eight waves to pay for itself.
  const topMinePrice = 200

  func Play(view View) Order {
  	// Cannons pay when every wave needs them. Torpedoes are for the rest.
  	perDifficulty := 5.0
  	if view.MinePrice > topMinePrice {
  		perDifficulty = 10
  	}
  	wanted := int(perDifficulty*view.Difficulty) - view.Cannons

  	for cannons := max(min(wanted, view.Coins/20), 0); cannons >= 0; cannons-- {
  		order := Order{Cannons: cannons, Torpedoes: torpedoesFor(view.Pirates, view.Cannons+cannons)}
  		coins := view.Coins - 20*order.Cannons - 10*order.Torpedoes
  		if coins < 0 {
  			continue
  		}
  		for price := view.MinePrice; price <= min(coins, topMinePrice); price += 5 {
  			order.Mines++
  			coins -= price
  		}
  		return order
  	}
  	// This wave cannot be sunk, so the wall must take what is left of it.
  	return Order{Torpedoes: view.Coins / 10}
  }

  // torpedoesFor counts the torpedoes that sink what the cannons leave afloat.
  func torpedoesFor(pirates []Pirate, cannons int) int {
  	torpedoes := 0
  	for _, pirate := range pirates {
  		hits := min(cannons, shotsFor(pirate.Hull, 10))
  		cannons -= hits
  		torpedoes += shotsFor(max(pirate.Hull-10*hits, 0), 50)
  	}
  	return torpedoes
  }

  // shotsFor divides, and rounds up.
  func shotsFor(hull, damage int) int {
  	return (hull + damage - 1) / damage
  }
mistakes:
  - says: Cannons alone fall behind, since the waves grow and your income does not. Buy mines early.
    code: |
      func Play(view View) Order {
      	return Order{Cannons: view.Coins / 20}
      }
  - says: A torpedo serves for one wave only, even if it is not fired. Buy no more than the wave needs, and spend the rest on what lasts.
    code: |
      func Play(view View) Order {
      	return Order{Torpedoes: view.Coins / 10}
      }
  - says: Each mine costs 5 more than the last, even in one order. Add up their prices one by one, and leave coins for weapons.
    code: |
      func Play(view View) Order {
      	return Order{Mines: view.Coins / view.MinePrice}
      }
  - says: The order is what to buy now, and all of it is paid from the same coins. Subtract each price before you work out the next number.
    code: |
      func Play(view View) Order {
      	return Order{Mines: view.Coins / view.MinePrice, Cannons: view.Coins / 20}
      }
