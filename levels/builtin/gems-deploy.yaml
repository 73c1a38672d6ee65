version: 1
title: May I deploy?
track: advanced
teaches: [functions, case analysis]
statement: |
  Be the referee. A player of `team` stands on `base`, and wants to deploy
  `gems`. Report whether the rules allow it.

  Gems are a **pattern** if, in any order, their distinct powers are consecutive
  and each appears equally often. [3, 4] and [4, 3, 3, 4] are patterns; [3, 5]
  and [3, 3, 4] are not. Kinds play no part in that.

  Their **combined power** is the sum of the powers, times the number of gems if
  all are of one kind. Rubies 3 and 4 have 14; a ruby 3 and a diamond 4 have 7.

  - A deploy needs at least one gem, on any base.
  - On an unowned base, whose team is `""`, the gems must be a pattern.
  - On the player's own base, the old and the new gems **together** must be a
    pattern. The new ones alone need not be. A base with [3, 4] accepts [2],
    [5], [2, 5], [3, 4], [3, 3, 4, 4] and [2, 2, 3, 4], but not [3] or [6, 7].
    It does not matter whether the combined power rises.
  - On an enemy base, the new gems alone must be a pattern, and their combined
    power must be **greater** than the defenders'. Rubies 3 and 4 beat a
    diamond 13, but not a diamond 14.

  There are 0 to 12 new gems. An owned base holds a pattern of 1 to 12 gems, and
  an unowned base none. Powers are from 1 to 100, and `team` is `"red"` or
  `"blue"`.
reference: gems.CanDeploy
examples:
  - args: [{Team: "", Gems: []}, red, [{Kind: ruby, Power: 3}, {Kind: diamond, Power: 5}]]
    want: false
    note: not a pattern
  - args: [{Team: red, Gems: [{Kind: ruby, Power: 3}, {Kind: ruby, Power: 4}]}, red, [{Kind: emerald, Power: 2}, {Kind: diamond, Power: 5}]]
    want: true
    note: together they are 2, 3, 4, 5
  - args: [{Team: blue, Gems: [{Kind: diamond, Power: 13}]}, red, [{Kind: ruby, Power: 3}, {Kind: ruby, Power: 4}]]
    want: true
    note: 14 beats 13
  - args: [{Team: blue, Gems: [{Kind: diamond, Power: 14}]}, red, [{Kind: ruby, Power: 3}, {Kind: ruby, Power: 4}]]
    want: false
    note: equal is not enough
