package classroom

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom/internal/pairing"
	"github.com/judge/judge/judge/internal/contest"
	"github.com/judge/judge/judge/internal/replay"
)

const (
	maxAllPairs = 30
	// The default rounds give a bot about as many matches in any class: the 58 that it has among 30.
	ringRounds     = 14
	mostPairRounds = 8
	soloRounds     = 6
	// Rounds are recorded until there are so many replays, which is more than a page holds.
	enoughDuels, enoughSolos = 900, 90
)

// A plannedMatch is a match that is to be played, or found saved.
type plannedMatch struct {
	round  int
	bots   []*entry
	record bool
}

// plan settles the format, and returns the matches of this run's shard.
// Neighbours in the list tend to share their bots, and so their workers.
func (r *tournamentRun) plan() []plannedMatch {
	t := r.tournament
	players := slices.DeleteFunc(slices.Clone(r.entries), func(e *entry) bool { return e.Status != BotRanked })
	rounds, enough := ringRounds, enoughDuels
	switch t.Format = Rings; {
	case r.game.Versus == nil:
		t.Format, rounds, enough = SameMaps, soloRounds, enoughSolos
	case len(players) <= maxAllPairs:
		t.Format, rounds = AllPairs, min(mostPairRounds, maxAllPairs/max(1, len(players)-1))
	}
	if t.Rounds < 1 {
		t.Rounds = rounds
	}
	for round := 1; round <= t.Rounds; round++ {
		t.Groups = append(t.Groups, r.game.Group(round))
	}
	planned := r.pair(players)
	for i := range planned {
		planned[i].record = (planned[i].round-1)*len(planned)/t.Rounds < enough
	}
	if t.Shard = r.Shard; !t.Shard.valid() {
		return planned
	}
	facts := []string{fmt.Sprintf("%q %d", t.Groups, t.Seats)}
	for _, e := range r.entries {
		facts = append(facts, e.Student, e.Standing.Name, e.SourceHash, string(e.Status), fmt.Sprint(e.TurnSteps))
	}
	t.Shard.Class = digest(facts...)
	return planned[len(planned)*(t.Shard.Index-1)/t.Shard.Count : len(planned)*t.Shard.Index/t.Shard.Count]
}

func (r *tournamentRun) pair(players []*entry) (planned []plannedMatch) {
	var pairs []pairing.Pair
	switch t := r.tournament; t.Format {
	case SameMaps:
		for _, player := range players {
			for round := 1; round <= t.Rounds; round++ {
				planned = append(planned, plannedMatch{round: round, bots: []*entry{player}})
			}
		}
	case AllPairs:
		pairs = pairing.All(len(players), t.Rounds)
	case Rings:
		var names []string
		for _, player := range players {
			names = append(names, player.Student)
		}
		pairs = pairing.Rings(names, t.Rounds, t.Seed)
	}
	for _, p := range pairs {
		a, b := players[p.A], players[p.B]
		planned = append(planned, plannedMatch{round: p.Round, bots: []*entry{a, b}}, plannedMatch{round: p.Round, bots: []*entry{b, a}})
	}
	return planned
}

func (r *tournamentRun) key(b plannedMatch) string {
	parts := []string{r.conditions, fmt.Sprint(b.round, b.record)}
	for _, e := range b.bots {
		parts = append(parts, e.Student, e.SourceHash, fmt.Sprint(e.TurnSteps))
	}
	return "match-" + digest(parts...)
}

// playAll fills in the matches: those that are saved, and then the others.
func (r *tournamentRun) playAll(ctx context.Context, planned []plannedMatch) error {
	const largestBatch = 30
	t := r.tournament
	t.Matches = make([]TournamentMatch, len(planned))
	var pending []int
	for i, b := range planned {
		if !r.class.saved.Get(r.key(b), &t.Matches[i]) {
			pending = append(pending, i)
		}
	}
	t.Played, t.Reused = len(pending), len(planned)-len(pending)
	batch := max(1, min(largestBatch, len(pending)/(2*r.Jobs)))
	return r.withRetries(ctx, "Playing", len(pending), batch, func(table *contest.Table, i int, alone bool) (_ bool, err error) {
		b, m := planned[pending[i]], &t.Matches[pending[i]]
		if *m, err = r.play(table, b); err != nil {
			return false, err
		}
		verdict := judge.Passed
		if m.Forfeit != nil {
			verdict = m.Forfeit.Verdict
		}
		return r.saveIfFinal(r.key(b), m, verdict, alone)
	})
}

