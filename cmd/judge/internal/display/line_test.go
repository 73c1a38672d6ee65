package display_test

import (
	"strings"
	"testing"

	"github.com/judge/judge/cmd/judge/internal/display"
	"github.com/judge/judge/internal/safetext"
)

func TestLine(t *testing.T) {
	special := map[rune]rune{'←': display.Left, '→': display.Right, '↑': display.Up, '⇤': display.Home, '⇥': display.End, '⌦': display.Delete}
	for _, test := range []struct {
		keys, want string
		ending     display.Ending
	}{
		{"\r", "F(1, 2)", display.Entered},
		{"←\x7f30\r", "F(1, 30)", display.Entered},
		{"⇤⌦Qé⇥+1", "Qé(1, 2)+1", display.Typing},
		{"\x01\x7f←→→\x0b)", "F()", display.Typing},
		{"\x17\x17G()", "G()", display.Typing},
		{"\x15F(1,\r    2)\n", "F(1,     2)", display.Entered},
		{"↑", "old()", display.Typing},
		{"↑↑", "F(1, 2)", display.Typing},
		{"⌦\x04\x07", "F(1, 2)", display.Typing},
		{"\x15\x04", "", display.Cancelled},
		{"\x1b", "F(1, 2)", display.Cancelled},
		{"\x03", "F(1, 2)", display.Cancelled},
	} {
		line, ending := display.NewLine("F(1, 2)", "old()"), display.Typing
		for _, key := range test.keys {
			if meant, ok := special[key]; ok {
				key = meant
			}
			ending = line.Press(key)
		}
		if line.String() != test.want || ending != test.ending {
			t.Errorf("after %q: %q and ending %d, want %q and %d", test.keys, line, ending, test.want, test.ending)
		}
	}
}

func TestALongLineKeepsItsCursorInView(t *testing.T) {
	const width = 20
	line := display.NewLine(strings.Repeat("ab世", 30), "")
	for _, key := range []rune{display.Left, display.Right} {
		for range 95 {
			line.Press(key)
			line.Press('|')
			line.Press(display.Left)
			text, cursor := line.View(width)
			if before, _, found := strings.Cut(text, "|"); !found || safetext.Width(before) != cursor || safetext.Width(text) > width {
				t.Fatalf("the view is %q with the cursor in column %d", text, cursor)
			}
			line.Press(display.Delete)
		}
	}
}