tests:
  - name: unowned bases
    points: 2
    count: 25
    generate: gems.UnownedDeploy
    cases:
      - args: [{Team: "", Gems: []}, red, []]
      - args: [{Team: "", Gems: []}, blue, [{Kind: ruby, Power: 1}]]
      - args: [{Team: "", Gems: []}, blue, [{Kind: ruby, Power: 1}, {Kind: ruby, Power: 2}, {Kind: ruby, Power: 2}]]
      - args: [{Team: "", Gems: []}, red, [{Kind: ruby, Power: 1}, {Kind: ruby, Power: 1}, {Kind: ruby, Power: 1}, {Kind: ruby, Power: 2}]]
      - args: [{Team: "", Gems: []}, red, [{Kind: ruby, Power: 100}, {Kind: ruby, Power: 99}]]
  - name: own bases
    points: 4
    count: 45
    generate: gems.OwnDeploy
    cases:
      - args: [{Team: red, Gems: [{Kind: ruby, Power: 1}]}, red, []]
      - args: [{Team: red, Gems: [{Kind: ruby, Power: 1}]}, red, [{Kind: ruby, Power: 3}]]
      - args: [{Team: blue, Gems: [{Kind: ruby, Power: 2}]}, blue, [{Kind: ruby, Power: 1}, {Kind: ruby, Power: 3}]]
      - args: [{Team: blue, Gems: [{Kind: ruby, Power: 3}, {Kind: ruby, Power: 4}]}, blue, [{Kind: diamond, Power: 2}]]
      - args: [{Team: red, Gems: [{Kind: ruby, Power: 3}, {Kind: ruby, Power: 4}]}, red, [{Kind: ruby, Power: 3}]]
      - args: [{Team: red, Gems: [{Kind: ruby, Power: 3}, {Kind: ruby, Power: 4}]}, red, [{Kind: ruby, Power: 2}, {Kind: ruby, Power: 2}, {Kind: ruby, Power: 3}, {Kind: ruby, Power: 4}]]
      - args:
          - Team: red
            Gems: [{Kind: ruby, Power: 88}, {Kind: ruby, Power: 89}, {Kind: ruby, Power: 90}, {Kind: ruby, Power: 91},
                   {Kind: ruby, Power: 92}, {Kind: ruby, Power: 93}, {Kind: ruby, Power: 94}, {Kind: ruby, Power: 95},
                   {Kind: ruby, Power: 96}, {Kind: ruby, Power: 97}, {Kind: ruby, Power: 98}, {Kind: ruby, Power: 99}]
          - red
          - [{Kind: ruby, Power: 100}]
  - name: enemy bases
    points: 4
    count: 50
    generate: gems.EnemyDeploy
    cases:
      - args: [{Team: red, Gems: [{Kind: ruby, Power: 1}]}, blue, []]
      - args: [{Team: red, Gems: [{Kind: ruby, Power: 1}]}, blue, [{Kind: ruby, Power: 1}]]
      - args: [{Team: red, Gems: [{Kind: ruby, Power: 1}]}, blue, [{Kind: ruby, Power: 3}]]
      - args: [{Team: red, Gems: [{Kind: ruby, Power: 1}]}, blue, [{Kind: ruby, Power: 1}, {Kind: ruby, Power: 3}]]
      - args: [{Team: blue, Gems: [{Kind: ruby, Power: 1}, {Kind: ruby, Power: 2}]}, red, [{Kind: ruby, Power: 6}]]
      - args: [{Team: blue, Gems: [{Kind: ruby, Power: 1}, {Kind: diamond, Power: 2}]}, red, [{Kind: ruby, Power: 4}]]
      - args: [{Team: blue, Gems: [{Kind: ruby, Power: 6}]}, red, [{Kind: ruby, Power: 1}, {Kind: diamond, Power: 2}, {Kind: ruby, Power: 3}]]
      - args: [{Team: blue, Gems: [{Kind: ruby, Power: 100}]}, red, [{Kind: ruby, Power: 100}]]
hints:
  - Bring along your functions from gems-pattern and gems-power. What is left is to tell the three kinds of base apart.
  - Refuse an empty deploy before anything else. On your own base the old gems alone are a pattern, so it would slip through.
  - "For your own base, test `append(base.Gems, gems...)`. An unowned base works like an enemy base with a combined power of 0."
solution: |
  func CanDeploy(base Base, team string, gems []Gem) bool {
  	if len(gems) == 0 {
  		return false
  	}
  	if base.Team == team {
  		return isPattern(append(base.Gems, gems...))
  	}
  	return isPattern(gems) && combinedPower(gems) > combinedPower(base.Gems)
  }

  func isPattern(gems []Gem) bool {
  	counts := map[int]int{}
  	lowest := gems[0].Power
  	for _, gem := range gems {
  		counts[gem.Power]++
  		lowest = min(lowest, gem.Power)
  	}
  	for i := range len(counts) {
  		if counts[lowest+i] != counts[lowest] {
  			return false
  		}
  	}
  	return true
  }

  func combinedPower(gems []Gem) int {
  	sum := 0
  	oneKind := true
  	for _, gem := range gems {
  		sum += gem.Power
  		if gem.Kind != gems[0].Kind {
  			oneKind = false
  		}
  	}
  	if oneKind {
  		return sum * len(gems)
  	}
  	return sum
  }
