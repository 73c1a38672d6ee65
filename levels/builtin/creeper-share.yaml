version: 1
title: Fair shares
track: advanced
teaches: [queues, trees, fairness]
statement: |
  The command base has too few packets of energy for everyone, and its links are
  narrow. In tick `t` it can send up to `supply[t]` packets. Return a row for each
  tick, with the packets that each of the `consumers` is sent in it.

  A consumer is reached by a link from its `Parent`, where -1 is the base. A packet
  for it uses that link, its parent's link, and so on back to the base, all in the
  tick in which it is sent.

  The consumers wait in a queue. At the start it is in the order of the list, which
  is breadth-first from the base. Packets are sent one at a time:

  - A packet goes to the first in the queue who can take it. That consumer goes to
    the back, and those who were skipped keep their places.
  - A consumer can take a packet until it has had its `Need`, over all the ticks
    together, and only if every link on its way has room.
  - A link has room for `Rate` packets in each tick, whoever they are for.
  - A tick ends when its supply is gone or nobody can take a packet. Unused supply
    is not kept. The queue is, so whoever got less is first in the next tick.

  There are 1 to 6 consumers, each listed after its parent, with a `Rate` from 1 to
  9 and a `Need` from 0 to 9. There are 1 to 4 ticks, each with a supply from 0 to 6.
reference: creeper.Share
axes: {result: [tick, consumer]}
examples:
  - args: [[{Parent: -1, Rate: 9, Need: 9}, {Parent: -1, Rate: 9, Need: 9}, {Parent: -1, Rate: 9, Need: 2}], [4, 4, 4]]
    want: [[2, 1, 1], [1, 2, 1], [2, 2, 0]]
    note: The leftover packet rotates, until consumer 2 has all that it needs.
  - args: [[{Parent: -1, Rate: 1, Need: 9}, {Parent: -1, Rate: 2, Need: 9}], [6, 1]]
    want: [[1, 2], [1, 0]]
    note: The links admit only 3 of the 6, and the rest are not kept.
  - args: [[{Parent: -1, Rate: 1, Need: 9}, {Parent: -1, Rate: 1, Need: 9}, {Parent: 0, Rate: 1, Need: 9}], [3, 1]]
    want: [[1, 1, 0], [0, 0, 1]]
    note: Consumer 2 is behind the link of consumer 0. It is skipped, and so is first in the next tick.
tests:
  - {name: equal shares, points: 3, count: 30, generate: creeper.WideLinks}
  - name: narrow links
    points: 3
    count: 30
    generate: creeper.NarrowLinks
    cases:
      - args: [[{Parent: -1, Rate: 2, Need: 9}, {Parent: -1, Rate: 1, Need: 9}, {Parent: -1, Rate: 2, Need: 9}], [5, 1]]
  - name: shared links
    points: 4
    count: 40
    generate: creeper.SharedLinks
    cases:
      - args: [[{Parent: -1, Rate: 1, Need: 0}, {Parent: 0, Rate: 3, Need: 0}, {Parent: 1, Rate: 3, Need: 9}], [3, 0, 3]]
      - args: [[{Parent: -1, Rate: 3, Need: 0}, {Parent: 0, Rate: 1, Need: 0}, {Parent: 1, Rate: 3, Need: 9}], [3]]
      - args: [[{Parent: -1, Rate: 1, Need: 9}, {Parent: -1, Rate: 3, Need: 0}, {Parent: 0, Rate: 1, Need: 9}, {Parent: 1, Rate: 1, Need: 9}], [3, 3]]
hints:
  - Keep the queue as a slice of indexes, made once, before the first tick.
  - In each tick, count the packets on each consumer's link. To check or charge a way, follow Parent until it is -1.
solution: |
  func Share(consumers []Consumer, supply []int) [][]int {
      var queue []int
      for i := range consumers {
          queue = append(queue, i)
      }
      var result [][]int
      for _, packets := range supply {
          sent := make([]int, len(consumers))
          load := make([]int, len(consumers))
          for place := 0; place < len(queue) && packets > 0; {
              i := queue[place]
              if consumers[i].Need == 0 || !hasRoom(consumers, load, i) {
                  place++
                  continue
              }
              packets--
              sent[i]++
              consumers[i].Need--
              for on := i; on != -1; on = consumers[on].Parent {
                  load[on]++
              }
              queue = append(append(queue[:place], queue[place+1:]...), i)
          }
          result = append(result, sent)
      }
      return result
  }

  func hasRoom(consumers []Consumer, load []int, i int) bool {
      for on := i; on != -1; on = consumers[on].Parent {
          if load[on] == consumers[on].Rate {
              return false
          }
      }
      return true
  }
mistakes:
  - says: The queue is kept from one tick to the next. If it starts again each time, the first consumer gets every leftover.
    code: |
      import "slices"

      func Share(consumers []Consumer, supply []int) (result [][]int) {
          for _, packets := range supply {
              var queue []int
              for i := range consumers {
                  queue = append(queue, i)
              }
              sent, load := make([]int, len(consumers)), make([]int, len(consumers))
              for ; packets > 0 && len(queue) > 0; queue = queue[1:] {
                  i := queue[0]
                  var way []int
                  for on := i; on >= 0; on = consumers[on].Parent {
                      way = append(way, on)
                  }
                  if consumers[i].Need == 0 || slices.ContainsFunc(way, func(on int) bool { return load[on] == consumers[on].Rate }) {
                      continue
                  }
                  for _, on := range way {
                      load[on]++
                  }
                  packets, sent[i], consumers[i].Need = packets-1, sent[i]+1, consumers[i].Need-1
                  queue = append(queue, i)
              }
              result = append(result, sent)
          }
          return result
      }
  - says: A packet uses every link between the base and its consumer, not only the last.
    code: |
      import "slices"

      func Share(consumers []Consumer, supply []int) (result [][]int) {
          var queue []int
          for i := range consumers {
              queue = append(queue, i)
          }
          for _, packets := range supply {
              sent := make([]int, len(consumers))
              for range packets {
                  place := slices.IndexFunc(queue, func(i int) bool { return consumers[i].Need > 0 && sent[i] < consumers[i].Rate })
                  if place >= 0 {
                      i := queue[place]
                      sent[i]++
                      consumers[i].Need--
                      queue = append(slices.Delete(queue, place, place+1), i)
                  }
              }
              result = append(result, sent)
          }
          return result
      }
