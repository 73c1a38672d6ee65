version: 1
title: The fluid flows
track: advanced
teaches: [grids, simulation, ordering]
statement: |
  The creeper is a fluid that runs downhill, fills the hollows and overflows them.
  Return the fluid on each cell after one step.

  Both grids are indexed `[y][x]`, and north is `y-1`. A cell's **level** is its
  terrain plus its fluid.

  - Every cell acts at once, from the old grid. What a cell receives in this step
    changes no level, and cannot be passed on, until the next.
  - A cell visits those of its four neighbours whose level is lower than its own,
    the lowest first. Ties go north, east, south, west.
  - It gives each a fifth of the difference in their old levels, rounded down. On
    flat ground, `0 100 0` becomes `20 60 20`, and `0 4` stays as it is.
  - If it has less than that left of its old fluid, it gives what it has left. On
    the terrain `0 100 50`, the fluid `0 30 0` becomes `26 0 4`: the west is lowest
    and gets 130/5, and the east gets the other 4.
  - Nothing leaves the map, so the total never changes.

  The grids are rectangles of the same size, 1 to 4 cells each way. Heights and
  depths are from 0 to 100.
reference: creeper.Flow
examples:
  - args: [[[0, 0, 0]], [[0, 100, 0]]]
    want: [[20, 60, 20]]
  - args: [[[0, 100, 50]], [[0, 30, 0]]]
    want: [[26, 0, 4]]
  - args: [[[0, 100, 0]], [[0, 30, 0]]]
    want: [[4, 0, 26]]
    note: East and west tie, so the east comes first.
  - args: [[[0, 0], [0, 0]], [[54, 0], [0, 0]]]
    want: [[34, 10], [10, 0]]
    note: Nothing reaches the far corner until the next step.
tests:
  - {name: flat ground, points: 3, count: 25, generate: creeper.FlatFluid}
  - name: hills and hollows
    points: 3
    count: 20
    generate: creeper.HillFluid
    cases:
      - args: [[[100, 50, 0]], [[20, 1, 0]]]
      - args: [[[0], [50], [100]], [[0], [1], [20]]]
      - args: [[[0, 50]], [[55, 0]]]
  - name: too little to go round
    points: 4
    count: 40
    generate: creeper.ScarceFluid
    cases:
      - args: [[[50, 0], [0, 50]], [[3, 0], [0, 0]]]
      - args: [[[50, 0], [0, 50]], [[0, 0], [0, 3]]]
      - args: [[[0, 50], [50, 0]], [[0, 3], [0, 0]]]
      - args: [[[0, 50], [50, 0]], [[0, 0], [3, 0]]]
      - args: [[[0], [50], [0]], [[0], [3], [0]]]
      - args: [[[0, 52, 1]], [[0, 3, 0]]]
      - args: [[[90, 50, 0]], [[5, 2, 0]]]
      - args: [[[0, 50, 0], [1, 50, 2]], [[0, 3, 9], [0, 0, 0]]]
      - args: [[[9, 6, 9], [0, 50, 4], [9, 2, 9]], [[0, 0, 0], [0, 30, 0], [0, 0, 0]]]
hints:
  - Read only from the old grids, and write only to a copy. Copy each row, or the copy will share it.
  - For each cell, list its lower neighbours in the order north, east, south, west, and sort them by level with a stable sort.
  - Keep what the cell has left in a variable of its own, which starts at its old fluid. The copy also holds what it has received.
