package levels

import (
	"testing"
)

func TestWhatJSONToolsWriteIsRead(t *testing.T) {
	for _, test := range []struct{ before, title, want string }{
		{"%YAML 1.2\n---\n", "a", "a"},
		{"# made by a tool\n\n%YAML 1.2 # new\n---\n", "a", "a"},
		{"%YAML 1.1\n---\n", "a", "a"},
		{"", `"%YAML 1.2"`, "%YAML 1.2"},
		{"", `"and\/or"`, "and/or"},
		{"", `"a\\/b\\\/c"`, `a\/b\/c`},
		{"", `"\ud83d\ude00 \uD83D\uDC8E\u00e9"`, "😀 💎é"},
		{"", `"\\ud83d\\ude00"`, `\ud83d\ude00`},
		{"", `and\/or \ud83d\ude00`, `and\/or \ud83d\ude00`},
		{"", `'and\/or \\/'`, `and\/or \\/`},
		{"", "|-\n  \"and\\/or\"", `"and\/or"`},
	} {
		if got := parse(t, test.before+reference+"title: "+test.title).Title; got != test.want {
			t.Errorf("%s%s: got %q, want %q", test.before, test.title, got, test.want)
		}
	}
}

func TestALevelMayBeJSON(t *testing.T) {
	level := parse(t, "{\n\t\"statement\":\"Halve it \\ud83d\\udc8e\",\n\t\"reference\":\"func Half(n int) int { return n \\/ 2 } \\/\\/ \\u003c\"\n}")
	if want := "func Half(n int) int { return n / 2 } // <"; level.Reference.Source != want || level.Statement != "Halve it 💎" {
		t.Errorf("got %q and %q", level.Reference.Source, level.Statement)
	}
}
