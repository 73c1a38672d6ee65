title: The larger one
statement: Return the larger of a and b.
reference: |
  func Larger(a, b int) int { return max(a, b) }
tests:
  - {name: numbers, points: 10, count: 10}
