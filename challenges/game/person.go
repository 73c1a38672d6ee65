package game

import "errors"

// A Person plays by typing. It is shown a prompt, and returns once it has run one of
// the prompt's commands without an error. The referee asks again until the turn is spent.
type Person func(Prompt) error

// ErrQuit is the error of a Person who leaves a match before its end.
var ErrQuit = errors.New("you left the match")

// A Prompt is what a Person may know and do at one moment.
type Prompt struct {
	When     string   // "turn 41"; it changes when time passes
	News     []string // what has happened since the last prompt
	Board    []string // in plain text, with a legend
	Standing string   // a sentence on how near the person is to winning
	// Commands is empty in the last prompt of a match, which only tells how it ended.
	Commands []Command
}

// A Command is something that a Person can type.
type Command struct {
	Name     string
	Args     string // as help shows them: "KIND X Y"
	Does     string // empty for a short form, which help leaves out
	Examples []string
	// Run is given the words after the name, in lower case. If it returns an
	// error, which says what to type instead, it has changed nothing.
	Run func(args []string) error
}
