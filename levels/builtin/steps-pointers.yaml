version: 1
title: Pump the creeper away
track: first-steps
teaches: [pointers]
statement: |
  A function gets copies of its inputs, even of structs. To change the caller's
  variable it needs a **pointer**: `&n` points to n, and its type is `*int`. `*p` is
  the variable that p points to. In Python you would pass a list.

      Python                      Go
      def grow(p):                func grow(p *int) {    // it has no result
          p[0] = p[0] + 1             *p = *p + 1
      n = [5]                     }
      grow(n)                     n := 5
                                  grow(&n)               // now n is 6

  Move `amount` of fluid out of the pit `from` and into `to`, or all if there is
  less. Numbers are from 0 to 50. The test `TwoPits` then returns both pits.
reference: |
  func PumpFluid(from *int, to *int, amount int) {
  	if amount > *from {
  		amount = *from
  	}
  	*from -= amount
  	*to += amount
  }
driver: |
  func TwoPits(from, to, amount int) (int, int) {
  	PumpFluid(&from, &to, amount)
  	return from, to
  }
inputs: {from: 0..50, to: 0..50, amount: 0..50}
examples:
  - {args: [10, 1, 4], want: [6, 5], note: 4 move from the 10 to the 1}
  - {args: [3, 1, 4], want: [0, 4], note: there are only 3 to move}
tests:
  - {name: any pits, points: 10, count: 80, cases: [{args: [4, 1, 4]}, {args: [4, 1, 5]}, {args: [4, 1, 3]}, {args: [0, 1, 1]}]}
hints:
  - "`from` and `to` are pointers. The fluid in the pits is `*from` and `*to`, which you can read and assign to. There is nothing to return."
  - "First work out how much really moves, before you change either pit. It is `amount`, unless `*from` is smaller."
  - "Write `if amount > *from { amount = *from }`, then `*from -= amount` and `*to += amount`."
mistakes:
  - says: Neither pit has changed. Assign through the pointers, as in "*to += amount". A variable made with "n := *to" is a copy, and "to = &n" changes only your own pointer.
    code: func PumpFluid(from *int, to *int, amount int) {}
  - says: A pit cannot give more than it holds. If *from is less than amount, move only that much.
    code: |
      func PumpFluid(from *int, to *int, amount int) {
      	*from -= amount
      	*to += amount
      }
  - says: When the first pit holds too little, it is emptied, but the fluid never arrives. Add *from to *to before you set *from to 0.
    code: |
      func PumpFluid(from *int, to *int, amount int) {
      	if amount > *from {
      		*from = 0
      		*to += *from
      		return
      	}
      	*from -= amount
      	*to += amount
      }
  - says: The second pit gains more than the first one had. Both must change by the same amount.
    code: |
      func PumpFluid(from *int, to *int, amount int) {
      	*from = max(0, *from-amount)
      	*to += amount
      }
