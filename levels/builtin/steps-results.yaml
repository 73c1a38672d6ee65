version: 1
title: Is there a ruby?
track: first-steps
teaches: [two results]
statement: |
  A function can have **two results**. An `int` can never be None, so Go adds a
  `bool` that says whether there is an answer. Maps do too: `n, ok := m["ruby"]`.

      Python                      Go
      def half(n):                func half(n int) (int, bool) {
          if n % 2 == 1:              if n%2 == 1 { return 0, false }
              return None             return n / 2, true
          return n // 2           }
      h = half(6)                 h, ok := half(6)

  Return the `Power` of the first `Gem` whose `Kind` is `kind`, and true. If there
  is none, return 0 and false. There are 0 to 8 gems, with powers from 1 to 20.
reference: |
  // A Gem is dug by a player, and deployed on a base.
  type Gem struct {
  	Kind  string // "diamond", "emerald", "ruby" or "sapphire"
  	Power int    // at least 1
  }

  func FirstGemPower(gems []Gem, kind string) (int, bool) {
  	for _, gem := range gems {
  		if gem.Kind == kind {
  			return gem.Power, true
  		}
  	}
  	return 0, false
  }
inputs:
  gems: {len: 0..8, each: {Kind: &kinds [ruby, diamond, emerald, sapphire], Power: 1..20}}
  kind: *kinds
examples:
  - {args: [[{Kind: ruby, Power: 4}, {Kind: ruby, Power: 9}], ruby], want: [4, true]}
  - {args: [[{Kind: diamond, Power: 3}], ruby], want: [0, false]}
tests:
  - name: any gems
    points: 10
    count: 80
    cases: [{args: [[], ruby]}, {args: [[{Kind: diamond, Power: 3}, {Kind: ruby, Power: 4}], ruby]}, {args: [[{Kind: ruby, Power: 4}], opal]}]
hints:
  - "Every `return` in this function needs two values, with a comma between them and no brackets."
  - "You can return from inside the loop as soon as a gem matches. You know that there is none only when the loop has ended."
  - "In the loop, write `if gem.Kind == kind { return gem.Power, true }`. After it, write `return 0, false`."
mistakes:
  - says: Only the first gem is looked at. A later one may match, so return 0, false only after the loop.
    code: |
      func FirstGemPower(gems []Gem, kind string) (int, bool) {
      	if len(gems) > 0 && gems[0].Kind == kind {
      		return gems[0].Power, true
      	}
      	return 0, false
      }
  - says: That is the last gem of the kind. Return as soon as you find the first.
    code: |
      func FirstGemPower(gems []Gem, kind string) (int, bool) {
      	power, found := 0, false
      	for _, gem := range gems {
      		if gem.Kind == kind {
      			power, found = gem.Power, true
      		}
      	}
      	return power, found
      }
  - says: That is the index of the gem. Return its Power.
    code: |
      func FirstGemPower(gems []Gem, kind string) (int, bool) {
      	for i, gem := range gems {
      		if gem.Kind == kind {
      			return i, true
      		}
      	}
      	return 0, false
      }
  - says: The false says that there is no such gem, so there is no need for -1. Return 0 with it.
    code: |
      func FirstGemPower(gems []Gem, kind string) (int, bool) {
      	for _, gem := range gems {
      		if gem.Kind == kind {
      			return gem.Power, true
      		}
      	}
      	return -1, false
      }
