package creeper

import (
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/reference/creeper"
)

func randomBot(seed uint64) strategy {
	dice := rand.New(rand.NewPCG(seed, 0))
	kinds := []creeper.Kind{creeper.Collector, creeper.Relay, creeper.Reactor, creeper.Siphon, creeper.CannonTank, creeper.Nullifier}
	return func(_ creeper.Rules, view View) []Command {
		return []Command{{
			Do:   []string{doBuild, doHover, doLand, doOrbit}[dice.IntN(4)],
			Kind: kinds[dice.IntN(len(kinds))],
			ID:   dice.IntN(len(view.Buildings) + 1),
			At:   creeper.Point{X: dice.IntN(len(view.Terrain[0])), Y: dice.IntN(len(view.Terrain))},
		}}
	}
}

var slow = flag.Bool("slow", false, "play each level under more seeds")

func TestOnlyABotThatPlaysWellPasses(t *testing.T) {
	seeds := uint64(1)
	if *slow {
		seeds = 4
	}
	for _, level := range botLevels {
		for group, a := range builtinArenas(t, level) {
			for seed := range seeds {
				if m := judged(t, a, seed, a.reference(), false); m.Share != game.Full {
					t.Errorf("%s, seed %d: the reference bot got %d: %s", group, seed, m.Share, m.Why)
				}
				for _, constant := range []strategy{always(), always(Command{Do: doOrbit}), always(Command{Do: doHover})} {
					if m := judged(t, a, seed, constant, false); m.Share != 0 {
						t.Errorf("%s, seed %d: %v got %d: %s", group, seed, constant(a.rules, View{}), m.Share, m.Why)
					}
				}
				if m := judged(t, a, seed, randomBot(seed), false); m.Share == game.Full {
					t.Errorf("%s, seed %d: a random bot passed: %s", group, seed, m.Why)
				}
			}
		}
	}
}

// Each part is made useless by the rules, on a map that the reference bot wins with it.
func TestEachPartDecidesALevel(t *testing.T) {
	const never = 1_000_000
	for _, test := range []struct {
		part, level, group string
		change             func(a *arena, m *creeper.Map)
	}{
		{"collector", "creeper-settler", "open ground", func(a *arena, _ *creeper.Map) { a.rules.CellEnergy = 0 }},
		{"relay", "creeper-settler", "behind the wall", func(a *arena, _ *creeper.Map) { a.rules.RelayBoost = 1 }},
		{"packet speed", "creeper-hold", "an early flood", func(a *arena, _ *creeper.Map) { a.rules.TicksPerCell = 50 }},
		{"store", "creeper-hold", "an early flood", func(a *arena, _ *creeper.Map) { a.rules.StoreCapacity = a.rules.PacketEnergy }},
		{"siphon", "creeper-hold", "an early flood", func(_ *arena, m *creeper.Map) { m.Deposits[0].Reserve = 0 }},
		{"reactor", "creeper-hold", "broken ground", func(a *arena, _ *creeper.Map) { a.rules.ReactorEnergy = 0 }},
		{"tank", "creeper-hold", "rising water", func(a *arena, _ *creeper.Map) { a.rules.ShotDepth = 0 }},
		{"base in hover", "creeper-escape", "the next hill", func(a *arena, _ *creeper.Map) { a.rules.BaseHoverTicks = never }},
		{"base in orbit", "creeper-escape", "the far shore", func(a *arena, _ *creeper.Map) { a.rules.OrbitTicks = never }},
		{"tank in hover", "creeper-conquest", "three creeper bases", func(a *arena, _ *creeper.Map) { a.rules.TankHoverTicks = never }},
		{"nullifier", "creeper-conquest", "three creeper bases", func(a *arena, _ *creeper.Map) { a.rules.NullifierTicks = never }},
	} {
		a := builtinArenas(t, test.level)[test.group]
		d, err := a.deal(1)
		if err != nil || d.par == 0 {
			t.Fatalf("%s: the reference bot does not win with it: %v", test.part, err)
		}
		test.change(a, &d.Map)
		if m := a.playOut(d.Map, a.reference()); m.won() {
			t.Errorf("%s plays no part in %s: %s", test.part, test.level, m.ending())
		}
	}
}

