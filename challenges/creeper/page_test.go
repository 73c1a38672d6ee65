package creeper_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/challenges/creeper"
	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/internal/testkit/browsertest"
	"github.com/judge/judge/internal/testkit/replaytest"
	rules "github.com/judge/judge/reference/creeper"
)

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
	if size := len(replaytest.HTML(t, "large", match)); size >= 2_000_000 {
		t.Errorf("the page has %d bytes", size)
	}
	last := match.Replay.Frames[len(match.Replay.Frames)-1]
	if last.Label != "900.0 s" || !strings.Contains(strings.Join(last.Events, "\n"), "time ran out") {
		t.Errorf("the last frame is at %s, with the events %q", last.Label, last.Events)
	}
}

// countPixels counts the board's pixels that meet a condition on r, g and b.
func countPixels(page *browsertest.Page, condition string) int {
	return browsertest.Eval[int](page, fmt.Sprintf(`(() => {
		const pixels = board.getContext("2d").getImageData(0, 0, board.width, board.height).data;
		let count = 0;
		for (let i = 0; i < pixels.length; i += 4) {
			const r = pixels[i], g = pixels[i+1], b = pixels[i+2];
			if (pixels[i+3] === 255 && %s) count++;
		}
		return count;
	})()`, condition))
}

// frameAt returns the first frame at or after a tick, or else the last.
func frameAt(match game.Match, tick int) int {
	frames := match.Replay.Frames
	i, _ := slices.BinarySearchFunc(frames, tick, func(f game.Frame, tick int) int { return f.State.(creeper.Snapshot).Tick - tick })
	return min(i, len(frames)-1)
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
	match.Replay.Name = "three creeper bases"
	page := browsertest.Open(t, replaytest.HTML(t, "creeper-conquest", match))

	const amber, blue = "r === 255 && g === 192 && b === 77", "b > r + 90"
	energy := func() int { return browsertest.Eval[int](page, `document.querySelector("#figures i").offsetWidth`) }
	fullBar, dry, quiet := energy(), countPixels(page, blue), countPixels(page, amber)

	replaytest.Show(page, frameAt(match, 100))
	if bar := energy(); bar > fullBar/2 {
		t.Errorf("the energy bar went from %d pixels to %d, but the store was spent", fullBar, bar)
	}
	replaytest.Show(page, frameAt(match, 900))
	page.Screenshot("replay")
	if wet := countPixels(page, blue); dry > 0 || wet < 20_000 {
		t.Errorf("the fluid has %d pixels at the start, and %d in the flood", dry, wet)
	}
	if busy := countPixels(page, amber); busy < 2*quiet {
		t.Errorf("energy on the map has %d pixels at the start, and only %d with packets in flight", quiet, busy)
	}
	if n := countPixels(page, "(r > 2*g && r > 2*b && r > 99 || g > r + 40 && g > b + 40)"); n > 0 {
		t.Errorf("%d pixels are red or green", n)
	}
	replaytest.CheckReadable(t, page, "creeper-conquest", frameAt(match, 900))
	if colours := replaytest.Unexplained(page); len(colours) > 0 {
		t.Errorf("the legend has nothing with %q", colours)
	}
}

func TestTheReplayShowsWallsFlightAndDefeat(t *testing.T) {
	page := browsertest.Open(t, nil)
	for _, test := range []struct {
		level, group string
		stuck        bool
		tick         int
	}{
		{"creeper-settler", "behind the wall", false, 250},
		{"creeper-escape", "the next hill", false, 80},
		{"creeper-escape", "the volcano", false, 250},
		{"creeper-hold", "broken ground", true, 800},
	} {
		referee, bot := creeper.BuiltinReferee(t, test.level, test.group)
		if test.stuck {
			bot = func(_, commands any) (string, error) {
				*commands.(*[]creeper.Command) = []creeper.Command{{Do: "orbit"}}
				return "", nil
			}
		}
		match, err := referee(1, bot, true)
		if err != nil {
			t.Fatal(err)
		}
		page.Load(replaytest.HTML(t, test.level, match))
		replaytest.CheckReadable(t, page, "creeper "+test.group, frameAt(match, test.tick))
		if got := page.Text("#words"); !strings.HasPrefix(got, "you ") || strings.Contains(got, "refused") != test.stuck {
			t.Errorf("%s: the words are %q", test.group, got)
		}
		ending, _, _ := strings.Cut(match.Why, "\n")
		if got := page.Text("#events li:last-child"); !strings.HasSuffix(got, ending) {
			t.Errorf("%s: the last event is %q, want %q", test.group, got, ending)
		}
		seconds := (match.Replay.Frames[len(match.Replay.Frames)-1].State.(creeper.Snapshot).Tick + 9) / 10
		if got := page.Text("#events li"); test.stuck && !strings.Contains(got, fmt.Sprintf(`, %d times: {Do: "orbit"} was refused`, seconds)) {
			t.Errorf("a command that is refused for %d seconds is listed as %q", seconds, got)
		}
		if colours := replaytest.Unexplained(page); len(colours) > 0 {
			t.Errorf("%s: the legend has nothing with %q", test.group, colours)
		}
	}
}
