// Package shrink makes a failing case smaller by making it again from fewer and
// smaller random draws. Whatever the draws, a generator gives a valid input.
package shrink

import (
	"cmp"
	"slices"
)

// A Subject makes cases from tapes of draws, and tries them.
type Subject interface {
	// Make makes the case of a tape, and returns the draws that it took. It
	// reports false if the tape gives no case.
	Make(tape []uint64) (used []uint64, ok bool)
	// Fails tries the case that was made last. Trying costs far more than making.
	Fails() bool
	// Spent reports whether the search has used up its budget.
	Spent() bool
}

// A Planner is a Subject that tries several cases at once more quickly than one by one.
type Planner interface {
	Subject
	// Plan comes before a Make, and may call rehearse. That asks a stand-in what will be asked
	// of the Planner, from this Make on, for as long as their answers are the same.
	Plan(rehearse func(standIn Subject))
}

// A long tape of few values has too many draws to lower one by one.
const longTape, fewValues = 100, 6

// Tape returns the smallest tape it finds whose case fails, as that of tape does.
// It is that of the last case for which Fails was true.
func Tape(tape []uint64, subject Subject) []uint64 {
	s := shrinker{Subject: subject, best: tape}
	if s.accept(nil) {
		return s.best
	}
	s.once((*shrinker).truncate)
	if len(s.best) > longTape && len(slices.Compact(slices.Sorted(slices.Values(s.best)))) <= fewValues {
		s.once((*shrinker).lowerEqual) // a long run, at one go
	}
	for !s.Spent() {
		before := s.best
		s.once((*shrinker).zeroRuns)
		s.each((*shrinker).cutElements)
		s.each((*shrinker).cutCounted)
		s.each(func(s *shrinker, at int) { s.lower(at) })
		if slices.Equal(before, s.best) {
			s.once((*shrinker).lowerEqual)
			s.each((*shrinker).lowerPairs)
			for n := 4; n > 0; n-- {
				s.each(func(s *shrinker, at int) { s.cutAnything(at, n) })
			}
			s.each((*shrinker).jump)
		}
		if slices.Equal(before, s.best) {
			break
		}
	}
	return s.best
}

type shrinker struct {
	Subject
	best []uint64

	// For a rehearsal, which must first come to where the shrinker is:
	rest    func(*shrinker) // makes the move that is under way from its start, and then those after it
	from    []uint64        // the best tape at that start
	answers []answer        // that the move has had since

	known []answer // of a rehearsal: those that it has yet to go through
}

// An answer is what became of a tape.
type answer struct {
	used     []uint64
	ok       bool // it gave a case
	accepted bool
}

// once makes one move.
func (s *shrinker) once(move func(*shrinker)) {
	s.rest, s.from, s.answers = move, s.best, s.answers[:0]
	move(s)
}

// each makes a move at each place of the tape.
func (s *shrinker) each(move func(s *shrinker, at int)) {
	var at int
	s.rest = func(rehearsal *shrinker) {
		for next := at; next < len(rehearsal.best) && !rehearsal.Spent(); next++ {
			move(rehearsal, next)
		}
	}
	for ; at < len(s.best) && !s.Spent(); at++ {
		s.from, s.answers = s.best, s.answers[:0]
		move(s, at)
	}
}

// accept makes tape the best, if its case is smaller and still fails.
func (s *shrinker) accept(tape []uint64) bool {
	return s.ask(tape, func([]uint64) bool { return true }).accepted
}

// acceptWhole is accept for a tape whose draws must all be taken as they are.
func (s *shrinker) acceptWhole(tape []uint64) bool {
	return s.ask(tape, func(used []uint64) bool { return slices.Equal(used, tape) }).accepted
}

// ask makes the case of a tape. It accepts the draws that were used if they are smaller and promising, and the case fails.
func (s *shrinker) ask(tape []uint64, promising func(used []uint64) bool) (a answer) {
	if len(s.known) > 0 {
		a, s.known = s.known[0], s.known[1:]
	} else if !s.Spent() {
		planned := s.plan()
		a.used, a.ok = s.Make(tape)
		smaller := cmp.Or(cmp.Compare(len(a.used), len(s.best)), slices.Compare(a.used, s.best)) < 0
		if a.accepted = a.ok && smaller && promising(a.used) && s.Fails(); planned {
			s.answers = append(s.answers, a)
		}
	}
	if a.accepted {
		s.best = a.used
	}
	return a
}

// plan offers a Planner a rehearsal, unless repeating the move would take longer than that can save.
func (s *shrinker) plan() (offered bool) {
	const longest = 1000 // draws
	planner, ok := s.Subject.(Planner)
	if !ok || s.rest == nil || len(s.from) > longest {
		return false
	}
	planner.Plan(func(standIn Subject) { s.rest(&shrinker{Subject: standIn, best: s.from, known: s.answers}) })
	return true
}
