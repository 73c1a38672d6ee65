package inputs

import (
	"strings"
	"testing"
)

func TestTheStatementSaysWhatIsOrdinary(t *testing.T) {
	for _, test := range []struct {
		statement      string
		reference      Constants
		number, length int64
		has, lacks     string
	}{
		{"Add them up.", Constants{}, 1e9, 1100, "aZ9é", "\t\n\x00"},
		{"Count the vowels.", Constants{ReadsBytes: true}, 1e9, 1100, "a~", "é"},
		{"It may be any text.", Constants{ReadsBytes: true}, 1e9, 1100, "é\t", "\x00"},
		{"The text is ASCII, with tabs.", Constants{}, 1e9, 1100, "\t", "é"},
		{"It is any integer.", Constants{}, 1e12, 1100, "", ""},
		{"There are never more than 50.", Constants{}, 50, 50, "", ""},
		{"They are all below a million.", Constants{}, 999_999, 1100, "", ""},
		{"Up to 50 is a fail.", Constants{Numbers: []float64{50}}, 1e9, 1100, "", ""},
	} {
		got := ReachOf(test.statement, "", test.reference, nil)
		missing := strings.ContainsFunc(test.has, func(c rune) bool { return !strings.ContainsRune(got.Chars, c) })
		if got.Number != test.number || got.Length != test.length || missing || strings.ContainsAny(got.Chars, test.lacks) {
			t.Errorf("%q reaches %+v", test.statement, got)
		}
	}
}
