version: 1
title: Is it a pattern?
track: advanced
teaches: [maps, counting]
statement: |
  Advanced players deploy several gems at once, but only if their powers form a
  pattern. Report whether the powers are one.

  - The distinct powers must be consecutive. [1], [3, 4] and [8, 9, 10] are
    patterns; [3, 5] and [3, 4, 8, 9] are not.
  - Each power must appear equally often. [5, 5], [3, 3, 3, 4, 4, 4] and
    [6, 6, 7, 7, 8, 8] are patterns; [3, 3, 4] is not.
  - The order does not matter: [4, 3, 3, 4] is a pattern.
  - The empty list is not a pattern.

  There are 0 to 12 powers, each from 1 to 100.
reference: gems.IsPattern
examples:
  - args: [[8, 9, 10]]
    want: true
  - args: [[4, 3, 3, 4]]
    want: true
    note: two of each, in any order
  - args: [[3, 5]]
    want: false
    note: 4 is missing
  - args: [[3, 3, 4]]
    want: false
    note: two 3s, but one 4
tests:
  - name: no repeats
    points: 4
    count: 40
    generate: gems.NearRun
    cases:
      - args: [[]]
      - args: [[1]]
      - args: [[2, 1]]
      - args: [[1, 3]]
      - args: [[100, 99]]
      - args: [[3, 4, 8, 9]]
  - name: repeats
    points: 6
    count: 80
    generate: gems.NearPattern
    cases:
      - args: [[5, 5]]
      - args: [[1, 2, 2]]
      - args: [[1, 1, 3]]
      - args: [[1, 1, 1, 2]]
      - args: [[1, 1, 3, 3]]
      - args: [[1, 2, 2, 3]]
      - args: [[1, 1, 2, 3, 3, 3]]
      - args: [[3, 3, 3, 4, 4, 4]]
      - args: [[6, 6, 7, 7, 8, 8]]
      - args: [[]]
      - args: [[1, 1, 2, 3, 3, 3, 4, 4]]
hints:
  - First count how often each power appears. A map from power to count does it.
  - If there are 3 distinct powers and the lowest is 6, they can only be 6, 7 and 8.
  - Walk upwards from the lowest power, one step for each key of the map. Every count on the way has to equal the first, and a missing power reads as 0.
solution: |
  import "slices"

  func IsPattern(powers []int) bool {
  	if len(powers) == 0 {
  		return false
  	}
  	counts := map[int]int{}
  	for _, power := range powers {
  		counts[power]++
  	}
  	lowest := slices.Min(powers)
  	for i := range len(counts) {
  		if counts[lowest+i] != counts[lowest] {
  			return false
  		}
  	}
  	return true
  }
mistakes:
  - says: Every power has to appear equally often.
    code: |
      import "slices"

      func IsPattern(powers []int) bool {
      	if len(powers) == 0 {
      		return false
      	}
      	counts := map[int]int{}
      	for _, power := range powers {
      		counts[power]++
      	}
      	lowest := slices.Min(powers)
      	for i := range len(counts) {
      		if counts[lowest+i] == 0 {
      			return false
      		}
      	}
      	return true
      }
  - says: The distinct powers have to be consecutive, with no gap between them.
    code: |
      import "slices"

      func IsPattern(powers []int) bool {
      	if len(powers) == 0 {
      		return false
      	}
      	counts := map[int]int{}
      	for _, power := range powers {
      		counts[power]++
      	}
      	lowest := slices.Min(powers)
      	for _, count := range counts {
      		if count != counts[lowest] {
      			return false
      		}
      	}
      	return true
      }
  - says: The empty list is not a pattern.
    code: |
      import "slices"

      func IsPattern(powers []int) bool {
      	if len(powers) == 0 {
      		return true
      	}
      	counts := map[int]int{}
      	for _, power := range powers {
      		counts[power]++
      	}
      	lowest := slices.Min(powers)
      	for i := range len(counts) {
      		if counts[lowest+i] != counts[lowest] {
      			return false
      		}
      	}
      	return true
      }
  - says: A pattern may repeat its powers, as long as each appears equally often.
    code: |
      import "slices"

      func IsPattern(powers []int) bool {
      	if len(powers) == 0 {
      		return false
      	}
      	counts := map[int]int{}
      	for _, power := range powers {
      		counts[power]++
      	}
      	lowest := slices.Min(powers)
      	for i := range len(counts) {
      		if counts[lowest+i] != 1 {
      			return false
      		}
      	}
      	return true
      }
  - says: It is not enough that the length divides evenly among the powers. Compare the counts themselves.
    code: |
      import "slices"

      func IsPattern(powers []int) bool {
      	if len(powers) == 0 {
      		return false
      	}
      	counts := map[int]int{}
      	for _, power := range powers {
      		counts[power]++
      	}
      	lowest := slices.Min(powers)
      	for i := range len(counts) {
      		if counts[lowest+i] == 0 {
      			return false
      		}
      	}
      	return len(powers)%len(counts) == 0
      }
