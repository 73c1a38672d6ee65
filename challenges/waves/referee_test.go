package waves

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/reference/waves"
)

func TestEachGroupNeedsTheNextIdea(t *testing.T) {
	k := kit{waves.Standard()}
	ladder := []strategy{idle, k.gunner, k.miner, k.governor}
	for group, a := range arenas(t, k.Rules) {
		lucky := 0
		for seed := range uint64(100) {
			for rank, bot := range ladder {
				switch m := judged(t, a, seed, bot, false); {
				case rank == 0 && m.Share != 0, rank > group && m.Share != game.Full:
					t.Errorf("group %d, seed %d, bot %d: %+v", group, seed, rank, m.Mark)
				case rank <= group && m.Share == game.Full:
					lucky++
				}
			}
		}
		if lucky > 20 {
			t.Errorf("group %d: weaker bots than it calls for pass %d of 100 deals", group, lucky)
		}
	}
}

func TestTheScoreTellsPassingBotsApart(t *testing.T) {
	k := kit{waves.Standard()}
	wasteful := func(view waves.View) waves.Order { // the governor, with one torpedo too many
		order := k.governor(view)
		if order.Mines == 0 && view.Coins > order.Cannons*k.CannonPrice+(order.Torpedoes+1)*k.TorpedoPrice {
			order.Torpedoes++
		}
		return order
	}
	a, told := arenas(t, k.Rules)[0], 0
	for seed := range uint64(50) {
		var scores []int
		for _, bot := range []strategy{idle, k.gunner, k.miner, k.governor, wasteful} {
			scores = append(scores, judged(t, a, seed, bot, false).Scores[0])
		}
		if !slices.IsSorted(scores[:4]) {
			t.Errorf("seed %d: the built-in bots score %v", seed, scores[:4])
		}
		if scores[4] < scores[3] {
			told++
		}
	}
	if told < 20 {
		t.Errorf("a wasted torpedo in each wave lowers the score on only %d of 50 deals", told)
	}
}

func TestALossIsExplained(t *testing.T) {
	a := arenas(t, waves.Standard())[1]
	for want, bot := range map[string]strategy{
		"The goal is 18, and the reference bot survived 2":                                                      idle,
		"With torpedoes, the 600 coins that you had before wave 3 would have saved the wall.":                   idle,
		"wave 1: your order of 4 mines and 1 torpedo was refused: it costs 440 coins, and the colony has 400\n": func(waves.View) waves.Order { return waves.Order{Mines: 4, Torpedoes: 1} },
	} {
		if m := judged(t, a, 1, bot, false); !strings.Contains(m.Why, want) {
			t.Errorf("got %q, want %q", m.Why, want)
		}
	}
	spendthrift := func(view waves.View) waves.Order { return waves.Order{Torpedoes: view.Coins / 10} }
	if m := judged(t, a, 1, spendthrift, false); m.Share == 0 || m.Share == game.Full || strings.Contains(m.Why, "would have saved") {
		t.Errorf("a bot that spent all on torpedoes got %+v", m.Mark)
	}
}

func TestBoard(t *testing.T) {
	m := arenas(t, waves.Standard())[0].newMatch(1)
	m.Pirates, m.Wall = []waves.Pirate{{Name: "sloop", Hull: 25}, {Name: "junk", Hull: 85}}, 5
	if err := m.play(strategy(func(waves.View) waves.Order { return waves.Order{Mortars: 2, Cannons: 4, Torpedoes: 1} }).bot()); err != nil {
		t.Fatal(err)
	}
	want := []string{
		"wave 1, at difficulty 0.5: wall 5, coins 400",
		"after your order: mines 0, mortars 2, cannons 4, torpedoes 1",
		"ship        hull    after mortars  after cannons  after torpedoes",
		"sloop       25      15             0              0",
		"junk        85      75             55             5",
		"the wall of 5 is rammed with 5 hull, and the colony falls",
	}
	if diff := cmp.Diff(want, m.turns[0].board()); diff != "" || m.score() != 99 {
		t.Errorf("the score is %d, and the board (-want +got):\n%s", m.score(), diff)
	}
}

func TestAMatchStopsAtTheBotsError(t *testing.T) {
	crash := errors.New("crash")
	m, err := arenas(t, waves.Standard())[0].referee(1, func(view, _ any) (string, error) {
		if view.(waves.View).Wave == 2 {
			return "last words", crash
		}
		return "", nil
	}, true)
	last := m.Replay.Frames[len(m.Replay.Frames)-1]
	if !errors.Is(err, crash) || m.Share != 0 || m.Scores != nil || m.Printed != "last words" || last.Label != "wave 2" || last.Printed != m.Printed {
		t.Errorf("got %v, %+v, and the last frame %+v", err, m.Mark, last)
	}
}

func TestASeedReplaysExactlyAndRecordingChangesNothing(t *testing.T) {
	a := arenas(t, waves.Standard())[2]
	filmed := judged(t, a, 3, a.kit.governor, true)
	if !reflect.DeepEqual(filmed, judged(t, a, 3, a.kit.governor, true)) || reflect.DeepEqual(filmed, judged(t, a, 4, a.kit.governor, true)) {
		t.Error("a match is not decided by its seed")
	}
	if filmed.Replay = nil; !reflect.DeepEqual(filmed, judged(t, a, 3, a.kit.governor, false)) {
		t.Error("recording changed the match")
	}
}

func TestAWallThatNeverFallsEndsTheMatchAtTheLastWave(t *testing.T) {
	rules := waves.Standard()
	rules.RisePercent = 0
	a := arenas(t, rules)[0]
	if m := judged(t, a, 1, a.kit.gunner, false); m.Share != game.Full || m.Scores[0] != 100*lastWave {
		t.Errorf("got %+v, with the score %v", m.Mark, m.Scores)
	}
}

func TestAFaultyArenaNamesTheFix(t *testing.T) {
	for want, change := range map[string]func(*arena){
		"goal is 61, but must be from 1 to 60":                     func(a *arena) { a.Goal = 61 },
		"difficulty is 0.3, but must be a multiple of 0.125":       func(a *arena) { a.Difficulty = 0.3 },
		"difficulty is 0,":                                         func(a *arena) { a.Difficulty = 0 },
		`"ace"; the bots are governor, gunner, idle and miner`:     func(a *arena) { a.Par = "ace" },
		"a bot that does nothing reaches the goal: raise the goal": func(a *arena) { a.Goal, a.Difficulty = 1, 0.125 },
	} {
		referee, err := kit{waves.Standard()}.setup(func(into any) error {
			change(into.(*arena))
			return nil
		})
		if err == nil {
			_, err = referee(1, strategy(idle).bot(), false)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
