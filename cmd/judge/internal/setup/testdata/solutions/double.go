package solution

func Double(n int) int { return n + n }
