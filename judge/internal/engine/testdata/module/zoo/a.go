package zoo

import "example.com/m/log"

var Count = len(log.Note("zoo.Count")) + len(later)

func init() { log.Note("zoo.init a") }

type Cage[T any] struct{ Animals []T }

func (c Cage[T]) All(yield func(T) bool) {
	for _, animal := range c.Animals {
		if !yield(animal) {
			return
		}
	}
}
