package display

import (
	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/report/text"
)

// Played returns how a match ended whose first side was a person's.
func Played(look text.Look, result judge.MatchResult) string {
	inner := look
	inner.Width -= len(margin)
	scores := result.Matches[0].Scores
	own := scores[0]
	headline := look.Bad("✗ You missed the goal.")
	switch {
	case own.Team != "":
		headline = look.Strong(safetext.Wrap(safetext.Line(own.Game.Replay.Outcome)+".", look.Width))
	case own.Game.Share >= game.Full:
		headline = look.Good("✓ You reached the goal.")
	}
	parts := []string{safetext.Wrap(safetext.Clean(own.Summary), inner.Width)}
	if own.Team == "" && len(scores) > 1 {
		rows := [][]string{{"", look.Faint("score")}}
		for _, score := range scores {
			rows = append(rows, []string{safetext.Line(score.Side), scoreOf(score)})
		}
		parts = append(parts, columns(rows))
	}
	return report(headline, append(parts, botFailures(inner, firstForfeits(result))...))
}
