package gems

import (
	"fmt"
	"strings"

	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/reference/gems"
)

// A notebook holds what the referee has noticed about the student's bot.
type notebook struct {
	legal        map[string]int // by Action.Do
	illegal      int
	firstIllegal string

	// The deciding moment is the first illegal action, or else the end.
	board   []string
	printed string
}

// add notes a move that has been played.
func (n *notebook) add(t *table, m move) {
	if m.seat == t.student {
		if n.illegal == 0 {
			n.printed = m.printed
		}
		if m.illegal == nil {
			n.legal[m.action.Do]++
		} else if n.illegal++; n.illegal == 1 {
			n.firstIllegal, n.board = fmt.Sprintf("turn %d: %v\n", m.turn, m.illegal), t.board(m.turn)
		}
	}
	if t.Over() && n.illegal == 0 {
		n.board = t.board(m.turn)
	}
}

// explain says how the match ended, and where the bot's turns went.
func (n *notebook) explain(t *table, g goal, y baseline) string {
	mine, theirs := t.Held(t.team()), t.Held(gems.Enemy(t.team()))
	outcome := fmt.Sprintf("After turn %d your team held %s. The goal is %d, and the reference bot reached %d.",
		t.Turns, english.Count(mine, "base"), g.Bases, y.par)
	if g.Bases == 0 {
		outcome = fmt.Sprintf("After turn %d your team held %s, and the enemy %d. The goal is a lead of %d, and the reference bot's was %d.",
			t.Turns, english.Count(mine, "base"), theirs, g.Lead, y.par)
	}
	var spent []string
	for _, do := range []string{"walk", "dig", "deploy", "bomb", "wait"} {
		if n.legal[do] > 0 {
			spent = append(spent, english.Count(n.legal[do], do))
		}
	}
	if n.illegal > 0 {
		spent = append(spent, english.Count(n.illegal, "illegal action"))
	}
	return fmt.Sprintf("%s%s You spent your turns on %s.", n.firstIllegal, outcome, strings.Join(spent, ", "))
}
