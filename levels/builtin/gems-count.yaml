version: 1
title: Count your gems
track: beginner
teaches: [loops, maps]
statement: |
  You have been digging all morning, and your bag is full of gems. Each gem has
  a power, and one of four kinds: `"diamond"`, `"emerald"`, `"ruby"` or
  `"sapphire"`.

  Return a map that says how many gems there are of each kind.

  - Count gems, not powers. A ruby of power 3 and a ruby of power 5 are 2 rubies.
  - Only the kinds that are present go in the map. With two rubies and a
    diamond it has two keys, and no `"emerald": 0`.
  - No gems give an empty map.

  There are 0 to 12 gems, with powers from 1 to 100.
reference: gems.CountKinds
examples:
  - args: [[{Kind: ruby, Power: 3}, {Kind: diamond, Power: 1}, {Kind: ruby, Power: 5}]]
    want: {diamond: 1, ruby: 2}
  - args: [[]]
    want: {}
tests:
  - name: all four kinds
    points: 4
    count: 40
    generate: gems.EveryKind
  - name: some kinds absent
    points: 6
    count: 70
    generate: gems.AnyGems
    cases:
      - args: [[{Kind: sapphire, Power: 2}]]
      - args: [[{Kind: emerald, Power: 1}, {Kind: emerald, Power: 1}]]
      - args: [[{Kind: ruby, Power: 100}]]
hints:
  - "Make an empty map with `counts := map[string]int{}`, and visit the gems with `for _, gem := range gems`."
  - A key that is not in a map reads as 0, so you need not check whether it is there before you add to it.
  - "Inside the loop, `counts[gem.Kind]++` is all that it takes. Return the map after the loop."
solution: |
  func CountKinds(gems []Gem) map[string]int {
  	counts := map[string]int{}
  	for _, gem := range gems {
  		counts[gem.Kind]++
  	}
  	return counts
  }
mistakes:
  - says: A kind that is absent must not be in the map at all, not even with a count of 0.
    code: |
      func CountKinds(gems []Gem) map[string]int {
      	counts := map[string]int{"diamond": 0, "emerald": 0, "ruby": 0, "sapphire": 0}
      	for _, gem := range gems {
      		counts[gem.Kind]++
      	}
      	return counts
      }
  - says: Each gem counts as one, whatever its power.
    code: |
      func CountKinds(gems []Gem) map[string]int {
      	counts := map[string]int{}
      	for _, gem := range gems {
      		counts[gem.Kind] += gem.Power
      	}
      	return counts
      }
  - says: A second gem of a kind has to add to the count, not set it to 1 again.
    code: |
      func CountKinds(gems []Gem) map[string]int {
      	counts := map[string]int{}
      	for _, gem := range gems {
      		counts[gem.Kind] = 1
      	}
      	return counts
      }
