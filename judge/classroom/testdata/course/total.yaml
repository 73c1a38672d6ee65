title: Total power
statement: Return the sum of the powers.
reference: |
  func Total(powers []int) int {
      sum := 0
      for _, p := range powers {
          sum += p
      }
      return sum
  }
tests:
  - {name: short lists, points: 4, count: 10, inputs: {powers: {len: 0..3, each: 1..9}}}
  - {name: long lists, points: 6, hidden: true, cases: [{args: [[1, 2, 3, 4, 7654321]]}]}
mistakes:
  - says: Every power counts, also after the third.
    code: |
      func Total(powers []int) int {
          sum := 0
          for _, p := range powers[:min(len(powers), 3)] {
              sum += p
          }
          return sum
      }
