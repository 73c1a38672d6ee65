version: 1
title: Count the cannons
track: first-steps
teaches: [functions, return]
statement: |
  Every value in Go has a **type**, such as `int` for whole numbers. A
  **function** names each input and its type, and then the type of its result.
  Braces hold its body. `return` hands the result to the caller: here, the judge.

      Python                    Go
      def area(w, h):           func area(w int, h int) int {
          return w * h              return w * h     // this is a comment
                                }

  A pirate ship has `perDeck` cannons on each of its `decks`, and 2 more at the
  bow. Return how many it has. Both inputs are from 1 to 20. In your file, keep
  `package solution`, which names your code, and replace the line with `panic`,
  which stops the program.
starter: |
  // The judge ignores what follows two slashes, as Python does after #.

  // Every Go file begins by naming its package, which is like a Python module.
  package solution

  // The judge calls this function with many inputs, and checks what it returns.
  // You need not call it, read any input or print anything.
  func ShipCannons(decks int, perDeck int) int {
  	panic("not written yet") // Replace this line with your code.
  }
reference: |
  func ShipCannons(decks int, perDeck int) int {
  	return decks*perDeck + 2
  }
inputs: {decks: 1..20, perDeck: 1..20}
examples:
  - {args: [3, 10], want: 32}
  - {args: [1, 4], want: 6}
tests:
  - {name: any ship, points: 10, count: 40}
hints:
  - "The body needs just one line: `return`, and then a calculation with `decks` and `perDeck`."
  - "`+`, `-` and `*` work as in Python. First multiply to count the cannons on the decks, then add those at the bow."
  - "Replace the line with `panic` by `return decks*perDeck + 2`, and keep the `}` under it."
mistakes:
  - says: Your answer is 2 too small. Add the 2 cannons at the bow.
    code: func ShipCannons(decks int, perDeck int) int { return decks * perDeck }
  - says: The ship has 2 cannons at the bow in all, and not 2 for each deck. Add them after you multiply.
    code: func ShipCannons(decks int, perDeck int) int { return decks * (perDeck + 2) }
  - says: Each deck has perDeck cannons, so multiply the two inputs, with *.
    code: func ShipCannons(decks int, perDeck int) int { return decks + perDeck + 2 }
  - says: That is the answer to the first example only. The judge tries other ships too, so work it out from decks and perDeck.
    code: func ShipCannons(decks int, perDeck int) int { return 32 }
