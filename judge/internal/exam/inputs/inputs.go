// Package inputs generates arguments from their types and from what a level
// says of them under inputs.
//
// Uniform random values seldom hold a tie, an end of a range or a year that is
// a multiple of 400, so a Generator aims at such things. Aiming makes a poor
// tape to shrink, so an input is written out as plain draws afterwards.
package inputs

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/judge/judge/judge/internal/value"
)

// A Generator makes the arguments of one function. It is safe for concurrent use.
type Generator struct {
	params  record
	numbers []*number // all that the parameters contain, lengths too
	dials   []dial
	tiny    func() [][]value.Value
	clues   Clues // from the reference
}

// A shape is the set of values that one parameter, or a part of one, can have.
type shape interface {
	invent(in *inventor) value.Value
	// vary returns a value like v, and leaves v as it is. It may stray outside the set.
	vary(m *varier, v value.Value) value.Value
	// transcribe writes the draws of v. If the tape is being read, it ignores v
	// and returns the value of the draws.
	transcribe(t *tape, v value.Value) value.Value
}

// ErrTooFewKeys is the error of a map that cannot be made as long as it must be.
var ErrTooFewKeys = errors.New("a map has too few different keys to reach its length; widen keys, or shorten len")

// Make follows a recipe.
func (g *Generator) Make(recipe Recipe) (Input, error) {
	if recipe.Fresh && recipe.Tape == nil {
		args, err := g.Invent(recipe.Seed, recipe.N)
		return Input{Args: args, Tape: g.Tape(args)}, err
	}
	t := reading(recipe.Tape)
	if recipe.Like != nil {
		t = writing()
	}
	args := g.params.transcribe(t, value.Value{Kind: value.Struct, Items: recipe.Like}).Items
	if t.invalid {
		return Input{}, ErrTooFewKeys
	}
	return Input{Args: args, Tape: t.Tape()}, nil
}

// Invent makes the nth input of a series. The first ones go through the ends of
// the ranges, the reference's constants and the tiniest inputs, whatever the seed.
func (g *Generator) Invent(seed uint64, n int) ([]value.Value, error) {
	in := newInventor(rand.New(rand.NewPCG(seed, 0)), n, g.numbers)
	defer in.release()
	// While the even inputs visit the landmarks, the odd ones turn the dials and then are tiny.
	if turn := n/2 - 1; n%2 == 1 && turn >= 0 {
		if turn -= in.turnDials(g.dials, turn); turn >= 0 && turn < len(g.tiny()) {
			return g.tiny()[turn], nil
		}
	}
	args := g.params.invent(in).Items
	if in.stuck {
		return nil, ErrTooFewKeys
	}
	return args, nil
}

// Tape returns the draws from which Replay makes args again.
func (g *Generator) Tape(args []value.Value) []uint64 {
	t := writing()
	g.params.transcribe(t, value.Value{Kind: value.Struct, Items: args})
	return t.Tape()
}

// Replay makes arguments from any draws, and returns those that it took. Smaller
// draws give simpler arguments. It reports false if they give none that are valid.
func (g *Generator) Replay(draws []uint64) (args []value.Value, used []uint64, ok bool) {
	t := reading(draws)
	args = g.params.transcribe(t, value.Value{}).Items
	return args, t.Tape(), !t.invalid
}

// allows reports whether v, which has the right type, is among the values of s.
func allows(s shape, v value.Value) bool {
	t := writing()
	return value.Order(s.transcribe(t, v), v) == 0 && !t.invalid
}

// item returns items[i], or nothing when a tape is being read.
func item(items []value.Value, i int) value.Value {
	if i < len(items) {
		return items[i]
	}
	return value.Value{}
}

// follow appends next to items, which start as given[:0:0]. They stay a part of given for as
// long as they repeat it: most of what is transcribed is, and values are never changed in place.
func follow(given, items []value.Value, next value.Value) []value.Value {
	n := len(items)
	if n >= len(given) || n > 0 && &items[0] != &given[0] {
		return append(items, next)
	}
	if was := &given[n]; was.Kind == next.Kind && was.Int == next.Int && math.Float64bits(was.Float) == math.Float64bits(next.Float) &&
		was.Text == next.Text && len(was.Items) == len(next.Items) && (len(was.Items) == 0 || &was.Items[0] == &next.Items[0]) {
		return given[: n+1 : n+1]
	}
	return append(slices.Grow(items, len(given)-n), next)
}
