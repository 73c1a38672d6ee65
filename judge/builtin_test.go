package judge_test

import (
	"flag"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

var seeds = flag.Int("seeds", 0, "how many seeds to try the built-in levels with, in place of a few")

// eachSeed calls try with as many seeds as the flag says, or else with few.
func eachSeed(few int, try func(seed string)) {
	if *seeds > 0 {
		few = *seeds
	}
	try(judge.DefaultSeed)
	for n := 1; n < few; n++ {
		try(fmt.Sprint("seed ", n))
	}
}

func TestModelsPassAndStartersScoreNothing(t *testing.T) {
	course, err := levels.Load(levels.AllBuiltin)
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range course.Levels {
		t.Run(level.ID, func(t *testing.T) {
			t.Parallel()
			few := 1
			if *slow {
				few = 20
			}
			eachSeed(few, func(seed string) {
				task := prepare(t, level.ID, seed)
				if result := judged(t, task, task.Model()); result.Verdict != judge.Passed || result.Steps == 0 {
					t.Errorf("%s: the model gets %s", seed, summary(result))
				}
				starter := judged(t, task, judge.Solution{Files: []judge.File{{Name: "solution.go", Text: task.Starter()}}})
				if starter.Score != 0 || starter.Verdict == judge.CompileError {
					t.Errorf("%s: the starter gets %s", seed, summary(starter))
				}
			})
		})
	}
}

func TestABotsMistakeIsRecognised(t *testing.T) {
	level, err := levels.BuiltinLevel("gems-settler")
	if err != nil {
		t.Fatal(err)
	}
	task := prepare(t, level.ID, "seed")
	for _, mistake := range level.Mistakes {
		if f := failureOf(t, submit(t, task, mistake.Code.Source)); f.Hint != mistake.Says || f.Message == "" || len(f.Board) == 0 {
			t.Errorf("got %s, want the hint %q", show(f), mistake.Says)
		}
	}
}

func TestRightSolutionsInAnyStyle(t *testing.T) {
	for _, test := range [][2]string{
		{"gems-power", `func CombinedPower(gems []Gem) int {
			var sum int
			same := true
			for i := 0; i < len(gems); i++ {
				sum = sum + gems[i].Power
				if gems[i].Kind != gems[0].Kind { same = false }
			}
			if same { return sum * len(gems) } else { return sum }
		}`},
		{"gems-power", `import "fmt"
			type Gem struct { Kind string; Power int }
			type pile []Gem
			func (g Gem) String() string { return fmt.Sprint(g.Kind, g.Power) }
			func (p pile) fold(f func(int, Gem) int) int { if len(p) == 0 { return 0 }; return f(p[1:].fold(f), p[0]) }
			func CombinedPower(gems []Gem) int {
				fmt.Printf("%v %+v\n", gems, pile(gems))
				kinds := map[string]struct{}{}
				sum := pile(gems).fold(func(n int, g Gem) int { kinds[g.Kind] = struct{}{}; return n + g.Power })
				switch len(kinds) { case 1: return sum * len(gems); default: return sum }
			}
			func main() { fmt.Println(CombinedPower(nil)) }`},
		{"gems-pattern", `import ("maps"; "slices")
			func IsPattern(powers []int) bool {
				counts := map[int]int{}
				for i := range len(powers) { counts[powers[i]]++ }
				keys := slices.Sorted(maps.Keys(counts))
				return len(keys) > 0 && keys[len(keys)-1]-keys[0] == len(keys)-1 && len(slices.Compact(slices.Collect(maps.Values(counts)))) == 1
			}`},
		{"gems-bomb", `import "slices"
			func Bomb(gems []Gem, power int) []Gem {
				for i := range gems { gems[i].Power = max(0, gems[i].Power-power) }
				return slices.DeleteFunc(gems, func(g Gem) bool { return g.Power == 0 })
			}`},
		{"gems-count", `func CountKinds(gems []Gem) (counts map[string]int) {
				kinds := make(chan string)
				go func() { defer close(kinds); for _, g := range gems { kinds <- g.Kind } }()
				for kind := range kinds { if counts == nil { counts = map[string]int{} }; counts[kind]++ }
				return
			}`},
		{"gems-pick", pickGem(">", "<=")},
		{"waves-find-ship", findShip("a.Price - b.Price", "<=")},
		{"creeper-collectors", coveredArea("c.X, c.Y", "<=")},
	} {
		if result := submit(t, prepare(t, test[0], "style"), test[1]); result.Verdict != judge.Passed {
			t.Errorf("%s: %s\n%s", test[0], summary(result), test[1])
		}
	}
}

func pickGem(beats, weaker string) string {
	return `func PickGem(hand []Gem, base Base, team string) int {
		power, factor, best := 0, len(base.Gems), -1
		for _, g := range base.Gems { if power += g.Power; g.Kind != base.Gems[0].Kind { factor = 1 } }
		for i, g := range hand {
			if base.Team != team && g.Power ` + beats + ` power*factor && (best < 0 || g.Power ` + weaker + ` hand[best].Power) { best = i }
		}
		return best
	}`
}

func findShip(tie, affords string) string {
	return `import ("cmp"; "slices")
	func FindShip(ships []Ship, desired, budget int) int {
		var found []int
		for i, s := range ships { if s.Price ` + affords + ` budget { found = append(found, i) } }
		off := func(s Ship) int { return max(s.Price-desired, desired-s.Price) }
		slices.SortStableFunc(found, func(i, j int) int { a, b := ships[i], ships[j]; return cmp.Or(off(a)-off(b), ` + tie + `) })
		return append(found, -1)[0]
	}`
}

func coveredArea(centre, within string) string {
	return `func CoveredArea(terrain [][]int, collectors []Point, radius int) int {
		covered := map[Point]bool{}
		for _, c := range collectors {
			cx, cy := ` + centre + `
			for y, row := range terrain { for x, height := range row {
				if height == terrain[c.Y][c.X] && (x-cx)*(x-cx)+(y-cy)*(y-cy) ` + within + ` radius*radius { covered[Point{x, y}] = true }
			} }
		}
		return len(covered)
	}`
}

func TestSmallMistakesFailWithSmallCounterexamples(t *testing.T) {
	numbers := regexp.MustCompile(`\d+`)
	for _, test := range []struct {
		name, level, code string
		most              int // numbers in the call
	}{
		{">= for >", "gems-pick", pickGem(">=", "<"), 4},
		{"< for <=", "waves-find-ship", findShip("a.Price - b.Price", "<"), 5},
		{"the dearer on a tie", "waves-find-ship", findShip("b.Price - a.Price", "<="), 6},
		{"the later on a tie", "waves-find-ship", findShip("a.Price - b.Price, j - i", "<="), 6},
		{"x and y swapped", "creeper-collectors", coveredArea("c.Y, c.X", "<="), 14},
		{"the rim left out", "creeper-collectors", coveredArea("c.X, c.Y", "<"), 14},
		{"a grid updated in place", "creeper-flow", `import "sort"
			func Flow(terrain, fluid [][]int) [][]int {
				for y := range fluid { for x := range fluid[y] {
					var lower [][3]int
					for _, n := range [][2]int{{x, y - 1}, {x + 1, y}, {x, y + 1}, {x - 1, y}} {
						if n[1] >= 0 && n[1] < len(fluid) && n[0] >= 0 && n[0] < len(fluid[0]) {
							lower = append(lower, [3]int{n[0], n[1], max(0, terrain[y][x]+fluid[y][x]-terrain[n[1]][n[0]]-fluid[n[1]][n[0]])})
						}
					}
					sort.SliceStable(lower, func(i, j int) bool { return lower[i][2] > lower[j][2] })
					for _, n := range lower { gift := min(n[2]/5, fluid[y][x]); fluid[y][x] -= gift; fluid[n[1]][n[0]] += gift }
				} }
				return fluid
			}`, 12},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			eachSeed(4, func(seed string) {
				// The examples are the same under every seed, so it is the first other failure that counts.
				for _, group := range submit(t, prepare(t, test.level, seed), test.code).Groups[1:] {
					if group.Verdict == judge.WrongAnswer {
						if call := group.Failure.Call; len(numbers.FindAllString(call, -1)) > test.most {
							t.Errorf("%s: %s is not small", seed, call)
						}
						return
					}
				}
				t.Errorf("%s: no group finds it", seed)
			})
		})
	}
}

