package main

import "fmt"

type Shape interface {
	Area() float64
}

type Rect struct{ Width, Height float64 }

type Circle struct{ Radius float64 }

func (r Rect) Area() float64 { return r.Width * r.Height }

func (c Circle) Area() float64 { return 3.14 * c.Radius * c.Radius }

func totalArea(shapes []Shape) float64 {
	total := 0.0
	for _, s := range shapes {
		total += s.Area()
	}
	return total
}

func main() {
	var shapes []Shape
	for i := 1; i <= 100; i++ {
		shapes = append(shapes, Rect{float64(i), 2})
		shapes = append(shapes, Circle{float64(i)})
	}
	sum := 0.0
	for i := 0; i < 200; i++ {
		sum += totalArea(shapes)
	}
	fmt.Printf("%.0f\n", sum)
}
