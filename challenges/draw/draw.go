// Package draw is the source of randomness for generated cases. It records each
// draw, so that a failing case can be made again from smaller draws, and no
// generator needs a shrinker of its own.
//
// A generator shrinks well when a smaller draw means a simpler input, and when
// the draws of one element lie together.
package draw

import "math/rand/v2"

// A Source hands out draws: those of a tape, and after them fresh ones or zeros.
type Source struct {
	tape   []uint64
	fresh  *rand.PCG // nil for zeros
	used   []uint64
	ranges []Range // nil unless they are wanted
}

// A Range is what one draw could have been: from 0 to Most, which stand for the
// numbers from Lo on.
type Range struct {
	Lo   int
	Most uint64
}

// New returns a Source of fresh draws.
func New(seed uint64) *Source { return Extend(nil, seed) }

// Replay returns a Source that repeats tape, and then draws zeros.
func Replay(tape []uint64) *Source { return &Source{tape: tape} }

// Extend returns a Source that repeats tape, and then makes fresh draws.
func Extend(tape []uint64, seed uint64) *Source {
	return &Source{tape: tape, fresh: rand.NewPCG(seed, 0)}
}

// Tape returns the draws made so far.
func (s *Source) Tape() []uint64 { return s.used }

// KeepRanges makes a Source that has made no draws yet record their ranges.
func (s *Source) KeepRanges() { s.ranges = []Range{} }

// Ranges returns the range of each of the draws made so far, after KeepRanges.
func (s *Source) Ranges() []Range { return s.ranges }

// next returns the next draw from 0 to most, without recording it.
func (s *Source) next(most uint64) uint64 {
	switch {
	case len(s.used) < len(s.tape):
		return min(s.tape[len(s.used)], most)
	case s.fresh == nil:
		return 0
	}
	n := s.fresh.Uint64()
	if n > most {
		n %= most + 1
	}
	return n
}

// Put records n, which the caller chose, as the next draw.
func (s *Source) Put(n uint64, r Range) uint64 {
	if s.used == nil { // a tape is mostly followed to its end
		const least, most = 8, 256
		s.used = make([]uint64, 0, min(max(len(s.tape), least), most))
		if s.ranges != nil {
			s.ranges = make([]Range, 0, cap(s.used))
		}
	}
	if s.used = append(s.used, n); s.ranges != nil {
		s.ranges = append(s.ranges, r)
	}
	return n
}

// In makes a draw from 0 to r.Most.
func (s *Source) In(r Range) uint64 { return s.Put(s.next(r.Most), r) }

// Int draws uniformly from lo to hi inclusive, and shrinks towards lo.
func (s *Source) Int(lo, hi int) int { return lo + int(s.In(Range{lo, uint64(max(hi, lo) - lo)})) }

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
	var more uint64
	if n < hi && (n < lo || s.next(uint64(hi-n)) > 0) {
		more = 1
	}
	return s.Put(more, Range{Most: 1}) == 1
}

// Shuffle puts items in a random order, and shrinks towards the order given.
func Shuffle[T any](s *Source, items []T) {
	for i := range len(items) - 1 {
		j := s.Int(i, len(items)-1)
		items[i], items[j] = items[j], items[i]
	}
}
