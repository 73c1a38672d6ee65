version: 1
title: Total power
track: beginner
teaches: [loops]
statement: Return the sum of the powers.
hints: [Use a loop., Start at index 0.]
reference: total.go
forbid: [slices]
limits: {steps: 100000, memory: 128MB, output: 4KB, time: 20s}
inputs: {powers: {len: 1..4, each: 1..9}}
examples:
  - {args: [[1, 2]], want: 3, note: one and two}
tests:
  - {name: short, points: 4, count: 5}
  - {name: zeros, points: 4, partial: true, cases: [{args: [[0, 1]]}, {args: [[0, 2]]}, {args: [[0, 3]]}, {args: [[4]]}, {args: [[5]]}]}
  - {name: long, points: 2, count: 5, hidden: true, inputs: {powers: {len: 8}}}
mistakes:
  - says: The first power counts too.
    code: |
      func Total(powers []int) (sum int) {
          for i := 1; i < len(powers); i++ {
              sum += powers[i]
          }
          return sum
      }
