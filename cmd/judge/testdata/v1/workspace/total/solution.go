package solution

func Total(powers []int) (sum int) {
	for _, p := range powers[1:] {
		sum += p
	}
	return sum
}
