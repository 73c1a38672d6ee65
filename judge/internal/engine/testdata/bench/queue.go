package main

import "fmt"

type Point struct{ X, Y int }

func shortest(walls [][]bool) int {
	size := len(walls)
	distance := map[Point]int{{0, 0}: 0}
	queue := []Point{{0, 0}}
	directions := []Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
	for len(queue) > 0 {
		p := queue[0]
		queue = queue[1:]
		for _, d := range directions {
			next := Point{p.X + d.X, p.Y + d.Y}
			if next.X < 0 || next.Y < 0 || next.X >= size || next.Y >= size || walls[next.Y][next.X] {
				continue
			}
			if _, seen := distance[next]; !seen {
				distance[next] = distance[p] + 1
				queue = append(queue, next)
			}
		}
	}
	return distance[Point{size - 1, size - 1}]
}

func main() {
	walls := make([][]bool, 161)
	for y := range walls {
		walls[y] = make([]bool, len(walls))
		for x := range walls[y] {
			walls[y][x] = y%4 == 1 && (x+y*7)%40 != 0
		}
	}
	fmt.Println(shortest(walls))
}
