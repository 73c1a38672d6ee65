// Package slip finds the slips that beginners make, above all those who know Python,
// and works out the Go to write in their place, in the student's own names and types.
//
// Explain is for a compile error. It tries each fix that a rule proposes, and shows
// only one that the type checker accepts. Traps is for code that compiles and
// fails. Both read a student's source, so they run only inside a worker.
//
// To teach it a slip that fits on a line, add a row to a table of rules (see
// rule), and an example to testdata. Any other takes a function in finders.
package slip

import (
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

const (
	largestFile   = 64 << 10 // in bytes; a larger one gets no advice
	mostTrials    = 12       // how often the source is checked again, for one error
	mostFixes     = 5        // on one line
	mostReasons   = 3
	mostEvaluated = 64 << 10 // bytes of expressions, in one study
	deepestError  = 100      // in the syntax tree
)

// CanExplain reports whether an error is in a file that Explain would look at. It reads no Go.
func CanExplain(src protocol.Source, d protocol.Diagnostic) bool {
	_, ok := textOf(src, d.File)
	return ok && d.Line > 0
}

// Explain returns advice on a compile error of src, or "".
func Explain(src protocol.Source, d protocol.Diagnostic) string {
	return explain(src, d).String()
}

// An advice is a series of fixes to one place.
type advice struct {
	reasons []string
	line    int    // of the error
	fixed   string // the whole file, or "" if there are only words
	shown   lines  // of fixed
	written string // the file as it was
}

func explain(src protocol.Source, d protocol.Diagnostic) advice {
	if !CanExplain(src, d) {
		return advice{}
	}
	text, _ := textOf(src, d.File)
	s := survey(src, d.File, text)
	if s.errors == nil {
		return advice{} // the error is a level's rule, or go vet's
	}
	start, trials := advice{line: d.Line, written: text}, mostTrials
	// A name may be unused only because the line that should use it is wrong.
	if at := slices.IndexFunc(s.errors, func(e protocol.Diagnostic) bool { return e.File == d.File && !isUnused(e) }); at >= 0 && isUnused(d) {
		s.focus(s.errors[at])
		if found, works := s.advise(start, new(trials)); works && survey(src, d.File, found.fixed).count(d) == 0 {
			found.reasons[0] = fmt.Sprintf("The cause is on line %d. %s", s.problem.Line, found.reasons[0])
			found.line = s.problem.Line
			return found
		}
	}
	s.focus(d)
	found, _ := s.advise(start, &trials)
	return found
}

// A finder proposes fixes for the error that a study is focused on, the likeliest first.
type finder func(*study) []fix

// The finders for syntax errors and for type errors. The first fix that works is taken.
var (
	syntaxFinders = []finder{
		comments, packageLine, floorDivision, quotes, backslash,
		misplacedImport, pythonClass, structBody, tryBlock, strayLine, unpairedBrace, topLevelStatement, colonBlock, nestedFunction, header,
		capitalKeyword, keywordAsName, raise, unpackedInLoop,
		(*study).byRules,
		halfType, constructor, lambda, keywordArguments, literals, missingComma, missingCall,
	}
	typeFinders = []finder{
		floorDivision, quotedLetter, formatMethod, indexAsElement, swappedReceiver, selfParameter, unpacked, placeholder,
		(*study).byRules,
		constructor, emptySet, typeAsValue, untypedHeader, literalHeader, misplacedReceiver,
		foreignName, missingImport, missingMember, undeclared, unusedImport, unusedVariable, redeclared, hiddenFunction,
		calledField, pointee, truthiness, mixedCase, mixedTypes, mixedArguments, wrongType, fractionalIndex,
		extraResult, missingResult, resultCount, argumentCount, missingReturn, unassignable, droppedValue,
	}
)

// advise adds a fix for the focused error to so far, and then fixes for what else is
// wrong with those lines. If no fix works, it returns the first one's reason alone.
func (s *study) advise(soFar advice, trials *int) (_ advice, works bool) {
	if len(s.path(s.offset)) > deepestError {
		return advice{}, false
	}
	finders := typeFinders
	if s.isSyntax() {
		finders = syntaxFinders
	}
	var words advice
	for _, find := range finders {
		for _, f := range find(s) {
			if words.reasons == nil && !f.guess {
				words.reasons = []string{f.why}
			}
			if f.edits == nil || *trials == 0 {
				return words, false
			}
			if s.fixes > 0 && f.silent && strings.Contains(f.why, "\n") {
				return soFar, true // it has Go of its own to show, so it waits for the next round
			}
			*trials--
			if found, works := s.try(f, soFar, trials); works {
				return found, true
			}
		}
	}
	return words, false
}

// try applies a fix, and sees what the type checker says of the lines that it has changed.
func (s *study) try(f fix, a advice, trials *int) (_ advice, works bool) {
	text, changed := s.apply(f)
	if !slices.Contains(a.reasons, f.why) {
		a.reasons = append(slices.Clip(a.reasons), f.why)
	}
	a.fixed = text
	if !f.silent {
		a.shown = a.shown.joined(changed, strings.Count(text, "\n")-strings.Count(s.text, "\n"))
	}
	next := survey(s.src, s.name, text)
	next.fixes = s.fixes + 1
	if f.guess && !next.improves(s) || !changed.hold(s.problem.Line) && next.count(s.problem) >= max(s.count(s.problem), 1) {
		return a, false
	}
	at := slices.IndexFunc(next.errors, func(d protocol.Diagnostic) bool {
		return d.File == s.name && a.shown.hold(d.Line) && !isUnused(d)
	})
	if at < 0 {
		return a, true
	}
	if next.focus(next.errors[at]); next.fixes < mostFixes {
		if further, works := next.advise(a, trials); works {
			return further, true
		}
	}
	return a, s.hadBefore(next.problem)
}

// count returns how many errors have the message of d.
func (s *study) count(d protocol.Diagnostic) (n int) {
	for _, other := range s.errors {
		if other.Message == d.Message {
			n++
		}
	}
	return n
}

// improves reports whether s has fewer errors than an earlier study, and no new one.
func (s *study) improves(earlier *study) bool {
	return len(s.errors) < len(earlier.errors) && !slices.ContainsFunc(s.errors, func(d protocol.Diagnostic) bool { return earlier.count(d) == 0 })
}

// isUnused reports whether an error may go away as other lines are fixed.
func isUnused(d protocol.Diagnostic) bool {
	return strings.Contains(d.Message, "and not used")
}

// hadBefore reports whether an error is in a part of the line that a fix has left alone.
func (s *study) hadBefore(d protocol.Diagnostic) bool {
	if d.Message == s.problem.Message {
		return false
	}
	name, undefined := strings.CutPrefix(d.Message, "undefined: ")
	return undefined && s.here().index(name) >= 0 ||
		!strings.HasPrefix(d.Message, syntaxError) && s.count(d) > 0
}

func (a advice) String() string {
	var sentences []string
	for _, reason := range a.reasons[:min(len(a.reasons), mostReasons)] {
		for sentence := range strings.SplitAfterSeq(reason+" ", ". ") {
			if !slices.Contains(sentences, sentence) {
				sentences = append(sentences, sentence)
			}
		}
	}
	text := strings.TrimSpace(strings.Join(sentences, ""))
	if a.shown.first > 0 {
		lead := " Write:\n"
		if a.line < a.shown.first-1 || a.line > a.shown.last+1 {
			lead = fmt.Sprintf(" On line %d, write:\n", a.shown.first)
		}
		text += lead + a.shown.quote(a.fixed)
		if !strings.Contains(text, "\timport ") {
			text += importNote(a.written, a.fixed)
		}
	}
	return text
}
