package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/judge/internal/contest"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam"
)

// An Entrant is a bot in a match: a Solution, or else a Person, or else the built-in bot that Name names.
type Entrant struct {
	Name     string
	Solution *Solution
	// Person must be the first entrant, and takes one seat. Alone, a person plays the
	// level's own match, beside and against its built-in bots.
	Person game.Person
}

// MatchOptions say what Task.Match plays. Only Entrants is required.
type MatchOptions struct {
	// Entrants are split in order into two teams. Of only two, each takes all the
	// seats of a team. In a game for one player, each plays the same maps alone.
	Entrants []Entrant
	Seats    int    // of a team, for two entrants; 0 means as many as in the level
	Group    string // whose map is played; empty means the last visible one, and with Rounds each in turn
	Rounds   int    // deals that are played from both sides; 0 means one deal, from one side
	Record   bool   // fills in the replays of the first match
}

// Bots returns the names of the built-in bots of a game level, sorted.
func (t *Task) Bots() []string {
	venues, _ := t.exam.Venues() // Match reports a fault
	if len(venues) == 0 {
		return nil
	}
	return slices.Sorted(maps.Keys(venues[0].Bots))
}

// Match plays bots against each other. Each seat of a Solution has its own worker.
// If any does not compile, the result says so, and nothing is played.
func (t *Task) Match(ctx context.Context, options MatchOptions) (MatchResult, error) {
	g, err := contest.New(t.exam, options.Group)
	if err != nil {
		return MatchResult{}, err
	}
	m := matchmaker{Task: t, MatchOptions: options, game: g, table: g.Table(ctx), solutions: map[*contest.Entrant]Solution{}}
	defer m.table.Close()
	m.result = MatchResult{Version: MatchVersion, Level: t.exam.Level.ID, Seed: t.seed, Matches: []PlayedMatch{}}
	if err := m.formSides(); err != nil {
		return MatchResult{}, err
	}
	if err := m.admit(); err != nil || m.result.Refused != nil {
		return m.result, err
	}
	for round := 1; round <= max(1, options.Rounds); round++ {
		if err := m.playRound(round); err != nil {
			return MatchResult{}, err
		}
	}
	m.result.tally()
	return m.result, nil
}

// A matchmaker is one call of Match.
type matchmaker struct {
	*Task
	MatchOptions
	game      *contest.Game
	table     *contest.Table
	entrants  []*contest.Entrant
	sides     [][]*contest.Entrant // by seat
	solutions map[*contest.Entrant]Solution
	result    MatchResult
}

// formSides makes two teams, or in a game for one player a side of each entrant.
func (m *matchmaker) formSides() error {
	if err := m.seatPerson(); err != nil {
		return err
	}
	size, err := m.sideSize()
	if err != nil {
		return err
	}
	for _, e := range m.Entrants {
		if err := m.enter(e); err != nil {
			return err
		}
	}
	for side := range slices.Chunk(m.entrants, size) {
		var names []string
		for _, entrant := range side {
			names = append(names, entrant.Name)
		}
		m.result.Sides = append(m.result.Sides, MatchSide{Name: strings.Join(names, " + "), Bots: names})
		if m.game.Versus != nil && size == 1 {
			side = slices.Repeat(side, cmp.Or(m.Seats, m.game.Versus.TeamSize))
		}
		m.sides = append(m.sides, side)
	}
	return nil
}

// seatPerson fits the match to a person, if one plays.
func (m *matchmaker) seatPerson() error {
	switch n, versus := len(m.Entrants), m.game.Versus; {
	case n == 0 || m.Entrants[0].Person == nil || versus == nil:
	case n == 1:
		m.game.Versus = nil
	case n%2 == 1 || n > 2*versus.MaxTeamSize:
		return fmt.Errorf("you and %d bots do not make two teams of the same size, with at most %d seats each\n"+
			"Name one opponent, or your allies and then one more opponent than allies. The built-in bots are %s",
			n-1, versus.MaxTeamSize, strings.Join(m.game.Bots(), ", "))
	default:
		m.Seats = n / 2
	}
	return nil
}

// sideSize returns how many entrants make a side.
func (m *matchmaker) sideSize() (int, error) {
	n, versus := len(m.Entrants), m.game.Versus
	if m.Seats != 0 {
		if err := m.game.CheckSeats(m.Seats); err != nil {
			return 0, err
		}
	}
	switch {
	case n == 0:
		return 0, errors.New("a match needs a bot")
	case versus == nil:
		return 1, nil
	case n%2 == 1 || n > 2*versus.MaxTeamSize:
		return 0, fmt.Errorf("%s is played by two teams of the same size, so it takes an even number of bots from 2 to %d, not %d\n"+
			"Name one bot for each team, or one for each seat with %s's first. The built-in bots are %s",
			m.exam.Level.ID, 2*versus.MaxTeamSize, n, versus.Teams[0], strings.Join(m.game.Bots(), ", "))
	case n > 2 && m.Seats != 0 && m.Seats != n/2:
		return 0, fmt.Errorf("%d bots make teams of %d, not %d; leave out --seats", n, n/2, m.Seats)
	}
	return n / 2, nil
}

