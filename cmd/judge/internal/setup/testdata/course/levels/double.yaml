title: Twice
statement: Return twice the number.
reference: ../answers/double.go
tests:
  - {name: small, points: 5, count: 10}
