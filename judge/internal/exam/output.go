package exam

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/internal/lazy"
	"github.com/judge/judge/judge/internal/value"
)

// tidyOutput drops what cannot be seen: carriage returns and spaces at the ends
// of lines, and empty lines at the end.
func tidyOutput(text string) string {
	var tidy strings.Builder
	for line := range strings.Lines(strings.TrimRight(text, " \t\r\n")) {
		tidy.WriteString(strings.TrimRight(line, " \t\r\n") + "\n")
	}
	return tidy.String()
}

// sameOutput compares printed text. Where that is the whole answer, unordered
// frees the order of its lines. With a tolerance, its decimals need only be near.
func (e *Exam) sameOutput(c value.Comparer, want, got string) bool {
	unordered := c.Unordered && (len(e.parts) == 1 || e.entry == "main")
	if want == got || !unordered && c.Tolerance == 0 || strings.Count(want, "\n") != strings.Count(got, "\n") {
		return want == got
	}
	wantLines, gotLines := strings.Split(want, "\n"), strings.Split(got, "\n")
	if unordered {
		slices.Sort(wantLines)
		slices.Sort(gotLines)
	}
	if c.Tolerance == 0 {
		return slices.Equal(wantLines, gotLines)
	}
	same := func(want, got []string) bool { return samePieces(c, want, got) }
	if unordered {
		return value.PairOff(pieces(wantLines), pieces(gotLines), same)
	}
	return slices.EqualFunc(pieces(wantLines), pieces(gotLines), same)
}

// numeral matches a number, or a version such as v1.10 or 1.2.3. A sign that
// follows a letter or a digit is a hyphen, as in a date.
var numeral = lazy.Regexp(`\b[vV]\d+(\.\d+)*|\d+(\.\d+){2,}|(\B[-+])?((\d+|\B)\.\d+([eE][-+]?\d+)?|\b\d+[eE][-+]?\d+\b|\d+)`)

// pieces splits each line into text and numerals by turns, beginning and ending with text.
func pieces(lines []string) [][]string {
	all := make([][]string, len(lines))
	for i, line := range lines {
		from := 0
		for _, at := range numeral().FindAllStringIndex(line, -1) {
			all[i], from = append(all[i], line[from:at[0]], line[at[0]:at[1]]), at[1]
		}
		all[i] = append(all[i], line[from:])
	}
	return all
}

func samePieces(c value.Comparer, want, got []string) bool {
	if len(want) != len(got) {
		return false
	}
	for i := range want {
		if want[i] != got[i] && (i%2 == 0 || !sameNumber(c, want[i], got[i])) {
			return false
		}
	}
	return true
}

// sameNumber compares two numerals. One that is wanted whole may be a count, or
// a float that Println wrote without its point, so the other must round to it.
func sameNumber(c value.Comparer, want, got string) bool {
	w, wantErr := strconv.ParseFloat(want, 64)
	g, gotErr := strconv.ParseFloat(got, 64)
	switch {
	case wantErr != nil || gotErr != nil || !c.Near(w, g) || padding(want) != padding(got):
		return false
	case strings.ContainsAny(want, ".eE"):
		return true
	case math.Abs(w) >= 1<<53: // too many digits for a float
		whole, fraction, _ := strings.Cut(got, ".")
		return whole == want && strings.Trim(fraction, "0") == ""
	}
	return math.Abs(w-g) < 0.5
}

// padding counts the zeros that only fill a numeral out, as in 09:05.
func padding(numeral string) int {
	whole, _, _ := strings.Cut(strings.TrimLeft(numeral, "+-"), ".")
	return max(0, len(whole)-max(1, len(strings.TrimLeft(whole, "0"))))
}

// answeredOnStderr reports whether some of the wanted text, or all that a solution
// wrote, went to standard error. both is the two streams together.
func answeredOnStderr(want, stdout, both string) bool {
	if both = tidyOutput(both); both == "" || both == stdout || want == "" {
		return false
	}
	printed, written := strings.Split(stdout, "\n"), strings.Split(both, "\n")
	return stdout == "" || slices.ContainsFunc(strings.Split(want, "\n"), func(line string) bool {
		return !slices.Contains(printed, line) && slices.Contains(written, line)
	})
}
