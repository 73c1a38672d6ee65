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
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/typecheck"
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
	return d.Line > 0 && (ok || isInCall(src, d))
}

// Explain returns advice on a compile error of src, or "".
func Explain(src protocol.Source, d protocol.Diagnostic) string {
	if isInCall(src, d) {
		return explainCall(src)
	}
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
	s.focus(d)
	found, _ := s.advise(advice{line: d.Line, written: text}, new(mostTrials))
	return found
}

// A finder proposes fixes for the error that a study is focused on, the likeliest first.
type finder func(*study) []fix

// The finders for syntax errors and for type errors. The first fix that works is taken.
var (
	syntaxFinders = []finder{
		comments, packageLine, floorDivision, quotes, backslash,
		misplacedImport, pythonClass, structBody, foreignBlock, strayLine, unpairedBrace, colonBlock, nestedFunction, header, topLevelStatement,
		capitalKeyword, keywordAsName, raise, unpackedInLoop,
		(*study).byRules,
		halfType, constructor, lambda, keywordArguments, literals, missingComma, missingCall, punctuation, unfinished,
	}
	typeFinders = []finder{
		changedHeader, floorDivision, singleOperator, quotedLetter, formatMethod, indexAsElement, swappedReceiver, selfParameter, unpacked, placeholder,
		(*study).byRules,
		constructor, emptySet, typeAsValue, untypedHeader, literalHeader, misplacedReceiver,
		foreignName, missingImport, missingMember, undeclared, unusedImport, unusedVariable, redeclared, hiddenFunction,
		calledField, misdeclared, needlessStar, indirectValue, swappedValues, looseFields, truthiness, mixedCase, mixedTypes, mixedArguments, wrongType, fractionalIndex, notIndexable,
		noResult, extraResult, missingResult, resultCount, argumentCount, missingReturn, unassignable, droppedValue,
	}
)

// advise adds a fix for the focused error to so far, and then fixes for what else is
// wrong with those lines. If no fix works, it returns only the reason for
// the first that gets the compiler any further.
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
			if f.edits == nil && words.reasons == nil {
				words.reasons = []string{f.why}
			}
			if f.edits == nil || *trials == 0 {
				return words, false
			}
			if s.fixes > 0 && f.silent && strings.Contains(f.why, "\n") {
				return soFar, true // it has Go of its own to show, so it waits for the next round
			}
			*trials--
			switch found, result := s.try(f, soFar, trials); {
			case result == mended:
				return found, true
			case result == helped && words.reasons == nil && !f.guess:
				words.reasons = []string{cmp.Or(f.alone, f.why)}
			}
		}
	}
	return words, false
}

// An outcome is what comes of a fix.
type outcome int

const (
	useless outcome = iota
	helped          // the error is gone, but its line has another that nothing mends
	mended
)

// try applies a fix, and sees what the type checker says of the lines that it has changed.
func (s *study) try(f fix, a advice, trials *int) (advice, outcome) {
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
	remains := next.count(s.problem) >= max(s.count(s.problem), 1)
	if f.guess && !s.isSyntax() && !next.improves(s) || !changed.hold(s.problem.Line) && remains {
		return a, useless
	}
	at := slices.IndexFunc(next.errors, func(d protocol.Diagnostic) bool {
		return d.File == s.name && a.shown.hold(d.Line) && !typecheck.IsUnused(d)
	})
	if at < 0 {
		return a, mended
	}
	if f.guess && s.isSyntax() {
		return a, useless
	}
	if next.focus(next.errors[at]); next.fixes < mostFixes {
		if further, works := next.advise(a, trials); works {
			return further, mended
		}
	}
	// The text after the fix is as it was, so places in it are counted from the end.
	switch isLater := len(text)-next.offset < len(s.text)-max(f.edits[0].end, s.offset); {
	case s.hadBefore(next.problem):
		return a, mended
	case isLater || !next.isSyntax() && !remains:
		return a, helped
	}
	return a, useless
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
		if !strings.Contains(text, "\timport ") && !strings.Contains(text, "put import ") {
			text += importNote(a.written, a.fixed)
		}
	}
	return text
}
