package creeper_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/challenges/creeper"
	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/internal/testkit/browsertest"
	"github.com/judge/judge/judge/report"
	rules "github.com/judge/judge/reference/creeper"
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
	row := strings.Repeat("9", 36)
	terrain := "B" + row[1:] + strings.Repeat(" "+row, 22) + " " + row[1:] + "D"
	referee := creeper.WrittenReferee(t, "rules: {store_capacity: 1000000, tank_cost: 5000, base_energy: 1000}\n"+
		"game: {goal: {win: tap, seconds: 900}, par: {bot: fugitive}, map: {terrain: "+terrain+"}}")
	busy := func(view, commands any) (string, error) {
		v := view.(creeper.View)
		list := []creeper.Command{{Do: strings.Repeat("<", 9999-v.Second)}, {Do: "land", ID: -v.Second}}
		for p := range rules.Disc(v.Terrain, v.Base.At, 20-min(v.Second, 20)) {
			list = append(list, creeper.Command{Do: "build", Kind: "tank", At: p})
		}
		*commands.(*[]creeper.Command) = list
		return strings.Repeat("<", 5000), nil
	}
	match, err := referee(1, busy, true)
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
	frame := slices.IndexFunc(match.Replay.Frames, func(f game.Frame) bool { return f.State.(creeper.Snapshot).Tick >= tick })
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
	referee, reference := creeper.BuiltinReferee(t, "creeper-conquest", "three creeper bases")
	narrated := func(view, commands any) (string, error) {
		v := view.(creeper.View)
		_, err := reference(view, commands)
		return fmt.Sprintf("income %d, store %d\n%d buildings\n", v.Income, v.Stored, len(v.Buildings)), err
	}
	match, err := referee(3, narrated, true)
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
	showFrame(t, page, match, 900)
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
	page := browsertest.Open(t, nil)
	for _, test := range []struct {
		level, group string
		idle         bool
		tick         int
	}{
		{"creeper-settler", "behind the wall", false, 250},
		{"creeper-escape", "the next hill", false, 80},
		{"creeper-escape", "the volcano", false, 250},
		{"creeper-hold", "broken ground", true, 800},
	} {
		referee, bot := creeper.BuiltinReferee(t, test.level, test.group)
		if test.idle {
			bot = func(_, _ any) (string, error) { return "", nil }
		}
		match, err := referee(1, bot, true)
		if err != nil {
			t.Fatal(err)
		}
		page.Load(replayPage(t, test.level, match))
		showFrame(t, page, match, test.tick)
		page.Screenshot("creeper " + test.group)
		showFrame(t, page, match, match.Replay.Frames[len(match.Replay.Frames)-1].State.(creeper.Snapshot).Tick)
		if got := page.Text("#events li:last-child"); !strings.HasSuffix(got, match.Why) {
			t.Errorf("%s: the last event is %q, want %q", test.group, got, match.Why)
		}
	}
}
