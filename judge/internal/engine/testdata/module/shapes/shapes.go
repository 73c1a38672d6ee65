package shapes

import (
	"errors"
	"fmt"

	"example.com/m/log"
)

type Shape interface {
	Area() int
	hidden() string
}

type Square struct{ Side int }

var ErrSide = errors.New(log.Note("shapes.ErrSide"))

func (s Square) Area() int      { return s.Side * s.Side }
func (s Square) String() string { return fmt.Sprint("square of ", s.Side) }
func (Square) hidden() string   { return "shapes" }

func Hidden(s Shape) string { return s.hidden() }
func Check(n int) error     { return fmt.Errorf("%d: %w", n, ErrSide) }
func Divide(n int) int      { return 1 / n }
