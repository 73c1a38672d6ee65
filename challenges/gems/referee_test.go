package gems

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/levels"
	"github.com/judge/judge/reference/gems"
)

// arenas returns the arena of each group of a built-in level.
func arenas(t *testing.T, id string) []*arena {
	t.Helper()
	level, err := levels.BuiltinLevel(id)
	if err != nil {
		t.Fatal(err)
	}
	k := standard
	if err := level.Rules.Decode(&k.Rules); err != nil {
		t.Fatal(err)
	}
	var all []*arena
	for _, group := range level.Groups {
		a, err := k.newArena(func(into any) error { return errors.Join(level.Game.Decode(into), group.Game.Decode(into)) })
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, a)
	}
	return all
}

func customArena(change func(*options)) (*arena, error) {
	return standard.newArena(func(into any) error {
		change(into.(*options))
		return nil
	})
}

// asStudent lets a native bot play, printing the turn.
func asStudent(play bot) game.Bot {
	return func(view, commands any) (string, error) {
		*commands.(*gems.Action) = play(view.(gems.View))
		return fmt.Sprintln("turn", view.(gems.View).Turn), nil
	}
}

func play(t *testing.T, a *arena, seed uint64, student bot, record bool) game.Match {
	t.Helper()
	match, err := a.referee(seed, asStudent(student), record)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

// randomBot tries any action, with a gem or a bomb that it really has.
func randomBot(seed uint64) bot {
	dice := rand.New(rand.NewPCG(seed, 0))
	return func(view gems.View) gems.Action {
		action := gems.Action{
			Do:        []string{"walk", "dig", "deploy", "bomb"}[dice.IntN(4)],
			Direction: []string{"north", "east", "south", "west"}[dice.IntN(4)],
			Gems:      view.Hand[max(0, len(view.Hand)-1):],
		}
		if len(view.Bombs) > 0 {
			action.Power = view.Bombs[0]
		}
		return action
	}
}

func TestParPassesAndNeitherIdleNorRandomDoes(t *testing.T) {
	for _, id := range []string{"gems-settler", "gems-raider", "gems-war"} {
		all := arenas(t, id)
		for seed := range uint64(10) {
			for _, a := range all {
				par, _ := botNamed(a.Par, a.rules)
				if match := play(t, a, seed, par, false); match.Share != game.Full {
					t.Errorf("%s, seed %d: par: %+v", id, seed, match.Mark)
				}
				if match := play(t, a, seed, idle, false); match.Share != 0 {
					t.Errorf("%s, seed %d: idle: %+v", id, seed, match.Mark)
				}
			}
			if match := play(t, all[len(all)-1], seed, randomBot(seed), false); match.Share > game.Full/2 {
				t.Errorf("%s, seed %d: random: %+v", id, seed, match.Mark)
			}
		}
	}
}

func TestTheOpponentsRiseInStrength(t *testing.T) {
	ladder := []string{"novice", "soldier", "veteran", "champion"}
	for i, weaker := range ladder[:len(ladder)-1] {
		a, err := customArena(func(o *options) {
			o.Allies, o.Opponents, o.Turns = []string{ladder[i+1]}, []string{weaker, weaker}, 200
		})
		if err != nil {
			t.Fatal(err)
		}
		stronger, _ := botNamed(ladder[i+1], a.rules)
		wins := 0
		for seed := range uint64(60) {
			if a.Goal.standing(a.deal(seed).playOut(stronger)) > 0 {
				wins++
			}
		}
		if wins < 50 {
			t.Errorf("the %s wins only %d of 60 against the %s", ladder[i+1], wins, weaker)
		}
	}
}

func TestADealLeavesParTurnsToSpare(t *testing.T) {
	a := arenas(t, "gems-raider")[1]
	a.Turns = 110 // so few that many deals are unlucky
	for seed := range uint64(50) {
		y, err := a.fairDeal(seed)
		if held := a.Goal.standing(a.deal(y.seed).playUntil(82, kit{a.rules}.raider)); err != nil || held < 12 {
			t.Errorf("seed %d: par holds %d bases at three quarters: %v", seed, held, err)
		}
	}
}

func TestShare(t *testing.T) {
	y := baseline{idle: -10, par: 10}
	for standing, want := range map[int]int{-12: 0, -10: 0, -5: 250, 0: 500, 1: game.Full} {
		if got := y.share(standing, 1); got != want {
			t.Errorf("a lead of %d earns %d, want %d", standing, got, want)
		}
	}
	if got := y.share(10, 30); got != 500 {
		t.Errorf("par earns %d when the goal is twice as far", got)
	}
}

func TestALossIsExplainedAtTheFirstIllegalAction(t *testing.T) {
	a, err := customArena(func(o *options) { o.Map, o.Opponents, o.Turns = ". . 9", []string{"idle"}, 50 })
	if err != nil {
		t.Fatal(err)
	}
	match := play(t, a, 1, func(view gems.View) gems.Action {
		switch {
		case view.Turn >= 41:
			return deploy()
		case view.X > 0:
			return walkTowards(view, 0, 0)
		}
		return idle(view)
	}, false)
	want := "turn 41: a deploy needs at least one gem\nAfter turn 50 your team held 0 bases, and the enemy 1."
	if !strings.HasPrefix(match.Why, want) || !strings.HasSuffix(match.Why, "waits, 10 illegal actions.") || match.Printed != "turn 41\n" {
		t.Errorf("got %q, with the print %q", match.Why, match.Printed)
	}
	if !strings.HasPrefix(match.Board[0], "turn 41 of 50") || !strings.HasPrefix(match.Board[2], "y=0  .@     .") {
		t.Errorf("the board is\n%s", strings.Join(match.Board, "\n"))
	}
}

func TestAMatchStopsAtTheBotsError(t *testing.T) {
	crash := errors.New("crash")
	match, err := arenas(t, "gems-war")[0].referee(1, func(view, commands any) (string, error) {
		if view.(gems.View).Turn == 5 {
			return "last words", crash
		}
		return asStudent(idle)(view, commands)
	}, true)
	frames := match.Replay.Frames
	if !errors.Is(err, crash) || match.Share != 0 || match.Printed != "last words" || len(frames) != 6 || frames[5].Printed != "last words" {
		t.Errorf("got %v and %+v after %d frames", err, match.Mark, len(frames))
	}
}

func TestASeedReplaysExactlyAndRecordingChangesNothing(t *testing.T) {
	a := arenas(t, "gems-war")[2]
	filmed, unfilmed := play(t, a, 3, randomBot(1), true), play(t, a, 3, randomBot(1), false)
	if !reflect.DeepEqual(filmed, play(t, a, 3, randomBot(1), true)) || reflect.DeepEqual(filmed, play(t, a, 4, randomBot(1), true)) {
		t.Error("a match is not decided by its seed")
	}
	if filmed.Replay = nil; !reflect.DeepEqual(filmed, unfilmed) {
		t.Error("recording changed the match")
	}
}

func TestTheLargestMatchFitsTheTerminalAndTheReplay(t *testing.T) {
	a, err := customArena(func(o *options) {
		o.Map = strings.Repeat(strings.Repeat("1+2+3+4+5+6+7+8+9+10 . ", maxSide/2)+"\n", maxSide)
		o.Opponents = slices.Repeat([]string{"champion"}, maxTeamSize)
		o.Allies, o.Turns, o.Goal.Bases = o.Opponents[1:], maxTurns, 40
	})
	if err != nil {
		t.Fatal(err)
	}
	match := play(t, a, 1, standard.hunter(0), true)
	for _, line := range match.Board {
		if len(line) > 76 {
			t.Errorf("too wide: %q", line)
		}
	}
	if data, err := json.Marshal(match.Replay); err != nil || len(data) > 1_000_000 {
		t.Errorf("the replay has %d bytes: %v", len(data), err)
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	for want, change := range map[string]func(*options){
		"the map is empty":                         func(o *options) { o.Map = "\n" },
		"row 2 of the map has 1 bases":             func(o *options) { o.Map = ". .\n." },
		`row 1 of the map: "..." is not a base`:    func(o *options) { o.Map = "..." },
		`"0" is not a base`:                        func(o *options) { o.Map = "0" },
		`"3+5" is not a pattern`:                   func(o *options) { o.Map = "3+5" },
		"at most 10 rows of 10 bases":              func(o *options) { o.Map = strings.Repeat(".\n", 11) },
		"turns is 501, but must be from 1 to 500":  func(o *options) { o.Turns = 501 },
		"the number of opponents is 0":             func(o *options) { o.Opponents = nil },
		"the teams have 2 and 1 players":           func(o *options) { o.Allies = []string{"idle"} },
		`there is no bot called "boss": choose`:    func(o *options) { o.Par = "boss" },
		"both bases and lead":                      func(o *options) { o.Goal = goal{1, 1} },
		"the goal's bases is 31, but must be from": func(o *options) { o.Goal.Bases = 31 },
	} {
		if _, err := customArena(change); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAllBadOptionsAreReportedAtOnce(t *testing.T) {
	_, err := customArena(func(o *options) { o.Map, o.Par = "3+5", "boss" })
	if err == nil || !strings.Contains(err.Error(), "3+5") || !strings.Contains(err.Error(), "boss") {
		t.Errorf("got %v", err)
	}
}

func TestAGoalThatAnIdleBotReachesIsTheLevelsFault(t *testing.T) {
	a, err := customArena(func(o *options) { o.Allies, o.Opponents = []string{"settler"}, []string{"idle", "idle"} })
	if err != nil {
		t.Fatal(err)
	}
	if _, err := a.referee(1, asStudent(idle), false); err == nil || !strings.Contains(err.Error(), "does nothing reaches the goal") {
		t.Errorf("got %v", err)
	}
}
