version: 1
title: The strongest pattern
track: advanced
teaches: [searching, efficiency]
statement: |
  An enemy fortress is ahead. Return the gems from your hand that form the
  pattern with the greatest combined power.

  - Gems are a **pattern** if their distinct powers are consecutive and each
    appears equally often. [5, 5] and [3, 3, 4, 4] are patterns; [3, 5] and
    [3, 3, 4] are not. Kinds play no part in that.
  - Their **combined power** is the sum of the powers, times the number of gems
    if all are of one kind. From rubies 3 and 4 and a diamond 5, take only the
    rubies: they have (3 + 4) × 2 = 14, and all three have just 12.
  - Each gem of the hand can be used at most once.
  - The order of your answer does not matter. If several patterns are equally strong,
    any of them is right.
  - An empty hand gives no gems.

  The hand has 0 to 40 gems, with powers from 1 to 10. Forty gems have more than
  a million million subsets, so trying them all runs out of steps.
  A call may take 20 million steps, which is about a million trips through a
  short loop, so give up on a candidate as soon as the hand cannot fill it.
reference: gems.Strongest
check: gems.CheckStrongest
limits: {steps: 20000000}
examples:
  - args: [[{Kind: ruby, Power: 3}, {Kind: diamond, Power: 5}, {Kind: ruby, Power: 4}]]
    want: [{Kind: ruby, Power: 3}, {Kind: ruby, Power: 4}]
    note: 14, against 12 for all three
  - args: [[{Kind: ruby, Power: 3}, {Kind: diamond, Power: 4}, {Kind: emerald, Power: 3}, {Kind: sapphire, Power: 4}, {Kind: ruby, Power: 5}]]
    want: [{Kind: ruby, Power: 3}, {Kind: emerald, Power: 3}, {Kind: diamond, Power: 4}, {Kind: sapphire, Power: 4}]
    note: 14, against 12 for the longer run 3, 4, 5
  - args: [[]]
    want: []
tests:
  - name: small hands
    points: 4
    count: 45
    generate: gems.SmallHand
    cases:
      - args: [[{Kind: ruby, Power: 1}]]
      - args: [[{Kind: diamond, Power: 10}, {Kind: diamond, Power: 1}]]
      - args: [[{Kind: ruby, Power: 1}, {Kind: diamond, Power: 2}]]
      - args: [[{Kind: sapphire, Power: 2}, {Kind: sapphire, Power: 2}, {Kind: ruby, Power: 3}]]
      - args: [[{Kind: emerald, Power: 1}, {Kind: emerald, Power: 2}, {Kind: diamond, Power: 3}, {Kind: ruby, Power: 5}]]
      - args: [[{Kind: diamond, Power: 3}, {Kind: diamond, Power: 4}, {Kind: ruby, Power: 10}]]
      - args: [[{Kind: ruby, Power: 1}, {Kind: ruby, Power: 2}, {Kind: ruby, Power: 3}, {Kind: emerald, Power: 3}, {Kind: diamond, Power: 8}]]
      - args: [[{Kind: ruby, Power: 3}, {Kind: ruby, Power: 3}, {Kind: ruby, Power: 3}, {Kind: ruby, Power: 4}]]
      - args: [[{Kind: ruby, Power: 1}, {Kind: ruby, Power: 2}, {Kind: diamond, Power: 3}, {Kind: diamond, Power: 3}, {Kind: emerald, Power: 4}, {Kind: sapphire, Power: 5}]]
      - args: [[{Kind: ruby, Power: 1}, {Kind: ruby, Power: 2}, {Kind: ruby, Power: 2}, {Kind: ruby, Power: 3}, {Kind: ruby, Power: 3}]]
      - args: [[{Kind: emerald, Power: 2}, {Kind: emerald, Power: 2}, {Kind: emerald, Power: 3}, {Kind: emerald, Power: 3}, {Kind: emerald, Power: 4}]]
      - args: [[{Kind: ruby, Power: 1}, {Kind: ruby, Power: 2}, {Kind: ruby, Power: 1}]]
      - args: [[{Kind: ruby, Power: 1}, {Kind: ruby, Power: 1}, {Kind: ruby, Power: 2}, {Kind: ruby, Power: 2}, {Kind: ruby, Power: 2}]]
  - name: full hands
    points: 6
    count: 8
    generate: gems.FullHand
    cases:
      - args: [[{Kind: ruby, Power: 1}, {Kind: diamond, Power: 2}]]
      - args: [[{Kind: sapphire, Power: 2}, {Kind: sapphire, Power: 2}, {Kind: ruby, Power: 3}]]
      - args: [[{Kind: ruby, Power: 3}, {Kind: ruby, Power: 3}, {Kind: ruby, Power: 3}, {Kind: ruby, Power: 4}]]
      - args:
          - [{Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10},
             {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10},
             {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10},
             {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10},
             {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10},
             {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10},
             {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10},
             {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}, {Kind: ruby, Power: 10}]
hints:
  - A pattern is fixed by three numbers, its lowest power, its highest power and the copies of each. There are few such triples.
  - For a given lowest and highest power, more copies are always better, and the rarest power in between decides how many you can have.
  - Search five times, once among the gems of each kind and once in the whole hand. Group the gems by power, try every lowest and highest power, and keep the best.
