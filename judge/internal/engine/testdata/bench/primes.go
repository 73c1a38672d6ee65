package main

import "fmt"

func isPrime(n int) bool {
	if n < 2 {
		return false
	}
	for d := 2; d*d <= n; d++ {
		if n%d == 0 {
			return false
		}
	}
	return true
}

func digitSum(n int) int {
	sum := 0
	for n > 0 {
		sum += n % 10
		n /= 10
	}
	return sum
}

func main() {
	count := 0
	for n := 0; n < 30000; n++ {
		if isPrime(n) && isPrime(digitSum(n)) {
			count++
		}
	}
	fmt.Println(count)
}
