# SECRET: a note to self
title: Total power
statement: Return the sum of the powers.
reference: |
  func Total(powers []int) int {
      SECRET := 0
      for _, p := range powers {
          SECRET += p
      }
      return SECRET
  }
tests:
  - {name: empty, points: 1, cases: [{args: [[]]}]}
  - {name: short, points: 2, count: 10, inputs: {powers: {len: 1..3, each: 1..9}}}
  - {name: large, points: 7, hidden: true, cases: [{args: [[987654321, 1]]}]}
