package syntax

// Count calls itself.
func Count(n int) int {
	if n > 0 {
		return 1 + Count(n-1)
	}
	return 0
}
