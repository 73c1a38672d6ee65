package contest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/levels"
	"github.com/judge/judge/reference/gems"
)

func openTable(t *testing.T, id string) *Table {
	t.Helper()
	level, err := levels.BuiltinLevel(id)
	if err != nil {
		t.Fatal(err)
	}
	e, err := exam.New(level, "test")
	if err != nil {
		t.Fatal(err)
	}
	g, err := New(e, "")
	if err != nil {
		t.Fatal(err)
	}
	table := g.Table(t.Context())
	t.Cleanup(table.Close)
	return table
}

func source(name, code string) *Entrant {
	return &Entrant{Name: name, Files: []protocol.File{{Name: name + ".go", Text: "package solution\n\n" + code}}}
}

func play(t *testing.T, table *Table, f Fixture) Result {
	t.Helper()
	f.Round = 1
	result, err := table.Play(f)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestEachSeatHasItsOwnMemoryForOneMatch(t *testing.T) {
	counter := source("counter", `var calls int

func Play(view View) Action {
	if calls++; calls != view.Turn {
		panic("another seat or match has counted too")
	}
	return Action{Do: "dig"}
}`)
	table, team := openTable(t, "gems-settler"), []*Entrant{counter, counter}
	for range 2 {
		if result := play(t, table, Fixture{Teams: [][]*Entrant{team, team}}); result.Forfeit != nil {
			t.Fatal(result.Forfeit.Name, result.Forfeit.Attempt.Fault)
		}
	}
	if len(table.workers) != 4 {
		t.Errorf("4 seats have %d workers", len(table.workers))
	}
}

func TestAWorkerNeverServesAnotherEntrant(t *testing.T) {
	const code = `func Play(View) Action { return Action{Do: "wait"} }`
	table, ada, bob, cy := openTable(t, "gems-settler"), source("ada", code), source("bob", code), source("cy", code)
	owners := map[*exam.Runner]*Entrant{}
	for _, pair := range [][2]*Entrant{{ada, bob}, {bob, ada}, {ada, cy}, {cy, bob}} {
		play(t, table, Fixture{Teams: [][]*Entrant{{pair[0]}, {pair[1]}}})
		for _, w := range table.workers {
			if owner, known := owners[w.runner]; known && owner != w.entrant {
				t.Errorf("%s has the worker of %s", w.entrant.Name, owner.Name)
			}
			owners[w.runner] = w.entrant
		}
	}
	if len(owners) != 4 {
		t.Errorf("%d workers were started; ada and cy need one each, and bob two", len(owners))
	}
}

// The spy prints all that it is shown, and spoils it. What it sees must not
// depend on its opponent's hand, and its opponent must see no change.
func TestABotNeitherSeesNorChangesAnothersHand(t *testing.T) {
	spy := source("spy", `import (
	"fmt"
	"os"
)

func Play(view View) Action {
	files, _ := os.ReadDir(".")
	fmt.Println(view, view.Hand[:cap(view.Hand)], files, os.Args, os.Environ())
	for _, row := range view.Bases {
		clear(row)
	}
	clear(view.Others)
	return Action{Do: "wait"}
}`)
	table := openTable(t, "gems-settler")
	seen := func(do string, against *Entrant) (bySpy, byOther string) {
		other := &Entrant{Name: "other", Native: func() game.Bot {
			return func(view, action any) (string, error) {
				byOther += fmt.Sprintln(view)
				action.(*gems.Action).Do = do
				return "", nil
			}
		}}
		for _, frame := range play(t, table, Fixture{Teams: [][]*Entrant{{against}, {other}}, Record: true}).Replay.Frames {
			bySpy += frame.Printed
		}
		return bySpy, byOther
	}
	idle, _ := table.game.Builtin("idle")
	ofEmptyHand, _ := seen("wait", spy)
	ofFullHand, besideSpy := seen("dig", spy)
	_, besideIdle := seen("dig", idle)
	if ofEmptyHand == "" || ofEmptyHand != ofFullHand {
		t.Errorf("the spy saw\n%.500s\nand then\n%.500s", ofEmptyHand, ofFullHand)
	}
	if besideSpy != besideIdle {
		t.Error("the spy changed what its opponent saw")
	}
}

func TestAPublicReplayHasNoneOfABotsText(t *testing.T) {
	for id, code := range map[string]string{
		"gems-settler": `func Play(view View) Action {
	println("SECRET")
	return []Action{
		{Do: "dig"}, {Do: "deploy", Gems: view.Hand}, {Do: "SECRET"}, {Do: "walk", Direction: "SECRET"},
		{Do: "deploy", Gems: []Gem{{"SECRET", 1}}}, {Do: "walk", Direction: "east"},
	}[view.Turn%6]
}`,
		"creeper-settler": `func Play(view View) []Command {
	println("SECRET")
	at := Point{view.Base.At.X + 1, view.Base.At.Y}
	return []Command{{Do: "build", Kind: "SECRET", At: at}, {Do: "SECRET"}, {Do: "build", Kind: "collector", At: at}}
}`,
	} {
		table := openTable(t, id)
		teams := [][]*Entrant{{source("ada", code)}}
		if table.game.Versus != nil {
			teams = append(teams, teams[0])
		}
		private, public := play(t, table, Fixture{Teams: teams, Record: true}), play(t, table, Fixture{Teams: teams, Record: true, Public: true})
		tells := func(r Result) bool {
			data, err := json.Marshal(r.Match)
			return err != nil || strings.Contains(string(data), "SECRET")
		}
		if !tells(private) || tells(public) || public.Replay == nil || !slices.Equal(private.Scores, public.Scores) {
			t.Errorf("%s: private tells %v and scores %v; public tells %v and scores %v", id, tells(private), private.Scores, tells(public), public.Scores)
		}
	}
}

func TestHugeAnswersForfeitBeforeTheyTakeLong(t *testing.T) {
	table := openTable(t, "gems-war")
	idle, _ := table.game.Builtin("idle")
	huge := source("huge", `func Play(View) Action { return Action{Do: "deploy", Gems: make([]Gem, 100_000)} }`)
	f := play(t, table, Fixture{Teams: [][]*Entrant{{idle}, {huge}}}).Forfeit
	if f == nil || f.Team != 1 || f.Attempt.Turn != 4 || f.Attempt.Fault.Cause != protocol.AnswerTooLarge || !f.Attempt.Costly() {
		t.Errorf("got %+v", f)
	}
}
