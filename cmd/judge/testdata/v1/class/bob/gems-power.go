package solution

func CombinedPower(gems []Gem) (sum int) {
	for _, gem := range gems {
		sum += gem.Power
	}
	return sum
}
