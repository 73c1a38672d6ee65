version: 1
title: A purse that remembers
track: first-steps
teaches: [closures]
statement: |
  A function is a value too. A **closure** keeps the variables that are around it.

      Python                        Go
      def counter(n):               func counter(n int) func() int {
          def count():                  return func() int {
              nonlocal n                    n++
              n += 1                        return n
              return n                  }
          return count              }

  Return a function that takes a `price` out of the `gold` and returns true, or returns
  false if too little is left. The test `TwoPurses` fills two purses, and pays up to 6
  prices from the first and then again from the second. Numbers are from 0 to 30.
reference: |
  func PiratePurse(gold int) func(price int) bool {
  	return func(price int) bool {
  		if price > gold {
  			return false
  		}
  		gold -= price
  		return true
  	}
  }
driver: |
  func TwoPurses(gold int, prices []int) (first, second []bool) {
  	payFirst, paySecond := PiratePurse(gold), PiratePurse(gold)
  	for _, price := range prices {
  		first = append(first, payFirst(price))
  	}
  	for _, price := range prices {
  		second = append(second, paySecond(price))
  	}
  	return first, second
  }
inputs:
  gold: 0..30
  prices: {len: 0..6, each: 0..30}
examples:
  - {args: [9, [6, 5]], want: [[true, false], [true, false]]}
tests:
  - name: any prices
    points: 10
    count: 100
    cases: [{args: [10, [6, 5, 4, 1]]}, {args: [10, [11, 10]]}, {args: [6, [1, 1, 1, 1, 2, 1]]}]
hints:
  - "The body of `PiratePurse` is one `return`, of a function with no name: `return func(price int) bool { ... }`."
  - "That inner function can read and change `gold`, and the change is still there at its next call. Each call of `PiratePurse` has a `gold` of its own."
  - "In the inner function, write `if price > gold { return false }`, then `gold -= price`, then `return true`."
mistakes:
  - says: The purse never gets emptier. Change the outer variable, as in "gold -= price". A variable made with := in the inner function is new at every call.
    code: |
      func PiratePurse(gold int) func(price int) bool {
      	return func(price int) bool { return price <= gold }
      }
  - says: The two purses share their gold. A variable outside every function exists only once. Keep the gold in a variable of PiratePurse, so that each purse has its own.
    code: |
      var left int

      func PiratePurse(gold int) func(price int) bool {
      	left = gold
      	return func(price int) bool {
      		if price > left {
      			return false
      		}
      		left -= price
      		return true
      	}
      }
  - says: After one price is refused, so are all that follow. A price that is too high must leave the gold as it is.
    code: |
      func PiratePurse(gold int) func(price int) bool {
      	return func(price int) bool {
      		gold -= price
      		return gold >= 0
      	}
      }
  - says: A price that is exactly the gold left can be paid.
    code: |
      func PiratePurse(gold int) func(price int) bool {
      	return func(price int) bool {
      		if price >= gold {
      			return false
      		}
      		gold -= price
      		return true
      	}
      }
