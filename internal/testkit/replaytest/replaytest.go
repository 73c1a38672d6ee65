// Package replaytest opens replays in a real browser, and measures what they draw.
package replaytest

import (
	"bytes"
	_ "embed" // the script that measures
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/internal/testkit/browsertest"
	"github.com/judge/judge/judge/report"
)

// HTML returns the page of a recorded match.
func HTML(t testing.TB, title string, match game.Match) []byte {
	t.Helper()
	var page bytes.Buffer
	if err := report.Replay(&page, title, match); err != nil {
		t.Fatal(err)
	}
	return page.Bytes()
}

// Show moves the scrubber to a frame.
func Show(page *browsertest.Page, frame int) {
	browsertest.Eval[bool](page, fmt.Sprintf(`scrubber.value = %d; scrubber.dispatchEvent(new Event("input"))`, frame))
}

//go:embed measure.js
var measureJS string

// CheckReadable shows frames on a phone and on a laptop. It fails the test for
// text that is under 12 px as displayed, that leaves the board or that overlaps
// other text there, and for a page that scrolls sideways. It takes a screenshot
// of the last of the frames on each screen.
func CheckReadable(t testing.TB, page *browsertest.Page, name string, frames ...int) {
	t.Helper()
	for _, screen := range [][2]int64{{400, 800}, {1280, 800}} {
		page.Do(chromedp.EmulateViewport(screen[0], screen[1]))
		for _, frame := range frames {
			for _, fault := range browsertest.Eval[[]string](page, fmt.Sprintf("(%s)(%d)", measureJS, frame)) {
				t.Errorf("%s, frame %d, %d px wide: %s", name, frame, screen[0], fault)
			}
		}
		page.Screenshot(fmt.Sprint(name, " ", screen[0]))
	}
}
