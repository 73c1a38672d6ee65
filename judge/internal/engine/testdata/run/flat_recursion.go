package main

import "fmt"

func gcd(a, b int) int {
	if b == 0 {
		return a
	}
	return gcd(b, a%b)
}

func rotate(n int, a, b, c string) (string, string, string) {
	if n == 0 {
		return a, b, c
	}
	x, y, z := rotate(n-1, b, c, a)
	return z + a, x, y
}

func isEven(n uint8) bool { return n == 0 || isOdd(n-1) }
func isOdd(n uint8) bool  { return n != 0 && isEven(n-1) }

type pair struct {
	small  int16
	text   string
	flags  [3]bool
	shares []float32
}

// Each call must start with its own zero array and struct.
func fresh(n int) int {
	var counts [4]int
	var p pair
	sum := counts[1] + int(p.small) + len(p.text)
	counts[1], p.small, p.text, p.flags[n%3] = n, int16(n), "xy", true
	if n > 0 {
		counts[n%4] += fresh(n - 1)
		p.small += int16(fresh(n / 2))
	}
	if p.flags[(n+1)%3] {
		sum += 1000
	}
	return sum + counts[1] + counts[n%4] + int(p.small)
}

func grow(p pair, n int) pair {
	if n == 0 {
		return p
	}
	p.shares = append(p.shares[:len(p.shares):len(p.shares)], float32(n)/2)
	inner := grow(p, n-1)
	inner.text += fmt.Sprint(len(p.shares))
	return inner
}

func large(a [1000]int, n int) int {
	if a[n]++; n == 0 {
		return a[0] + a[1]
	}
	return small(&a, n-1) + a[n]
}

func small(a *[1000]int, n int) int { return large(*a, n) * 2 }

var table [1000]int

// Each call ranges over a copy of its own, while the inner ones change the table.
func ranges(n int) (sum int) {
	for i, x := range table {
		if i < 3 && n > 0 {
			table[i+1] += n
			sum += ranges(n-1) + again(n-1)
		}
		sum += x
	}
	return sum
}

func again(n int) int { return ranges(n/2) % 7 }

func negate(x float64) float64 { return -x }
func invert(x float64) float64 { return 1 / x }

func main() {
	for i := range 3 {
		fmt.Println(gcd(1071+i, 462), isEven(uint8(200+i)), fresh(5+i), invert(negate(float64(i))))
		fmt.Println(ranges(i))
		fmt.Println(rotate(3+i, "a", "b", "c"))
		fmt.Println(grow(pair{small: 7}, i+1), large([1000]int{1: 5}, i+1))
	}
}
