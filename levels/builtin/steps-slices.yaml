version: 1
title: Keep the strong gems
track: first-steps
teaches: [slices, range, append]
statement: |
  A **slice** is a list whose items have one type: `[]int` is a slice of ints.
  `range` gives each index and its item. Write `_` for one that you do not need.

      Python                        Go
      xs = [4, 7]                   xs := []int{4, 7}      // empty: []int{}
      xs.append(9)                  xs = append(xs, 9)
      xs[0] + xs[-1]                xs[0] + xs[len(xs)-1]
      for x in xs:                  for _, x := range xs {
          total += x                    total += x
                                    }

  You have dug up 0 to 10 gems. Return those of their `powers` that are `least`
  or more, in the same order. Each number is from 1 to 20.
reference: |
  func KeepStrongGems(powers []int, least int) []int {
  	kept := []int{}
  	for _, power := range powers {
  		if power >= least {
  			kept = append(kept, power)
  		}
  	}
  	return kept
  }
inputs:
  powers: {len: 0..10, each: 1..20}
  least: 1..20
examples:
  - {args: [[8, 2, 5], 5], want: [8, 5]}
  - {args: [[1, 2], 9], want: []}
tests:
  - {name: any gems, points: 10, count: 80, cases: [{args: [[], 3]}, {args: [[4, 4, 1, 1, 9, 4], 4]}]}
hints:
  - "Make an empty slice before the loop, add each power that is strong enough, and return the slice after the loop."
  - "`append` returns the longer slice, so store what it returns: `kept = append(kept, power)`."
  - "Start with `kept := []int{}`. Loop with `for _, power := range powers`, and append when `power >= least`."
mistakes:
  - says: Your loop works with the indexes 0, 1, 2 and not with the powers. The first name before range gets the index, so write "for _, power := range powers".
    code: |
      func KeepStrongGems(powers []int, least int) []int {
      	kept := []int{}
      	for power := range powers {
      		if power >= least {
      			kept = append(kept, power)
      		}
      	}
      	return kept
      }
  - says: A gem whose power is exactly least is kept too. Compare with >=.
    code: |
      func KeepStrongGems(powers []int, least int) []int {
      	kept := []int{}
      	for _, power := range powers {
      		if power > least {
      			kept = append(kept, power)
      		}
      	}
      	return kept
      }
  - says: Those are the indexes of the strong gems. Append their powers.
    code: |
      func KeepStrongGems(powers []int, least int) []int {
      	kept := []int{}
      	for i, power := range powers {
      		if power >= least {
      			kept = append(kept, i)
      		}
      	}
      	return kept
      }
  - says: Only the first strong gem is kept. Let the loop see every gem, and return after its closing brace.
    code: |
      func KeepStrongGems(powers []int, least int) []int {
      	for _, power := range powers {
      		if power >= least {
      			return []int{power}
      		}
      	}
      	return []int{}
      }
  - says: The slice that you return is always empty. Store the longer slice in the same variable, as in "kept = append(kept, power)". With := there, it would go in a new one.
    code: func KeepStrongGems(powers []int, least int) []int { return []int{} }
