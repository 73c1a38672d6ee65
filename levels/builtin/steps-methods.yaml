version: 1
title: Under fire
track: first-steps
teaches: [methods]
statement: |
  A **method** is a function of a type. Its **receiver**, before its name, is like
  `self`. With `*` it is a pointer, and can change the fields; without, it is a copy.

      Python                          Go
      class Chest:                    type Chest struct { Gold int }
          def add(self, n):           func (c *Chest) Add(n int) {
              self.gold += n              c.Gold += n
      chest.add(5)                    }                  // call: chest.Add(5)

  A `Galleon` has a field `Hull`, from 1 to 50. `Hit` takes 0 to 30 `damage` off it,
  but never below 0. `Sunk` says whether it is 0. The test `Broadside` calls `Hit`
  for each of up to 6 shots, and returns the hull and what `Sunk` says.
reference: |
  // A Galleon is a pirate ship.
  type Galleon struct {
  	Hull int // how much more damage it can take
  }

  func (g *Galleon) Hit(damage int) {
  	g.Hull -= damage
  	if g.Hull < 0 {
  		g.Hull = 0
  	}
  }

  func (g *Galleon) Sunk() bool {
  	return g.Hull == 0
  }
starter: |
  // The type Galleon is declared for you, in api.go.

  // This receiver is a copy of the ship. Is that what Hit needs?
  func (g Galleon) Hit(damage int) {
  	panic("not written yet") // Replace this line with your code.
  }

  func (g Galleon) Sunk() bool {
  	panic("not written yet") // Replace this line with your code.
  }
driver: |
  func Broadside(ship Galleon, shots []int) (int, bool) {
  	for _, damage := range shots {
  		ship.Hit(damage)
  	}
  	sunk := ship.Sunk()
  	return ship.Hull, sunk
  }
inputs:
  ship: {Hull: 1..50}
  shots: {len: 0..6, each: 0..30}
examples:
  - {args: [{Hull: 10}, [3, 4]], want: [3, false]}
  - {args: [{Hull: 10}, [25]], want: [0, true]}
tests:
  - name: any battle
    points: 10
    count: 80
    cases: [{args: [{Hull: 10}, [10]]}, {args: [{Hull: 10}, [9]]}, {args: [{Hull: 10}, [11]]}, {args: [{Hull: 1}, []]}]
hints:
  - "Inside both methods the ship is `g`, so its hull is `g.Hull`. `Hit` changes it and returns nothing. `Sunk` only looks at it."
  - "`Hit` can change the real ship only through a pointer, so its receiver has to be `(g *Galleon)`. You still write `g.Hull`, with no `*`."
  - "In `Hit`, write `g.Hull -= damage`, and then `if g.Hull < 0 { g.Hull = 0 }`. `Sunk` is `return g.Hull == 0`."
mistakes:
  - says: The ship takes no damage. Unlike self in Python, a receiver without * is a copy. Hit needs the receiver (g *Galleon), and has to assign to g.Hull.
    code: |
      func (g Galleon) Hit(damage int) { g.Hull = max(0, g.Hull-damage) }
      func (g Galleon) Sunk() bool     { return g.Hull == 0 }
  - says: The hull never goes below 0. If a hit takes it there, set it to 0.
    code: |
      func (g *Galleon) Hit(damage int) { g.Hull -= damage }
      func (g *Galleon) Sunk() bool     { return g.Hull <= 0 }
  - says: The hull goes below 0, and then the ship does not count as sunk. Have Hit stop it at 0.
    code: |
      func (g *Galleon) Hit(damage int) { g.Hull -= damage }
      func (g *Galleon) Sunk() bool     { return g.Hull == 0 }
  - says: The hull is right, but Sunk never says true. A ship is sunk when its hull is exactly 0.
    code: |
      func (g *Galleon) Hit(damage int) { g.Hull = max(0, g.Hull-damage) }
      func (g *Galleon) Sunk() bool     { return g.Hull < 0 }
