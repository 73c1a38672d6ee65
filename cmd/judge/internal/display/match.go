package display

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/report/text"
)

// Match returns who won, with the whole of a single match or a line for each of several.
func Match(look text.Look, result judge.MatchResult) string {
	inner := look
	inner.Width -= len(margin)
	if result.Refused != nil {
		return report(look.Bad("No match was played."), botFailures(inner, result.Refused))
	}
	var parts []string
	if first := result.Matches[0]; len(result.Matches) == 1 {
		parts = oneMatch(inner, first)
	} else {
		parts = []string{everyMatch(inner, result), standings(inner, result.Sides)}
	}
	return report(look.Strong(safetext.Wrap(winner(result), look.Width)), append(parts, botFailures(inner, firstForfeits(result))...))
}

func report(headline string, parts []string) string {
	for _, part := range parts {
		if part != "" {
			headline += "\n\n" + safetext.Indent(part, margin)
		}
	}
	return headline + "\n"
}

func winner(result judge.MatchResult) string {
	name := safetext.Line(result.Winner)
	switch {
	case len(result.Sides) == 1:
		return safetext.Line(result.Sides[0].Name) + " played alone."
	case name == "":
		return "It is a draw."
	case len(result.Matches) > 1:
		won := result.Sides[slices.IndexFunc(result.Sides, func(s judge.MatchSide) bool { return s.Name == result.Winner })].Won
		return fmt.Sprintf("%s wins %d of %d matches.", name, won, len(result.Matches))
	case result.Matches[0].Scores[0].Team != "" && result.Matches[0].Scores[0].Score == nil:
		return name + " wins by forfeit."
	}
	return name + " wins."
}

func oneMatch(look text.Look, match judge.PlayedMatch) []string {
	var rows [][]string
	var stories []string
	for _, score := range match.Scores {
		name := safetext.Line(score.Side)
		rows = append(rows, slices.DeleteFunc([]string{score.Team, name, scoreOf(score)}, func(cell string) bool { return cell == "" }))
		if score.Team == "" && score.Forfeit == nil {
			stories = append(stories, safetext.Wrap(name+": "+safetext.Clean(score.Summary), look.Width))
		}
	}
	parts := []string{columns(rows), strings.Join(stories, "\n")}
	if first := match.Scores[0]; first.Team != "" {
		if first.Score != nil {
			parts = append(parts, safetext.Wrap(safetext.Clean(first.Summary), look.Width))
		}
		parts = append(parts, safetext.Clean(strings.Join(first.Board, "\n")))
	}
	return parts
}

func scoreOf(score judge.MatchScore) string {
	switch {
	case score.Forfeit != nil:
		return "forfeit"
	case score.Score == nil:
		return "-"
	}
	return strconv.Itoa(*score.Score)
}

// everyMatch has a row for each match, and a column for each side.
func everyMatch(look text.Look, result judge.MatchResult) string {
	heading := []string{look.Faint("round"), look.Faint("map of")}
	for _, side := range result.Sides {
		heading = append(heading, look.Faint(safetext.Line(side.Name)))
	}
	rows := [][]string{heading}
	for _, match := range result.Matches {
		row := []string{strconv.Itoa(match.Round), safetext.Line(match.Group)}
		for _, side := range result.Sides {
			score := match.Scores[slices.IndexFunc(match.Scores, func(s judge.MatchScore) bool { return s.Side == side.Name })]
			cell := strings.TrimSpace(score.Team + " " + scoreOf(score))
			if side.Name == match.Winner {
				cell = look.Good(strings.TrimSuffix(cell, " -") + ", won")
			}
			row = append(row, cell)
		}
		rows = append(rows, row)
	}
	return columns(rows)
}

func standings(look text.Look, sides []judge.MatchSide) string {
	if len(sides) == 1 {
		return ""
	}
	rows := [][]string{{"", look.Faint("won"), look.Faint("drawn"), look.Faint("lost")}}
	for _, side := range sides {
		rows = append(rows, []string{safetext.Line(side.Name), strconv.Itoa(side.Won), strconv.Itoa(side.Drawn), strconv.Itoa(side.Lost)})
	}
	return columns(rows)
}

// firstForfeits returns one for each side that has any.
func firstForfeits(result judge.MatchResult) (forfeits []judge.BotFailure) {
	seen := map[string]bool{}
	for _, match := range result.Matches {
		for _, score := range match.Scores {
			if score.Forfeit != nil && !seen[score.Side] {
				forfeits, seen[score.Side] = append(forfeits, *score.Forfeit), true
			}
		}
	}
	return forfeits
}

func botFailures(look text.Look, failures []judge.BotFailure) (parts []string) {
	for _, f := range failures {
		who := safetext.Line(f.Bot)
		if f.Turn > 0 {
			who += fmt.Sprintf(" forfeits in turn %d", f.Turn)
		}
		parts = append(parts, look.Bad(safetext.Wrap(who+": "+text.Verdict(f.Verdict), look.Width)), text.Styled(f.Failure, look))
	}
	return parts
}

// Leaders returns the top of a tournament's standings, after an empty line. A row
// has a bot's rank, name and rating, and the matches that it won, drew and lost.
func Leaders(look text.Look, rows [][]string) string {
	const most = 10
	if len(rows) == 0 {
		return ""
	}
	heading := []string{"rank", "bot", "rating", "won", "drawn", "lost"}
	for i := range heading {
		heading[i] = look.Faint(heading[i])
	}
	table := columns(append([][]string{heading}, rows[:min(len(rows), most)]...))
	if len(rows) > most {
		table += fmt.Sprintf("\nand %d more", len(rows)-most)
	}
	return "\n" + safetext.Indent(table, margin) + "\n"
}
