// Package solution is a wrong answer to the level gems-power, which the judge
// knows by the function that it defines. To see what a student is told:
//
//	go run ./cmd/judge submit examples/mistake
package solution

// A Gem is a given type.
type Gem struct {
	Kind  string
	Power int
}

// CombinedPower forgets the bonus for gems that are all of one kind.
func CombinedPower(gems []Gem) int {
	sum := 0
	for _, gem := range gems {
		sum += gem.Power
	}
	return sum
}
