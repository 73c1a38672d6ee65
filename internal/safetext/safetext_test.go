package safetext_test

import (
	"testing"

	"github.com/judge/judge/internal/safetext"
)

func TestText(t *testing.T) {
	for name, test := range map[string]struct{ got, want string }{
		"ordinary text":       {safetext.Clean("Zoë\t日本 \ufffd\n"), "Zoë\t日本 \ufffd\n"},
		"controls":            {safetext.Clean("\xff\x00\x1b[2J\r\x7f\u009b"), `\xff\x00\x1b[2J\r\x7f\u009b`},
		"reordering":          {safetext.Clean("a\u202eb\u2066\u2028"), `a\u202eb\u2066\u2028`},
		"not allowed in XML":  {safetext.Clean("\uffff"), `\uffff`},
		"one line":            {safetext.Line("a\nb\tc"), `a\nb\tc`},
		"pad wide letters":    {safetext.Pad("日本", 5), "日本 "},
		"pad coloured text":   {safetext.Pad("\x1b[1;31mab\x1b[0m", 3), "\x1b[1;31mab\x1b[0m "},
		"cut":                 {safetext.Truncate("abcdef", 5), "abcd…"},
		"cut wide letters":    {safetext.Truncate("日本語", 4), "日…"},
		"exact fit":           {safetext.Truncate("abcde", 5), "abcde"},
		"wrap":                {safetext.Wrap("one two three\n\n  four five six", 11), "one two\nthree\n\n  four five\n  six"},
		"wrap a long word":    {safetext.Wrap("a abcdefgh b", 4), "a\nabcdefgh\nb"},
		"wrap keeps columns":  {safetext.Wrap("got  2", 9), "got  2"},
		"indent skips blanks": {safetext.Indent("a\n\nb", "> "), "> a\n\n> b"},
	} {
		if test.got != test.want {
			t.Errorf("%s: got %q, want %q", name, test.got, test.want)
		}
	}
}
