package gems

import (
	"fmt"
	"strings"

	"github.com/judge/judge/reference/gems"
)

// board pictures the match for a terminal:
//
//	     x=0    x=1    x=2
//	y=0  R3     .      B14!
//	y=1  R1     .@     .
func (t *table) board(turn int) []string {
	me := t.Seats[t.student]
	return append(t.overview(turn), clipped("your gems: "+gems.Describe(me.Hand)+", bombs: "+strings.ReplaceAll(fmt.Sprint(me.Bombs), " ", ",")))
}

// overview is the board without the student's hand.
func (t *table) overview(turn int) []string {
	me := t.Seats[t.student]
	lines := []string{fmt.Sprintf("turn %d of %d: you are %s, at x=%d, y=%d, on level %d", turn, t.Turns, me.Team, me.X, me.Y, me.Level)}
	return append(append(lines, t.grid(t.playerSign)...), "R7 red base of power 7, B7 blue, . unowned; @ you, ! opponent, & ally")
}

// grid pictures the bases, each followed by the sign for the players there.
func (t *table) grid(playerSign func(x, y int) string) (lines []string) {
	heading := "     "
	for x := range t.Bases[0] {
		heading += fmt.Sprintf("x=%-5d", x)
	}
	lines = append(lines, strings.TrimRight(heading, " "))
	for y, row := range t.Bases {
		line := fmt.Sprintf("y=%-3d", y)
		for x, base := range row {
			line += fmt.Sprintf("%-7s", t.baseSign(base)+playerSign(x, y))
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return lines
}

func (t *table) baseSign(base gems.Base) string {
	if base.Team == gems.Unowned {
		return "."
	}
	initial, power := strings.ToUpper(base.Team[:1]), t.Rules.CombinedPower(base.Gems)
	if power > 9999 {
		return initial + "many"
	}
	return fmt.Sprint(initial, power)
}

// playerSign shows one of the players on a tile: the student before an
// opponent, and an opponent before an ally.
func (t *table) playerSign(x, y int) string {
	sign := ""
	for i, seat := range t.Seats {
		switch {
		case seat.X != x || seat.Y != y || t.absent(i):
		case i == t.student:
			return "@"
		case seat.Team != t.team():
			sign = "!"
		case sign == "":
			sign = "&"
		}
	}
	return sign
}

// clipped shortens a line of ASCII to the width that a board may have.
func clipped(line string) string {
	const width = 76
	if len(line) > width {
		return line[:width-3] + "..."
	}
	return line
}