// enter adds an entrant, under a name that no other has.
func (m *matchmaker) enter(e Entrant) (err error) {
	entrant := &contest.Entrant{Name: e.Name}
	switch {
	case e.Solution != nil:
		entrant.Files, m.solutions[entrant] = untrusted(e.Solution.Files), *e.Solution
	case e.Person != nil:
		entrant.Person = e.Person
	default:
		if entrant, err = m.game.Builtin(e.Name); err != nil {
			return err
		}
	}
	taken := func(other *contest.Entrant) bool { return other.Name == entrant.Name }
	for n, name := 2, entrant.Name; slices.ContainsFunc(m.entrants, taken); n++ {
		entrant.Name = fmt.Sprintf("%s (%d)", name, n)
	}
	m.entrants = append(m.entrants, entrant)
	return nil
}

// admit compiles the solutions, and lists those that cannot play.
func (m *matchmaker) admit() error {
	for _, entrant := range m.entrants {
		_, isSource := m.solutions[entrant]
		j, refused := m.judging(entrant), BotFailure{Bot: entrant.Name, Verdict: CompileError}
		switch verdict, failure := j.checkSource(); {
		case !isSource:
			continue
		case verdict != Passed:
			refused.Verdict, refused.Failure = verdict, failure
		default:
			if m.game.Versus == nil {
				m.table.Close() // there may be many, and they play one at a time
			}
			err := m.table.Admit(entrant)
			switch refusal, isRefusal := errors.AsType[*contest.Refusal](err); {
			case err == nil:
				continue
			case !isRefusal || refusal.Fault != nil && refusal.Fault.Kind == protocol.JudgeError:
				return err
			case refusal.Fault != nil:
				refused.Failure = j.faultFailure(refusal.Fault)
			default:
				refused.Failure = j.compileFailure(refusal.Diagnostic)
			}
		}
		m.result.Refused = append(m.result.Refused, refused)
	}
	return nil
}

// judging returns what explains an entrant's failures.
func (m *matchmaker) judging(entrant *contest.Entrant) *judging {
	return &judging{exam: m.exam, solution: m.solutions[entrant]}
}

func (m *matchmaker) playRound(round int) error {
	lineups := [][][]int{{{0, 1}}, {{1, 0}}} // for each match, the sides in each of its games
	if m.game.Versus == nil {
		lineups = [][][]int{nil}
		for side := range m.sides {
			lineups[0] = append(lineups[0], []int{side})
		}
	} else if m.Rounds == 0 {
		lineups = lineups[:1]
	}
	for _, games := range lineups {
		match := PlayedMatch{Round: round, Group: m.game.Group(round)}
		for _, sides := range games {
			scores, err := m.play(round, sides)
			if err != nil {
				return err
			}
			match.Scores = append(match.Scores, scores...)
		}
		m.result.Matches = append(m.result.Matches, match)
	}
	return nil
}

// play puts some of the sides at the table, and returns how each did.
func (m *matchmaker) play(round int, sides []int) ([]MatchScore, error) {
	fixture := contest.Fixture{Round: round, Record: m.Record && len(m.result.Matches) == 0}
	for _, side := range sides {
		fixture.Teams = append(fixture.Teams, m.sides[side])
	}
	played, err := m.table.Play(fixture)
	if err != nil {
		return nil, err
	}
	scores := make([]MatchScore, len(sides))
	for team, side := range sides {
		scores[team].Side = m.result.Sides[side].Name
		if m.game.Versus != nil {
			scores[team].Team = m.game.Versus.Teams[team]
		}
		if played.Scores != nil {
			scores[team].Score = &played.Scores[team]
		}
	}
	if played.Replay != nil {
		played.Replay.Name = fmt.Sprintf("%s, round %d, seed %q", m.game.Group(round), round, m.seed)
	}
	if f := played.Forfeit; f != nil {
		if f.Attempt.Fault.Kind == protocol.JudgeError {
			return nil, fmt.Errorf("%s could not be run: %s", f.Name, f.Attempt.Fault.Message)
		}
		j := m.judging(fixture.Teams[f.Team][f.Seat])
		failure := j.faultFailure(f.Attempt.Fault)
		j.tellGoroutines(&failure, f.Attempt, exam.Story{})
		failure.Output = played.Printed
		scores[f.Team].Forfeit = &BotFailure{Bot: f.Name, Verdict: verdictOf(f.Attempt), Turn: f.Attempt.Turn, Failure: failure}
		if played.Replay != nil {
			played.Replay.Crash = failure.crash(f.Name)
		}
	}
	scores[0].Summary, scores[0].Board, scores[0].Game = played.Why, played.Board, played.Match
	return scores, nil
}
