package report_test

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/internal/testkit/browsertest"
	"github.com/judge/judge/judge/report"
)

// countingMatch is a match whose painter writes the state into the canvas's title.
func countingMatch(frames int) game.Match {
	replay := &game.Replay{
		Painter:     `function paint(canvas, scene, states, index) { canvas.title = scene + states[index]; }`,
		Scene:       "state ",
		FrameMillis: 500,
	}
	for i := range frames {
		replay.Frames = append(replay.Frames, game.Frame{Label: fmt.Sprint("turn ", i), State: i * 10})
	}
	return game.Match{Mark: game.Mark{Why: "red won"}, Replay: replay}
}

func replayPage(t *testing.T, title string, match game.Match) []byte {
	t.Helper()
	var page bytes.Buffer
	if err := report.Replay(&page, title, match); err != nil {
		t.Fatal(err)
	}
	return page.Bytes()
}

func TestReplayInABrowser(t *testing.T) {
	const markup = `</script><img src=x onerror="throw 1"><!-- {{data}}`
	match := countingMatch(41)
	match.Why = markup
	match.Replay.Frames[1].Printed = markup + "\x1b[2J"
	match.Replay.Frames[20].Events = []string{"a base falls", markup}
	match.Replay.Frames[30].Printed = "later"
	page := browsertest.Open(t, replayPage(t, markup, match))

	expect := func(selector, want string) {
		t.Helper()
		if got := page.Text(selector); got != want {
			t.Errorf("%s reads %q, want %q", selector, got, want)
		}
	}
	expectFrame := func(frame int) {
		t.Helper()
		expect("#label", fmt.Sprint("turn ", frame))
		if got, want := browsertest.Eval[string](page, "board.title"), fmt.Sprint("state ", frame*10); got != want {
			t.Errorf("painted %q, want %q", got, want)
		}
	}

	expectFrame(0)
	expect("h1", markup)
	expect("#why", markup)
	expect("#verdict", "✗ Goal missed")
	expect("#printed", "")

	page.Click("#forward")
	expectFrame(1)
	if got := page.Text("#printed"); !strings.HasPrefix(got, markup) || strings.Contains(got, "\x1b") {
		t.Errorf("the print reads %q", got)
	}
	if n := browsertest.Eval[int](page, "document.images.length"); n != 0 {
		t.Errorf("the bot's text made %d images", n)
	}

	page.Click("#marks button")
	expectFrame(20)
	expect("#events .latest", "turn 20 a base falls")
	expect("#printed-at", "at turn 1")
	page.Do(chromedp.KeyEvent(kb.ArrowLeft))
	expectFrame(19)
	page.Click("#events button")
	expectFrame(20)
	page.Do(chromedp.KeyEvent(kb.Home))
	expectFrame(0)
	page.Click("#scrubber") // in its middle
	expectFrame(20)

	page.Click("#play")
	page.Wait("scrubber.value > 20")
	page.Do(chromedp.KeyEvent(" "))
	expect("#play", "Play")

	page.Do(chromedp.SetValue(chromedp.CSS("#speed"), "16"))
	page.Click("#play")
	page.Wait(`play.textContent == "Play"`)
	expectFrame(40)
	expect("#printed", "later")
}

func TestReplayStaysSmallHoweverMuchTheBotPrints(t *testing.T) {
	match := countingMatch(500)
	for i := range match.Replay.Frames {
		match.Replay.Frames[i].Printed = strings.Repeat("<é", 5000)
	}
	match.Replay.Frames[7].Printed = "a short print survives"
	page := replayPage(t, "flood", match)
	if len(page) >= 2_000_000 {
		t.Errorf("the page has %d bytes", len(page))
	}
	for _, want := range []string{`"a short print survives"`, "(shortened)"} {
		if !bytes.Contains(page, []byte(want)) {
			t.Errorf("the page lacks %s", want)
		}
	}
}

func TestReplayNeedsARecordedMatch(t *testing.T) {
	if err := report.Replay(io.Discard, "none", game.Match{}); err == nil {
		t.Error("no error")
	}
}
