package judge_test

import (
	"strings"
	"testing"

	"github.com/judge/judge/internal/testkit/browsertest"
	"github.com/judge/judge/internal/testkit/replaytest"
)

func TestAReplayNamesItsMatchAndShowsWhatStoppedTheBot(t *testing.T) {
	page := browsertest.Open(t, nil)
	for _, test := range []struct{ level, bot, about, at, message, source string }{
		{
			"gems-war", "func Play(view View) Action {\n\t_ = 1 / (3 - view.Turn) // <b>\n\treturn Action{Do: \"dig\"}\n}",
			`novices, match 1 of 2, seed "monday"`, "turn 3", "integer divide by zero", ":2  _ = 1 / (3 - view.Turn) // <b>",
		},
		{
			"creeper-settler", "func Play(view View) []Command {\n\tfor view.Second == 4 {}\n\treturn nil\n}",
			`open ground, match 1 of 3, seed "monday"`, "4.0 s", "steps", ":2  for view.Second == 4 {}",
		},
	} {
		source := solution(test.bot)
		match, err := prepare(t, test.level, "monday").Replay(t.Context(), source)
		if err != nil {
			t.Fatal(err)
		}
		page.Load(replaytest.HTML(t, test.level, match))
		for selector, want := range map[string]string{
			"#about": test.about, "#crash-at": test.at, "#crash-message": test.message, "#crash-source": source.Files[0].Name + test.source,
		} {
			if got := page.Text(selector); !strings.Contains(got, want) {
				t.Errorf("%s: %s reads %q, want %q", test.level, selector, got, want)
			}
		}
		page.Click("#crash-at")
		if got := page.Text("#label"); got != test.at {
			t.Errorf("%s: the crash is in the frame %q", test.level, got)
		}
		replaytest.CheckReadable(t, page, test.level+" crash", len(match.Replay.Frames)-1)
	}
}
