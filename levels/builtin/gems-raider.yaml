version: 1
title: Raid the enemy
track: beginner
kind: game
teaches: [bots, decisions in order]
statement: |
  This time the enemy holds the whole map, and you have to take it base by base.
  As in gems-settler, `Play` returns one action in each turn, for the base where
  you stand, `view.Bases[view.Y][view.X]`. Your team is `view.Team`. An illegal
  action wastes the turn.

  - `Action{Do: "walk", Direction: "east"}` moves you one tile, within the map.
    East is X+1, west X-1, south Y+1 and north Y-1. `"wait"` does nothing.
  - `Action{Do: "dig"}` gives a gem, or one time in five a bomb. At level 1 its
    power is from 1 to 4. You rise a level with every 3 bases that you take, up
    to level 6, and each level adds 1 to the top power: after 6 bases you dig 1
    to 6. You carry 12 gems and 12 bombs, and a 13th pushes out the weakest.
  - `Action{Do: "deploy", Gems: []Gem{gem}}` plays **one** gem from your hand.
    It takes an unowned base, or an enemy base whose combined power is **less**
    than its own, and then the defenders are destroyed. You cannot add to a base
    of your own.
  - The combined power is the sum of the powers, times the number of gems if all
    are of one kind. A ruby 4 and a diamond 5 have 9, and two rubies 4 and 5
    have 18.
  - `Action{Do: "bomb", Power: view.Bombs[0]}` spends a bomb on an enemy base.
    Each gem there loses the bomb's power, and is destroyed at 0 or less. An
    emptied base is unowned, and its team is `""`.

  For example, a ruby 4 and a diamond 5 are too strong for your emerald 3. A
  bomb of power 4 leaves only a diamond 1, and then the emerald takes the base.

  Both maps have 4 by 4 bases.

  - The **outposts** have one gem each, of power 1 to 3. Hold all 16 after 110
    turns.
  - Among the **fortresses**, half the bases are too strong for any gem that you
    can dig. Hold 12 after 170 turns. An enemy player occupies any base that you
    leave empty, but never attacks.

  A match that misses its goal earns part of its points. Package variables keep
  their values during a match. To watch one, run
  `judge submit --replay match.html`.

  Your bot has 20 million steps for a match, and 5 million for one turn.
reference: gems.Match
rules: {beginner: true}
game: {par: raider, shuffle: true}
tests:
  - name: outposts
    points: 4
    count: 2
    game:
      map: |
        1 2 1 3
        2 1 3 2
        3 2 1 2
        1 3 2 1
      turns: 110
      opponents: [idle]
      goal: {bases: 16}
  - name: fortresses
    points: 6
    count: 3
    game:
      map: |
        1    2      9    3
        4+5  1      5+6  2
        3    3+4+5  1    9
        5+5  4+5    10   2
      turns: 170
      opponents: [settler]
      goal: {bases: 12}
hints:
  - Start from your settler, and walk to the nearest base that is not yours. Your function from gems-pick says whether a gem takes it.
  - When no gem takes the base, do not walk away. A bomb weakens it, and a dig brings a better gem or another bomb.
  - Ask in this order. Is the base mine? Walk. Does a gem take it? Deploy. Is it the enemy's, and do I have a bomb? Bomb. Otherwise dig.
solution: |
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
  	best := Gem{}
  	for _, gem := range view.Hand {
  		if gem.Power > defence*factor && (best.Power == 0 || gem.Power < best.Power) {
  			best = gem
  		}
  	}
  	if best.Power > 0 {
  		return Action{Do: "deploy", Gems: []Gem{best}}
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
mistakes:
  - says: No gem that you can dig beats a fortress. Weaken it with bombs first.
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
      	best := Gem{}
      	for _, gem := range view.Hand {
      		if gem.Power > defence*factor && (best.Power == 0 || gem.Power < best.Power) {
      			best = gem
      		}
      	}
      	if best.Power > 0 {
      		return Action{Do: "deploy", Gems: []Gem{best}}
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
  - says: A gem that only equals the defenders does not take the base, and the turn is wasted.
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
      	best := Gem{}
      	for _, gem := range view.Hand {
      		if gem.Power >= defence*factor && (best.Power == 0 || gem.Power < best.Power) {
      			best = gem
      		}
      	}
      	if best.Power > 0 {
      		return Action{Do: "deploy", Gems: []Gem{best}}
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
