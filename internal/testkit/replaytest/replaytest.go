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

// Unexplained returns the colours that the board's shapes have in some frames, and no shape of the legend has.
// Colours given as rgba, such as the many shades of a fluid, count as one.
func Unexplained(page *browsertest.Page) []string {
	return browsertest.Eval[[]string](page, `{
		const context = CanvasRenderingContext2D.prototype, colours = { board: new Set(), legend: new Set() };
		for (const [method, property] of [["fill", "fillStyle"], ["stroke", "strokeStyle"]]) {
			const original = context[method], { set } = Object.getOwnPropertyDescriptor(context, property);
			let colour;
			Object.defineProperty(context, property, { set(value) { colour = value; set.call(this, value); } });
			context[method] = function () {
				colours[this.canvas === board ? "board" : "legend"].add(method + " " + colour.replace(/^rgba.*/, "shades"));
				original.call(this);
			};
		}
		replayPlayer.show(JSON.parse(document.getElementById("match").textContent));
		for (let i = 0; i <= 6; i++) {
			scrubber.value = (scrubber.max * i) / 6;
			scrubber.dispatchEvent(new Event("input"));
		}
		colours.board.size < 5 ? ["nothing was drawn"] : [...colours.board].filter((colour) => !colours.legend.has(colour));
	}`)
}
