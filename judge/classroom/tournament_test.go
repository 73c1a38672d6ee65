package classroom_test

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/internal/testkit/classgen"
	"github.com/judge/judge/judge/classroom"
	"github.com/judge/judge/levels"
)

var slow = flag.Bool("slow", false, "also play tournaments of whole games, and of more than 30 bots")

// duel is a teacher's own game, short enough to play often.
const duel = `version: 1
title: A duel
kind: game
statement: Hold more bases.
reference: gems.Match
limits: {steps: 400000}
game: {map: ". . . . . . . .\n. . . . . . . .", turns: 18, opponents: [idle]}
tests:
  - {name: duel, points: 1, count: 1}
`

// settler takes so many bases, and runs first at the start of each turn.
func settler(bases int, first string) string {
	return fmt.Sprintf(`package solution

var taken int

func Play(view View) Action {
	%s
	switch {
	case taken == %d:
		return Action{Do: "wait"}
	case len(view.Hand) == 0:
		return Action{Do: "dig"}
	case view.Bases[view.Y][view.X].Team == "":
		taken++
		return Action{Do: "deploy", Gems: view.Hand[:1]}
	case view.Turn%%2 == 0 && view.Bases[1-view.Y][view.X].Team == "":
		return Action{Do: "walk", Direction: []string{"south", "north"}[view.Y]}
	case view.Bases[view.Y][(view.X+1)%%8].Team == "" && view.X < 7 || view.X == 0:
		return Action{Do: "walk", Direction: "east"}
	}
	return Action{Do: "walk", Direction: "west"}
}
`, first, bases)
}

func duelOptions(t *testing.T) classroom.TournamentOptions {
	t.Helper()
	course, err := levels.Load(filepath.Join(files{"duel.yaml": duel}.write(t, t.TempDir()), "duel.yaml"))
	check(t, err)
	return classroom.TournamentOptions{Options: classroom.Options{Course: course, Out: t.TempDir()}, Level: "duel", Rounds: 1}
}

func playTournament(t *testing.T, dir string, options classroom.TournamentOptions) *classroom.Tournament {
	t.Helper()
	tournament, err := classroom.PlayTournament(t.Context(), dir, options)
	return saved(t, tournament, err)
}

func saved(t *testing.T, tournament *classroom.Tournament, err error) *classroom.Tournament {
	t.Helper()
	check(t, err)
	t.Cleanup(func() { check(t, tournament.Close()) })
	check(t, tournament.Save())
	return tournament
}

// bytesOf returns the JSON of a tournament, and its replays.
func bytesOf(t *testing.T, tournament *classroom.Tournament) string {
	t.Helper()
	data, err := json.Marshal(tournament)
	check(t, err)
	for _, m := range tournament.Matches {
		packed, _ := tournament.Replay(m)
		data = append(data, packed...)
	}
	return string(data)
}

