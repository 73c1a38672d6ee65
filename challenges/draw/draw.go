// Package draw is the source of chance for generated cases. It records each
// draw, so that a failing case can be made again from smaller draws, and no
// generator needs a shrinker of its own.
//
// A generator shrinks well when a smaller draw means a simpler input, and when
// the draws of one element lie together.
package draw

import "math/rand/v2"

// A Source hands out draws, either fresh ones or those of a tape.
type Source struct {
	fresh *rand.PCG // nil when replaying
	tape  []uint64
	used  []uint64
}

// New returns a Source of fresh draws.
func New(seed uint64) *Source { return &Source{fresh: rand.NewPCG(seed, 0)} }

// Replay returns a Source that repeats tape, and then draws zeros.
func Replay(tape []uint64) *Source { return &Source{tape: tape} }

// Tape returns the draws made so far.
func (s *Source) Tape() []uint64 { return s.used }

// upTo draws from 0 to most inclusive.
func (s *Source) upTo(most uint64) uint64 {
	var n uint64
	switch {
	case s.fresh != nil:
		if n = s.fresh.Uint64(); n > most {
			n %= most + 1
		}
	case len(s.used) < len(s.tape):
		n = min(s.tape[len(s.used)], most)
	}
	s.used = append(s.used, n)
	return n
}

// Int draws uniformly from lo to hi inclusive, and shrinks towards lo.
func (s *Source) Int(lo, hi int) int { return lo + int(s.upTo(uint64(max(hi, lo)-lo))) }

// OneIn is true once in n draws, and shrinks towards false.
func (s *Source) OneIn(n int) bool { return s.Int(1, n) == n }

// Pick draws one of the choices, and shrinks towards the first.
func Pick[T any](s *Source, choices ...T) T { return choices[s.Int(0, len(choices)-1)] }

// Slice draws from lo to hi elements, each length as likely as another. Every
// element is announced by a draw of its own, and so is the end, so that cutting
// a run of draws from the tape removes just that element.
func Slice[T any](s *Source, lo, hi int, element func() T) []T {
	items := []T{}
	for s.another(len(items), lo, hi) {
		items = append(items, element())
	}
	return items
}

// another reports whether a slice of n elements gets one more. It takes its
// place on the tape even where there is no choice.
func (s *Source) another(n, lo, hi int) bool {
	more := n < hi && n < lo
	if n < hi && n >= lo {
		more = s.upTo(uint64(hi-n)) > 0
		s.used = s.used[:len(s.used)-1]
	}
	if more {
		s.used = append(s.used, 1)
	} else {
		s.used = append(s.used, 0)
	}
	return more
}

// Shuffle puts items in a random order, and shrinks towards the order given.
func Shuffle[T any](s *Source, items []T) {
	for i := range len(items) - 1 {
		j := s.Int(i, len(items)-1)
		items[i], items[j] = items[j], items[i]
	}
}
