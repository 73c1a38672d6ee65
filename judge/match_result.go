package judge

import (
	"cmp"
	"math"
	"slices"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/internal/sorting"
)

// MatchVersion is the version of the JSON form of a MatchResult.
const MatchVersion = 1

// A MatchResult is what came of Task.Match. Any of its text may come from a student.
type MatchResult struct {
	Version int    `json:"version"`
	Level   string `json:"level"`
	Seed    string `json:"seed"`
	// Winner is the side that won the most matches. It is empty if no one side did.
	Winner  string        `json:"winner"`
	Sides   []MatchSide   `json:"sides"`
	Matches []PlayedMatch `json:"matches"`
	// Refused lists the bots that cannot play. If there are any, there are no Matches.
	Refused []BotFailure `json:"refused,omitempty"`
}

// A MatchSide is a team, or a bot of a game for one player.
type MatchSide struct {
	Name  string   `json:"name"`
	Bots  []string `json:"bots"`
	Won   int      `json:"won"`
	Drawn int      `json:"drawn"` // it shared the best score
	Lost  int      `json:"lost"`
}

// A PlayedMatch is one deal: played by two teams, or by each bot alone.
type PlayedMatch struct {
	Round  int          `json:"round"`
	Group  string       `json:"group"`
	Winner string       `json:"winner"` // a side; empty for a draw, or if only one side played
	Scores []MatchScore `json:"scores"`
}

// A MatchScore is how one side did in a match.
type MatchScore struct {
	Side    string      `json:"side"`
	Team    string      `json:"team,omitempty"` // "red" or "blue"
	Score   *int        `json:"score"`          // nil if a forfeit ended the game
	Forfeit *BotFailure `json:"forfeit,omitempty"`
	// Summary, Board and Game tell of the whole game. Of two teams, the first has them.
	Summary string     `json:"summary,omitempty"`
	Board   []string   `json:"board,omitempty"`
	Game    game.Match `json:"-"`
}

// A BotFailure is what stopped a bot.
type BotFailure struct {
	Bot     string  `json:"bot"`
	Verdict Verdict `json:"verdict"`
	Turn    int     `json:"turn,omitempty"` // which call of the bot it was, from 1
	Failure Failure `json:"failure"`
}

// merit orders the scores of one match.
func (s MatchScore) merit() int {
	switch {
	case s.Forfeit != nil:
		return math.MinInt
	case s.Score == nil:
		return math.MaxInt
	}
	return *s.Score
}

// tally finds the winners.
func (r *MatchResult) tally() {
	if len(r.Sides) == 1 {
		return
	}
	for i := range r.Matches {
		match := &r.Matches[i]
		best, alone := leader(match.Scores, MatchScore.merit)
		if alone {
			match.Winner = best.Side
		}
		for _, score := range match.Scores {
			switch side := &r.Sides[slices.IndexFunc(r.Sides, func(s MatchSide) bool { return s.Name == score.Side })]; {
			case score.merit() < best.merit():
				side.Lost++
			case alone:
				side.Won++
			default:
				side.Drawn++
			}
		}
	}
	if best, alone := leader(r.Sides, func(s MatchSide) int { return s.Won }); alone {
		r.Winner = best.Name
	}
}

// leader returns an item of the greatest merit, and whether it is the only one.
func leader[T any](items []T, merit func(T) int) (best T, alone bool) {
	sorted := sorting.Sorted(slices.Values(items), func(a, b T) int { return cmp.Compare(merit(b), merit(a)) })
	return sorted[0], merit(sorted[0]) > merit(sorted[1])
}
