package waves

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/challenges/internal/setting"
	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/reference/waves"
)

// lastWave ends a match in which the wall never falls, as a teacher's rules may allow.
const lastWave = 60

// shipyard returns the catalogue from which the pirates attack a colony.
func shipyard() []waves.Ship {
	return []waves.Ship{
		{Name: "dinghy", Price: 6_000}, {Name: "skiff", Price: 12_000}, {Name: "sloop", Price: 25_000},
		{Name: "cutter", Price: 45_000}, {Name: "junk", Price: 85_000}, {Name: "xebec", Price: 160_000},
		{Name: "brig", Price: 300_000}, {Name: "corvette", Price: 550_000}, {Name: "frigate", Price: 1_000_000},
		{Name: "galleon", Price: 1_900_000}, {Name: "ironclad", Price: 3_500_000}, {Name: "cruiser", Price: 6_500_000},
		{Name: "battleship", Price: 12_000_000}, {Name: "leviathan", Price: 22_000_000},
	}
}

// An arena is the game: block of a level, with the level's rules.
type arena struct {
	Difficulty float64 // of the first wave
	Goal       int     // the waves to survive
	Par        string  // the bot that tells a fair deal from an unlucky one

	kit kit
}

func (k kit) setup(settings game.Settings) (game.Referee, error) {
	a, err := k.newArena(settings)
	if err != nil {
		return nil, err
	}
	return a.referee, nil
}

func (k kit) newArena(settings game.Settings) (*arena, error) {
	a := &arena{Difficulty: 1, Goal: 18, Par: "governor", kit: k}
	if err := settings(a); err != nil {
		return nil, err
	}
	faults := []error{setting.Within("goal", a.Goal, 1, lastWave)}
	if eighths := 8 * a.Difficulty; eighths != math.Trunc(eighths) || eighths < 1 || eighths > maxEighths {
		faults = append(faults, fmt.Errorf("difficulty is %v, but must be a multiple of 0.125 from 0.125 to %d", a.Difficulty, maxEighths/8))
	}
	if k.strategies()[a.Par] == nil {
		names := english.List(slices.Sorted(maps.Keys(k.strategies())))
		faults = append(faults, fmt.Errorf("there is no bot called %q; the bots are %s", a.Par, names))
	}
	return a, errors.Join(faults...)
}

// A deal is a run of waves, with how many of them an idle bot and the par bot survive.
type deal struct {
	seed      uint64
	idle, par int
}

const (
	maxDeals   = 40 // bounds the search for a fair deal
	spareWaves = 2
)

// fairDeal looks for waves on which the par bot outlasts the goal with some to
// spare, and an idle bot misses it. Failing that, it takes those that suit par
// best: a goal that the par bot cannot reach still applies.
func (a *arena) fairDeal(seed uint64) (deal, error) {
	seeds := rand.NewPCG(seed, 1)
	best := deal{par: -1}
	for i := 0; i < maxDeals && best.par < min(a.Goal+spareWaves, lastWave); i++ {
		d := deal{seed: seeds.Uint64()}
		d.idle, d.par = a.playOut(d.seed, idle).Survived(), a.playOut(d.seed, a.kit.strategies()[a.Par]).Survived()
		if d.idle < a.Goal && d.par > best.par {
			best = d
		}
	}
	if best.par < 0 {
		return best, errors.New("a bot that does nothing reaches the goal: raise the goal or the difficulty")
	}
	return best, nil
}

// playOut plays a whole match with a built-in bot.
func (a *arena) playOut(seed uint64, s strategy) *match {
	m := a.newMatch(seed)
	_ = m.play(s.bot()) // a strategy cannot fail
	return m
}

// referee plays one match. It goes on after the goal is reached, until the wall
// falls, so that its score tells good bots apart.
func (a *arena) referee(seed uint64, bot game.Bot, record bool) (game.Match, error) {
	d, err := a.fairDeal(seed)
	if err != nil {
		return game.Match{}, err
	}
	m := a.newMatch(d.seed)
	err = m.play(bot)
	last := m.turns[len(m.turns)-1]
	result := game.Match{Board: last.board(), Printed: last.printed}
	if record {
		result.Replay = m.replay(a.Goal)
	}
	if err != nil {
		result.Why = fmt.Sprintf("wave %d: %s", m.Wave, last.purchase())
		return result, err
	}
	result.Share = min(max(game.Full*(m.Survived()-d.idle)/(a.Goal-d.idle), 0), game.Full)
	result.Why, result.Scores = m.explain(a.Goal, d.par), []int{m.score()}
	return result, nil
}
