version: 1
title: Anything that defends
track: first-steps
teaches: [interfaces]
statement: |
  Python lets you call `d.defence()` on anything that has it. In Go an **interface**
  lists such methods, and every type that has them fits it, without saying so.

      Python                       Go
      # no need to declare it      type Defender interface { Defence() int }
      def holds(d):                func holds(d Defender) bool {
          return d.defence() > 9       return d.Defence() > 9
                                   }

  Make `Rampart` a `Defender`: its defence is its `Height` times its `Width`. Then
  add up any defenders. The test `GuardBase` gives you up to 4 ramparts, and up to
  4 towers of a type that you cannot see. Numbers are from 1 to 9.
reference: |
  // A Defender is anything that protects a base.
  type Defender interface {
  	Defence() int
  }

  // A Rampart is a wall against the creeper.
  type Rampart struct {
  	Height int
  	Width  int
  }

  func (r Rampart) Defence() int {
  	return r.Height * r.Width
  }

  func AddUpDefence(defenders []Defender) int {
  	total := 0
  	for _, defender := range defenders {
  		total += defender.Defence()
  	}
  	return total
  }
driver: |
  type unseenTower int

  func (t unseenTower) Defence() int { return int(t) }

  func GuardBase(ramparts []Rampart, towers []int) int {
  	var defenders []Defender
  	for i := range max(len(ramparts), len(towers)) {
  		if i < len(ramparts) {
  			defenders = append(defenders, ramparts[i])
  		}
  		if i < len(towers) {
  			defenders = append(defenders, unseenTower(towers[i]))
  		}
  	}
  	return AddUpDefence(defenders)
  }
inputs:
  ramparts: {len: 0..4, each: {Height: 1..9, Width: 1..9}}
  towers: {len: 0..4, each: 1..9}
examples:
  - {args: [[{Height: 2, Width: 3}], []], want: 6}
  - {args: [[{Height: 2, Width: 3}], [5, 4]], want: 15, note: 6 + 5 + 4}
tests:
  - {name: any base, points: 10, count: 80, cases: [{args: [[], []]}, {args: [[], [7]]}]}
hints:
  - "A `Rampart` is a `Defender` as soon as it has the method `Defence`. In it, the fields are `r.Height` and `r.Width`."
  - "`AddUpDefence` need not know which type each defender has. It cannot see any fields, but it can call the method."
  - "In `for _, defender := range defenders`, do `total += defender.Defence()`."
mistakes:
  - says: The towers are left out. Do not ask which type a defender has; call Defence() on every one.
    code: |
      func (r Rampart) Defence() int { return r.Height * r.Width }

      func AddUpDefence(defenders []Defender) int {
      	total := 0
      	for _, defender := range defenders {
      		if rampart, ok := defender.(Rampart); ok {
      			total += rampart.Defence()
      		}
      	}
      	return total
      }
  - says: The defence of a rampart is its height times its width, and not their sum.
    code: |
      func (r Rampart) Defence() int { return r.Height + r.Width }

      func AddUpDefence(defenders []Defender) int {
      	total := 0
      	for _, defender := range defenders {
      		total += defender.Defence()
      	}
      	return total
      }
  - says: Only the last defender counts. Add each one to the total, with +=.
    code: |
      func (r Rampart) Defence() int { return r.Height * r.Width }

      func AddUpDefence(defenders []Defender) int {
      	total := 0
      	for _, defender := range defenders {
      		total = defender.Defence()
      	}
      	return total
      }
  - says: Only the first defender counts. Add up all of them, and return after the loop's closing brace.
    code: |
      func (r Rampart) Defence() int { return r.Height * r.Width }

      func AddUpDefence(defenders []Defender) int {
      	for _, defender := range defenders {
      		return defender.Defence()
      	}
      	return 0
      }
