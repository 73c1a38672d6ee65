version: 1
title: Reinforce a base
track: advanced
teaches: [searching, reusing an idea]
statement: |
  The enemy is closing in on a base of yours. Return the gems from your hand
  that raise its combined power most.

  - The old and the new gems **together** must be a pattern: their distinct
    powers are consecutive, and each appears equally often. A base with [3, 4]
    accepts [2], [2, 5], [3, 4] or [2, 2, 3, 4], but not [3] or [6].
  - The old gems all stay. Return only the new ones, in any order. Each gem of
    the hand can be used at most once.
  - The combined power is the sum of the powers, times the number of gems if
    all are of one kind. So a gem can do harm: rubies 3 and 4 have 14, with a
    ruby 2 they have 27, but with a diamond 5 only 12.
  - If no legal addition **strictly** raises the combined power, return no
    gems. Rubies 1 and 2 have 6, and with a diamond 3 they still have 6.
  - If several additions are equally good, any of them is right.

  The hand has 0 to 40 gems, and the base holds a pattern of 1 to 6. Powers are
  from 1 to 10. Trying every subset of a large hand runs out of steps.
  A call may take 20 million steps, which is about a million trips through a
  short loop, so give up on a candidate as soon as the hand cannot fill it.
reference: gems.Reinforce
check: gems.CheckReinforce
limits: {steps: 20000000}
examples:
  - args: [[{Kind: diamond, Power: 5}, {Kind: ruby, Power: 2}], {Team: red, Gems: [{Kind: ruby, Power: 3}, {Kind: ruby, Power: 4}]}]
    want: [{Kind: ruby, Power: 2}]
    note: 27, against 14 with both gems
  - args: [[{Kind: emerald, Power: 2}, {Kind: diamond, Power: 4}, {Kind: sapphire, Power: 2}, {Kind: ruby, Power: 3}], {Team: red, Gems: [{Kind: ruby, Power: 3}, {Kind: diamond, Power: 4}]}]
    want: [{Kind: emerald, Power: 2}, {Kind: sapphire, Power: 2}, {Kind: ruby, Power: 3}, {Kind: diamond, Power: 4}]
    note: two each of 2, 3 and 4
  - args: [[{Kind: diamond, Power: 3}], {Team: blue, Gems: [{Kind: ruby, Power: 1}, {Kind: ruby, Power: 2}]}]
    want: []
    note: 6 before and 6 after
tests:
  - name: small hands
    points: 4
    count: 45
    generate: gems.SmallReinforce
    cases:
      - args: [[], {Team: red, Gems: [{Kind: ruby, Power: 1}]}]
      - args: [[{Kind: diamond, Power: 1}], {Team: red, Gems: [{Kind: ruby, Power: 1}]}]
      - args: [[{Kind: ruby, Power: 1}], {Team: red, Gems: [{Kind: ruby, Power: 2}]}]
      - args: [[{Kind: ruby, Power: 10}], {Team: blue, Gems: [{Kind: ruby, Power: 9}]}]
      - args: [[{Kind: ruby, Power: 9}], {Team: red, Gems: [{Kind: ruby, Power: 1}]}]
      - args: [[{Kind: diamond, Power: 5}], {Team: red, Gems: [{Kind: ruby, Power: 3}, {Kind: ruby, Power: 4}]}]
      - args: [[{Kind: sapphire, Power: 2}, {Kind: diamond, Power: 2}], {Team: red, Gems: [{Kind: sapphire, Power: 1}]}]
      - args: [[{Kind: diamond, Power: 2}, {Kind: emerald, Power: 2}], {Team: red, Gems: [{Kind: emerald, Power: 1}]}]
      - args: [[{Kind: ruby, Power: 3}], {Team: red, Gems: [{Kind: ruby, Power: 2}, {Kind: ruby, Power: 2}]}]
      - args: [[{Kind: ruby, Power: 2}, {Kind: ruby, Power: 3}, {Kind: ruby, Power: 4}], {Team: blue, Gems: [{Kind: ruby, Power: 1}, {Kind: diamond, Power: 1}]}]
      - args: [[{Kind: ruby, Power: 2}, {Kind: ruby, Power: 2}, {Kind: ruby, Power: 2}], {Team: blue, Gems: [{Kind: ruby, Power: 1}, {Kind: ruby, Power: 2}]}]
      - args: [[{Kind: ruby, Power: 1}, {Kind: ruby, Power: 1}, {Kind: ruby, Power: 3}, {Kind: ruby, Power: 3}], {Team: red, Gems: [{Kind: ruby, Power: 2}, {Kind: diamond, Power: 2}]}]
      - args: [[{Kind: diamond, Power: 1}, {Kind: diamond, Power: 1}, {Kind: diamond, Power: 1}], {Team: red, Gems: [{Kind: ruby, Power: 1}, {Kind: ruby, Power: 1}]}]
      - args: [[{Kind: diamond, Power: 3}], {Team: red, Gems: [{Kind: ruby, Power: 1}, {Kind: ruby, Power: 2}]}]
  - name: full hands
    points: 6
    count: 8
    generate: gems.FullReinforce
    cases:
      - args: [[{Kind: diamond, Power: 2}, {Kind: diamond, Power: 3}], {Team: red, Gems: [{Kind: diamond, Power: 1}]}]
      - args: [[{Kind: diamond, Power: 3}], {Team: red, Gems: [{Kind: ruby, Power: 1}, {Kind: ruby, Power: 2}]}]
      - args: [[{Kind: diamond, Power: 1}], {Team: red, Gems: [{Kind: ruby, Power: 2}]}]
      - args: [[{Kind: diamond, Power: 2}, {Kind: emerald, Power: 2}], {Team: red, Gems: [{Kind: emerald, Power: 1}]}]
      - args:
          - [{Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10},
             {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10},
             {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10},
             {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10},
             {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10},
             {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10},
             {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10},
             {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}]
          - {Team: red, Gems: [{Kind: ruby, Power: 10}]}
