package waves_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/challenges/waves"
	"github.com/judge/judge/internal/testkit/browsertest"
	"github.com/judge/judge/internal/testkit/replaytest"
	rules "github.com/judge/judge/reference/waves"
)

// frameWith returns the first frame of a wave whose last words hold a text.
func frameWith(t *testing.T, match game.Match, label, words string) int {
	t.Helper()
	i := slices.IndexFunc(match.Replay.Frames, func(f game.Frame) bool {
		return f.Label == label && strings.Contains(f.Words[len(f.Words)-1], words)
	})
	if i < 0 {
		t.Fatalf("no frame of %s says %q", label, words)
	}
	return i
}

func TestTheReplayShowsTheGame(t *testing.T) {
	standard := rules.Standard()
	match := waves.Record(t, standard, func(view rules.View) rules.Order {
		switch view.Wave {
		case 1:
			return rules.Order{Mines: 2, Mortars: 4}
		case 2:
			return rules.Order{Mines: 9}
		}
		return waves.Governor(standard, view)
	})
	page := browsertest.Open(t, replaytest.HTML(t, "waves-colony", match))
	last := len(match.Replay.Frames) - 1
	for frame, want := range map[int]string{
		0:                                      "you buy 2 mines and 4 mortars for 325 coins",
		frameWith(t, match, "wave 2", "order"): "your order of 9 mines was refused",
		last:                                   "and the colony falls",
	} {
		if replaytest.Show(page, frame); !strings.Contains(page.Text("#words"), want) {
			t.Errorf("frame %d says %q, want %q", frame, page.Text("#words"), want)
		}
	}
	if events := page.Text("#events"); !strings.Contains(events, "was refused") || !strings.Contains(events, "you reach the goal of 18 waves") {
		t.Errorf("the events are %q", events)
	}
	replaytest.CheckReadable(t, page, "waves-colony end", 0, last)
	replaytest.CheckReadable(t, page, "waves-colony", frameWith(t, match, "wave 19", "cannons do"))
	if colours := replaytest.Unexplained(page); len(colours) > 0 {
		t.Errorf("the legend has nothing with %q", colours)
	}
}

func TestTheLargestWavesAreReadable(t *testing.T) {
	large := rules.Standard()
	large.MinShips, large.MaxShips, large.FlagshipPercent, large.StartCoins, large.Income = 12, 12, 100, 10_000, 10_000
	match := waves.Record(t, large, func(view rules.View) rules.Order { return rules.Order{Cannons: view.Coins / 20} })
	page := browsertest.Open(t, replaytest.HTML(t, "waves-colony", match))
	replaytest.CheckReadable(t, page, "waves-colony large", 0, len(match.Replay.Frames)-1)
}
