// Package trace describes a run of a student's code, step by step: the line that
// it had reached, the calls under way, and what their variables held.
//
// A trace is bounded, and the same run gives the same one. It comes from a
// worker, so any text in it may be the student's.
package trace

// A Window says how many steps to keep from the start and from the end of a run.
// The zero Window asks for no trace.
type Window struct{ First, Last int }

// A Trace is a run, or its start and its end.
type Trace struct {
	Steps []Step `json:"steps"`
	// Omitted steps were left out between Steps[Cut-1] and Steps[Cut]. OmittedLines
	// of them were Line steps. All three are 0 if the trace is whole.
	Cut          int `json:"cut"`
	Omitted      int `json:"omitted"`
	OmittedLines int `json:"omittedLines"`
	// Objects holds each state of each object once. A Step says which are its own.
	Objects []Object `json:"objects"`
	// Printed is what was printed after the last step.
	Printed string `json:"printed"`
}

// RenameFiles replaces the name of the file in each step and frame.
func (t *Trace) RenameFiles(rename func(string) string) {
	for i, step := range t.Steps {
		t.Steps[i].File = rename(step.File)
		for _, g := range step.Goroutines {
			for j, frame := range g.Frames {
				g.Frames[j].File = rename(frame.File)
			}
		}
	}
}

// An Event says why a Step was recorded.
type Event string

// The events.
const (
	Call    Event = "call"    // a function has been entered
	Line    Event = "line"    // a line is about to run
	Ran     Event = "ran"     // it has set variables that are about to go out of scope, or goes on to print
	Return  Event = "return"  // a function is about to return Values
	Panic   Event = "panic"   // with Values[0]
	Recover Event = "recover" // the panic is over
	Go      Event = "go"      // goroutine Other has been started
	Block   Event = "block"   // the goroutine has to wait: see Goroutine.Waits
	Resume  Event = "resume"  // it goes on after a Block
	End     Event = "end"     // a goroutine other than the first has ended
	Stop    Event = "stop"    // the run ends here, at a limit, a fatal error or os.Exit
)

// A Step is the state of the program at one event.
type Step struct {
	Event Event `json:"event"`
	// Goroutine is the one that is running. They are numbered from 1, as they start.
	Goroutine int `json:"goroutine"`
	// File and Line are those of its innermost Frame. Line is 0 if it has none.
	File   string  `json:"file"`
	Line   int     `json:"line"`
	Values []Value `json:"values,omitempty"`
	Other  int     `json:"other,omitempty"`
	// Printed went to standard output or standard error since the step before. That
	// step's line printed it, unless the step is a Return to code that is not the student's.
	Printed string `json:"printed,omitempty"`
	// Goroutines are in the order of their numbers: the running one, and others
	// that are in the student's code. MoreGoroutines counts those that are left out.
	Goroutines     []Goroutine `json:"goroutines"`
	MoreGoroutines int         `json:"moreGoroutines,omitempty"`
	// Globals are the student's package variables.
	Globals []Variable `json:"globals,omitempty"`
	// Objects are indexes into Trace.Objects: the variables, and what they lead to.
	// An ID that is not among them belongs to an object that there was no room for.
	Objects []int `json:"objects"`
}

// A Goroutine is a stack of calls of the student's functions.
type Goroutine struct {
	ID int `json:"id"`
	// Waits is what it is blocked in, such as "receive" or "lock". It is empty if it can run.
	Waits string `json:"waits,omitempty"`
	// Frames has the outermost call first. A deep stack keeps its two ends: see Frame.Depth.
	Frames []Frame `json:"frames"`
}

// A Frame is a call under way.
type Frame struct {
	ID    int    `json:"id"`    // no other call has it
	Depth int    `json:"depth"` // how many of the goroutine's calls are further out
	Func  string `json:"func"`
	File  string `json:"file"`
	Line  int    `json:"line"`
	// LoopBody says that this is the body of a range loop in Func, which an iterator
	// of the student's has called. It has no Call or Return step.
	LoopBody bool `json:"loopBody,omitempty"`
	// Variables are those in scope, in the order of their declarations.
	Variables []Variable `json:"variables"`
}

// A Variable is a name for an Object.
type Variable struct {
	Name   string `json:"name"`
	Object int    `json:"object"` // its ID
	Role   Role   `json:"role,omitempty"`
	// Shadowed says that a later variable of the same name hides it.
	Shadowed bool `json:"shadowed,omitempty"`
}

// A Role says how a function came by a variable. It is empty for one that its body declares.
type Role string

// The roles.
const (
	Receiver  Role = "receiver"
	Parameter Role = "parameter"
	Result    Role = "result"
	Captured  Role = "captured"
)
