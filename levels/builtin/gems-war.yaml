version: 1
title: The war of the gems
track: advanced
kind: game
teaches: [bots, strategy]
statement: |
  The whole game, two against two. Your team must hold **more** bases than the
  other after the last turn: 16 to 14 wins, and 15 to 15 is only a draw.

  The players are dealt at random into red and blue. In each turn they act one
  after another, always in the same order, on the tile where they stand. `Play`
  returns one action, and an illegal one wastes the turn.

  - `Action{Do: "walk", Direction: "east"}` moves you one tile, within the map.
    East is X+1, west X-1, south Y+1 and north Y-1. `"wait"` does nothing.
  - `Action{Do: "dig"}` gives a gem of a random kind, or one time in five a
    bomb. At level 1 its power is from 1 to 4. You rise a level with every 3
    bases that you take, and each level adds 1 to the top power, up to 9 at
    level 6. You carry 12 gems and 12 bombs, and a 13th pushes out the weakest.
  - `Action{Do: "deploy", Gems: gems}` plays one or more gems from your hand.
    On an unowned base they must be a pattern. On your team's base they must be
    one together with the old gems: [3, 4] accepts [2, 5]. On an enemy base they
    must be a pattern of **greater** combined power, and the defenders are
    destroyed.
  - `Action{Do: "bomb", Power: view.Bombs[0]}` spends a bomb on an enemy base.
    Each gem there loses the bomb's power, and is destroyed at 0 or less:
    [2, 3, 4] bombed with 2 is [1, 2]. An emptied base is unowned.

  Gems are a **pattern** if their distinct powers are consecutive and each
  appears equally often, as in [3, 3, 4, 4]. Their **combined power** is the sum
  of the powers, times the number of gems if all are of one kind. So rubies 3, 4
  and 5 have 36, and take a base with a diamond 24 at one stroke.

  The map has 6 by 5 bases. Your ally is the same bot as your two opponents, so
  it is you who makes the difference.

  - **Novices** use single gems and bombs, and rest in every second turn. The
    map starts empty, and the match has 150 turns.
  - **Soldiers** attack with patterns too, and walk only to bases that they can
    take. The enemy starts with ten citadels, each a single gem of power 16 to
    24, and the match has 200 turns.
  - **Veterans** strike sooner than soldiers, and rest only in every third turn.
    The citadels and the turns are the same.

  A match that is not won earns part of its points, by how much better than an
  idle bot you did. Package variables keep their values during a match. To watch
  one, run `judge submit --replay match.html`.

  Your bot has 20 million steps for a match, and 5 million for one turn.
reference: gems.Match
limits: {steps: 20000000}
game:
  map: |
    20  .   .   .   .   20
    .   .   16  16  .   .
    .   24  .   .   24  .
    .   .   16  16  .   .
    20  .   .   .   .   20
  shuffle: true
  turns: 200
  par: champion
  goal: {lead: 1}
tests:
  - name: novices
    points: 4
    count: 2
    game:
      map: |
        . . . . . .
        . . . . . .
        . . . . . .
        . . . . . .
        . . . . . .
      turns: 150
      allies: [novice]
      opponents: [novice, novice]
  - name: soldiers
    points: 6
    count: 2
    game:
      allies: [soldier]
      opponents: [soldier, soldier]
  - name: veterans
    points: 10
    count: 2
    game:
      allies: [veteran]
      opponents: [veteran, veteran]
hints:
  - Your bot from gems-raider beats the novices as it is. Watch a replay against the soldiers, and see where its turns go.
  - Bombing a citadel takes dozens of turns, but three gems of one kind take it at once. Bring in your function from gems-strongest.
  - Take a base with a single gem when one will do, and with your strongest pattern when not. Keep about eight gems in hand, so that there is a strong pattern among them.