func wantStandings(t *testing.T, tournament *classroom.Tournament, want ...string) {
	t.Helper()
	var got []string
	for _, s := range tournament.Standings {
		got = append(got, strings.TrimSpace(fmt.Sprintf("%d %s %d-%d-%d %s", s.Rank, s.Student, s.Won, s.Drawn, s.Lost, s.Reason)))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestATournamentIsTheSameHoweverItIsRun(t *testing.T) {
	dir := files{"ada/bot.go": settler(3, ""), "bob/bot.go": settler(1, ""), "cy/bot.go": settler(3, "")}.write(t, t.TempDir())
	options := duelOptions(t)
	options.Bots, options.Jobs = []string{"idle"}, 3
	whole := playTournament(t, dir, options)
	wantStandings(t, whole, "1 ada 4-2-0", "1 cy 4-2-0", "3 bob 2-0-4", "4 idle (built-in) 0-0-6")
	want := bytesOf(t, whole)

	t.Run("stopped and resumed", func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		options := options
		options.Out, options.Jobs = t.TempDir(), 1
		options.Progress = func(stage string, done, _ int) {
			if stage == "Playing" && done == 5 {
				stop()
			}
		}
		if _, err := classroom.PlayTournament(ctx, dir, options); !errors.Is(err, context.Canceled) {
			t.Fatalf("the run ended with %v", err)
		}
		if resumed := playTournament(t, dir, options); resumed.Reused != 5 || bytesOf(t, resumed) != want {
			t.Errorf("%d matches were reused, for:\n%s", resumed.Reused, bytesOf(t, resumed))
		}
	})
	t.Run("in shards", func(t *testing.T) {
		var shards []string
		for _, index := range []int{2, 1} {
			options := options
			options.Out, options.Shard = t.TempDir(), classroom.Shard{Index: index, Count: 2}
			playTournament(t, dir, options)
			shards = append(shards, options.Out)
		}
		merged, err := classroom.MergeTournament(shards, t.TempDir())
		if got := bytesOf(t, saved(t, merged, err)); got != want {
			t.Errorf("got:\n%s\nwant:\n%s", got, want)
		}
		_, err = classroom.MergeTournament(shards[:1], t.TempDir())
		wantError(t, err, "shard 1/2 is missing")
		_, err = classroom.MergeTournament([]string{shards[0], options.Out}, t.TempDir())
		wantError(t, err, "holds a whole tournament")
		files{"tournament.json": `{"version": 1, "matches": [{"bots": []}]}`}.write(t, shards[1])
		_, err = classroom.MergeTournament(shards, t.TempDir())
		wantError(t, err, "is damaged")
	})
	t.Run("after a bot has changed", func(t *testing.T) {
		files{"bob/bot.go": settler(0, "")}.write(t, dir)
		again := playTournament(t, dir, options)
		wantStandings(t, again, "1 ada 4-2-0", "1 cy 4-2-0", "3 bob 0-2-4", "3 idle (built-in) 0-2-4")
		if again.Played != 6 || again.Reused != 6 {
			t.Errorf("%d matches were played, and %d reused", again.Played, again.Reused)
		}
	})
}

func TestABotInTroubleIsListedAndStopsNothing(t *testing.T) {
	dir := files{
		"ada/bot.go":     settler(2, ""),
		"blue/bot.go":    settler(3, `for view.Team == "blue" && view.Turn == 4 {}`),
		"broken/bot.go":  settler(3, "SECRET()"),
		"crash/bot.go":   settler(3, `if view.Turn == 2 { panic("SECRET") }`),
		"empty/notes.md": "",
		"loop/bot.go":    settler(3, "for view.Turn == 3 {}"),
		"new/bot.go":     "\ufeffpackage solution\r\n\r\n// By me.\r\nfunc Play(view View) Action {\r\n\tpanic(\"not written yet\")\r\n}\r\n",
		"roster.csv":     "username\nada\nblue\nbroken\ncrash\nempty\nloop\nzed\n",
	}.write(t, t.TempDir())
	options := duelOptions(t)
	options.Roster = filepath.Join(dir, "roster.csv")
	tournament := playTournament(t, dir, options)
	wantStandings(t, tournament,
		"1 blue 3-0-1 forfeited 1 of 4: too many steps in turn 4, at bot.go:6",
		"2 ada 3-0-1",
		"3 crash 0-0-4 forfeited 4 of 4: crashed in turn 2, at bot.go:6",
		"0 loop 0-0-0 runs away: too many steps in turn 3, at bot.go:6",
		"0 broken 0-0-0 does not compile, at bot.go:6",
		"0 empty 0-0-0 no bot was found",
		"0 new 0-0-0 no bot: the starter is unchanged",
		"0 zed 0-0-0 no bot: nothing was handed in")
	if strings.Contains(bytesOf(t, tournament), "SECRET") {
		t.Error("the results quote a bot")
	}
}

func TestEndlessRecursionIsNamed(t *testing.T) {
	if !*slow {
		t.Skip("this needs -slow")
	}
	dir := files{"ada/bot.go": settler(1, "Play(view)")}.write(t, t.TempDir())
	wantStandings(t, playTournament(t, dir, duelOptions(t)), "0 ada 0-0-0 runs away: too much recursion in turn 1, at bot.go:5")
}

func TestACrashThatIsNoPanicIsNamed(t *testing.T) {
	for _, test := range []struct{ code, want string }{
		{"os.Exit(0)", "a call of os.Exit in turn 1"},
		{"<-make(chan int)", "a deadlock in turn 1, at bot.go:6"},
		{"c := make(chan int); go func() { taken++; c <- 1 }(); taken++; <-c", "a data race in turn 1, at bot.go:6"},
	} {
		bot := strings.Replace(settler(1, test.code), "\n\nvar", "\nimport \"os\"; var _ = os.Args\nvar", 1)
		options := duelOptions(t)
		options.Bots = []string{"idle"}
		tournament := playTournament(t, files{"ada/bot.go": bot}.write(t, t.TempDir()), options)
		wantStandings(t, tournament, "1 idle (built-in) 2-0-0", "2 ada 0-0-2 forfeited 2 of 2: "+test.want)
	}
}

// The turn at which memory runs out differs from run to run, and shards that disagree cannot be merged.
func TestNoResultDependsOnWhenMemoryRanOut(t *testing.T) {
	const hog = "if view.Turn == 2 && %s { taken = len(make([]byte, view.Turn<<32)) }"
	dir := files{
		"always/bot.go": settler(1, fmt.Sprintf(hog, "true")),
		"blue/bot.go":   settler(1, fmt.Sprintf(hog, `view.Team == "blue"`)),
	}.write(t, t.TempDir())
	options := duelOptions(t)
	options.Bots = []string{"idle"}
	tournament := playTournament(t, dir, options)
	wantStandings(t, tournament,
		"1 blue 1-0-1 forfeited 1 of 2: too much memory", "2 idle (built-in) 1-0-1", "0 always 0-0-0 runs away: too much memory")
	for _, m := range tournament.Matches {
		if hasReplay := m.Replay != ""; hasReplay != (m.Forfeit == nil) {
			t.Errorf("%+v: only a match that was played to its end should have a replay", m)
		}
	}
}

func TestStandingsShowNoAddressOrNumberFromTheRoster(t *testing.T) {
	dir := files{
		"Al Bee/bot.go": settler(1, ""),
		"roster.csv":    "Name,ID number,Email\nAl Bee,991,ab@example.edu\nCy Dee,992,\nCy Dee,993,cd@example.edu\n,994,ef@example.edu\n",
	}.write(t, t.TempDir())
	options := duelOptions(t)
	options.Roster = filepath.Join(dir, "roster.csv")
	const absent = " 0-0-0 no bot: nothing was handed in"
	wantStandings(t, playTournament(t, dir, options), "1 Al Bee 0-0-0", "0 Cy Dee"+absent, "0 Cy Dee (2)"+absent, "0 ef"+absent)
}

func TestAStudentCannotTakeTheNameOfABuiltInBot(t *testing.T) {
	options := duelOptions(t)
	options.Bots = []string{"idle"}
	dir := files{"idle (built-in)/bot.go": settler(1, "")}.write(t, t.TempDir())
	wantStandings(t, playTournament(t, dir, options), "1 idle (built-in) 2-0-0", "2 idle (built-in)* 0-0-2")
}

func TestBotsThatPlayAloneAreComparedOnTheSameMaps(t *testing.T) {
	course, err := levels.Builtin()
	check(t, err)
	dir := files{"crash/bot.go": "package solution\n\nfunc Play(View) []Command { panic(1) }\n"}.write(t, t.TempDir())
	options := classroom.TournamentOptions{Options: classroom.Options{Course: course}, Level: "creeper-settler", Rounds: 2, Bots: []string{"idle", "settler"}}
	wantStandings(t, playTournament(t, dir, options),
		"1 settler (built-in) 4-0-0", "2 idle (built-in) 2-0-2", "3 crash 0-0-4 forfeited 2 of 2: crashed in turn 1, at bot.go:3")
}

func TestBotsOfKnownStrengthComeOutInTheirOrder(t *testing.T) {
	if !*slow {
		t.Skip("this needs -slow")
	}
	course, err := levels.Builtin()
	check(t, err)
	dir := t.TempDir()
	bots, err := classgen.WriteBots(dir, 8, "gems-war")
	check(t, err)
	for i, s := range playTournament(t, dir, classroom.TournamentOptions{Options: classroom.Options{Course: course}, Level: "gems-war"}).Standings {
		if want := bots[len(bots)-1-i]; s.Student != want.Student || s.Rank != i+1 {
			t.Errorf("place %d is %+v, want %+v", i+1, s, want)
		}
	}
}

func TestAbove30BotsThereAreRingsAndCopiesTie(t *testing.T) {
	if !*slow {
		t.Skip("this needs -slow")
	}
	class := files{}
	for i := range 32 {
		class[fmt.Sprintf("s%d-%02d/bot.go", i%4, i)] = settler(i%4, fmt.Sprint("// copy ", i))
	}
	options := duelOptions(t)
	options.Rounds = 3
	tournament := playTournament(t, class.write(t, t.TempDir()), options)
	if tournament.Format != classroom.Rings || len(tournament.Matches) != 32*2*3 {
		t.Errorf("%s of %d matches", tournament.Format, len(tournament.Matches))
	}
	for i, s := range tournament.Standings {
		if s.Rank != i/8*8+1 || !strings.HasPrefix(s.Student, fmt.Sprint("s", 3-i/8)) {
			t.Errorf("place %d is %+v", i+1, s)
		}
	}
}
