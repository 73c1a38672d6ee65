package inputs

import (
	"math/rand/v2"
	"sync"

	"github.com/judge/judge/judge/internal/value"
)

// An inventor makes one input. Each input has a mood of its own, since faults
// hide in lists that are all negative, or all but equal, and values chosen one
// by one are neither.
type inventor struct {
	*rand.Rand
	least, most bool // every number is at that end of its range
	plain       bool // nothing is aimed at, so values tend to differ

	near int64 // unless it is 0, how far from the simplest a number may be

	target   *number // is given its landmark the first time that it is asked
	landmark int64
	settings map[shape]value.Value // of the dials

	windows   map[*number]span
	alphabets map[*choice][]value.Value
	earlier   map[string][]value.Value // by the name of their type

	stuck bool
}

// inventors are used again, with the room in their maps.
var inventors = sync.Pool{New: func() any {
	return &inventor{windows: map[*number]span{}, alphabets: map[*choice][]value.Value{}, earlier: map[string][]value.Value{}}
}}

// release says that the inventor is of no more use.
func (in *inventor) release() {
	clear(in.windows)
	clear(in.alphabets)
	for name, values := range in.earlier {
		in.earlier[name] = values[:0]
	}
	inventors.Put(in)
}

func newInventor(r *rand.Rand, n int, numbers []*number) *inventor {
	in := inventors.Get().(*inventor)
	*in = inventor{Rand: r, least: n == 0, most: n == 1, plain: r.IntN(5) == 0, windows: in.windows, alphabets: in.alphabets, earlier: in.earlier}
	// Every other input takes the next landmark of the next number, until all have had their turn.
	if turn := n/2 - 1; n%2 == 0 && turn >= 0 && len(numbers) > 0 {
		target := numbers[turn%len(numbers)]
		if round := turn / len(numbers); round < len(target.landmarks) {
			in.target, in.landmark = target, target.landmarks[round]
		}
	}
	return in
}

// aims reports true in about percent of the choices of an input that is not plain.
func (in *inventor) aims(percent int) bool {
	return !in.plain && !in.least && !in.most && in.IntN(100) < percent
}

//go:noinline // for size
func pick[T any](in *inventor, choices []T) T { return choices[in.IntN(len(choices))] }

// recall returns one of the earlier values of a type.
func (in *inventor) recall(typeName string) (value.Value, bool) {
	if len(in.earlier[typeName]) == 0 {
		return value.Value{}, false
	}
	return pick(in, in.earlier[typeName]), true
}

// repeating is a shape that now and then repeats an earlier value of its type,
// from whichever parameter: a tie in a list, or a target that is in it.
type repeating struct {
	shape
	typeName string
}

func (r repeating) invent(in *inventor) value.Value {
	v, ok := in.settings[r]
	if !ok {
		v, ok = in.recall(r.typeName)
		ok = ok && r.shape != shape(in.target) && in.aims(15) && allows(r.shape, v)
	}
	if !ok {
		v = r.shape.invent(in)
	}
	in.earlier[r.typeName] = append(in.earlier[r.typeName], v)
	return v
}
