# A function level. Its id is the name of this file. Only the reference is
# required, and `judge level check` tells you when the tests are too weak.
version: 1
title: Count the passes
track: beginner # or advanced
teaches: [loops, conditions]

# Markdown. The signature and the examples are added below it.
statement: |
  Return how many of the scores are at least the pass mark.

  There are up to 30 scores. Each of them, and the mark, is from 0 to 100.

# A right answer. Its first exported function is what students write, and its
# exported types are given to them. It makes the answer to every case.
reference: |
  func Passes(scores []int, mark int) int {
      count := 0
      for _, score := range scores {
          if score >= mark {
              count++
          }
      }
      return count
  }

# What the generated arguments may be, by the names of the parameters.
inputs:
  scores: {len: 0..30, each: 0..100}
  mark: 0..100

# Shown in the statement, and always run. A want is checked against the reference.
examples:
  - {args: [[70, 45, 90], 60], want: 2}
  - {args: [[50], 50], want: 1, note: The mark itself is a pass.}

# A group earns its points when all its cases pass. Without this key there is
# one group, worth 10.
tests:
  - name: short lists
    points: 4
    count: 100
    inputs: {scores: {len: 0..4}}
    cases: # run as well as the generated ones
      - {args: [[], 10]}
      - {args: [[0, 100], 100]}
  - name: long lists
    points: 6
    count: 100
    hidden: true # left out of the students' edition

# `judge hint` gives them one at a time.
hints:
  - Keep a counter, and look at each score in turn.
  - A score that equals the mark counts too.

# Wrong answers that you expect. A student whose answers match one is told what it says.
mistakes:
  - says: A score that equals the mark is a pass.
    code: |
      func Passes(scores []int, mark int) int {
          count := 0
          for _, score := range scores {
              if score > mark {
                  count++
              }
          }
          return count
      }