solution: |
  import "slices"

  type slope struct{ x, y, drop int }

  func Flow(terrain, fluid [][]int) [][]int {
      next := make([][]int, len(fluid))
      for y, row := range fluid {
          next[y] = slices.Clone(row)
      }
      for y, row := range fluid {
          for x, left := range row {
              if left == 0 {
                  continue
              }
              for _, s := range downhill(terrain, fluid, x, y) {
                  gift := min(s.drop/5, left)
                  left -= gift
                  next[y][x] -= gift
                  next[s.y][s.x] += gift
              }
          }
      }
      return next
  }

  // downhill lists a cell's lower neighbours, the lowest first.
  func downhill(terrain, fluid [][]int, x, y int) []slope {
      var slopes []slope
      level := terrain[y][x] + fluid[y][x]
      for _, n := range [][2]int{{x, y - 1}, {x + 1, y}, {x, y + 1}, {x - 1, y}} {
          nx, ny := n[0], n[1]
          if ny < 0 || ny >= len(fluid) || nx < 0 || nx >= len(fluid[ny]) {
              continue
          }
          if drop := level - terrain[ny][nx] - fluid[ny][nx]; drop > 0 {
              slopes = append(slopes, slope{nx, ny, drop})
          }
      }
      slices.SortStableFunc(slopes, func(a, b slope) int { return b.drop - a.drop })
      return slopes
  }
mistakes:
  - says: Every cell acts at once, from the old grid. Write the changes to a copy, not to the grid that you are reading.
    code: |
      import "slices"

      func Flow(terrain, fluid [][]int) [][]int {
          for y := range fluid {
              for x := range fluid[y] {
                  var lower [][3]int
                  for _, n := range [][2]int{{x, y - 1}, {x + 1, y}, {x, y + 1}, {x - 1, y}} {
                      if n[1] >= 0 && n[1] < len(fluid) && n[0] >= 0 && n[0] < len(fluid[0]) {
                          drop := terrain[y][x] + fluid[y][x] - terrain[n[1]][n[0]] - fluid[n[1]][n[0]]
                          lower = append(lower, [3]int{n[0], n[1], max(drop, 0)})
                      }
                  }
                  slices.SortStableFunc(lower, func(a, b [3]int) int { return b[2] - a[2] })
                  for _, n := range lower {
                      gift := min(n[2]/5, fluid[y][x])
                      fluid[y][x] -= gift
                      fluid[n[1]][n[0]] += gift
                  }
              }
          }
          return fluid
      }
  - says: The lowest neighbour is served first. North, east, south, west only breaks ties.
    code: |
      func Flow(terrain, fluid [][]int) [][]int {
          next := make([][]int, len(fluid))
          for y := range fluid {
              next[y] = append(next[y], fluid[y]...)
          }
          for y := range fluid {
              for x, left := range fluid[y] {
                  for _, n := range [][2]int{{x, y - 1}, {x + 1, y}, {x, y + 1}, {x - 1, y}} {
                      if n[1] >= 0 && n[1] < len(fluid) && n[0] >= 0 && n[0] < len(fluid[0]) {
                          drop := terrain[y][x] + fluid[y][x] - terrain[n[1]][n[0]] - fluid[n[1]][n[0]]
                          gift := min(max(drop, 0)/5, left)
                          left -= gift
                          next[y][x] -= gift
                          next[n[1]][n[0]] += gift
                      }
                  }
              }
          }
          return next
      }
  - says: A cell gives only from its old fluid. What it receives in this step stays until the next.
    code: |
      import "slices"

      func Flow(terrain, fluid [][]int) [][]int {
          next := make([][]int, len(fluid))
          for y := range fluid {
              next[y] = slices.Clone(fluid[y])
          }
          for y := range fluid {
              for x := range fluid[y] {
                  var lower [][3]int
                  for _, n := range [][2]int{{x, y - 1}, {x + 1, y}, {x, y + 1}, {x - 1, y}} {
                      if n[1] >= 0 && n[1] < len(fluid) && n[0] >= 0 && n[0] < len(fluid[0]) {
                          drop := terrain[y][x] + fluid[y][x] - terrain[n[1]][n[0]] - fluid[n[1]][n[0]]
                          lower = append(lower, [3]int{n[0], n[1], max(drop, 0)})
                      }
                  }
                  slices.SortStableFunc(lower, func(a, b [3]int) int { return b[2] - a[2] })
                  for _, n := range lower {
                      gift := min(n[2]/5, next[y][x])
                      next[y][x] -= gift
                      next[n[1]][n[0]] += gift
                  }
              }
          }
          return next
      }
