package classroom

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/internal/contest"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/judge/report/text"
)

// A Forfeit is what ended a match early. With the verdict judge-error, the match counts for nobody.
type Forfeit struct {
	Bot     string        `json:"bot"`
	Verdict judge.Verdict `json:"verdict"`
	// Cause tells of a crash that was not a panic, such as "a data race".
	Cause string `json:"cause,omitempty"`
	// The place is left out at the limits on time and memory, where it differs from run to run.
	Turn int    `json:"turn,omitempty"`
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
}

// String says what happened and where: "crashed in turn 12, at solution.go:8".
func (f *Forfeit) String() string {
	words := cmp.Or(f.Cause, text.Verdict(f.Verdict))
	if f.Turn > 0 {
		words += fmt.Sprint(" in turn ", f.Turn)
	}
	if f.Line > 0 {
		words += fmt.Sprintf(", at %s:%d", f.File, f.Line)
	}
	return words
}

// forfeitOf keeps of a failure only what is the same in every run, and cannot be the bot's code.
func forfeitOf(bot *contest.Entrant, failed exam.Attempt) *Forfeit {
	f := &Forfeit{Bot: bot.Name, Verdict: judge.Verdict(failed.Fault.Kind)}
	if atMeasuredLimit(failed.Fault) {
		return f
	}
	f.Turn = failed.Turn
	places := failed.Fault.Trace
	switch failed.Fault.Cause {
	case protocol.StackOverflow:
		f.Cause = "too much recursion"
	case protocol.Exit:
		f.Cause = "a call of os.Exit"
	case protocol.Deadlock:
		f.Cause = "a deadlock"
	case protocol.DataRace:
		race := failed.Goroutines.Race
		f.Cause, places = "a data race", []protocol.Frame{race.First.Place, race.Second.Place}
	}
	if i := slices.IndexFunc(places, func(at protocol.Frame) bool { return owns(bot, at.File) }); i >= 0 {
		f.File, f.Line = fileName(places[i].File), places[i].Line
	}
	return f
}

// atMeasuredLimit reports whether a fault is at the limit on time or memory. The turn
// at which a bot reaches those differs from run to run, so no result may depend on it.
func atMeasuredLimit(fault *protocol.Fault) bool {
	return fault.Kind == protocol.TimeLimit || fault.Kind == protocol.MemoryLimit && fault.Cause != protocol.TooManyGoroutines
}

func endedAtMeasuredLimit(played contest.Result) bool {
	return played.Forfeit != nil && atMeasuredLimit(played.Forfeit.Attempt.Fault)
}

func owns(bot *contest.Entrant, file string) bool {
	return slices.ContainsFunc(bot.Files, func(f protocol.File) bool { return f.Name == file })
}

func fileName(file string) string { return safetext.Truncate(safetext.Line(path.Base(file)), 40) }
