package creeper

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/reference/creeper"
)

// referee plays one match of a student's bot. Its deciding moment is its end.
func (a *arena) referee(seed uint64, bot game.Bot, record bool) (game.Match, error) {
	return a.judge(seed, botPlayer(bot), record)
}

// judge plays one match of a bot's or a person's.
func (a *arena) judge(seed uint64, turn player, record bool) (game.Match, error) {
	d, err := a.deal(seed)
	if err != nil {
		return game.Match{}, err
	}
	m := a.newMatch(d.Map)
	if record {
		m.recording = newRecorder(m)
	}
	err = m.play(turn)
	result := game.Match{Board: m.board(), Printed: m.printed, Replay: m.recording.replay()}
	if err != nil {
		result.Why = fmt.Sprintf("at %s %s", creeper.Seconds(m.Tick), stopped(err))
		return result, err
	}
	result.Mark, result.Scores = a.mark(m, d), []int{m.score()}
	if m.Rules.Raids && m.goal.Win == toConquer && !m.won() && len(m.CreeperBases) > 0 {
		result.Why += "\n" + m.raidReport()
	}
	if result.Share < game.Full && m.firstRefused != "" {
		result.Why += "\nalso, " + m.firstRefused
	}
	return result, nil
}

// stopped says how a player's error has ended a match.
func stopped(err error) string {
	if errors.Is(err, game.ErrQuit) {
		return err.Error()
	}
	return "your bot gave no answer"
}

// mark gives full marks to a win within par, from half upwards to a slower
// one, and up to half to a loss, by how much further it got than an idle bot.
func (a *arena) mark(m *match, d deal) game.Mark {
	const half = game.Full / 2
	if !m.won() {
		gained := max(m.progress()-d.idle, 0)
		return game.Mark{Share: half * gained / max(game.Full-d.idle, 1), Why: m.ending()}
	}
	allowed := d.par * a.Par.Percent / 100
	if a.Goal.Win == toSurvive || d.par == 0 || m.Tick <= allowed {
		return game.Mark{Share: game.Full, Why: m.ending()}
	}
	return game.Mark{
		Share: half + half*allowed/m.Tick,
		Why: fmt.Sprintf("%s, but the reference bot took %s, and full marks need %s or less",
			m.ending(), creeper.Seconds(d.par), creeper.Seconds(allowed)),
	}
}

// A deal is a map, with the results of an idle bot and the reference bot on it.
type deal struct {
	creeper.Map
	idle int // the idle bot's progress
	par  int // the tick at which the reference bot wins; 0 if it does not
}

// maxDeals bounds the search for a fair map.
const maxDeals = 8

// deal draws maps until the idle bot loses one and the reference bot wins it, so
// that luck alone decides no match. A goal that the reference bot cannot reach still applies.
func (a *arena) deal(seed uint64) (deal, error) {
	if known, ok := a.deals.Load(seed); ok {
		return known.(deal), nil
	}
	var d deal
	seeds := rand.NewPCG(seed, 1)
	for range maxDeals {
		m := a.Map.draw(a.rules, seeds.Uint64())
		idle := a.playOut(m, func(creeper.Rules, View) []Command { return nil })
		if idle.won() {
			continue
		}
		d = deal{Map: m, idle: idle.progress()}
		if reference := a.playOut(m, strategies()[a.Par.Bot]); reference.won() {
			d.par = reference.Tick
			break
		}
	}
	if d.Terrain == nil {
		return d, errors.New("a bot that does nothing reaches the goal: make the match longer, or the base's ground lower")
	}
	a.deals.Store(seed, d)
	return d, nil
}

// playOut plays a whole match with a built-in bot.
func (a *arena) playOut(on creeper.Map, s strategy) *match {
	m := a.newMatch(on)
	_ = m.play(botPlayer(s.bot(a.rules))) // a strategy cannot fail
	return m
}
