// Package solution is a right answer to the level gems-power. To judge it:
//
//	go run ./cmd/judge submit examples/gems-power
package solution

// A Gem is a given type. A solution may declare it, or leave that to the judge.
type Gem struct {
	Kind  string
	Power int
}

// CombinedPower adds up the powers. Gems that are all of one kind multiply
// that sum by their number.
func CombinedPower(gems []Gem) int {
	sum, oneKind := 0, true
	for _, gem := range gems {
		sum += gem.Power
		if gem.Kind != gems[0].Kind {
			oneKind = false
		}
	}
	if oneKind {
		return sum * len(gems)
	}
	return sum
}
