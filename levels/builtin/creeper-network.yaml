version: 1
title: The network
track: advanced
teaches: [graphs, breadth-first search]
statement: |
  Energy goes from the command base to your buildings along links. For each of the
  `nodes`, return the fewest links that lead to it from the base, or -1 if there is
  no way.

  - `nodes[0]` is the base. It is 0 links from itself.
  - Two nodes are linked when they are within 4 of each other:
    `dx*dx + dy*dy <= 4*4`. `Point{0, 0}` is linked to `Point{4, 0}` and
    `Point{3, 2}`, but not to `Point{3, 3}`.
  - If either of the two is a relay, the range is 8. It is also 8 if both are.
  - Links work in both directions, every node passes energy on, and nothing on the
    ground blocks a link.

  There are 1 to 8 nodes, on different cells, with X and Y from 0 to 120. After the
  base, which is never a relay, they come in no order.
reference: creeper.Hops
examples:
  - args: [[{At: {X: 0, Y: 0}}, {At: {X: 8, Y: 0}}, {At: {X: 4, Y: 0}}, {At: {X: 11, Y: 3}}]]
    want: [0, 2, 1, -1]
    note: Node 1 is reached through node 2. Node 3 is just too far from node 1.
  - args: [[{At: {X: 0, Y: 0}}, {At: {X: 8, Y: 0}, Relay: true}, {At: {X: 16, Y: 0}}]]
    want: [0, 1, 2]
    note: The relay doubles the range of the link into it, and of the link out of it.
  - args: [[{At: {X: 0, Y: 0}}, {At: {X: 0, Y: 5}, Relay: true}, {At: {X: 0, Y: 14}, Relay: true}]]
    want: [0, 1, -1]
    note: Two relays reach no further than one.
tests:
  - name: ordinary links
    points: 4
    count: 45
    generate: creeper.PlainNetwork
    cases:
      - args: [[{At: {X: 3, Y: 3}}]]
      - args: [[{At: {X: 0, Y: 0}}, {At: {X: 4, Y: 1}}, {At: {X: 1, Y: 4}}, {At: {X: 8, Y: 1}}]]
      - args: [[{At: {X: 0, Y: 0}}, {At: {X: 3, Y: 2}}, {At: {X: 2, Y: 3}}, {At: {X: 2, Y: 7}}]]
      - args: [[{At: {X: 0, Y: 0}}, {At: {X: 4, Y: 0}}, {At: {X: 0, Y: 4}}, {At: {X: 4, Y: 4}}, {At: {X: 7, Y: 2}}, {At: {X: 2, Y: 7}}]]
      - args: [[{At: {X: 0, Y: 0}}, {At: {X: 4, Y: 0}}, {At: {X: 0, Y: 4}}, {At: {X: 3, Y: 6}}, {At: {X: 6, Y: 3}}, {At: {X: 6, Y: 7}}, {At: {X: 9, Y: 4}}]]
      - args: [[{At: {X: 120, Y: 120}}, {At: {X: 116, Y: 120}}, {At: {X: 0, Y: 0}}]]
  - name: relays
    points: 6
    count: 60
    generate: creeper.RelayNetwork
    cases:
      - args: [[{At: {X: 0, Y: 0}}, {At: {X: 8, Y: 1}, Relay: true}, {At: {X: 2, Y: 7}, Relay: true}]]
      - args: [[{At: {X: 0, Y: 0}}, {At: {X: 8, Y: 0}, Relay: true}, {At: {X: 16, Y: 0}, Relay: true}]]
hints:
  - Write a function that says whether two nodes are linked.
  - Search breadth-first. Keep a queue that starts with the base, and take nodes from its front.
  - Set a node's hops when you put it in the queue. Then -1 also means "not seen yet".
solution: |
  func Hops(nodes []Node) []int {
      hops := make([]int, len(nodes))
      for i := 1; i < len(nodes); i++ {
          hops[i] = -1
      }
      for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
          from := queue[0]
          for to := range nodes {
              if hops[to] == -1 && linked(nodes[from], nodes[to]) {
                  hops[to] = hops[from] + 1
                  queue = append(queue, to)
              }
          }
      }
      return hops
  }

  func linked(a, b Node) bool {
      reach := 4
      if a.Relay || b.Relay {
          reach = 8
      }
      dx, dy := a.At.X-b.At.X, a.At.Y-b.At.Y
      return dx*dx+dy*dy <= reach*reach
  }
mistakes:
  - says: A relay at either end doubles the range, at the far end too.
    code: |
      import "slices"

      func Hops(nodes []Node) []int {
          hops := slices.Repeat([]int{-1}, len(nodes))
          hops[0] = 0
          for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
              a := nodes[queue[0]]
              for to, b := range nodes {
                  dx, dy := a.At.X-b.At.X, a.At.Y-b.At.Y
                  if d := dx*dx + dy*dy; hops[to] < 0 && (d <= 16 || a.Relay && d <= 64) {
                      hops[to] = hops[queue[0]] + 1
                      queue = append(queue, to)
                  }
              }
          }
          return hops
      }
  - says: The nodes come in no order, so one pass over the list misses a way through a later node. Use a queue.
    code: |
      import "slices"

      func Hops(nodes []Node) []int {
          hops := slices.Repeat([]int{-1}, len(nodes))
          hops[0] = 0
          for to, b := range nodes {
              for from, a := range nodes {
                  dx, dy := a.At.X-b.At.X, a.At.Y-b.At.Y
                  d := dx*dx + dy*dy
                  if (d <= 16 || (a.Relay || b.Relay) && d <= 64) && hops[from] >= 0 && (hops[to] < 0 || hops[from]+1 < hops[to]) {
                      hops[to] = hops[from] + 1
                  }
              }
          }
          return hops
      }
  - says: The first way that a depth-first search finds is not always the shortest. Search breadth-first.
    code: |
      import "slices"

      func Hops(nodes []Node) []int {
          hops := slices.Repeat([]int{-1}, len(nodes))
          var visit func(from, n int)
          visit = func(from, n int) {
              hops[from] = n
              a := nodes[from]
              for to, b := range nodes {
                  dx, dy := a.At.X-b.At.X, a.At.Y-b.At.Y
                  if d := dx*dx + dy*dy; hops[to] < 0 && (d <= 16 || (a.Relay || b.Relay) && d <= 64) {
                      visit(to, n+1)
                  }
              }
          }
          visit(0, 0)
          return hops
      }
