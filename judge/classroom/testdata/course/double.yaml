title: Double
statement: Return twice n.
reference: |
  func Double(n int) int { return 2 * n }
tests:
  - {name: numbers, points: 10, count: 10}