solution: |
  func Strongest(hand []Gem) []Gem {
  	pools := map[string][]Gem{"any": hand}
  	for _, gem := range hand {
  		pools[gem.Kind] = append(pools[gem.Kind], gem)
  	}
  	var best []Gem
  	bestPower := 0
  	for _, kind := range []string{"any", "diamond", "emerald", "ruby", "sapphire"} {
  		byPower := map[int][]Gem{}
  		for _, gem := range pools[kind] {
  			byPower[gem.Power] = append(byPower[gem.Power], gem)
  		}
  		for low := 1; low <= 10; low++ {
  			copies, runSum := len(hand), 0
  			for high := low; len(byPower[high]) > 0; high++ {
  				copies = min(copies, len(byPower[high]))
  				runSum += high
  				power := runSum * copies
  				if kind != "any" {
  					power *= (high - low + 1) * copies
  				}
  				if power > bestPower {
  					best, bestPower = nil, power
  					for p := low; p <= high; p++ {
  						best = append(best, byPower[p][:copies]...)
  					}
  				}
  			}
  		}
  	}
  	return best
  }
mistakes:
  - says: A smaller pattern that is all of one kind can beat a larger mixed one. Search each kind by itself too.
    code: |
      func Strongest(hand []Gem) []Gem {
      	pools := map[string][]Gem{"any": hand}
      	for _, gem := range hand {
      		pools[gem.Kind] = append(pools[gem.Kind], gem)
      	}
      	var best []Gem
      	bestPower := 0
      	for _, kind := range []string{"any"} {
      		byPower := map[int][]Gem{}
      		for _, gem := range pools[kind] {
      			byPower[gem.Power] = append(byPower[gem.Power], gem)
      		}
      		for low := 1; low <= 10; low++ {
      			copies, runSum := len(hand), 0
      			for high := low; len(byPower[high]) > 0; high++ {
      				copies = min(copies, len(byPower[high]))
      				runSum += high
      				power := runSum * copies
      				if kind != "any" {
      					power *= (high - low + 1) * copies
      				}
      				if power > bestPower {
      					best, bestPower = nil, power
      					for p := low; p <= high; p++ {
      						best = append(best, byPower[p][:copies]...)
      					}
      				}
      			}
      		}
      	}
      	return best
      }
  - says: The strongest pattern may mix kinds. Search the whole hand too, not only each kind by itself.
    code: |
      func Strongest(hand []Gem) []Gem {
      	pools := map[string][]Gem{"any": hand}
      	for _, gem := range hand {
      		pools[gem.Kind] = append(pools[gem.Kind], gem)
      	}
      	var best []Gem
      	bestPower := 0
      	for _, kind := range []string{"diamond", "emerald", "ruby", "sapphire"} {
      		byPower := map[int][]Gem{}
      		for _, gem := range pools[kind] {
      			byPower[gem.Power] = append(byPower[gem.Power], gem)
      		}
      		for low := 1; low <= 10; low++ {
      			copies, runSum := len(hand), 0
      			for high := low; len(byPower[high]) > 0; high++ {
      				copies = min(copies, len(byPower[high]))
      				runSum += high
      				power := runSum * copies
      				if kind != "any" {
      					power *= (high - low + 1) * copies
      				}
      				if power > bestPower {
      					best, bestPower = nil, power
      					for p := low; p <= high; p++ {
      						best = append(best, byPower[p][:copies]...)
      					}
      				}
      			}
      		}
      	}
      	return best
      }
  - says: A pattern may hold each power twice or more, as in [3, 3, 4, 4].
    code: |
      func Strongest(hand []Gem) []Gem {
      	pools := map[string][]Gem{"any": hand}
      	for _, gem := range hand {
      		pools[gem.Kind] = append(pools[gem.Kind], gem)
      	}
      	var best []Gem
      	bestPower := 0
      	for _, kind := range []string{"any", "diamond", "emerald", "ruby", "sapphire"} {
      		byPower := map[int][]Gem{}
      		for _, gem := range pools[kind] {
      			byPower[gem.Power] = append(byPower[gem.Power], gem)
      		}
      		for low := 1; low <= 10; low++ {
      			copies, runSum := 1, 0
      			for high := low; len(byPower[high]) > 0; high++ {
      				copies = min(copies, len(byPower[high]))
      				runSum += high
      				power := runSum * copies
      				if kind != "any" {
      					power *= (high - low + 1) * copies
      				}
      				if power > bestPower {
      					best, bestPower = nil, power
      					for p := low; p <= high; p++ {
      						best = append(best, byPower[p][:copies]...)
      					}
      				}
      			}
      		}
      	}
      	return best
      }
  - says: The longest run is not always the best. A shorter one may allow more copies of each power.
    code: |
      func Strongest(hand []Gem) []Gem {
      	pools := map[string][]Gem{"any": hand}
      	for _, gem := range hand {
      		pools[gem.Kind] = append(pools[gem.Kind], gem)
      	}
      	var best []Gem
      	bestPower := 0
      	for _, kind := range []string{"any", "diamond", "emerald", "ruby", "sapphire"} {
      		byPower := map[int][]Gem{}
      		for _, gem := range pools[kind] {
      			byPower[gem.Power] = append(byPower[gem.Power], gem)
      		}
      		for low := 1; low <= 10; low++ {
      			copies, runSum := len(hand), 0
      			for high := low; len(byPower[high]) > 0; high++ {
      				copies = min(copies, len(byPower[high]))
      				runSum += high
      				power := runSum * copies
      				if kind != "any" {
      					power *= (high - low + 1) * copies
      				}
      				if power > bestPower && len(byPower[low-1]) == 0 && len(byPower[high+1]) == 0 {
      					best, bestPower = nil, power
      					for p := low; p <= high; p++ {
      						best = append(best, byPower[p][:copies]...)
      					}
      				}
      			}
      		}
      	}
      	return best
      }
