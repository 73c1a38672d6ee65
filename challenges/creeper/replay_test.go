package creeper

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/internal/browsertest"
	"github.com/judge/judge/internal/game"
	"github.com/judge/judge/judge/report"
	"github.com/judge/judge/reference/creeper"
)

func replayPage(t *testing.T, title string, match game.Match) []byte {
	t.Helper()
	var page bytes.Buffer
	if err := report.Replay(&page, title, match); err != nil {
		t.Fatal(err)
	}
	return page.Bytes()
}

func TestTheLargestReplayStaysUnder2MB(t *testing.T) {
	row := strings.Repeat("9", maxWidth)
	terrain := "B" + row[1:] + strings.Repeat(" "+row, maxHeight-2) + " " + row[1:] + "D"
	a, err := writtenArena(t, "rules: {store_capacity: 1000000, tank_cost: 5000, base_energy: 1000}\n"+
		"game: {goal: {win: tap, seconds: 900}, par: {bot: fugitive}, map: {terrain: "+terrain+"}}")
	if err != nil {
		t.Fatal(err)
	}
	busy := func(view, commands any) (string, error) {
		v := view.(View)
		list := []Command{{Do: strings.Repeat("<", 9999-v.Second)}, {Do: doLand, ID: -v.Second}}
		for p := range creeper.Disc(v.Terrain, v.Base.At, 20-min(v.Second, 20)) {
			list = append(list, build(creeper.CannonTank, p))
		}
		*commands.(*[]Command) = list
		return strings.Repeat("<", 5000), nil
	}
	match, err := a.referee(1, busy, true)
	if err != nil {
		t.Fatal(err)
	}
	if size := len(replayPage(t, "large", match)); size >= 2_000_000 {
		t.Errorf("the page has %d bytes", size)
	}
	last := match.Replay.Frames[len(match.Replay.Frames)-1]
	if last.Label != "900.0 s" || !strings.Contains(strings.Join(last.Events, "\n"), "time ran out") {
		t.Errorf("the last frame is at %s, with the events %q", last.Label, last.Events)
	}
}

func TestThinningKeepsEventsAndPrints(t *testing.T) {
	frames := thin([]game.Frame{
		{Label: "0"},
		{Label: "1", Printed: "a", Events: []string{"e1"}},
		{Label: "2", Printed: "b", Events: []string{"e2"}},
		{Label: "3", Events: []string{"1", "2", "3", "4", "5", "end"}},
	}, 2)
	got := fmt.Sprintf("%q", []any{frames[1].Label, frames[1].Printed, frames[1].Events, frames[2].Events})
	if want := `["2" "ab" ["e1" "e2"] ["3 more events" "4" "5" "end"]]`; len(frames) != 3 || got != want {
		t.Errorf("got %d frames with %s, want 3 with %s", len(frames), got, want)
	}
}

// countPixels counts the canvas's pixels that meet a condition on r, g and b, between two heights.
func countPixels(page *browsertest.Page, top, bottom int, condition string) int {
	return browsertest.Eval[int](page, fmt.Sprintf(`(() => {
		const board = document.getElementById("board");
		const pixels = board.getContext("2d").getImageData(0, %d, board.width, %d).data;
		let count = 0;
		for (let i = 0; i < pixels.length; i += 4) {
			const r = pixels[i], g = pixels[i+1], b = pixels[i+2];
			if (pixels[i+3] === 255 && %s) count++;
		}
		return count;
	})()`, top, bottom-top, condition))
}

func showFrame(t *testing.T, page *browsertest.Page, match game.Match, tick int) {
	t.Helper()
	frame := slices.IndexFunc(match.Replay.Frames, func(f game.Frame) bool { return f.State.(snapshot).Tick >= tick })
	browsertest.Eval[bool](page, fmt.Sprintf(`{
		const scrubber = document.getElementById("scrubber");
		scrubber.value = %d;
		scrubber.dispatchEvent(new Event("input"));
	}`, frame))
	if got, want := page.Text("#label"), match.Replay.Frames[frame].Label; got != want {
		t.Fatalf("the page shows %s, want %s", got, want)
	}
}

// With JUDGE_SCREENSHOTS set, this test also takes the picture in docs/replay.png.
func TestTheReplayShowsTheGame(t *testing.T) {
	a := builtinArenas(t, "creeper-conquest")["three creeper bases"]
	narrated := func(view, commands any) (string, error) {
		v := view.(View)
		_, err := a.reference().bot(a.rules)(view, commands)
		return fmt.Sprintf("income %d, store %d\n%d buildings\n", v.Income, v.Stored, len(v.Buildings)), err
	}
	match, err := a.referee(3, narrated, true)
	if err != nil {
		t.Fatal(err)
	}
	page := browsertest.Open(t, replayPage(t, "Conquest", match))

	const amber, blue = "r === 255 && g === 192 && b === 77", "b > r + 90"
	const statusBottom, mapTop, mapBottom = 100, 140, 1270
	fullBar := countPixels(page, 0, statusBottom, amber)
	dry := countPixels(page, mapTop, mapBottom, blue)
	quiet := countPixels(page, mapTop, mapBottom, amber)

	showFrame(t, page, match, 100)
	if bar := countPixels(page, 0, statusBottom, amber); bar > fullBar/2 {
		t.Errorf("the energy bar went from %d pixels to %d, but the store was spent", fullBar, bar)
	}
	showFrame(t, page, match, 1180)
	page.Screenshot("replay")
	if wet := countPixels(page, mapTop, mapBottom, blue); dry > 0 || wet < 100_000 {
		t.Errorf("the fluid has %d pixels at the start, and %d in the flood", dry, wet)
	}
	if busy := countPixels(page, mapTop, mapBottom, amber); busy < 3*quiet {
		t.Errorf("energy on the map has %d pixels at the start, and only %d with packets in flight", quiet, busy)
	}
	if n := countPixels(page, 0, mapBottom, "(r > 2*g && r > 2*b && r > 99 || g > r + 40 && g > b + 40)"); n > 0 {
		t.Errorf("%d pixels are red or green", n)
	}
}

func TestTheReplayShowsWallsFlightAndDefeat(t *testing.T) {
	for _, test := range []struct {
		level, group string
		bot          strategy
		tick         int
	}{
		{"creeper-settler", "behind the wall", settle, 250},
		{"creeper-escape", "the next hill", flee, 80},
		{"creeper-escape", "the volcano", flee, 250},
		{"creeper-hold", "broken ground", always(), 800},
	} {
		t.Run(test.group, func(t *testing.T) {
			match := judged(t, builtinArenas(t, test.level)[test.group], 1, test.bot, true)
			page := browsertest.Open(t, replayPage(t, test.level, match))
			showFrame(t, page, match, test.tick)
			page.Screenshot("creeper " + test.group)
			showFrame(t, page, match, match.Replay.Frames[len(match.Replay.Frames)-1].State.(snapshot).Tick)
			if got := page.Text("#events li:last-child"); !strings.HasSuffix(got, match.Why) {
				t.Errorf("the last event is %q, want %q", got, match.Why)
			}
		})
	}
}
