statement: Write a Stack.
reference: |
  type Stack struct{ items []int }

  func (s *Stack) Push(x int) { s.items = append(s.items, x) }

  func (s *Stack) Items() []int { return s.items }
driver: |
  func Use(pushes []int) []int {
      var s Stack
      for _, x := range pushes {
          s.Push(x)
      }
      return s.Items()
  }
compare: unordered
inputs: {pushes: {len: 1..3, each: 0..9}}
tests: [{name: pushes, points: 5, count: 5}]