mistakes:
  - says: An attack needs more power than the defenders have. Equal is not enough.
    code: |
      func CanDeploy(base Base, team string, gems []Gem) bool {
      	if len(gems) == 0 {
      		return false
      	}
      	if base.Team == team {
      		return isPattern(append(base.Gems, gems...))
      	}
      	return isPattern(gems) && combinedPower(gems) >= combinedPower(base.Gems)
      }

      func isPattern(gems []Gem) bool {
      	counts := map[int]int{}
      	lowest := gems[0].Power
      	for _, gem := range gems {
      		counts[gem.Power]++
      		lowest = min(lowest, gem.Power)
      	}
      	for i := range len(counts) {
      		if counts[lowest+i] != counts[lowest] {
      			return false
      		}
      	}
      	return true
      }

      func combinedPower(gems []Gem) int {
      	sum := 0
      	oneKind := true
      	for _, gem := range gems {
      		sum += gem.Power
      		if gem.Kind != gems[0].Kind {
      			oneKind = false
      		}
      	}
      	if oneKind {
      		return sum * len(gems)
      	}
      	return sum
      }
  - says: On your own base it is the old and the new gems together that must be a pattern, not the new ones alone.
    code: |
      func CanDeploy(base Base, team string, gems []Gem) bool {
      	if len(gems) == 0 {
      		return false
      	}
      	if base.Team == team {
      		return isPattern(gems)
      	}
      	return isPattern(gems) && combinedPower(gems) > combinedPower(base.Gems)
      }

      func isPattern(gems []Gem) bool {
      	counts := map[int]int{}
      	lowest := gems[0].Power
      	for _, gem := range gems {
      		counts[gem.Power]++
      		lowest = min(lowest, gem.Power)
      	}
      	for i := range len(counts) {
      		if counts[lowest+i] != counts[lowest] {
      			return false
      		}
      	}
      	return true
      }

      func combinedPower(gems []Gem) int {
      	sum := 0
      	oneKind := true
      	for _, gem := range gems {
      		sum += gem.Power
      		if gem.Kind != gems[0].Kind {
      			oneKind = false
      		}
      	}
      	if oneKind {
      		return sum * len(gems)
      	}
      	return sum
      }
  - says: A deploy needs at least one gem, even on your own base.
    code: |
      func CanDeploy(base Base, team string, gems []Gem) bool {
      	if len(gems) == 0 {
      		return base.Team == team
      	}
      	if base.Team == team {
      		return isPattern(append(base.Gems, gems...))
      	}
      	return isPattern(gems) && combinedPower(gems) > combinedPower(base.Gems)
      }

      func isPattern(gems []Gem) bool {
      	counts := map[int]int{}
      	lowest := gems[0].Power
      	for _, gem := range gems {
      		counts[gem.Power]++
      		lowest = min(lowest, gem.Power)
      	}
      	for i := range len(counts) {
      		if counts[lowest+i] != counts[lowest] {
      			return false
      		}
      	}
      	return true
      }

      func combinedPower(gems []Gem) int {
      	sum := 0
      	oneKind := true
      	for _, gem := range gems {
      		sum += gem.Power
      		if gem.Kind != gems[0].Kind {
      			oneKind = false
      		}
      	}
      	if oneKind {
      		return sum * len(gems)
      	}
      	return sum
      }
  - says: Gems that attack have to be a pattern too, however strong they are.
    code: |
      func CanDeploy(base Base, team string, gems []Gem) bool {
      	if len(gems) == 0 {
      		return false
      	}
      	if base.Team == team {
      		return isPattern(append(base.Gems, gems...))
      	}
      	if base.Team == "" {
      		return isPattern(gems)
      	}
      	return combinedPower(gems) > combinedPower(base.Gems)
      }

      func isPattern(gems []Gem) bool {
      	counts := map[int]int{}
      	lowest := gems[0].Power
      	for _, gem := range gems {
      		counts[gem.Power]++
      		lowest = min(lowest, gem.Power)
      	}
      	for i := range len(counts) {
      		if counts[lowest+i] != counts[lowest] {
      			return false
      		}
      	}
      	return true
      }

      func combinedPower(gems []Gem) int {
      	sum := 0
      	oneKind := true
      	for _, gem := range gems {
      		sum += gem.Power
      		if gem.Kind != gems[0].Kind {
      			oneKind = false
      		}
      	}
      	if oneKind {
      		return sum * len(gems)
      	}
      	return sum
      }
