package creeper

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/challenges/internal/setting"
	"github.com/judge/judge/reference/creeper"
)

// An arena is the game: block of a level, with the level's rules.
type arena struct {
	Map  plan
	Goal goal
	Par  par

	rules creeper.Rules
	deals sync.Map // seed to deal: a whole class plays the same few maps
}

// A goal says how a match is won. Destroying every creeper base wins any match.
type goal struct {
	Win         string // toConquer, toSurvive or toTap
	Seconds     int    // the length of the match
	Income      int    // toTap: the energy a tick that must come with the siphon
	AwaySeconds int    // that the base may spend off the ground, in all
}

// The ways to win.
const (
	toConquer = "conquer"
	toSurvive = "survive"
	toTap     = "tap"
)

// String returns the goal in a few words.
func (g goal) String() string {
	switch g.Win {
	case toSurvive:
		return fmt.Sprintf("survive for %d s", g.Seconds)
	case toTap:
		return fmt.Sprintf("tap a deposit, with an income of %d", g.Income)
	}
	return "destroy every creeper base"
}

// A par names the reference bot, and says how much slower a winner may be.
type par struct {
	Bot     string
	Percent int // of the reference bot's time
}

func newArena(rules creeper.Rules, settings game.Settings) (*arena, error) {
	a := &arena{
		Map:   plan{Rise: 4, Reserve: 200},
		Goal:  goal{Win: toConquer, Seconds: 300},
		Par:   par{Percent: 200},
		rules: rules,
	}
	if err := settings(a); err != nil {
		return nil, err
	}
	if a.Par.Bot == "" {
		a.Par.Bot = map[string]string{toConquer: "conqueror", toSurvive: "defender", toTap: "settler"}[a.Goal.Win]
	}
	return a, errors.Join(
		a.Map.validate(rules),
		a.validateGoal(),
		setting.Within("seconds", a.Goal.Seconds, 1, 900),
		setting.Within("income", a.Goal.Income, 0, 1_000_000),
		setting.Within("away_seconds", a.Goal.AwaySeconds, 0, 900),
		setting.Within("percent", a.Par.Percent, 50, 10_000),
	)
}

func (a *arena) validateGoal() error {
	switch win, terrain := a.Goal.Win, a.Map.Terrain; {
	case win != toConquer && win != toSurvive && win != toTap:
		return fmt.Errorf("win is %q, but must be conquer, survive or tap", win)
	case strategies()[a.Par.Bot] == nil:
		return fmt.Errorf("there is no bot called %q; the bots are %s", a.Par.Bot, strings.Join(slices.Sorted(maps.Keys(strategies())), ", "))
	case len(terrain) == 0: // reported with the map
	case win == toTap && terrain.count('D') == 0:
		return errors.New("the goal is to tap a deposit, but there is none; put a D in the terrain")
	case win != toTap && terrain.count('C') == 0:
		return fmt.Errorf("the goal is to %s, but there is no creeper base; put a C in the terrain", win)
	}
	return nil
}
