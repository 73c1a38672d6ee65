package solution

func Total(powers []int) int {
	sum := 0
	for i := range powers {
		sum += powers[i]
	}
	return sum
}
