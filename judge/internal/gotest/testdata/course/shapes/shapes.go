package shapes

import "example.com/course/shapes/internal/unit"

type Square struct{ Side int }

func describe(s Square) string {
	text := "a square"
	if s.Side < 0 {
		text = "no square"
		return text
	} else if s.Side == 0 {
		panic("empty")
	}
	add := func(word string) { text += " " + word }
	switch {
	case s.Side > 9:
		add("that is large")
	default:
		for range 1 {
			add("in")
		}
	}
	return text + " " + unit.Name + system
}
