version: 1
title: The quickest way
track: advanced
teaches: [graphs, shortest paths]
statement: |
  A packet of energy takes the quickest way from the command base, `nodes[0]`, to
  `nodes[target]`. Return that way as indexes of nodes, from 0 to `target`.

  - Two nodes are linked when they are within 4 of each other, which means
    `dx*dx + dy*dy <= 4*4`. If either is a relay, or both are, the range is 8.
  - A link's length is the square root of `dx*dx + dy*dy`. A packet takes 2 ticks
    for each unit of it, or 1 tick if either end is a relay.
  - Each link's time is rounded up to whole ticks. From `Point{0, 0}` to
    `Point{2, 1}` is 2.24 long, so it takes 5 ticks, or 3 with a relay.
  - If several ways are equally quick, any of them is right.
  - The way to the base itself is `[]int{0}`. If there is no way, return an empty
    slice.

  There are 1 to 30 nodes, on different cells, with X and Y from 0 to 120. After the
  base, which is never a relay, they come in no order. Trying every way through 30
  nodes takes too many steps.
reference: creeper.Route
check: creeper.CheckRoute
examples:
  - args: [[{At: {X: 0, Y: 0}}, {At: {X: 7, Y: 0}}, {At: {X: 4, Y: 0}}], 1]
    want: [0, 2, 1]
    note: It takes 8 + 6 ticks.
  - args: [[{At: {X: 0, Y: 0}}, {At: {X: 4, Y: 0}}, {At: {X: 2, Y: 1}, Relay: true}], 1]
    want: [0, 2, 1]
    note: The direct link takes 8 ticks, and the detour through the relay 3 + 3.
  - args: [[{At: {X: 0, Y: 0}}, {At: {X: 3, Y: 3}}], 1]
    want: []
    note: 3*3 + 3*3 is more than 4*4.
tests:
  - name: ordinary links
    points: 3
    count: 30
    generate: creeper.PlainTrip
    cases:
      - args: [[{At: {X: 2, Y: 2}}, {At: {X: 2, Y: 3}}], 0]
      - args: [[{At: {X: 0, Y: 0}}, {At: {X: 4, Y: 1}}], 1]
      - args: [[{At: {X: 0, Y: 0}}, {At: {X: 0, Y: 4}}, {At: {X: 3, Y: 2}}, {At: {X: 2, Y: 4}}], 3]
      - args: [[{At: {X: 0, Y: 2}}, {At: {X: 3, Y: 0}}, {At: {X: 3, Y: 2}}, {At: {X: 3, Y: 4}}, {At: {X: 6, Y: 2}}], 4]
      # Rounding the length, and not the time, prefers the way with two links.
      - args: [[{At: {X: 0, Y: 0}}, {At: {X: 1, Y: 2}}, {At: {X: 2, Y: 4}}, {At: {X: 3, Y: 2}}, {At: {X: 3, Y: 6}}], 4]
  - name: relays
    points: 4
    count: 35
    generate: creeper.RelayTrip
    cases:
      - args: [[{At: {X: 0, Y: 3}}, {At: {X: 4, Y: 3}}, {At: {X: 1, Y: 0}, Relay: true}], 1]
      - args: [[{At: {X: 3, Y: 0}}, {At: {X: 0, Y: 2}}, {At: {X: 0, Y: 4}, Relay: true}], 1]
      - args: [[{At: {X: 3, Y: 0}}, {At: {X: 0, Y: 2}}, {At: {X: 3, Y: 4}, Relay: true}, {At: {X: 1, Y: 1}, Relay: true}], 1]
      - args: [[{At: {X: 0, Y: 0}}, {At: {X: 8, Y: 0}, Relay: true}, {At: {X: 16, Y: 0}}], 2]
      - args: [[{At: {X: 0, Y: 0}}, {At: {X: 8, Y: 0}, Relay: true}, {At: {X: 16, Y: 1}, Relay: true}], 2]
      - args: [[{At: {X: 0, Y: 0}}, {At: {X: 4, Y: 0}}, {At: {X: 2, Y: 2}, Relay: true}], 1]
      - args: [[{At: {X: 0, Y: 0}}, {At: {X: 3, Y: 0}}, {At: {X: 0, Y: 1}, Relay: true}], 1]
  - name: large networks
    points: 3
    count: 4
    generate: creeper.LongTrip
    cases:
      - args:
          - [{At: {X: 0, Y: 0}}, {At: {X: 0, Y: 2}}, {At: {X: 1, Y: 4}}, {At: {X: 2, Y: 1}}, {At: {X: 3, Y: 3}}, {At: {X: 2, Y: 5}},
             {At: {X: 4, Y: 0}}, {At: {X: 5, Y: 2}}, {At: {X: 4, Y: 4}}, {At: {X: 7, Y: 1}}, {At: {X: 6, Y: 3}}, {At: {X: 7, Y: 5}, Relay: true},
             {At: {X: 8, Y: 0}}, {At: {X: 9, Y: 2}}, {At: {X: 8, Y: 4}}, {At: {X: 10, Y: 1}}, {At: {X: 11, Y: 3}}, {At: {X: 10, Y: 5}},
             {At: {X: 13, Y: 0}}, {At: {X: 12, Y: 2}}, {At: {X: 17, Y: 1}}]
          - 20
      - args:
          - [{At: {X: 0, Y: 0}}, {At: {X: 0, Y: 3}}, {At: {X: 0, Y: 5}}, {At: {X: 2, Y: 0}, Relay: true}, {At: {X: 2, Y: 2}},
             {At: {X: 2, Y: 4}, Relay: true}, {At: {X: 4, Y: 0}}, {At: {X: 4, Y: 2}}, {At: {X: 5, Y: 5}}]
          - 8
      - args:
          - [{At: {X: 0, Y: 0}}, {At: {X: 0, Y: 3}}, {At: {X: 0, Y: 4}, Relay: true}, {At: {X: 2, Y: 1}},
             {At: {X: 3, Y: 3}, Relay: true}, {At: {X: 2, Y: 4}}]
          - 5
      # The longest way that there can be, listed from its far end.
      - args:
          - [{At: {X: 120, Y: 120}}, {At: {X: 4, Y: 120}}, {At: {X: 8, Y: 120}}, {At: {X: 12, Y: 120}}, {At: {X: 16, Y: 120}},
             {At: {X: 20, Y: 120}}, {At: {X: 24, Y: 120}}, {At: {X: 28, Y: 120}}, {At: {X: 32, Y: 120}}, {At: {X: 36, Y: 120}},
             {At: {X: 40, Y: 120}}, {At: {X: 44, Y: 120}}, {At: {X: 48, Y: 120}}, {At: {X: 52, Y: 120}}, {At: {X: 56, Y: 120}},
             {At: {X: 60, Y: 120}}, {At: {X: 64, Y: 120}}, {At: {X: 68, Y: 120}}, {At: {X: 72, Y: 120}}, {At: {X: 76, Y: 120}},
             {At: {X: 80, Y: 120}}, {At: {X: 84, Y: 120}}, {At: {X: 88, Y: 120}}, {At: {X: 92, Y: 120}}, {At: {X: 96, Y: 120}},
             {At: {X: 100, Y: 120}}, {At: {X: 104, Y: 120}}, {At: {X: 108, Y: 120}}, {At: {X: 112, Y: 120}}, {At: {X: 116, Y: 120}}]
          - 1
