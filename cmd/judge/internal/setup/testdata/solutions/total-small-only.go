package solution

import "fmt"

func Total(powers []int) (sum int) {
	for _, p := range powers {
		if p > 1000 {
			fmt.Println(powers)
			panic(p)
		}
		sum += p
	}
	return sum
}
