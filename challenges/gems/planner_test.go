package gems

import (
	"testing"

	"github.com/judge/judge/reference/gems"
)

func TestTheLadderRisesInStrength(t *testing.T) {
	const deals = 30
	a := arenas(t, "gems-ladder")[0]
	ladder := []string{"champion", "marshal", "warlord", "strategist"}
	for i, weaker := range ladder[:len(ladder)-1] {
		a.Opponents = []string{weaker}
		stronger, _ := botNamed(ladder[i+1], a.rules)
		wins := 0
		for seed := range uint64(deals) {
			if a.Goal.standing(a.deal(seed).playOut(stronger)) > 0 {
				wins++
			}
		}
		if wins < 21 {
			t.Errorf("the %s wins only %d of %d against the %s", ladder[i+1], wins, deals, weaker)
		}
	}
}

func TestAPlannerKeepsToATeachersRules(t *testing.T) {
	for name, change := range map[string]func(*gems.Rules){
		"standard":      func(*gems.Rules) {},
		"beginner":      func(r *gems.Rules) { r.Beginner = true },
		"wide patterns": func(r *gems.Rules) { r.PatternStep, r.KindBonus, r.AttackMargin = 2, 0, 3 },
		"one gem":       func(r *gems.Rules) { r.HandSize, r.BombFactor = 1, 3 },
		"large hand":    func(r *gems.Rules) { r.HandSize, r.MaxPower = 40, 100 },
	} {
		a, err := customArena(func(o *options) { o.Turns = 150 })
		if err != nil {
			t.Fatal(err)
		}
		change(&a.rules)
		for _, planner := range []string{"marshal", "warlord", "strategist"} {
			table := a.deal(1)
			table.bots[table.student], _ = botNamed(planner, a.rules)
			for !table.Over() {
				if err := table.Act(table.bots[table.Next()](table.View())); err != nil {
					t.Fatalf("%s rules, %s, turn %d: %v", name, planner, table.Turn, err)
				}
			}
			if taken := table.Seats[table.student].Taken; taken < 10 {
				t.Errorf("%s rules: the %s takes only %d bases", name, planner, taken)
			}
		}
	}
}
