package total

func Total(powers []int) (sum int) {
	for _, p := range powers {
		sum += p
	}
	return sum
}
