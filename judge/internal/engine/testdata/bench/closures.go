package main

import "fmt"

func filter(xs []int, keep func(int) bool) []int {
	var kept []int
	for _, x := range xs {
		if keep(x) {
			kept = append(kept, x)
		}
	}
	return kept
}

func subsets(xs []int, target int) int {
	count := 0
	var search func(i, sum int)
	search = func(i, sum int) {
		if i == len(xs) {
			if sum == target {
				count++
			}
			return
		}
		search(i+1, sum)
		search(i+1, sum+xs[i])
	}
	search(0, 0)
	return count
}

func main() {
	xs := make([]int, 100)
	for i := range xs {
		xs[i] = i + 1
	}
	total := 0
	for d := 8; d < 100; d++ {
		divisor := d
		multiples := filter(xs, func(x int) bool { return x%divisor == 0 })
		total += subsets(multiples, 10*d)
	}
	fmt.Println(total)
}
