version: 1
title: Drop a bomb
track: beginner
teaches: [slices, structs]
statement: |
  Now and then a dig turns up a bomb, which weakens the gems on an enemy base.
  Return the gems that are left after a bomb of the given power.

  - **Every** gem loses the bomb's whole power, and keeps its kind. Powers
    [5, 5, 6, 6] bombed with 2 become [3, 3, 4, 4].
  - A gem that falls to 0 or less is destroyed, and the rest keep their order.
    Powers [4, 1, 2, 3] bombed with 2 become [2, 1].
  - If no gem survives, return no gems. `nil` and an empty slice are both right.

  There are 0 to 12 gems. Their powers, and the bomb's, are from 1 to 100.
reference: gems.Bomb
examples:
  - args: [[{Kind: ruby, Power: 5}, {Kind: ruby, Power: 5}, {Kind: diamond, Power: 6}, {Kind: ruby, Power: 6}], 2]
    want: [{Kind: ruby, Power: 3}, {Kind: ruby, Power: 3}, {Kind: diamond, Power: 4}, {Kind: ruby, Power: 4}]
  - args: [[{Kind: ruby, Power: 4}, {Kind: ruby, Power: 1}, {Kind: emerald, Power: 2}, {Kind: sapphire, Power: 3}], 2]
    want: [{Kind: ruby, Power: 2}, {Kind: sapphire, Power: 1}]
    note: the 1 and the 2 are destroyed
tests:
  - name: every gem survives
    points: 4
    count: 40
    generate: gems.WeakBomb
  - name: some gems are destroyed
    points: 6
    count: 70
    generate: gems.StrongBomb
    cases:
      - args: [[{Kind: ruby, Power: 1}], 1]
      - args: [[{Kind: ruby, Power: 1}, {Kind: ruby, Power: 1}, {Kind: ruby, Power: 3}], 2]
      - args: [[], 1]
      - args: [[{Kind: ruby, Power: 100}], 100]
hints:
  - Removing from a slice while you loop over it is tricky. Build a new slice of the survivors.
  - "In `for _, gem := range gems`, `gem` is a copy. Changing it does not change the slice, but you can append the changed copy to another."
  - "Subtract first. Then, if `gem.Power > 0`, do `survivors = append(survivors, gem)`."
solution: |
  func Bomb(gems []Gem, power int) []Gem {
  	var survivors []Gem
  	for _, gem := range gems {
  		gem.Power -= power
  		if gem.Power > 0 {
  			survivors = append(survivors, gem)
  		}
  	}
  	return survivors
  }
mistakes:
  - says: A gem whose power falls to exactly 0 is destroyed too.
    code: |
      func Bomb(gems []Gem, power int) []Gem {
      	var survivors []Gem
      	for _, gem := range gems {
      		gem.Power -= power
      		if gem.Power >= 0 {
      			survivors = append(survivors, gem)
      		}
      	}
      	return survivors
      }
  - says: A gem at 0 or less is destroyed, so leave it out of the result.
    code: |
      func Bomb(gems []Gem, power int) []Gem {
      	for i := range gems {
      		gems[i].Power -= power
      	}
      	return gems
      }
  - says: The gems came back unchanged. The variable of a range loop is a copy, so changing it does not change the slice.
    code: |
      func Bomb(gems []Gem, power int) []Gem {
      	for _, gem := range gems {
      		gem.Power -= power
      	}
      	return gems
      }
  - says: When you remove a gem from the slice, the next one moves into its place, and the loop skips it.
    code: |
      func Bomb(gems []Gem, power int) []Gem {
      	for i := 0; i < len(gems); i++ {
      		gems[i].Power -= power
      		if gems[i].Power <= 0 {
      			gems = append(gems[:i], gems[i+1:]...)
      		}
      	}
      	return gems
      }
