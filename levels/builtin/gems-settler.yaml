version: 1
title: Settle the land
track: beginner
kind: game
teaches: [bots, grids]
statement: |
  Time to play. The referee calls your `Play` once in each turn, with a view of
  the game, and you return **one** action. Occupy as many bases as you can.

  Every tile of the map is a base. You start on a random tile with no gems, in
  team red or blue. You stand on `view.Bases[view.Y][view.X]`, and an unowned
  base has the team `""`.

  - `Action{Do: "dig"}` adds a random gem to `view.Hand`. You can dig anywhere.
    One dig in five gives a bomb instead, which you do not need yet. A hand
    holds 12 gems, and a 13th pushes out the weakest.
  - `Action{Do: "deploy", Gems: []Gem{view.Hand[0]}}` puts one gem from your
    hand on the base where you stand. Any gem occupies an unowned base. You
    cannot add to a base of your own, and need not attack the rival's.
  - `Action{Do: "walk", Direction: "east"}` moves you one tile. East is X+1,
    west X-1, south Y+1 and north Y-1. You can walk over any base and past any
    player, but not off the map.
  - `Action{Do: "wait"}` does nothing.

  An illegal action wastes the turn, and the report says why.

  For example, you stand at X=0, Y=0 on an unowned base. In turn 1 you dig, and
  find a ruby 2. In turn 2 you deploy it, and the base is yours. In turn 3 you
  walk east, to X=1, Y=0, and begin again.

  - On an **empty land** of 5 by 4 bases, hold all 20 after 110 turns.
  - With **a rival**, on 8 by 6 bases, hold 12 after 70 turns. The rival settles
    as quickly as it can, starts with two bases, and never attacks.

  A match that misses its goal earns part of its points. Package variables keep
  their values from turn to turn. To watch a match, with what your bot prints,
  run `judge submit --replay match.html`.

  Your bot has 20 million steps for a match, and 5 million for one turn.
reference: gems.Match
rules: {beginner: true}
game: {par: settler}
tests:
  - name: empty land
    points: 5
    count: 3
    game:
      map: |
        . . . . .
        . . . . .
        . . . . .
        . . . . .
      turns: 110
      opponents: [idle]
      goal: {bases: 20}
  - name: a rival
    points: 5
    count: 3
    game:
      map: |
        . . . . . . . .
        . . . . . . . .
        . . 3 . . . . .
        . . . . . 2 . .
        . . . . . . . .
        . . . . . . . .
      shuffle: true
      turns: 70
      opponents: [settler]
      goal: {bases: 12}
hints:
  - Look at the base where you stand. If it is unowned, dig until you have a gem, and then deploy it. Otherwise walk.
  - To know where to walk, loop over `view.Bases` for an unowned base. The nearest has the smallest sum of the distances in x and in y.
  - Walk east if the base's x is greater than `view.X`, and west if it is smaller. When the x is right, do the same with y, for south and north.
solution: |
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
mistakes:
  - says: Your bot takes one base and stays there. Once the base is yours, walk to an unowned one.
    code: |
      func Play(view View) Action {
      	if len(view.Hand) == 0 {
      		return Action{Do: "dig"}
      	}
      	return Action{Do: "deploy", Gems: []Gem{view.Hand[0]}}
      }
  - says: North is Y-1 and south is Y+1, because row 0 is at the top of the map.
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
      	} else if y < view.Y {
      		return "south"
      	}
      	return "north"
      }
