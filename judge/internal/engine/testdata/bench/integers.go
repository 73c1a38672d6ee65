package main

import "fmt"

func main() {
	best, bestStart := 0, 0
	for start := 1; start < 6000; start++ {
		n := start
		steps := 0
		for n != 1 {
			if n%2 == 0 {
				n /= 2
			} else {
				n = 3*n + 1
			}
			steps++
		}
		if steps > best {
			best = steps
			bestStart = start
		}
	}
	fmt.Println(bestStart, best)
}
