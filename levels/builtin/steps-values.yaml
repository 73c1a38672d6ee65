version: 1
title: Half the loot
track: first-steps
teaches: [variables, types, conversions]
statement: |
  `:=` makes a **variable**, and `=` changes it. It keeps its first type, and Go
  refuses one that you never use. A `float64` can hold a fraction. Go never mixes
  it with an `int` until you convert, and `/` on two ints drops the fraction.

      Python                 Go
      n = 6                  n := 6                    // an int
      n = n + 1              n = n + 1                 // or n += 1
      whole = n // 2         whole := n / 2            // 3, an int
      exact = n / 2          exact := float64(n) / 2   // 3.5, a float64
      x = 0.0                var x float64             // starts as 0

  Two pirates find some `coins`, and some gold `bars` that are worth 10 coins
  each. Return exactly half of what it is all worth. Both are from 0 to 100.
reference: |
  func HalfTheLoot(coins int, bars int) float64 {
  	worth := coins + 10*bars
  	return float64(worth) / 2
  }
inputs: {coins: 0..100, bars: 0..100}
examples:
  - {args: [4, 1], want: 7}
  - {args: [5, 2], want: 12.5}
tests:
  - {name: any loot, points: 10, count: 60}
hints:
  - "First put the whole worth in a variable, with `:=`. It is an `int`, and the function has to return a `float64`."
  - "An `int` divided by an `int` loses its fraction. So convert with `float64(...)` before you divide, and not after."
  - "Write `worth := coins + 10*bars`, and on the next line `return float64(worth) / 2`."
mistakes:
  - says: The half coin is lost. An int divided by an int drops the fraction, like // in Python. Convert to float64 before you divide.
    code: func HalfTheLoot(coins int, bars int) float64 { return float64((coins + 10*bars) / 2) }
  - says: A bar is worth 10 coins, and your answer counts it as 1.
    code: func HalfTheLoot(coins int, bars int) float64 { return float64(coins+bars) / 2 }
  - says: Only the bars are halved. Division comes before addition, so add everything up first, and then divide.
    code: func HalfTheLoot(coins int, bars int) float64 { return float64(coins) + float64(10*bars)/2 }
  - says: That is the whole loot, and each pirate gets half of it. Divide with a single /, since in Go // begins a comment.
    code: func HalfTheLoot(coins int, bars int) float64 { return float64(coins + 10*bars) }
  - says: Your answer is always 0. If you multiply by 1/2, that is a division of two ints, which gives 0. Divide a float64 by 2 instead.
    code: func HalfTheLoot(coins int, bars int) float64 { return 1 / 2 * float64(coins+10*bars) }
