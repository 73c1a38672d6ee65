version: 1
title: Fuse the gems
track: first-steps
teaches: [structs]
statement: |
  A **struct** is a type with named fields. `Gem` is declared for you, in api.go.

      Python                      Go
      @dataclass                  type Gem struct {
      class Gem:                      Kind  string
          kind: str                   Power int
          power: int              }
      g = Gem("ruby", 3)          g := Gem{"ruby", 3}
      Gem(kind="ruby", power=3)   Gem{Kind: "ruby", Power: 3}
      g.power += 1                g.Power += 1

  Fuse 1 to 8 gems, with powers from 1 to 20. Return one gem that has the kind of
  the last, and the sum of all their powers.
reference: |
  // A Gem is dug by a player, and deployed on a base.
  type Gem struct {
  	Kind  string // "diamond", "emerald", "ruby" or "sapphire"
  	Power int    // at least 1
  }

  func FuseGems(gems []Gem) Gem {
  	power := 0
  	for _, gem := range gems {
  		power += gem.Power
  	}
  	return Gem{Kind: gems[len(gems)-1].Kind, Power: power}
  }
inputs:
  gems: {len: 1..8, each: {Kind: [ruby, diamond, emerald, sapphire], Power: 1..20}}
examples:
  - {args: [[{Kind: diamond, Power: 3}, {Kind: ruby, Power: 4}]], want: {Kind: ruby, Power: 7}}
  - {args: [[{Kind: emerald, Power: 5}]], want: {Kind: emerald, Power: 5}}
tests:
  - {name: any gems, points: 10, count: 80}
hints:
  - "`[]Gem` is a slice of gems. In `for _, gem := range gems`, read the fields as `gem.Kind` and `gem.Power`, with capital letters."
  - "Add up the powers in a variable. The last gem is `gems[len(gems)-1]`, since Go has no negative indexes."
  - "After the loop, return `Gem{gems[len(gems)-1].Kind, power}`. You may also name the fields, as in `Gem{Kind: \"ruby\", Power: 3}`."
mistakes:
  - says: The fused gem has the kind of the last gem, and your answer has that of the first. The last is gems[len(gems)-1].
    code: |
      func FuseGems(gems []Gem) Gem {
      	fused := Gem{Kind: gems[0].Kind}
      	for _, gem := range gems {
      		fused.Power += gem.Power
      	}
      	return fused
      }
  - says: That is just the last gem. Add up the powers of all of them. Note that a struct is copied when you assign it or range over it, so a change to the copy does not reach the slice.
    code: func FuseGems(gems []Gem) Gem { return gems[len(gems)-1] }
  - says: The power of the last gem is counted twice. Start the sum from 0.
    code: |
      func FuseGems(gems []Gem) Gem {
      	fused := gems[len(gems)-1]
      	for _, gem := range gems {
      		fused.Power += gem.Power
      	}
      	return fused
      }
  - says: The power is right, but the Kind is empty. A string field that you do not set is "".
    code: |
      func FuseGems(gems []Gem) Gem {
      	fused := Gem{}
      	for _, gem := range gems {
      		fused.Power += gem.Power
      	}
      	return fused
      }
