version: 1
title: Pick a gem
track: beginner
teaches: [loops, searching for a minimum]
statement: |
  You play for `team`, you stand on a base, and you may deploy **one** gem from
  your hand to take it. Strong gems are rare, so do not waste them. Return the
  index in `hand` of the weakest gem that takes the base, or -1 if none does.

  - An unowned base has the team `""` and no gems. Any gem takes it. From the
    powers [5, 2, 9], pick index 1.
  - An enemy base falls to a gem whose power is **greater** than the defenders'
    combined power. Equal is not enough. Against a ruby 5, pick index 2 from
    [5, 2, 9]; against a ruby 9 the answer is -1.
  - The combined power is the sum of the powers, times the number of gems if
    all are of one kind. A ruby 1 and a diamond 2 have 3; rubies 1 and 2 have 6.
  - A base of your own team cannot be taken: the answer is always -1.
  - If several gems are equally weak, any of them is right. From [2, 7, 2],
    both 0 and 2 are right for an unowned base.

  The hand has 0 to 12 gems, and an owned base 1 to 6, with powers from 1 to
  100. `team` is `"red"` or `"blue"`.
reference: gems.PickGem
check: gems.CheckPick
examples:
  - args: [[{Kind: ruby, Power: 5}, {Kind: emerald, Power: 2}, {Kind: diamond, Power: 9}], {Team: "", Gems: []}, red]
    want: 1
    note: any gem takes an unowned base, and the 2 is the weakest
  - args: [[{Kind: ruby, Power: 5}, {Kind: emerald, Power: 2}, {Kind: diamond, Power: 9}], {Team: blue, Gems: [{Kind: ruby, Power: 5}]}, red]
    want: 2
    note: the 5 only equals the defender
  - args: [[{Kind: ruby, Power: 5}, {Kind: emerald, Power: 2}, {Kind: diamond, Power: 9}], {Team: red, Gems: [{Kind: ruby, Power: 1}]}, red]
    want: -1
    note: your own base
tests:
  - name: unowned and own bases
    points: 4
    count: 50
    generate: gems.PeacefulPick
    cases:
      - args: [[], {Team: "", Gems: []}, red]
      - args: [[{Kind: ruby, Power: 100}], {Team: "", Gems: []}, blue]
      - args: [[{Kind: ruby, Power: 2}, {Kind: ruby, Power: 1}], {Team: "", Gems: []}, blue]
      - args: [[{Kind: ruby, Power: 2}], {Team: blue, Gems: [{Kind: ruby, Power: 1}]}, blue]
  - name: enemy bases
    points: 6
    count: 80
    generate: gems.AttackingPick
    cases:
      - args: [[{Kind: ruby, Power: 1}], {Team: red, Gems: [{Kind: ruby, Power: 1}]}, blue]
      - args: [[{Kind: ruby, Power: 3}, {Kind: ruby, Power: 2}], {Team: red, Gems: [{Kind: ruby, Power: 1}]}, blue]
      - args: [[{Kind: ruby, Power: 6}, {Kind: ruby, Power: 7}], {Team: blue, Gems: [{Kind: ruby, Power: 1}, {Kind: ruby, Power: 2}]}, red]
      - args: [[{Kind: ruby, Power: 4}], {Team: blue, Gems: [{Kind: ruby, Power: 1}, {Kind: diamond, Power: 2}]}, red]
      - args: [[{Kind: ruby, Power: 100}], {Team: blue, Gems: [{Kind: ruby, Power: 100}]}, red]
      - args: [[{Kind: ruby, Power: 100}], {Team: blue, Gems: [{Kind: ruby, Power: 99}]}, red]
hints:
  - Deal with your own base first. An unowned base has no gems, so you can treat it as an enemy base with a combined power of 0.
  - Copy your function from gems-power into this file, and call it once to learn the power to beat.
  - "Keep `best := -1`. A gem replaces it if it beats the defenders, and either `best` is still -1 or the gem is weaker than `hand[best]`."
solution: |
  func PickGem(hand []Gem, base Base, team string) int {
  	if base.Team == team {
  		return -1
  	}
  	defence := combinedPower(base.Gems)
  	best := -1
  	for i, gem := range hand {
  		if gem.Power > defence && (best == -1 || gem.Power < hand[best].Power) {
  			best = i
  		}
  	}
  	return best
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
  - says: A gem that only equals the defenders does not take the base. It has to be stronger.
    code: |
      func PickGem(hand []Gem, base Base, team string) int {
      	if base.Team == team {
      		return -1
      	}
      	defence := combinedPower(base.Gems)
      	best := -1
      	for i, gem := range hand {
      		if gem.Power >= defence && (best == -1 || gem.Power < hand[best].Power) {
      			best = i
      		}
      	}
      	return best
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
  - says: The first gem that takes the base is not always the weakest. Look at the whole hand.
    code: |
      func PickGem(hand []Gem, base Base, team string) int {
      	if base.Team == team {
      		return -1
      	}
      	defence := combinedPower(base.Gems)
      	best := -1
      	for i, gem := range hand {
      		if gem.Power > defence && best == -1 {
      			best = i
      		}
      	}
      	return best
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
  - says: Defenders that are all of one kind multiply their sum by their number.
    code: |
      func PickGem(hand []Gem, base Base, team string) int {
      	if base.Team == team {
      		return -1
      	}
      	defence := 0
      	for _, gem := range base.Gems {
      		defence += gem.Power
      	}
      	best := -1
      	for i, gem := range hand {
      		if gem.Power > defence && (best == -1 || gem.Power < hand[best].Power) {
      			best = i
      		}
      	}
      	return best
      }
  - says: A base of your own team cannot be taken, however strong your gems are.
    code: |
      func PickGem(hand []Gem, base Base, team string) int {
      	defence := combinedPower(base.Gems)
      	best := -1
      	for i, gem := range hand {
      		if gem.Power > defence && (best == -1 || gem.Power < hand[best].Power) {
      			best = i
      		}
      	}
      	return best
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
