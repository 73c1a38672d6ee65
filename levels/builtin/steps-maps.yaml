version: 1
title: Two bags in one
track: first-steps
teaches: [maps]
statement: |
  A **map** is Python's dict: `map[string]int` has string keys and int values. A
  missing key is no error, and reads as 0. `range` visits the keys in any order.

      Python                          Go
      m = {}                          m := map[string]int{}
      m["ruby"] = 2                   m["ruby"] = 2
      n = m.get("opal", 0)            n := m["opal"]
      for key, n in m.items():        for key, n := range m {
          total += n                      total += n
                                      }

  Each bag says how many gems of a kind it holds, from 1 to 9, for up to 4 kinds.
  Return a map that says how many of each kind the two hold together.
reference: |
  func MergeBags(a map[string]int, b map[string]int) map[string]int {
  	both := map[string]int{}
  	for kind, count := range a {
  		both[kind] += count
  	}
  	for kind, count := range b {
  		both[kind] += count
  	}
  	return both
  }
inputs:
  a: &bag {len: 0..4, keys: [ruby, diamond, emerald, sapphire, opal, jade], each: 1..9}
  b: *bag
examples:
  - {args: [{ruby: 2}, {ruby: 1}], want: {ruby: 3}}
tests:
  - name: any bags
    points: 10
    count: 80
    cases: [{args: [{}, {}]}, {args: [{ruby: 2}, {diamond: 3}]}, {args: [{}, {ruby: 1}]}, {args: [{ruby: 1}, {}]}]
hints:
  - "Make an empty map, and go through the two bags one after the other, each in a loop of its own."
  - "A missing key reads as 0, so you can add to a kind without first asking whether it is there."
  - "Start with `both := map[string]int{}`. In `for kind, count := range a`, do `both[kind] += count`. Do the same for `b`."
mistakes:
  - says: Where both bags have a kind, the count from b replaces that from a, as with update in Python. Add them, with +=.
    code: |
      func MergeBags(a map[string]int, b map[string]int) map[string]int {
      	both := map[string]int{}
      	for kind, count := range a {
      		both[kind] = count
      	}
      	for kind, count := range b {
      		both[kind] = count
      	}
      	return both
      }
  - says: A kind that is only in b is left out. Add the keys of b too.
    code: |
      func MergeBags(a map[string]int, b map[string]int) map[string]int {
      	both := map[string]int{}
      	for kind, count := range a {
      		both[kind] = count + b[kind]
      	}
      	return both
      }
  - says: A kind that is only in a is left out. Add the keys of a too.
    code: |
      func MergeBags(a map[string]int, b map[string]int) map[string]int {
      	both := map[string]int{}
      	for kind, count := range b {
      		both[kind] = count + a[kind]
      	}
      	return both
      }
  - says: Your answer counts the bags that have a kind, and not the gems. Add the number that each bag holds.
    code: |
      func MergeBags(a map[string]int, b map[string]int) map[string]int {
      	both := map[string]int{}
      	for kind := range a {
      		both[kind]++
      	}
      	for kind := range b {
      		both[kind]++
      	}
      	return both
      }
