package answers

func Double(n int) int {
	SECRET := 2
	return SECRET * n
}
