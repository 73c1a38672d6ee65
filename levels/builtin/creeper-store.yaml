version: 1
title: The energy store
track: beginner
teaches: [loops, running totals, limits]
statement: |
  Your command base generates energy, and your buildings demand it. What is left
  over goes into a store, which pays for the seconds when there is too little.

  The store begins with `stored` energy. Return what it holds after each of the
  `seconds`, in order.

  - Each second, the store changes by `Generated` minus `Demand`. From 5,
    generating 3 against a demand of 1 leaves 7.
  - It never ends a second above `capacity`; the rest is lost. With capacity 10,
    9 and a surplus of 4 leave 10.
  - It never goes below 0, and unmet demand is not owed later. From 2, a
    shortfall of 5 leaves 0, and then a surplus of 1 leaves 1.
  - New energy meets the demand before anything is stored. A full store of 10
    that generates 6 against a demand of 6 is still full.

  `capacity` is from 0 to 100, `stored` from 0 to `capacity`, and `Generated` and
  `Demand` from 0 to 100. There are up to 8 seconds, and there may be none.
reference: creeper.StoreLevels
examples:
  - args: [10, 5, [{Generated: 3, Demand: 1}, {Generated: 0, Demand: 4}]]
    want: [7, 3]
  - args: [10, 9, [{Generated: 4, Demand: 0}, {Generated: 6, Demand: 6}]]
    want: [10, 10]
    note: The store is full, and stays so.
  - args: [10, 2, [{Generated: 0, Demand: 5}, {Generated: 1, Demand: 0}]]
    want: [0, 1]
    note: The 3 that were missing are not owed.
tests:
  - {name: room to spare, points: 4, count: 30, generate: creeper.RoomyStore}
  - name: full and empty
    points: 6
    count: 80
    generate: creeper.TightStore
    cases:
      - args: [5, 3, []]
      - args: [5, 5, [{Generated: 1, Demand: 0}, {Generated: 0, Demand: 6}, {Generated: 1, Demand: 0}]]
      - args: [100, 0, [{Generated: 100, Demand: 0}, {Generated: 100, Demand: 1}, {Generated: 0, Demand: 100}]]
      - args: [100, 100, [{Generated: 0, Demand: 1}]]
hints:
  - Keep the amount in one variable, and append it to the result once each second.
  - First add Generated and subtract Demand. Only then compare with the capacity, and with 0.
solution: |
  func StoreLevels(capacity, stored int, seconds []Second) []int {
      var levels []int
      for _, second := range seconds {
          stored += second.Generated - second.Demand
          if stored > capacity {
              stored = capacity
          }
          if stored < 0 {
              stored = 0
          }
          levels = append(levels, stored)
      }
      return levels
  }
mistakes:
  - says: New energy meets the demand first. Apply the capacity after subtracting the demand, not before.
    code: |
      func StoreLevels(capacity, stored int, seconds []Second) []int {
          var levels []int
          for _, second := range seconds {
              stored = max(min(stored+second.Generated, capacity)-second.Demand, 0)
              levels = append(levels, stored)
          }
          return levels
      }
  - says: The store cannot go below 0.
    code: |
      func StoreLevels(capacity, stored int, seconds []Second) []int {
          var levels []int
          for _, second := range seconds {
              stored = min(stored+second.Generated-second.Demand, capacity)
              levels = append(levels, stored)
          }
          return levels
      }
  - says: Lost energy and unmet demand are gone for good. Limit the amount that you carry on with, not just the one that you report.
    code: |
      func StoreLevels(capacity, stored int, seconds []Second) []int {
          var levels []int
          for _, second := range seconds {
              stored += second.Generated - second.Demand
              levels = append(levels, max(min(stored, capacity), 0))
          }
          return levels
      }
  - says: A slice from make([]int, n) already holds n zeros, and append adds after them. Start with an empty slice, or store by index.
    code: |
      func StoreLevels(capacity, stored int, seconds []Second) []int {
          levels := make([]int, len(seconds))
          for _, second := range seconds {
              stored = max(min(stored+second.Generated-second.Demand, capacity), 0)
              levels = append(levels, stored)
          }
          return levels
      }
