package main

import (
	"fmt"
	"sort"
)

func main() {
	total, x := 0, 1
	for round := 0; round < 100; round++ {
		counts := map[int]int{}
		for i := 0; i < 1000; i++ {
			x = (x*1103515245 + 12345) % 2147483648
			counts[x/7%200]++
		}
		var keys []int
		for key := range counts {
			keys = append(keys, key)
		}
		sort.Ints(keys)
		sort.Slice(keys, func(i, j int) bool { return counts[keys[i]] > counts[keys[j]] })
		total += keys[0]
	}
	fmt.Println(total)
}
