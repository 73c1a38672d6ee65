package main

import "fmt"

func bubbleSort(xs []int) {
	for i := 0; i < len(xs); i++ {
		for j := 0; j < len(xs)-1-i; j++ {
			if xs[j] > xs[j+1] {
				xs[j], xs[j+1] = xs[j+1], xs[j]
			}
		}
	}
}

func main() {
	xs := make([]int, 700)
	x := 7
	for i := range xs {
		x = x * 48271 % 2147483647
		xs[i] = x % 1000
	}
	bubbleSort(xs)
	fmt.Println(xs[:5], xs[len(xs)-1])
}