// A tableJob does the job with index i. alone says that nothing else is running.
// Its result is not final if the load on the machine may have caused it.
type tableJob func(table *contest.Table, i int, alone bool) (final bool, err error)

// withRetries does jobs 0 to n-1, in batches that each have a table. Those that are not
// final are then done again, one at a time.
func (r *tournamentRun) withRetries(ctx context.Context, stage string, n, batch int, do tableJob) error {
	final := make([]bool, n)
	advance := r.progress(stage, n)
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(r.Jobs)
	for start := 0; start < n && groupCtx.Err() == nil; start += batch {
		group.Go(func() (err error) {
			table := r.game.Table(groupCtx)
			defer table.Close()
			for i := start; i < min(start+batch, n) && groupCtx.Err() == nil; i++ {
				if final[i], err = do(table, i, false); err != nil {
					return err
				}
				advance()
			}
			return nil
		})
	}
	if err := cmp.Or(group.Wait(), ctx.Err()); err != nil {
		return err
	}
	var again []int
	for i := range final {
		if !final[i] {
			again = append(again, i)
		}
	}
	return r.each(ctx, "Trying again, alone", len(again), 1, func(ctx context.Context, i int) error {
		table := r.game.Table(ctx)
		defer table.Close()
		_, err := do(table, again[i], true)
		return err
	})
}

// saveIfFinal saves a result as Grade would, and reports whether it is final.
func (r *tournamentRun) saveIfFinal(key string, result any, verdict judge.Verdict, alone bool) (final bool, _ error) {
	if doubtfulVerdict(verdict) && !alone || verdict == judge.JudgeError {
		return alone, nil
	}
	return true, r.class.saved.Put(key, result)
}

// fixture gives each bot the seats of a team.
func (r *tournamentRun) fixture(round int, bots []*contest.Entrant) contest.Fixture {
	f := contest.Fixture{Round: round, Public: true}
	for _, bot := range bots {
		f.Teams = append(f.Teams, slices.Repeat([]*contest.Entrant{bot}, r.tournament.Seats))
	}
	return f
}

// play plays a match, and saves its replay.
func (r *tournamentRun) play(table *contest.Table, b plannedMatch) (TournamentMatch, error) {
	m := TournamentMatch{Round: b.round}
	var bots []*contest.Entrant
	for _, e := range b.bots {
		m.Bots, bots = append(m.Bots, e.Student), append(bots, &e.Entrant)
	}
	fixture := r.fixture(b.round, bots)
	fixture.Record = b.record
	played, err := table.Play(fixture)
	if refusal, ok := errors.AsType[*contest.Refusal](err); ok { // it compiled in its trial, so the machine is at fault
		m.Forfeit = &Forfeit{Bot: refusal.Entrant.Name, Verdict: judge.JudgeError}
		return m, nil
	} else if err != nil {
		return m, err
	}
	switch m.Scores = played.Scores; {
	case played.Forfeit != nil:
		f := played.Forfeit
		m.Forfeit = forfeitOf(bots[f.Team], f.Attempt)
		if len(bots) == 2 && m.Forfeit.Verdict != judge.JudgeError {
			m.Winner = m.Bots[1-f.Team]
		}
	case len(bots) == 2 && m.Scores[0] > m.Scores[1]:
		m.Winner = m.Bots[0]
	case len(bots) == 2 && m.Scores[0] < m.Scores[1]:
		m.Winner = m.Bots[1]
	}
	if played.Replay != nil && !endedAtMeasuredLimit(played) {
		err = r.saveReplay(&m, played)
	}
	return m, err
}

func (r *tournamentRun) saveReplay(m *TournamentMatch, played contest.Result) error {
	played.Replay.Name = fmt.Sprintf("%s, round %d", r.game.Group(m.Round), m.Round)
	if f := m.Forfeit; f != nil {
		played.Replay.Crash = &game.Crash{Bot: played.Forfeit.Name, Message: f.String()}
	}
	packed, err := replay.Pack(played.Match)
	if err != nil {
		return err
	}
	saved := savedReplay{digest(played.Replay.Painter), packed}
	m.Replay = digest(saved.Painter, packed)[:32]
	return errors.Join(r.class.saved.Put(painterKey(saved.Painter), played.Replay.Painter), r.class.saved.Put(replayKey(m.Replay), saved))
}
