package solution

func CombinedPower(gems []Gem) int {
	panic("not written yet") // Replace this line with your code.
}
