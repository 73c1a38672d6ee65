version: 1
title: The pirates' budget
track: beginner
teaches: [conversions, rounding]
statement: |
  Pirates attack in waves, and they buy the ships for each wave from a budget.
  The game rolls a number, and scales it by the server's difficulty. Return the
  budget.

  - The budget is the roll times the difficulty. A roll of 50,000 at difficulty
    10 gives 500,000, and a roll of 150,000 at difficulty 0.5 gives 75,000.
  - Round to the nearest whole number. 50,001 × 0.25 = 12,500.25 gives 12,500,
    and 50,003 × 0.25 = 12,500.75 gives 12,501.
  - A half is rounded up. 50,001 × 0.5 = 25,000.5 gives 25,001.

  The roll is from 50,000 to 150,000. The difficulty is from 0.125 to 10, in
  steps of 0.125, and a `float64` holds such numbers exactly.
reference: waves.Budget
examples:
  - args: [50000, 10]
    want: 500000
  - args: [150000, 0.5]
    want: 75000
  - args: [50001, 0.5]
    want: 25001
    note: 25,000.5 is rounded up
tests:
  - name: whole results
    points: 4
    count: 40
    generate: waves.WholeBudget
    cases:
      - args: [50000, 0.5]
      - args: [150000, 10]
  - name: rounding
    points: 6
    count: 70
    generate: waves.AnyBudget
    cases:
      - args: [50001, 0.25]
      - args: [50003, 0.25]
      - args: [50003, 0.125]
      - args: [50003, 0.5]
      - args: [50004, 0.125]
      - args: [50001, 1.375]
      - args: [50003, 0.875]
hints:
  - "Go does not multiply an `int` by a `float64`. Convert the roll first, with `float64(roll)`."
  - "`int(x)` cuts the fraction off, so 12500.75 becomes 12500. What could you add first, so that it rounds?"
  - "Add 0.5 before you convert to `int`, or use `math.Round`."
solution: |
  func Budget(roll int, difficulty float64) int {
  	return int(float64(roll)*difficulty + 0.5)
  }
mistakes:
  - says: Converting to int cuts the fraction off. Round to the nearest whole number first.
    code: |
      func Budget(roll int, difficulty float64) int {
      	return int(float64(roll) * difficulty)
      }
  - says: Converting the difficulty to int loses its fraction. Convert the roll to float64 instead.
    code: |
      func Budget(roll int, difficulty float64) int {
      	return roll * int(difficulty)
      }
  - says: Round to the nearest whole number. A fraction below a half is rounded down.
    code: |
      import "math"

      func Budget(roll int, difficulty float64) int {
      	return int(math.Ceil(float64(roll) * difficulty))
      }
  - says: An exact half is always rounded up.
    code: |
      import "math"

      func Budget(roll int, difficulty float64) int {
      	return int(math.Ceil(float64(roll)*difficulty - 0.5))
      }
