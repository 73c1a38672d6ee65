package class

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/report/text"
)

// A cause is what the students who make one mistake have in common.
type cause struct {
	level string // empty for a slip that is the same on any level
	kind  string
	sign  string
}

// The kinds of cause that are no verdict.
const (
	recognised = "recognised mistake"
	trap       = "Go pitfall"
)

// A diagnoser finds the causes of failures.
type diagnoser struct {
	number, emptyCall, trapHint *regexp.Regexp
	// wordings are the words of each different advice so far. Advice holds a student's own
	// names and code, so two that are mostly the same words are taken for one.
	wordings map[string][][]string
}

func newDiagnoser() *diagnoser {
	return &diagnoser{
		number:    regexp.MustCompile(`\b\d+\b`),
		emptyCall: regexp.MustCompile(`^\w+\((.*, )?(""|nil|(\[\]|map\[)[^{}]*\{\})(, .*)?\)$`),
		trapHint:  regexp.MustCompile(`^Look at line (\d+)\. `),
		wordings:  map[string][][]string{},
	}
}

// diagnose fills in a fault's cause, title and line. It leaves no cause for a wrong
// answer that nothing explains, which only the answers themselves can tell from another.
func (d *diagnoser) diagnose(f *fault, level string) {
	f.preferElements()
	first := f.failed[0]
	verdict := text.Outcome(first)
	f.line = first.Failure.Line
	hint := first.Failure.Hint
	trapped := d.trapHint.FindStringSubmatch(hint)
	if trapped != nil {
		f.line, _ = strconv.Atoi(trapped[1])
		hint, f.explained = hint[len(trapped[0]):], true
	}
	message, _, _ := strings.Cut(first.Failure.Message, "\n")
	switch {
	case first.Failure.Mistake:
		f.cause, f.title, f.explained = cause{level, recognised, hint}, hint, true
	case first.Verdict == judge.CompileError:
		f.cause, f.title = cause{"", verdict, d.slip(message, hint)}, cmp.Or(reason(hint), message)
	case first.Failure.Cause != "":
		f.cause, f.title = cause{level, verdict, ""}, cmp.Or(reason(hint), message)
	case first.Verdict == judge.RuntimeError:
		f.cause, f.title = cause{"", verdict, d.crash(f, message)}, cmp.Or(reason(hint), message)
		if f.cause.sign == noEmptyCase {
			f.title = noEmptyCase
		}
	case trapped != nil:
		f.cause, f.title = cause{"", trap, d.wording(trap, reason(hint))}, reason(hint)
	case first.Verdict != judge.WrongAnswer:
		f.cause, f.title = cause{level, verdict, f.groupNames()}, cmp.Or(reason(hint), message)
	default:
		f.title = difference(first.Failure)
	}
}

// preferElements shows an index that is wrong for any list on one that has elements.
// On an empty list, the smallest case, it would look like a missing check of the length.
func (f *fault) preferElements() {
	const onEmpty = "with length 0"
	first := f.failed[0].Failure
	i := slices.IndexFunc(f.failed, func(g judge.GroupResult) bool {
		return g.Failure.Line == first.Line && strings.Contains(g.Failure.Message, "out of range") && !strings.Contains(g.Failure.Message, onEmpty)
	})
	if i > 0 && !first.Mistake && strings.Contains(first.Message, onEmpty) {
		f.failed[0], f.failed[i] = f.failed[i], f.failed[0]
	}
}

// reason returns advice without the code that it ends with.
func reason(hint string) string {
	words, _, hasCode := strings.Cut(hint, "\n")
	if end := strings.LastIndex(words, ". "); hasCode && end > 0 {
		return words[:end+1]
	}
	return words
}

// slip tells compile errors apart. A few messages say it all. Any other, such as
// "undefined" or "expected ';'", comes of many slips, which the advice on it tells apart.
func (d *diagnoser) slip(message, hint string) string {
	for _, plain := range []string{"declared and not used", "imported and not used", "missing return", "no new variables"} {
		if strings.Contains(message, plain) {
			return plain
		}
	}
	words, _, _ := strings.Cut(cmp.Or(hint, message), "\n")
	return d.wording("slip", words)
}

// wording returns the same text for any two that share most of their plain words.
func (d *diagnoser) wording(kind, advice string) string {
	const (
		samePercent  = 70
		mostWordings = 1000 // a message may be the student's own text
	)
	var words []string
	for word := range strings.FieldsSeq(safetext.Truncate(advice, 400)) {
		if word = strings.TrimRight(word, ".,:?"); !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }) {
			words = append(words, word)
		}
	}
	slices.Sort(words)
	words = slices.Compact(words)
	for _, known := range d.wordings[kind] {
		common := 0
		for _, word := range words {
			if _, found := slices.BinarySearch(known, word); found {
				common++
			}
		}
		if 200*common >= samePercent*(len(words)+len(known)) {
			return strings.Join(known, " ")
		}
	}
	if len(d.wordings[kind]) < mostWordings {
		d.wordings[kind] = append(d.wordings[kind], words)
	}
	return strings.Join(words, " ")
}

const noEmptyCase = "The code has no case for an empty input."

// crash tells panics apart by Go's message, without its numbers and types.
func (d *diagnoser) crash(f *fault, message string) string {
	isNotEmpty := func(group judge.GroupResult) bool { return !d.emptyCall.MatchString(group.Failure.Call) }
	switch {
	case !f.explained && (strings.Contains(message, "out of range") || strings.Contains(message, "divide by zero") || strings.Contains(message, "empty list")) &&
		!slices.ContainsFunc(f.failed, isNotEmpty):
		return noEmptyCase
	case strings.Contains(message, "interface conversion"):
		return "interface conversion"
	case !f.explained && strings.HasSuffix(message, "with length 0"):
		return "index of an empty list"
	}
	return d.number.ReplaceAllString(message, "N")
}

// answer returns what a solution did on a case, as far as that tells one bug from another.
func (d *diagnoser) answer(f *judge.Failure) string {
	switch {
	case f.Board != nil:
		return d.number.ReplaceAllString(f.Message, "N")
	case len(f.Call) < 40 && strings.ContainsFunc(f.Call, func(r rune) bool { return r > unicode.MaxASCII }):
		return "" // the smallest failure needs a letter of several bytes, and those come out garbled in many ways
	}
	return cmp.Or(f.Got, f.Message)
}

// difference says in words how an answer is wrong.
func difference(f *judge.Failure) string {
	if f.Got == "" || f.Want == "" {
		message, _, _ := strings.Cut(f.Message, "\n")
		return cmp.Or(message, "The answer is wrong.")
	}
	brief := func(s string, width int) string { return safetext.Truncate(safetext.Line(strings.TrimSpace(s)), width) }
	sentence := fmt.Sprintf("%s gives %s, but should give %s.", brief(f.Call, 70), brief(f.Got, 40), brief(f.Want, 40))
	want, wantErr := strconv.ParseFloat(f.Want, 64)
	got, gotErr := strconv.ParseFloat(f.Got, 64)
	switch numbers := wantErr == nil && gotErr == nil; {
	case f.Checked:
		return fmt.Sprintf("%s gives %s, which is not a right answer.", brief(f.Call, 70), brief(f.Got, 40))
	case numbers && got == math.Trunc(want):
		return "The fraction is lost: " + sentence
	case numbers && got == -want:
		return "The sign is wrong: " + sentence
	case strings.EqualFold(f.Got, f.Want):
		return "The capitals are wrong: " + sentence
	case slices.Equal(strings.Fields(f.Got), strings.Fields(f.Want)):
		return "The spacing is wrong: " + sentence
	}
	return sentence
}
