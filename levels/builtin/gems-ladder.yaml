version: 1
title: The ladder
track: advanced
kind: game
teaches: [bots, strategy, search]
statement: |
  The game of `gems-war`, one against one, with opponents that never rest. You
  must hold **more** bases than the other player after the last turn. The map has
  8 by 6 bases and starts empty, and a match has 500 turns.

  In each turn the two players act one after the other, always in the same order,
  on the tile where they stand. `Play` returns one action, and an illegal one
  wastes the turn.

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

  The opponents see what you see, and dig with the same odds.

  - The **champion** takes the nearest base that it can. It plays as the model solution of `gems-war`.
  - The **marshal** weighs what each base would cost it, and spends as few gems
    as it can.
  - The **warlord** does so with a full hand, and goes mostly for your bases.
    It beats greedy bots almost every time, but it plays the last turns badly.

  A match that is not won earns part of its points, by how much better than an
  idle bot you did. Package variables keep their values during a match. To watch
  one, run `judge submit --replay match.html`. To see whether a change helps, play
  many: `judge match gems-ladder solution.go warlord --rounds 20`.

  Your bot has 100 million steps for a match, and 10 million for one turn.
reference: gems.Match
limits: {steps: 100000000}
game:
  map: |
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
  turns: 500
  par: strategist
  goal: {lead: 1}
tests:
  - name: the champion
    points: 4
    count: 1
    game: {opponents: [champion]}
  - name: the marshal
    points: 6
    count: 1
    game: {opponents: [marshal]}
  - name: the warlord
    points: 10
    count: 3
    game: {opponents: [warlord]}
hints:
  - Every gem costs a turn to dig. List all the patterns in your hand, and take a base with the cheapest that will do, not the strongest. A full hand has many more to choose from.
  - A weak bomb and a weak gem often do the work of several strong gems. For each enemy base, try each of your bombs, and no bomb, before you choose the gems.
  - Put one price on the whole plan, such as 10 for each step, 7 plus 3 times its power for each gem, and 25 for a bomb. Start on the cheapest plan, and work it out again in the next turn.
  - An enemy base changes the lead by 2, and an unowned one by only 1. Add a good deal to the price of an unowned base, even at the end, where the warlord forgets to.
  - What is left in your hand is worth nothing. Stop digging about 20 turns before the end, and spend it all.
solution: |
  import "slices"

  // Prices are in tenths of a turn.
  const (
  	stepPrice    = 10
  	gemPrice     = 7 // besides 3 for each point of its power
  	bombPrice    = 25
  	unownedPrice = 80 // an enemy base adds twice as much to the lead
  	hereDiscount = 40 // so that the bot finishes what it began
  )

  // A stack is a pattern that the hand holds.
  type stack struct {
  	gems         []Gem
  	power, price int
  }

  func Play(view View) Action {
  	turnsLeft := view.Turns - view.Turn + 1
  	late := turnsLeft <= 22
  	best, lowest := Action{Do: "dig"}, 1_000_000
  	if len(view.Hand) < 11 && !late {
  		return best
  	}
  	stacks := stacksIn(view.Hand)
  	for y, row := range view.Bases {
  		for x, base := range row {
  			if base.Team == view.Team {
  				continue
  			}
  			steps := max(x-view.X, view.X-x) + max(y-view.Y, view.Y-y)
  			bombs := []int{0} // 0 is an attack without a bomb
  			if base.Team != "" {
  				bombs = append(bombs, view.Bombs...)
  			}
  			for _, bomb := range bombs {
  				s, ok := cheapestAbove(stacks, powerAfter(bomb, base.Gems))
  				price := s.price + approachPrice(base, steps, bomb, late)
  				if !ok || price >= lowest || steps+min(bomb, 1) >= turnsLeft {
  					continue
  				}
  				lowest = price
  				switch {
  				case steps > 0:
  					best = Action{Do: "walk", Direction: direction(view, x, y)}
  				case bomb > 0:
  					best = Action{Do: "bomb", Power: bomb}
  				default:
  					best = Action{Do: "deploy", Gems: s.gems}
  				}
  			}
  		}
  	}
  	return best
  }

  // approachPrice is the price of an attack, without the gems that it deploys.
  func approachPrice(base Base, steps, bomb int, late bool) int {
  	price := steps * stepPrice
  	if steps == 0 {
  		price = -hereDiscount
  	}
  	switch {
  	case base.Team == "":
  		return price + unownedPrice
  	case bomb > 0 && late:
  		return price + stepPrice + bomb
  	case bomb > 0:
  		return price + bombPrice + bomb
  	}
  	return price
  }

  // stacksIn returns the patterns in a hand, cheapest first.
  func stacksIn(hand []Gem) []stack {
  	var stacks []stack
  	for _, kind := range []string{"ruby", "diamond", "emerald", "sapphire", "any"} {
  		var byPower [11][]Gem
  		for _, gem := range hand {
  			if kind == "any" || gem.Kind == kind {
  				byPower[gem.Power] = append(byPower[gem.Power], gem)
  			}
  		}
  		for low := range byPower {
  			for copies := 1; copies <= len(byPower[low]); copies++ {
  				var run []Gem
  				spent := 0
  				for p := low; len(byPower[p]) >= copies; p++ {
  					run = append(run, byPower[p][:copies]...)
  					spent += copies * (gemPrice + 3*p)
  					// Power on a base is not wasted: it makes the base dear for the enemy.
  					power := powerAfter(0, run)
  					stacks = append(stacks, stack{run, power, spent - min(power, 24)})
  				}
  			}
  		}
  	}
  	slices.SortStableFunc(stacks, func(a, b stack) int { return a.price - b.price })
  	return stacks
  }

  func cheapestAbove(stacks []stack, defence int) (stack, bool) {
  	for _, s := range stacks {
  		if s.power > defence {
  			return s, true
  		}
  	}
  	return stack{}, false
  }

  // powerAfter is the combined power of the gems that a bomb leaves.
  func powerAfter(bomb int, gems []Gem) int {
  	sum, count, kind, oneKind := 0, 0, "", true
  	for _, gem := range gems {
  		if gem.Power > bomb {
  			oneKind = oneKind && (count == 0 || gem.Kind == kind)
  			sum, count, kind = sum+gem.Power-bomb, count+1, gem.Kind
  		}
  	}
  	if oneKind {
  		return sum * count
  	}
  	return sum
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
  - says: Single gems and bombs are too slow here. Attack with patterns, and choose each target by what it costs.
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
  - says: The opponent takes your bases as fast as you settle them. Take its bases too, as each of those counts twice.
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
