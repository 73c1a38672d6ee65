package solution

type Stack []int

func (s *Stack) Push(x int) { *s = append(Stack{x}, *s...) }

func (s *Stack) Items() []int { return *s }
