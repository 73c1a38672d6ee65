package gems

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/challenges/internal/setting"
	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/reference/gems"
)

// The limits keep the terminal's board within its width, and a replay small.
const (
	maxSide     = 10
	maxTeamSize = 4
	maxTurns    = 500
)

// options is the game: block of a level.
type options struct {
	// Map has a line for each row, and a word for each base: "." if it is
	// unowned, or the powers of the enemy's gems on it, as in "3+4".
	Map       string
	Shuffle   bool // deal the map's bases to random tiles
	Turns     int
	Allies    []string // bots on the student's team
	Opponents []string // bots on the other team: one more than the allies
	Par       string   // the bot against which the student's is measured
	Goal      goal
}

// A goal is what the student's team must have after the last turn. Exactly one
// of its fields is set.
type goal struct {
	Bases int // at least so many bases
	Lead  int // at least so many more than the enemy; 1 is any win
}

// An arena is a game level whose options have been checked.
type arena struct {
	options
	rules     gems.Rules
	garrisons [][][]int // [y][x]: the powers of the enemy's gems at the start
}

func (k kit) setup(settings game.Settings) (game.Referee, error) {
	a, err := k.newArena(settings)
	if err != nil {
		return nil, err
	}
	return a.referee, nil
}

func (k kit) newArena(settings game.Settings) (*arena, error) {
	a := &arena{rules: k.Rules, options: options{
		Map:       strings.Repeat(". . . . . .\n", 5),
		Turns:     100,
		Opponents: []string{"novice"},
		Par:       "champion",
	}}
	err := settings(&a.options)
	if err != nil {
		return nil, err
	}
	if a.Goal == (goal{}) {
		a.Goal.Lead = 1
	}
	a.garrisons, err = k.readMap(a.Map)
	return a, errors.Join(err, a.validate())
}

func (a *arena) validate() error {
	tiles := maxSide * maxSide // if the map could not be read
	if a.garrisons != nil {
		tiles = len(a.garrisons) * len(a.garrisons[0])
	}
	faults := []error{
		setting.Within("turns", a.Turns, 1, maxTurns),
		setting.Within("the number of opponents", len(a.Opponents), 1, maxTeamSize),
		setting.Within("the goal's bases", a.Goal.Bases, 0, tiles),
		setting.Within("the goal's lead", a.Goal.Lead, 0, tiles),
	}
	if a.Goal.Bases != 0 && a.Goal.Lead != 0 {
		faults = append(faults, errors.New("the goal has both bases and lead: keep one of them"))
	}
	if len(a.Opponents) > 0 && len(a.Allies)+1 != len(a.Opponents) {
		faults = append(faults, fmt.Errorf("the teams have %d and %d players: list one ally fewer than opponents, as the student plays too",
			len(a.Allies)+1, len(a.Opponents)))
	}
	for _, name := range slices.Concat(a.Allies, a.Opponents, []string{a.Par}) {
		if _, ok := botNamed(name, a.rules); !ok {
			known := english.List(slices.Sorted(maps.Keys(kit{a.rules}.bots())))
			faults = append(faults, fmt.Errorf("there is no bot called %q: choose from %s", name, known))
		}
	}
	return errors.Join(faults...)
}

func (k kit) readMap(text string) ([][][]int, error) {
	var rows [][][]int
	for line := range strings.Lines(text) {
		words := strings.Fields(line)
		if len(words) == 0 {
			continue
		}
		if len(words) > maxSide || len(rows) == maxSide {
			return nil, fmt.Errorf("the map is too large: it can have at most %d rows of %d bases", maxSide, maxSide)
		}
		if len(rows) > 0 && len(words) != len(rows[0]) {
			return nil, fmt.Errorf("row %d of the map has %d bases, but the first has %d", len(rows)+1, len(words), len(rows[0]))
		}
		row := make([][]int, len(words))
		for x, word := range words {
			var err error
			if row[x], err = k.readGarrison(word); err != nil {
				return nil, fmt.Errorf("row %d of the map: %w", len(rows)+1, err)
			}
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		return nil, errors.New(`the map is empty: write a line for each row, such as ". . 3+4"`)
	}
	return rows, nil
}

func (k kit) readGarrison(word string) ([]int, error) {
	if word == "." {
		return nil, nil
	}
	var powers []int
	for number := range strings.SplitSeq(word, "+") {
		power, err := strconv.Atoi(number)
		if err != nil || power < 1 || power > maxPower || len(powers) == maxGems {
			return nil, fmt.Errorf(`%.40q is not a base: write "." or up to %d powers from 1 to %d, such as "3+4", with spaces between bases`,
				word, maxGems, maxPower)
		}
		powers = append(powers, power)
	}
	if !k.IsPattern(powers) {
		return nil, fmt.Errorf("%q is not a pattern", word)
	}
	return powers, nil
}

// deal sets up the match that a seed stands for.
func (a *arena) deal(seed uint64) *table {
	dice := rand.New(rand.NewPCG(seed, 0))
	width, height := len(a.garrisons[0]), len(a.garrisons)
	t := &table{Match: a.rules.NewMatch(dice, width, height, len(a.Opponents), a.Turns)}
	t.student = dice.IntN(len(t.Seats))
	t.alone = !slices.ContainsFunc(a.Opponents, func(name string) bool { return name != "idle" })

	others := slices.Concat(a.Allies, a.Opponents)
	ally, opponent := 0, len(a.Allies) // the next of each in others
	t.names, t.bots = make([]string, len(t.Seats)), make([]bot, len(t.Seats))
	for i, seat := range t.Seats {
		next := &ally
		if i == t.student {
			t.names[i] = "you"
			continue
		} else if seat.Team != t.team() {
			next = &opponent
		}
		t.names[i] = numbered(others, *next)
		t.bots[i], _ = botNamed(others[*next], a.rules)
		*next++
	}
	a.garrison(t, dice, gems.Enemy(t.team()))
	return t
}

// numbered returns names[i], with a number if other names are the same.
func numbered(names []string, i int) string {
	alike := func(list []string) int {
		return len(slices.DeleteFunc(slices.Clone(list), func(name string) bool { return name != names[i] }))
	}
	if alike(names) == 1 {
		return names[i]
	}
	return fmt.Sprint(names[i], " ", alike(names[:i+1]))
}

// garrison gives the map's bases to a team.
func (a *arena) garrison(t *table, dice *rand.Rand, team string) {
	width := len(a.garrisons[0])
	garrisons, kinds := slices.Concat(a.garrisons...), gems.Kinds()
	if a.Shuffle {
		dice.Shuffle(len(garrisons), func(i, j int) { garrisons[i], garrisons[j] = garrisons[j], garrisons[i] })
	}
	for i, powers := range garrisons {
		base := &t.Bases[i/width][i%width]
		for _, power := range powers {
			base.Team = team
			base.Gems = append(base.Gems, gems.Gem{Kind: kinds[dice.IntN(len(kinds))], Power: power})
		}
	}
}
