package main

import "fmt"

func mergeSort(xs []int) []int {
	if len(xs) <= 1 {
		return xs
	}
	left := mergeSort(xs[:len(xs)/2])
	right := mergeSort(xs[len(xs)/2:])
	merged := []int{}
	for len(left) > 0 && len(right) > 0 {
		if left[0] <= right[0] {
			merged = append(merged, left[0])
			left = left[1:]
		} else {
			merged = append(merged, right[0])
			right = right[1:]
		}
	}
	merged = append(merged, left...)
	return append(merged, right...)
}

func main() {
	var xs []int
	x := 7
	for i := 0; i < 8000; i++ {
		x = x * 48271 % 2147483647
		xs = append(xs, x%100000)
	}
	fmt.Println(mergeSort(xs)[:5])
}