hints:
  - The way with the fewest links is not always the quickest, so breadth-first search is not enough.
  - Use Dijkstra's algorithm. Again and again, settle the unsettled node with the least time, and see whether its links give other nodes a better one.
  - Remember which node gave each node its best time. Follow those back from the target, and reverse the list.
solution: |
  import (
      "math"
      "slices"
  )

  func Route(nodes []Node, target int) []int {
      best := slices.Repeat([]int{math.MaxInt}, len(nodes))
      previous := make([]int, len(nodes))
      settled := make([]bool, len(nodes))
      best[0] = 0
      for from := 0; from != target; {
          settled[from] = true
          next, soonest := -1, math.MaxInt
          for to := range nodes {
              if settled[to] {
                  continue
              }
              if ticks, ok := link(nodes[from], nodes[to]); ok && best[from]+ticks < best[to] {
                  best[to], previous[to] = best[from]+ticks, from
              }
              if best[to] < soonest {
                  next, soonest = to, best[to]
              }
          }
          if next == -1 {
              return nil
          }
          from = next
      }
      route := []int{target}
      for at := target; at != 0; at = previous[at] {
          route = append(route, previous[at])
      }
      slices.Reverse(route)
      return route
  }

  func link(a, b Node) (ticks int, ok bool) {
      reach, pace := 4, 2.0
      if a.Relay || b.Relay {
          reach, pace = 8, 1.0
      }
      dx, dy := a.At.X-b.At.X, a.At.Y-b.At.Y
      squared := dx*dx + dy*dy
      if squared > reach*reach {
          return 0, false
      }
      return int(math.Ceil(pace * math.Sqrt(float64(squared)))), true
  }
mistakes:
  - says: The way with the fewest links is not always the quickest. Add up the links' times.
    code: |
      import "slices"

      func Route(nodes []Node, target int) []int {
          routes := make([][]int, len(nodes))
          routes[0] = []int{0}
          for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
              a := nodes[queue[0]]
              for to, b := range nodes {
                  dx, dy := a.At.X-b.At.X, a.At.Y-b.At.Y
                  if d := dx*dx + dy*dy; routes[to] == nil && (d <= 16 || (a.Relay || b.Relay) && d <= 64) {
                      routes[to] = append(slices.Clone(routes[queue[0]]), to)
                      queue = append(queue, to)
                  }
              }
          }
          return routes[target]
      }
  - says: Round each link's time up to whole ticks, before you add it to the others.
    code: |
      import (
          "math"
          "slices"
      )

      func Route(nodes []Node, target int) []int {
          routes, best := make([][]int, len(nodes)), make([]float64, len(nodes))
          routes[0] = []int{0}
          for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
              from := queue[0]
              for to, b := range nodes {
                  a := nodes[from]
                  dx, dy := a.At.X-b.At.X, a.At.Y-b.At.Y
                  ticks := 2 * math.Sqrt(float64(dx*dx+dy*dy))
                  if a.Relay || b.Relay {
                      ticks /= 2
                  }
                  if ticks <= 8 && (routes[to] == nil || best[from]+ticks < best[to]) {
                      routes[to], best[to] = append(slices.Clone(routes[from]), to), best[from]+ticks
                      queue = append(queue, to)
                  }
              }
          }
          return routes[target]
      }
