package solution

type Stack struct {
	// Add the fields that you need.
}

func (s *Stack) Push(x int) {
	panic("not written yet") // Replace this line with your code.
}

func (s *Stack) Items() []int {
	panic("not written yet") // Replace this line with your code.
}
