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
	"github.com/judge/judge/internal/testkit/replaytest"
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

func TestReplayInABrowser(t *testing.T) {
	const markup = `</script><img src=x onerror="throw 1"><!-- {{data}}`
	match := countingMatch(41)
	match.Why = markup
	match.Replay.Frames[1].Printed = markup + "\x1b[2J"
	match.Replay.Frames[20].Events = []string{"a base falls", markup}
	match.Replay.Frames[30].Printed = "later"
	match.Replay.Frames[1].Words = []string{markup}
	match.Replay.Name, match.Replay.Outcome, match.Scores = markup, markup, []int{1}
	match.Replay.Crash = &game.Crash{Bot: markup, Message: markup + ".", Hint: markup, File: markup, Line: 7, Source: "\t" + markup}
	page := browsertest.Open(t, replaytest.HTML(t, markup, match))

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
	for _, selector := range []string{"h1", "#about", "#outcome", "#why", "#crash-bot", "#crash-hint"} {
		expect(selector, markup)
	}
	expect("#crash-message", markup+".")
	expect("#crash-source", markup+":7  "+markup)
	expect("#crash-at", "turn 40")
	expect("#verdict", "✗ Goal missed")
	expect("#printed", "")

	page.Click("#forward")
	expectFrame(1)
	expect("#words", markup)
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

func TestReplayByKeyboard(t *testing.T) {
	match := countingMatch(41)
	match.Replay.FrameMillis = 1_000_000 // so that playing stays on a frame
	match.Replay.Crash = &game.Crash{Message: "boom"}
	for _, frame := range []int{10, 20, 30} {
		match.Replay.Frames[frame].Events = []string{fmt.Sprint("event ", frame)}
	}
	page := browsertest.Open(t, replaytest.HTML(t, "keys", match))
	for _, step := range []struct{ keys, want string }{
		{" ", "BODY, turn 0, Pause"},
		{" ", "BODY, turn 0, Play"},
		{kb.ArrowRight + kb.ArrowRight + kb.ArrowLeft, "BODY, turn 1, Play"},
		{kb.Tab + " ", "crash-at, turn 40, Play"},
		{kb.Tab + " ", "back, turn 39, Play"},
		{kb.Home + kb.Tab + " ", "play, turn 0, Pause"},
		{" ", "play, turn 0, Play"},
		{kb.Tab + " " + kb.Enter, "forward, turn 2, Play"},
		{kb.Tab + " " + kb.ArrowRight, "scrubber, turn 3, Play"},
		{kb.Tab + kb.End, "speed, turn 3, Play"},
		{kb.Tab + " ", "BUTTON, turn 10, Play"},
		{kb.ArrowDown + kb.ArrowDown + kb.ArrowUp, "BUTTON, turn 20, Play"},
		{kb.Tab + " ", "printed, turn 20, Play"},
	} {
		page.Do(chromedp.KeyEvent(step.keys))
		got := browsertest.Eval[string](page, `[document.activeElement.id || document.activeElement.tagName, label.textContent, play.textContent].join(", ")`)
		if got != step.want {
			t.Fatalf("after %q the focus, frame and button are %q, want %q", step.keys, got, step.want)
		}
	}
}

func TestReplayStaysSmallHoweverMuchTheBotPrints(t *testing.T) {
	match := countingMatch(500)
	for i := range match.Replay.Frames {
		match.Replay.Frames[i].Printed = strings.Repeat("<é", 5000)
	}
	match.Replay.Frames[7].Printed = "a short print survives"
	page := replaytest.HTML(t, "flood", match)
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
