package main

import "fmt"

type Stack struct {
	items []int
}

func (s *Stack) Push(x int) { s.items = append(s.items, x) }

func (s *Stack) Pop() int {
	top := s.items[len(s.items)-1]
	s.items = s.items[:len(s.items)-1]
	return top
}

func (s *Stack) Empty() bool { return len(s.items) == 0 }

type Account struct {
	Balance, Moves int
}

func (a *Account) Deposit(amount int) {
	a.Balance += amount
	a.Moves++
}

func main() {
	stack := &Stack{}
	account := &Account{}
	for round := 0; round < 200; round++ {
		for i := 0; i < 60; i++ {
			stack.Push(i * round)
		}
		for !stack.Empty() {
			account.Deposit(stack.Pop())
		}
	}
	fmt.Println(account.Balance, account.Moves)
}