func TestLinkRatesDecideConquest(t *testing.T) {
	noRelays := func(rules creeper.Rules, view View) []Command {
		commands := conquer(rules, view)
		for i := range commands {
			if commands[i].Kind == creeper.Relay {
				commands[i].Kind = creeper.Collector
			}
		}
		return commands
	}
	a := builtinArenas(t, "creeper-conquest")["three creeper bases"]
	narrow := judged(t, a, 1, noRelays, false)
	a.rules.LinkRate = 10
	if wide := judged(t, a, 1, noRelays, false); narrow.Share == game.Full || wide.Share != game.Full {
		t.Errorf("without relays: on ordinary links, %s; on wide ones, %s", narrow.Why, wide.Why)
	}
}

func TestASeedReplaysExactly(t *testing.T) {
	play := func(seed uint64) game.Match {
		return judged(t, builtinArenas(t, "creeper-hold")["an early flood"], seed, defend, true)
	}
	first := play(7)
	if !reflect.DeepEqual(first, play(7)) {
		t.Error("one seed gave two matches")
	}
	if reflect.DeepEqual(first.Replay.Scene, play(8).Replay.Scene) {
		t.Error("two seeds gave one map")
	}
}

// after is a bot that waits, and then plays as s would have from the start.
func after(seconds int, s strategy) strategy {
	return func(rules creeper.Rules, view View) []Command {
		if view.Second -= seconds; view.Second < 0 {
			return nil
		}
		return s(rules, view)
	}
}

func TestALossIsExplained(t *testing.T) {
	siphon := func(_ creeper.Rules, view View) []Command {
		return []Command{build(creeper.Siphon, view.Deposits[0].At)}
	}
	for _, test := range []struct {
		level, group string
		bot          strategy
		least, most  int
		why          string
	}{
		{"creeper-hold", "rising water", always(), 0, 0, "the fluid reached your base at "},
		{"creeper-hold", "rising water", always(Command{Do: doOrbit}), 0, 0, `at 0.0 s, {Do: "orbit"} was refused: in this level the base`},
		{"creeper-hold", "rising water", always(Command{Do: "Build"}), 0, 0, `{Do: "Build"} was refused: the commands are "build", `},
		{"creeper-hold", "rising water", always(make([]Command, 5000)...), 0, 0, "only the first 864 commands"},
		{"creeper-escape", "the next hill", always(Command{Do: doOrbit}), 0, 0, "at 20.1 s your base had been off the ground for more than the 20 s allowed"},
		{"creeper-settler", "open ground", always(), 0, 0, "time ran out at 150.0 s: your income was 10 of the 100 needed, and you had no siphon"},
		{"creeper-settler", "open ground", siphon, 0, 0, "no chain of links led from your base to your siphon"},
		{"creeper-settler", "open ground", after(120, settle), 1, 499, "time ran out"},
		{"creeper-settler", "behind the wall", after(100, settle), 501, 999, "but the reference bot took"},
	} {
		m := judged(t, builtinArenas(t, test.level)[test.group], 1, test.bot, false)
		if m.Share < test.least || m.Share > test.most || !strings.Contains(m.Why, test.why) {
			t.Errorf("got %d, %q; want %d to %d, %q", m.Share, m.Why, test.least, test.most, test.why)
		}
		for _, line := range m.Board {
			if len(line) > 76 {
				t.Errorf("a line of the board has %d columns", len(line))
			}
		}
	}
}