solution: |
  import "slices"

  func Play(view View) Action {
  	here := view.Bases[view.Y][view.X]
  	stack, power := strongest(view.Hand)
  	if here.Team != view.Team {
  		defence := combinedPower(here.Gems)
  		if gem, ok := weakestAbove(view.Hand, defence); ok {
  			return Action{Do: "deploy", Gems: []Gem{gem}}
  		}
  		if power > defence {
  			return Action{Do: "deploy", Gems: stack}
  		}
  		if here.Team != "" && len(view.Bombs) > 0 {
  			return Action{Do: "bomb", Power: slices.Max(view.Bombs)}
  		}
  	}
  	// A fuller hand holds far stronger patterns, but is worth nothing at the end.
  	if len(view.Hand) < 8 && view.Turns-view.Turn > 15 {
  		return Action{Do: "dig"}
  	}
  	return approach(view, power)
  }

  func weakestAbove(hand []Gem, defence int) (best Gem, found bool) {
  	for _, gem := range hand {
  		if gem.Power > defence && (!found || gem.Power < best.Power) {
  			best, found = gem, true
  		}
  	}
  	return best, found
  }

  func strongest(hand []Gem) (best []Gem, bestPower int) {
  	for _, kind := range []string{"any", "ruby", "diamond", "emerald", "sapphire"} {
  		var byPower [11][]Gem
  		for _, gem := range hand {
  			if kind == "any" || gem.Kind == kind {
  				byPower[gem.Power] = append(byPower[gem.Power], gem)
  			}
  		}
  		for low := range byPower {
  			copies := len(hand)
  			for high := low; len(byPower[high]) > 0; high++ {
  				copies = min(copies, len(byPower[high]))
  				var stack []Gem
  				for p := low; p <= high; p++ {
  					stack = append(stack, byPower[p][:copies]...)
  				}
  				if power := combinedPower(stack); power > bestPower {
  					best, bestPower = stack, power
  				}
  			}
  		}
  	}
  	return best, bestPower
  }

  func combinedPower(gems []Gem) int {
  	sum, factor := 0, len(gems)
  	for _, gem := range gems {
  		sum += gem.Power
  		if gem.Kind != gems[0].Kind {
  			factor = 1
  		}
  	}
  	return sum * factor
  }

  // approach walks towards the nearest base that is weak enough to take.
  func approach(view View, power int) Action {
  	action := Action{Do: "dig"}
  	nearest := 1000
  	for y, row := range view.Bases {
  		for x, base := range row {
  			distance := max(x-view.X, view.X-x) + max(y-view.Y, view.Y-y)
  			if distance < nearest && base.Team != view.Team && combinedPower(base.Gems) < power {
  				action = Action{Do: "walk", Direction: direction(view, x, y)}
  				nearest = distance
  			}
  		}
  	}
  	return action
  }

  func direction(view View, x, y int) string {
  	if x > view.X {
  		return "east"
  	} else if x < view.X {
  		return "west"
  	} else if y > view.Y {
  		return "south"
  	}
  	return "north"
  }
mistakes:
  - says: Single gems and bombs are too slow against citadels. Attack with patterns.
    code: |
      func Play(view View) Action {
      	here := view.Bases[view.Y][view.X]
      	if here.Team == view.Team {
      		return approach(view)
      	}
      	defence, factor := 0, len(here.Gems)
      	for _, gem := range here.Gems {
      		defence += gem.Power
      		if gem.Kind != here.Gems[0].Kind {
      			factor = 1
      		}
      	}
      	for _, gem := range view.Hand {
      		if gem.Power > defence*factor {
      			return Action{Do: "deploy", Gems: []Gem{gem}}
      		}
      	}
      	if here.Team != "" && len(view.Bombs) > 0 {
      		return Action{Do: "bomb", Power: view.Bombs[0]}
      	}
      	return Action{Do: "dig"}
      }

      // approach walks towards the nearest base that is not ours.
      func approach(view View) Action {
      	action := Action{Do: "dig"}
      	nearest := 1000
      	for y, row := range view.Bases {
      		for x, base := range row {
      			distance := max(x-view.X, view.X-x) + max(y-view.Y, view.Y-y)
      			if base.Team != view.Team && distance < nearest {
      				action = Action{Do: "walk", Direction: direction(view, x, y)}
      				nearest = distance
      			}
      		}
      	}
      	return action
      }

      func direction(view View, x, y int) string {
      	if x > view.X {
      		return "east"
      	} else if x < view.X {
      		return "west"
      	} else if y > view.Y {
      		return "south"
      	}
      	return "north"
      }
  - says: Settling alone loses the war. Once the unowned bases are gone, take those of the enemy.
    code: |
      func Play(view View) Action {
      	if view.Bases[view.Y][view.X].Team != "" {
      		return approach(view)
      	}
      	if len(view.Hand) == 0 {
      		return Action{Do: "dig"}
      	}
      	return Action{Do: "deploy", Gems: []Gem{view.Hand[0]}}
      }

      // approach walks towards the nearest base that is unowned.
      func approach(view View) Action {
      	action := Action{Do: "dig"}
      	nearest := 1000
      	for y, row := range view.Bases {
      		for x, base := range row {
      			distance := max(x-view.X, view.X-x) + max(y-view.Y, view.Y-y)
      			if base.Team == "" && distance < nearest {
      				action = Action{Do: "walk", Direction: direction(view, x, y)}
      				nearest = distance
      			}
      		}
      	}
      	return action
      }

      func direction(view View, x, y int) string {
      	if x > view.X {
      		return "east"
      	} else if x < view.X {
      		return "west"
      	} else if y > view.Y {
      		return "south"
      	}
      	return "north"
      }
