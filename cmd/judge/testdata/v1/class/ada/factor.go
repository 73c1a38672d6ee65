package solution

func Factor(n int) int { return n }