hints:
  - Think of the pattern that the base ends up with. It is fixed by its lowest power, its highest power and the copies of each, as in gems-strongest.
  - The run has to cover all the base's powers. The rarest power, counting base and hand together, decides the copies, and there can be no fewer than the base has already.
  - Search twice, once in the whole hand and once among the gems of the same kind as the base's first. Work out the real combined power of each candidate, and keep it only if it beats the best so far, starting from the base as it is.
solution: |
  func Reinforce(hand []Gem, base Base) []Gem {
  	var sameKind []Gem
  	for _, gem := range hand {
  		if gem.Kind == base.Gems[0].Kind {
  			sameKind = append(sameKind, gem)
  		}
  	}
  	placed := map[int]int{}
  	first, last := base.Gems[0].Power, base.Gems[0].Power
  	for _, gem := range base.Gems {
  		placed[gem.Power]++
  		first, last = min(first, gem.Power), max(last, gem.Power)
  	}

  	var best []Gem
  	bestPower := combinedPower(base.Gems)
  	for _, pool := range [][]Gem{hand, sameKind} {
  		byPower := map[int][]Gem{}
  		for _, gem := range pool {
  			byPower[gem.Power] = append(byPower[gem.Power], gem)
  		}
  		for low := first; low >= 1; low-- {
  			copies := len(hand) + len(base.Gems)
  			for high := low; high <= 10; high++ {
  				copies = min(copies, placed[high]+len(byPower[high]))
  				if copies < placed[first] {
  					break
  				}
  				if high < last {
  					continue
  				}
  				var added []Gem
  				for p := low; p <= high; p++ {
  					added = append(added, byPower[p][:copies-placed[p]]...)
  				}
  				if power := combinedPower(append(added, base.Gems...)); power > bestPower {
  					best, bestPower = added, power
  				}
  			}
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
  - says: A gem of another kind costs the base its bonus. Try the gems of its own kind by themselves too.
    code: |
      func Reinforce(hand []Gem, base Base) []Gem {
      	placed := map[int]int{}
      	first, last := base.Gems[0].Power, base.Gems[0].Power
      	for _, gem := range base.Gems {
      		placed[gem.Power]++
      		first, last = min(first, gem.Power), max(last, gem.Power)
      	}

      	var best []Gem
      	bestPower := combinedPower(base.Gems)
      	for _, pool := range [][]Gem{hand} {
      		byPower := map[int][]Gem{}
      		for _, gem := range pool {
      			byPower[gem.Power] = append(byPower[gem.Power], gem)
      		}
      		for low := first; low >= 1; low-- {
      			copies := len(hand) + len(base.Gems)
      			for high := low; high <= 10; high++ {
      				copies = min(copies, placed[high]+len(byPower[high]))
      				if copies < placed[first] {
      					break
      				}
      				if high < last {
      					continue
      				}
      				var added []Gem
      				for p := low; p <= high; p++ {
      					added = append(added, byPower[p][:copies-placed[p]]...)
      				}
      				if power := combinedPower(append(added, base.Gems...)); power > bestPower {
      					best, bestPower = added, power
      				}
      			}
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
  - says: Gems of another kind can still be the best addition, when the base is mixed already or the sum grows enough.
    code: |
      func Reinforce(hand []Gem, base Base) []Gem {
      	var sameKind []Gem
      	for _, gem := range hand {
      		if gem.Kind == base.Gems[0].Kind {
      			sameKind = append(sameKind, gem)
      		}
      	}
      	placed := map[int]int{}
      	first, last := base.Gems[0].Power, base.Gems[0].Power
      	for _, gem := range base.Gems {
      		placed[gem.Power]++
      		first, last = min(first, gem.Power), max(last, gem.Power)
      	}

      	var best []Gem
      	bestPower := combinedPower(base.Gems)
      	for _, pool := range [][]Gem{sameKind} {
      		byPower := map[int][]Gem{}
      		for _, gem := range pool {
      			byPower[gem.Power] = append(byPower[gem.Power], gem)
      		}
      		for low := first; low >= 1; low-- {
      			copies := len(hand) + len(base.Gems)
      			for high := low; high <= 10; high++ {
      				copies = min(copies, placed[high]+len(byPower[high]))
      				if copies < placed[first] {
      					break
      				}
      				if high < last {
      					continue
      				}
      				var added []Gem
      				for p := low; p <= high; p++ {
      					added = append(added, byPower[p][:copies-placed[p]]...)
      				}
      				if power := combinedPower(append(added, base.Gems...)); power > bestPower {
      					best, bestPower = added, power
      				}
      			}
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
  - says: An addition that leaves the combined power as it was is no gain. Return no gems then.
    code: |
      func Reinforce(hand []Gem, base Base) []Gem {
      	var sameKind []Gem
      	for _, gem := range hand {
      		if gem.Kind == base.Gems[0].Kind {
      			sameKind = append(sameKind, gem)
      		}
      	}
      	placed := map[int]int{}
      	first, last := base.Gems[0].Power, base.Gems[0].Power
      	for _, gem := range base.Gems {
      		placed[gem.Power]++
      		first, last = min(first, gem.Power), max(last, gem.Power)
      	}

      	var best []Gem
      	bestPower := combinedPower(base.Gems)
      	for _, pool := range [][]Gem{hand, sameKind} {
      		byPower := map[int][]Gem{}
      		for _, gem := range pool {
      			byPower[gem.Power] = append(byPower[gem.Power], gem)
      		}
      		for low := first; low >= 1; low-- {
      			copies := len(hand) + len(base.Gems)
      			for high := low; high <= 10; high++ {
      				copies = min(copies, placed[high]+len(byPower[high]))
      				if copies < placed[first] {
      					break
      				}
      				if high < last {
      					continue
      				}
      				var added []Gem
      				for p := low; p <= high; p++ {
      					added = append(added, byPower[p][:copies-placed[p]]...)
      				}
      				if power := combinedPower(append(added, base.Gems...)); power >= bestPower && len(added) > 0 {
      					best, bestPower = added, power
      				}
      			}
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
  - says: The pattern can also grow downwards, below the lowest power of the base.
    code: |
      func Reinforce(hand []Gem, base Base) []Gem {
      	var sameKind []Gem
      	for _, gem := range hand {
      		if gem.Kind == base.Gems[0].Kind {
      			sameKind = append(sameKind, gem)
      		}
      	}
      	placed := map[int]int{}
      	first, last := base.Gems[0].Power, base.Gems[0].Power
      	for _, gem := range base.Gems {
      		placed[gem.Power]++
      		first, last = min(first, gem.Power), max(last, gem.Power)
      	}

      	var best []Gem
      	bestPower := combinedPower(base.Gems)
      	for _, pool := range [][]Gem{hand, sameKind} {
      		byPower := map[int][]Gem{}
      		for _, gem := range pool {
      			byPower[gem.Power] = append(byPower[gem.Power], gem)
      		}
      		for low := first; low >= first; low-- {
      			copies := len(hand) + len(base.Gems)
      			for high := low; high <= 10; high++ {
      				copies = min(copies, placed[high]+len(byPower[high]))
      				if copies < placed[first] {
      					break
      				}
      				if high < last {
      					continue
      				}
      				var added []Gem
      				for p := low; p <= high; p++ {
      					added = append(added, byPower[p][:copies-placed[p]]...)
      				}
      				if power := combinedPower(append(added, base.Gems...)); power > bestPower {
      					best, bestPower = added, power
      				}
      			}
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
