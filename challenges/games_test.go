package challenges_test

import (
	"flag"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/judge"
)

var rounds = flag.Int("rounds", 10, "play each greedy bot against the warlord on this many deals, from both sides")

// greedyBots returns the students' greedy bots, and the models of the levels below the ladder.
func greedyBots(t *testing.T) (bots []judge.Entrant) {
	for _, id := range []string{"gems-raider", "gems-war"} {
		task := prepare(t, id, judge.DefaultSeed)
		bots = append(bots, judge.Entrant{Name: id + "/model", Solution: new(task.Model())})
		task.Close()
	}
	solutions := studentsSolutions(t)
	for _, file := range append(solutions["gems-war"], solutions["gems-ladder"]...) {
		if path.Dir(file.Name) == "gems-war" || strings.HasPrefix(path.Base(file.Name), "greedy-") {
			bots = append(bots, judge.Entrant{Name: file.Name, Solution: new(solutionIn(file))})
		}
	}
	return bots
}

// With -v, this test prints the figures in docs/gems.md.
func TestTheWarlordBeatsGreedyBots(t *testing.T) {
	if !*slow {
		t.Skip("slow; run it with -slow")
	}
	task := prepare(t, "gems-ladder", judge.DefaultSeed)
	defer task.Close()
	for _, bot := range greedyBots(t) {
		t.Run(bot.Name, func(t *testing.T) {
			expect(t, task, *bot.Solution, judge.WrongAnswer)
			result, err := task.Match(t.Context(), judge.MatchOptions{Entrants: []judge.Entrant{{Name: "warlord"}, bot}, Rounds: *rounds})
			if err != nil {
				t.Fatal(err)
			}
			warlord := result.Sides[0]
			t.Logf("the warlord won %d, drew %d and lost %d", warlord.Won, warlord.Drawn, warlord.Lost)
			if 3*warlord.Won < 2*len(result.Matches) {
				t.Error("that is less than two matches in three")
			}
		})
	}
}

// The referee deals matches that the par bot wins. So a model that plays the same moves passes on every seed.
func TestTheModelsPlayAsTheirParBots(t *testing.T) {
	for _, test := range []struct{ id, par, opponent string }{
		{"gems-ladder", "strategist", "warlord"}, {"waves-colony", "governor", "idle"}, {"creeper-raid", "raider", "idle"},
	} {
		task := prepare(t, test.id, judge.DefaultSeed)
		defer task.Close()
		ending := func(bot judge.Entrant) []string {
			result, err := task.Match(t.Context(), judge.MatchOptions{Entrants: []judge.Entrant{bot, {Name: test.opponent}}})
			if err != nil {
				t.Fatal(err)
			}
			return result.Matches[0].Scores[0].Board
		}
		model, par := ending(judge.Entrant{Name: "model", Solution: new(task.Model())}), ending(judge.Entrant{Name: test.par})
		if len(par) == 0 || !slices.Equal(model, par) {
			t.Errorf("%s: the model ends on\n%s\nand the %s on\n%s", test.id, strings.Join(model, "\n"), test.par, strings.Join(par, "\n"))
		}
	}
}