func TestConstantAnswersScoreNothing(t *testing.T) {
	constants := map[string][]string{"int": {"0", "-1", "1"}, "bool": {"true", "false"}}
	course, err := levels.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range course.Levels {
		t.Run(level.ID, func(t *testing.T) {
			t.Parallel()
			task := prepare(t, level.ID, "constant")
			signature := regexp.MustCompile(`(?m)^func ` + task.Func() + `\(.*\) (\S+) \{$`).FindStringSubmatch(task.Starter())
			if signature == nil {
				t.Fatalf("no signature in %s", task.Starter())
			}
			answers := constants[signature[1]]
			if answers == nil {
				answers = []string{"*new(" + signature[1] + ")"}
			}
			for _, answer := range answers {
				if result := submit(t, task, signature[0]+" return "+answer+" }"); result.Score != 0 || !strings.HasPrefix(summary(result), "wrong-answer") {
					t.Errorf("return %s gets %s", answer, summary(result))
				}
			}
		})
	}
}

// BenchmarkJudge measures one more solution to a task whose cases are made, as in grading a class.
func BenchmarkJudge(b *testing.B) {
	task := prepare(b, "gems-pick", judge.DefaultSeed)
	for _, test := range [][2]string{{"right", pickGem(">", "<")}, {"wrong", pickGem(">=", "<")}} {
		b.Run(test[0], func(b *testing.B) {
			for b.Loop() {
				submit(b, task, test[1])
			}
		})
	}
}
