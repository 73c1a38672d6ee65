package gems_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/judge/judge/challenges/gems"
	"github.com/judge/judge/internal/testkit/browsertest"
	"github.com/judge/judge/judge/report"
)

// pictureAt moves the scrubber to a frame, and returns a hash of the canvas.
func pictureAt(page *browsertest.Page, frame int) int {
	return browsertest.Eval[int](page, fmt.Sprintf(`
		scrubber.value = %d;
		scrubber.dispatchEvent(new Event("input"));
		new Int32Array(board.getContext("2d").getImageData(0, 0, board.width, board.height).data.buffer)
			.reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0, 0)`, frame))
}

func TestReplayInABrowser(t *testing.T) {
	var html bytes.Buffer
	if err := report.Replay(&html, "gems-war", gems.RecordPar(t, "gems-war")); err != nil {
		t.Fatal(err)
	}
	page := browsertest.Open(t, html.Bytes())

	pictures := map[int]int{} // from picture to frame
	for frame := 0; frame <= 200; frame += 25 {
		pictures[pictureAt(page, frame)] = frame
	}
	if len(pictures) != 9 {
		t.Errorf("9 frames gave %d pictures", len(pictures))
	}
	if pictures[pictureAt(page, 125)] != 125 {
		t.Error("a frame looks different after scrubbing back to it")
	}
	if got := page.Text("#printed"); got != "turn 125\n" {
		t.Errorf("the print is %q", got)
	}
	for _, event := range []string{"you take x=", "you bomb x=", "you reach level 2", "your team loses x="} {
		if !strings.Contains(page.Text("#events"), event) {
			t.Errorf("no event says %q", event)
		}
	}
	page.Screenshot("gems-war")
}
