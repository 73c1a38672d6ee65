version: 1
title: What the collectors cover
track: beginner
teaches: [grids, nested loops, distance]
statement: |
  A collector gathers energy from the level ground around it. Return the number of
  cells that the `collectors` cover.

  `terrain[y][x]` is the height of the cell at `Point{x, y}`: the row comes first.

  - A collector reaches the cells within `radius`: those with
    `dx*dx + dy*dy <= radius*radius`, where `dx` and `dy` are the differences in x
    and y. Radius 0 reaches its own cell, radius 1 reaches 5 cells, and radius 2
    reaches 13.
  - Only cells on the map count. In a corner, radius 1 reaches 3.
  - It covers only the cells that are exactly as high as its own, whatever lies
    between. On the row `0 5 0`, a collector at the left end with radius 2 covers
    both ends.
  - A cell counts once, however many collectors cover it.

  The map is a rectangle of 1 to 7 cells each way, with heights from 0 to 200.
  There are 0 to 4 collectors, on different cells of it. `radius` is from 0 to 5.
reference: creeper.CoveredArea
examples:
  - args: [[[0, 0, 0], [0, 0, 0], [0, 0, 0]], [{X: 1, Y: 1}], 1]
    want: 5
    note: The corners are too far away, as 1*1 + 1*1 is more than 1*1.
  - args: [[[0, 5, 0]], [{X: 0, Y: 0}], 2]
    want: 2
  - args: [[[0, 0, 0, 0]], [{X: 0, Y: 0}, {X: 1, Y: 0}], 1]
    want: 3
    note: Both collectors cover the first two cells.
tests:
  - name: one collector
    points: 3
    count: 30
    generate: creeper.LoneCollector
    cases:
      - args: [[[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0]], [{X: 0, Y: 0}], 5]
      - args: [[[0, 0, 0], [0, 0, 0]], [{X: 2, Y: 0}], 0]
      - args:
          - [[0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0],
             [0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0]]
          - [{X: 6, Y: 6}]
          - 5
  - name: overlaps
    points: 3
    count: 30
    generate: creeper.FlatCollectors
    cases:
      - args: [[[1, 1]], [], 2]
  - name: hills
    points: 4
    count: 45
    generate: creeper.HillCollectors
    cases:
      - args: [[[1, 0, 2, 1]], [{X: 0, Y: 0}], 3]
      - args: [[[0, 1, 1]], [{X: 0, Y: 0}, {X: 1, Y: 0}], 2]
hints:
  - Turn the question around. Visit each cell of the map once, and ask whether any collector covers it.
  - Loop over y, then x, then the collectors. At the first collector that covers the cell, count it and `break`.
solution: |
  func CoveredArea(terrain [][]int, collectors []Point, radius int) int {
      area := 0
      for y, row := range terrain {
          for x, height := range row {
              for _, c := range collectors {
                  dx, dy := x-c.X, y-c.Y
                  if dx*dx+dy*dy <= radius*radius && height == terrain[c.Y][c.X] {
                      area++
                      break
                  }
              }
          }
      }
      return area
  }
mistakes:
  - says: A cell counts once, however many collectors cover it.
    code: |
      func CoveredArea(terrain [][]int, collectors []Point, radius int) int {
          area := 0
          for y, row := range terrain {
              for x, height := range row {
                  for _, c := range collectors {
                      dx, dy := x-c.X, y-c.Y
                      if dx*dx+dy*dy <= radius*radius && height == terrain[c.Y][c.X] {
                          area++
                      }
                  }
              }
          }
          return area
      }
  - says: A cell at exactly the radius is within it. Compare with <=.
    code: |
      func CoveredArea(terrain [][]int, collectors []Point, radius int) int {
          covered := map[Point]bool{}
          for y, row := range terrain {
              for x, height := range row {
                  for _, c := range collectors {
                      dx, dy := x-c.X, y-c.Y
                      if dx*dx+dy*dy < radius*radius && height == terrain[c.Y][c.X] {
                          covered[Point{x, y}] = true
                      }
                  }
              }
          }
          return len(covered)
      }
  - says: A collector covers only the cells that are exactly as high as its own.
    code: |
      func CoveredArea(terrain [][]int, collectors []Point, radius int) int {
          covered := map[Point]bool{}
          for y, row := range terrain {
              for x := range row {
                  for _, c := range collectors {
                      if dx, dy := x-c.X, y-c.Y; dx*dx+dy*dy <= radius*radius {
                          covered[Point{x, y}] = true
                      }
                  }
              }
          }
          return len(covered)
      }
  - says: In Go, ^ is not a power. Write dx*dx for the square of dx.
    code: |
      func CoveredArea(terrain [][]int, collectors []Point, radius int) int {
          covered := map[Point]bool{}
          for y, row := range terrain {
              for x, height := range row {
                  for _, c := range collectors {
                      dx, dy := x-c.X, y-c.Y
                      if dx^2+dy^2 <= radius^2 && height == terrain[c.Y][c.X] {
                          covered[Point{x, y}] = true
                      }
                  }
              }
          }
          return len(covered)
      }
