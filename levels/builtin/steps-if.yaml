version: 1
title: Raid a base
track: first-steps
teaches: [if, bool, string]
statement: |
  `if` tests a `bool`: `true` or `false`. A `string` is text in double quotes.
  Compare as in Python, but write `&&` for and, `||` for or, and `!` for not.

      Python                         Go
      if n > 9 and not tired:        if n > 9 && !tired {
          return "many"                  return "many"
      elif n == 0:                   } else if n == 0 {   // or just: } else {
          return "none"                  return "none"
                                     }
      return "few"                   return "few"

  Return "taken" if `attack` is above `defence` and there is no `shield`, "draw"
  if the two are equal, shield or not, and else "held". Both are from 0 to 20.
reference: |
  func RaidOutcome(attack int, defence int, shield bool) string {
  	if attack > defence && !shield {
  		return "taken"
  	}
  	if attack == defence {
  		return "draw"
  	}
  	return "held"
  }
inputs: {attack: 0..20, defence: 0..20}
examples:
  - {args: [7, 5, false], want: taken}
  - {args: [7, 5, true], want: held}
tests:
  - name: no shield
    points: 5
    count: 40
    inputs: {shield: false}
    cases: [{args: [5, 5, false]}, {args: [6, 5, false]}, {args: [4, 5, false]}]
  - name: any base
    points: 5
    count: 60
    cases: [{args: [5, 5, true]}, {args: [6, 5, true]}, {args: [4, 5, true]}]
hints:
  - "There are three answers. Write an `if` for each of the first two, and return the third at the end."
  - "`shield` is a `bool` already, so `!shield` means that there is no shield. Join two conditions with `&&`."
  - "Begin with `if attack > defence && !shield {`. Then test `attack == defence`. An `else` goes on the same line as the `}` before it."
mistakes:
  - says: A base with a shield is never taken, however strong the attack is.
    code: |
      func RaidOutcome(attack int, defence int, shield bool) string {
      	if attack > defence {
      		return "taken"
      	} else if attack == defence {
      		return "draw"
      	}
      	return "held"
      }
  - says: An attack that only equals the defence is a draw. To take the base it has to be greater, which is > and not >=.
    code: |
      func RaidOutcome(attack int, defence int, shield bool) string {
      	if attack >= defence && !shield {
      		return "taken"
      	} else if attack == defence {
      		return "draw"
      	}
      	return "held"
      }
  - says: Equal numbers are a draw even when there is a shield.
    code: |
      func RaidOutcome(attack int, defence int, shield bool) string {
      	if shield || attack < defence {
      		return "held"
      	} else if attack == defence {
      		return "draw"
      	}
      	return "taken"
      }
  - says: Taking a base needs both a stronger attack and no shield, and your answer settles for either. Python's "and" is && in Go.
    code: |
      func RaidOutcome(attack int, defence int, shield bool) string {
      	if attack > defence || !shield {
      		return "taken"
      	} else if attack == defence {
      		return "draw"
      	}
      	return "held"
      }
  - says: The shield is the wrong way round. A base is taken when there is no shield, which is !shield.
    code: |
      func RaidOutcome(attack int, defence int, shield bool) string {
      	if attack > defence && shield {
      		return "taken"
      	} else if attack == defence {
      		return "draw"
      	}
      	return "held"
      }
