version: 1
title: Combined power
track: beginner
teaches: [loops, if]
statement: |
  The gems on a base defend it together, and gems of one kind do it far better
  than a mixture. Return the combined power of the gems.

  - For mixed kinds it is the sum of the powers. A diamond 3, a ruby 4 and a
    diamond 5 give 3 + 4 + 5 = 12.
  - If **all** the gems are of one kind, the sum is multiplied by the number of
    gems. Diamonds 3, 4 and 5 give 12 × 3 = 36. A single ruby 7 gives 7 × 1 = 7.
  - No gems give 0.

  There are 0 to 12 gems, with powers from 1 to 100.
reference: gems.CombinedPower
examples:
  - args: [[{Kind: diamond, Power: 3}, {Kind: ruby, Power: 4}, {Kind: diamond, Power: 5}]]
    want: 12
    note: mixed kinds
  - args: [[{Kind: diamond, Power: 3}, {Kind: diamond, Power: 4}, {Kind: diamond, Power: 5}]]
    want: 36
    note: three gems of one kind
  - args: [[]]
    want: 0
tests:
  - name: mixed kinds
    points: 4
    count: 70
    generate: gems.MixedKinds
    cases:
      - args:
          - [{Kind: ruby, Power: 100}, {Kind: ruby, Power: 100}, {Kind: ruby, Power: 100}, {Kind: ruby, Power: 100},
             {Kind: ruby, Power: 100}, {Kind: ruby, Power: 100}, {Kind: ruby, Power: 100}, {Kind: ruby, Power: 100},
             {Kind: ruby, Power: 100}, {Kind: ruby, Power: 100}, {Kind: ruby, Power: 100}, {Kind: diamond, Power: 100}]
  - name: one kind
    points: 6
    count: 50
    generate: gems.OneKind
    cases:
      - args: [[{Kind: ruby, Power: 7}]]
      - args: [[]]
hints:
  - You need to know two things about the gems, their sum and whether they are all of one kind. One loop can find both.
  - "Start with `oneKind := true`, and set it to false when a gem's kind differs from that of the first gem. Never set it back to true."
  - "Look at `gems[0]` only inside the loop. Then an empty list is safe, because the loop does not run."
solution: |
  func CombinedPower(gems []Gem) int {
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
  - says: Gems that are all of one kind multiply their sum by their number.
    code: |
      func CombinedPower(gems []Gem) int {
      	sum := 0
      	for _, gem := range gems {
      		sum += gem.Power
      	}
      	return sum
      }
  - says: The sum is multiplied only when all the gems are of one kind.
    code: |
      func CombinedPower(gems []Gem) int {
      	sum := 0
      	for _, gem := range gems {
      		sum += gem.Power
      	}
      	return sum * len(gems)
      }
  - says: One gem of another kind, in any place, is enough to lose the bonus. It looks as if only the last gem decides.
    code: |
      func CombinedPower(gems []Gem) int {
      	sum := 0
      	oneKind := true
      	for _, gem := range gems {
      		sum += gem.Power
      		oneKind = gem.Kind == gems[0].Kind
      	}
      	if oneKind {
      		return sum * len(gems)
      	}
      	return sum
      }
  - says: The bonus is not given kind by kind. With mixed kinds there is no bonus at all.
    code: |
      func CombinedPower(gems []Gem) int {
      	counts := map[string]int{}
      	for _, gem := range gems {
      		counts[gem.Kind]++
      	}
      	total := 0
      	for _, gem := range gems {
      		total += gem.Power * counts[gem.Kind]
      	}
      	return total
      }
