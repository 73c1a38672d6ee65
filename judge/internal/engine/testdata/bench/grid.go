package main

import "fmt"

func step(grid [][]int) [][]int {
	next := make([][]int, len(grid))
	for y := 0; y < len(grid); y++ {
		next[y] = make([]int, len(grid[y]))
		for x := 0; x < len(grid[y]); x++ {
			sum := grid[y][x]
			if y > 0 {
				sum += grid[y-1][x]
			}
			if x > 0 {
				sum += grid[y][x-1]
			}
			if x+1 < len(grid[y]) && grid[y][x+1] > sum/2 {
				sum -= grid[y][x+1]
			}
			next[y][x] = (sum + x*y) % 1000
		}
	}
	return next
}

func main() {
	grid := make([][]int, 60)
	for y := range grid {
		grid[y] = make([]int, 60)
	}
	for i := 0; i < 100; i++ {
		grid = step(grid)
	}
	fmt.Println(grid[59][59])
}
