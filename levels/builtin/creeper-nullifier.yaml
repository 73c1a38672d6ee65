version: 1
title: Place the nullifier
track: beginner
teaches: [grids, trying every choice]
statement: |
  A nullifier destroys every creeper base within its `radius`. Return the cell
  where it destroys the most.

  `fluid[y][x]` is the depth of fluid on the cell at `Point{x, y}`.

  - The cell must be free: on the map, with no fluid at all, and not one of the
    `bases`. A depth of 1 is enough to rule it out.
  - A base is within the radius when `dx*dx + dy*dy <= radius*radius`, where `dx`
    and `dy` are the differences in x and y. From `Point{0, 0}`, radius 2 reaches
    `Point{2, 0}` and `Point{1, 1}`, but not `Point{2, 1}`.
  - If several free cells are equally good, any of them is right. That holds even
    when none of them reaches a base.
  - If no cell is free, return `Point{-1, -1}`.

  The map is a rectangle of 1 to 6 cells each way, with depths from 0 to 100. There
  are 0 to 4 bases, on different cells of it. `radius` is from 0 to 5.
reference: creeper.PlaceNullifier
check: creeper.CheckNullifier
examples:
  - args: [[[0, 0, 0, 0, 0]], [{X: 0, Y: 0}, {X: 4, Y: 0}], 2]
    want: {X: 2, Y: 0}
    note: Only the middle reaches both bases.
  - args: [[[0, 9, 0], [1, 9, 9]], [{X: 0, Y: 0}], 1]
    want: {X: 2, Y: 0}
    note: It reaches no base, but it is the only free cell.
  - args: [[[0, 5]], [{X: 0, Y: 0}], 3]
    want: {X: -1, Y: -1}
    note: One cell has a base, and the other has fluid.
tests:
  - name: dry ground
    points: 5
    count: 40
    generate: creeper.DryTargets
    cases:
      - args: [[[0, 0, 0], [0, 0, 0]], [{X: 2, Y: 0}, {X: 1, Y: 1}, {X: 0, Y: 0}], 1]
      - args: [[[0], [0], [0], [0], [0], [0]], [{X: 0, Y: 0}, {X: 0, Y: 3}, {X: 0, Y: 5}], 1]
  - name: flooded ground
    points: 5
    count: 60
    generate: creeper.FloodedTargets
    cases:
      - args: [[[1, 0]], [], 0]
      - args: [[[0, 9, 9], [9, 9, 9], [9, 9, 9], [9, 9, 0]], [{X: 2, Y: 1}], 2]
      - args: [[[9, 9, 9], [9, 9, 0], [0, 9, 9]], [{X: 0, Y: 0}], 2]
      - args: [[[0, 9, 9, 0], [9, 9, 9, 9], [9, 9, 9, 9]], [{X: 2, Y: 2}, {X: 0, Y: 2}], 3]
      - args: [[[9, 9, 9, 9], [9, 9, 9, 0], [0, 9, 9, 9]], [{X: 2, Y: 0}, {X: 0, Y: 0}, {X: 3, Y: 2}], 2]
hints:
  - Try every cell. Skip it if it is not free; otherwise count the bases that it reaches.
  - Start with the answer `Point{-1, -1}` and a best count of -1, so that a free cell that reaches nothing still beats it.
solution: |
  func PlaceNullifier(fluid [][]int, bases []Point, radius int) Point {
      best, most := Point{-1, -1}, -1
      for y, row := range fluid {
          for x, depth := range row {
              if depth != 0 {
                  continue
              }
              free, reached := true, 0
              for _, base := range bases {
                  dx, dy := x-base.X, y-base.Y
                  if dx == 0 && dy == 0 {
                      free = false
                  }
                  if dx*dx+dy*dy <= radius*radius {
                      reached++
                  }
              }
              if free && reached > most {
                  best, most = Point{x, y}, reached
              }
          }
      }
      return best
  }
mistakes:
  - says: The nullifier cannot stand on a creeper base.
    code: |
      func PlaceNullifier(fluid [][]int, bases []Point, radius int) Point {
          best, most := Point{-1, -1}, -1
          for y, row := range fluid {
              for x, depth := range row {
                  reached := 0
                  for _, base := range bases {
                      if dx, dy := x-base.X, y-base.Y; dx*dx+dy*dy <= radius*radius {
                          reached++
                      }
                  }
                  if depth == 0 && reached > most {
                      best, most = Point{x, y}, reached
                  }
              }
          }
          return best
      }
  - says: A free cell that reaches no base is still an answer. Point{-1, -1} is only for a map with no free cell.
    code: |
      import "slices"

      func PlaceNullifier(fluid [][]int, bases []Point, radius int) Point {
          best, most := Point{-1, -1}, 0
          for y, row := range fluid {
              for x, depth := range row {
                  reached := 0
                  for _, base := range bases {
                      if dx, dy := x-base.X, y-base.Y; dx*dx+dy*dy <= radius*radius {
                          reached++
                      }
                  }
                  if depth == 0 && reached > most && !slices.Contains(bases, Point{x, y}) {
                      best, most = Point{x, y}, reached
                  }
              }
          }
          return best
      }
