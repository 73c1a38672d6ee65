package protocol

// A Symptom is how code that compiles has failed.
type Symptom struct {
	Cause Cause // "" for a wrong answer
	Place Frame // of the fault, in the student's code
	// These tell of the input and the answers.
	NonASCII, Negative bool
	Reordered          bool // the answer has the right parts, in another order
}

// A Trap is a line that compiles, but may not do what a beginner thinks.
type Trap struct {
	File   string
	Line   int
	Advice string // names the line
	Fixed  string // the whole file, with the advice followed
	Needs  Evidence
}

// Evidence is what it takes to blame a Trap for a failure. The same form may be there on purpose.
type Evidence int

// The kinds of Evidence, from the least to the most.
const (
	NoMore      Evidence = iota // the Symptom is enough
	OtherAnswer                 // the fixed file answers the failing case differently
	RightAnswer                 // the fixed file passes it
)