func TestAFailingBotStopsTheMatch(t *testing.T) {
	crash := errors.New("crash")
	var refused []string
	bot := func(view, commands any) (string, error) {
		if view.(View).Second == 3 {
			refused = view.(View).Refused
			return "last words", crash
		}
		*commands.(*[]Command) = []Command{{Do: doLand, ID: 7}}
		return "", nil
	}
	m, err := builtinArenas(t, "creeper-hold")["rising water"].referee(1, bot, true)
	last := m.Replay.Frames[len(m.Replay.Frames)-1]
	if !errors.Is(err, crash) || m.Share != 0 || m.Printed != "last words" || last.Label != "3.0 s" || last.Printed != m.Printed {
		t.Errorf("got %v, %+v, and the last frame %s with %q", err, m.Mark, last.Label, last.Printed)
	}
	want := []string{`{Do: "land", ID: 7, At: Point{0, 0}} was refused: no building has the ID 7`}
	if diff := cmp.Diff(want, refused); diff != "" {
		t.Errorf("the bot was told (-want +got):\n%s", diff)
	}
}

func TestBoard(t *testing.T) {
	rules := creeper.DefaultRules()
	m := (&arena{rules: rules}).newMatch(creeper.Map{
		Terrain:      [][]int{{900, 900, 900, 400, 0, rules.WallHeight, 0, 0, 0, 0}, {900, 900, 900, 400, 0, rules.WallHeight, 0, 0, 0, 400}},
		CreeperBases: []creeper.Point{{X: 4, Y: 0}},
		Deposits:     []creeper.Deposit{{At: creeper.Point{X: 7, Y: 1}}},
	})
	m.obey([]Command{build(creeper.Collector, creeper.Point{X: 1}), build(creeper.CannonTank, creeper.Point{X: 9})})
	for range 12 {
		m.Step()
	}
	want := []string{
		"   0         5",
		" 0 B C : ~~@~##      t!",
		" 1 : : : ~~~~##  $   .",
		"1.2 s, income 16, store 2126 of 3000",
	}
	if diff := cmp.Diff(want, m.board()[:4]); diff != "" {
		t.Errorf("the board (-want +got):\n%s", diff)
	}
}

func TestTheManualsMapIsWonByTheReferenceBot(t *testing.T) {
	manual, err := os.ReadFile("../../docs/creeper.md")
	if err != nil {
		t.Fatal(err)
	}
	_, level, _ := strings.Cut(string(manual), "reference: creeper.Match\n")
	level, _, _ = strings.Cut(level, "```")
	a, err := writtenArena(t, level)
	if err != nil {
		t.Fatal(err)
	}
	if m := judged(t, a, 1, a.reference(), false); m.Share != game.Full {
		t.Error(m.Why)
	}
}

func TestAFaultyArenaNamesTheFix(t *testing.T) {
	for keys, want := range map[string]string{
		"game: {goal: {win: tap}}":                                 "the map has no terrain",
		"game: {map: {terrain: B1C 11}}":                           "row 2 of the terrain has 2 cells, but the first has 3",
		"game: {map: {terrain: B1é}}":                              "row 1 of the terrain has 'é'",
		"game: {map: {terrain: 11C}}":                              "exactly one B",
		"game: {map: {terrain: B" + strings.Repeat("1", 36) + "}}": "the limit is 36 by 24",
		"game: {map: {terrain: B11}}":                              "put a C in the terrain",
		"game: {map: {terrain: B1C}, goal: {win: tap}}":            "put a D in the terrain",
		"game: {map: {terrain: B1C}, goal: {win: live}}":           "conquer, survive or tap",
		"game: {map: {terrain: B1C}, goal: {seconds: 100000}}":     "seconds is 100000",
		"game: {map: {terrain: B1C}, par: {bot: ace}}":             "the bots are conqueror, defender, fugitive, raider, settler",
		"game: {map: {terrain: B1C, rise: 50}}":                    "which is a wall",
		"rules: {flow_divisor: 0}":                                 "flow_divisor is 0",
	} {
		if _, err := writtenArena(t, keys); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got the error %v, want one with %q", keys, err, want)
		}
	}
	a, err := writtenArena(t, "game: {map: {terrain: B9990C}, goal: {win: survive, seconds: 1}}")
	if err == nil {
		_, err = a.referee(1, always().bot(a.rules), false)
	}
	if err == nil || !strings.Contains(err.Error(), "a bot that does nothing reaches the goal") {
		t.Errorf("a match that wins itself gave the error %v", err)
	}
}
