package shapes_test

import (
	"fmt"

	. "example.com/course/shapes"
)

func ExampleSquare() {
	fmt.Printf("%T: %s\n", Square{}, Describe(Square{2}))
	// Output: shapes.Square: a square in cm
}
