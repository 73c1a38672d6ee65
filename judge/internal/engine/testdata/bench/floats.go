package main

import (
	"fmt"
	"math"
)

func escapes(cx, cy float64) int {
	x, y := 0.0, 0.0
	for i := 0; i < 50; i++ {
		if x*x+y*y > 4 {
			return i
		}
		next := x*x - y*y + cx
		y = 2*x*y + cy
		x = next
	}
	return 50
}

func main() {
	total := 0.0
	for row := 0; row < 80; row++ {
		for col := 0; col < 100; col++ {
			total += math.Sqrt(float64(escapes(float64(col)/40-2, float64(row)/40-1)))
		}
	}
	fmt.Printf("%.1f\n", total)
}
