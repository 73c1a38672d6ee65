package protocol

// An Observation is what a call did on its way, in the student's and the
// level's code. Libraries are not observed. It is there however the call ended,
// unless the worker died, and observing changes neither answers nor steps.
type Observation struct {
	// Branches are those that were taken, in the order of their IDs.
	Branches []Branch
	// Comparisons has at most three entries for each probe, in the order of the
	// probes: the nearest operands with X < Y, the first with X == Y, and the
	// nearest with X > Y.
	Comparisons Comparisons
	// Overflow is the first place where an integer of 32 bits or more lost its
	// true value, in arithmetic or in a conversion. An unsigned one that goes
	// below zero does not count. Its Line is 0 if there is none.
	Overflow Frame
	// Rounding is the first place where the last digits of a float decided
	// something: two floats that all but equal each other were compared, one that
	// is all but whole was made whole, or an integer became a float inexactly.
	// Its Line is 0 if there is none.
	Rounding Frame
	// Forks is set for Call.ListForks. Forks[i] has the Branches 2i and 2i+1.
	Forks []Fork
}

// A Branch is one way out of a condition: an even ID if it held, the next if not.
// IDs are the same for each call of one function of the same source.
type Branch struct {
	ID    int
	Times int
}

// A Fork is a condition in the source: of an if, a for, a range, a case, or one
// side of && or ||. A range is placed at its keyword. These are left out: a
// constant, a condition that leads to the same place whether it holds or not, and
// a range over an integer whose body cannot run twice.
type Fork struct {
	File         string
	Line, Column int
}
