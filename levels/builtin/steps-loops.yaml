version: 1
title: The creeper rises
track: first-steps
teaches: [loops]
statement: |
  Go has one word for every loop, `for`. With a condition it is Python's `while`.
  You will also see `for i := 0; i < 3; i++`, which counts as the first loop does.

      Python                     Go
      for i in range(3):         for i := range 3 {   // i is 0, then 1, then 2
          total += i                 total += i
                                 }
      while n < 100:             for n < 100 {
          n += 1                     n++              // short for n += 1
                                 }

  The creeper is a fluid whose `depth` doubles every day. Return how many days it
  takes to get deeper than the `wall` is high. Both are from 1 to 1000.
reference: |
  func DaysToFlood(depth int, wall int) int {
  	days := 0
  	for depth <= wall {
  		depth *= 2
  		days++
  	}
  	return days
  }
inputs: {depth: 1..1000, wall: 1..1000}
examples:
  - {args: [3, 20], want: 3, note: "it rises to 6, 12 and 24"}
  - {args: [9, 5], want: 0, note: it is deeper already}
tests:
  - name: any wall
    points: 10
    count: 80
    cases: [{args: [1, 1000]}, {args: [5, 20]}, {args: [1, 1]}, {args: [1, 512]}, {args: [1, 511]}, {args: [1000, 1000]}]
hints:
  - "You do not know beforehand how often to repeat, so use the loop with a condition. Count its rounds in a variable that you make before the loop."
  - "The loop goes on while the creeper is not yet deeper than the wall. Inside it, change variables with `=`, since `:=` would make new ones."
  - "Start with `days := 0`. In `for depth <= wall { ... }`, do `depth *= 2` and `days++`. Return `days` after the loop."
mistakes:
  - says: A creeper that is exactly as deep as the wall is high has not got over it. It needs one more day.
    code: |
      func DaysToFlood(depth int, wall int) int {
      	days := 0
      	for depth < wall {
      		depth *= 2
      		days++
      	}
      	return days
      }
  - says: Your answer is always 1 too many. Before the creeper has doubled, 0 days have passed.
    code: |
      func DaysToFlood(depth int, wall int) int {
      	days := 1
      	for depth <= wall {
      		depth *= 2
      		days++
      	}
      	return days
      }
  - says: Your answer never gets past 1 day. Repeat the doubling with for, and return only after the loop's closing brace.
    code: |
      func DaysToFlood(depth int, wall int) int {
      	if depth <= wall {
      		return 1
      	}
      	return 0
      }
  - says: That is the depth at the end. Return the number of days, which needs a variable of its own.
    code: |
      func DaysToFlood(depth int, wall int) int {
      	for depth <= wall {
      		depth *= 2
      	}
      	return depth
      }
