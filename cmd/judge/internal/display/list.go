package display

import (
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge/report/text"
)

// An Entry is one level in the list, with its points weighted.
type Entry struct {
	ID       string   `json:"id"`
	Track    string   `json:"track"`
	Kind     string   `json:"kind"`
	Title    string   `json:"title"`
	Teaches  []string `json:"teaches"`
	Best     int      `json:"best"`
	MaxScore int      `json:"max_score"`
	Passed   bool     `json:"passed"`
	Tried    bool     `json:"-"`
}

// List shows each track in turn, with an arrow at the current level.
func List(look text.Look, entries []Entry, current string) string {
	var tracks []string
	var rows [][]string
	for _, entry := range entries {
		if !slices.Contains(tracks, entry.Track) {
			tracks = append(tracks, entry.Track)
		}
		rows = append(rows, listRow(look, entry, entry.ID == current))
	}
	widths := columnWidths(rows)
	for _, row := range rows {
		row[1] = strings.Repeat(" ", widths[1]-safetext.Width(row[1])) + row[1]
		row[2] = safetext.Truncate(row[2], max(10, look.Width-widths[0]-widths[1]-2*len(margin)))
	}
	lines := strings.Split(columns(rows), "\n")

	var sections []string
	for _, track := range tracks {
		body, passed, all := "", 0, 0
		for i, entry := range entries {
			if entry.Track == track {
				body += lines[i] + "\n"
				if all++; entry.Passed {
					passed++
				}
			}
		}
		sections = append(sections, fmt.Sprintf("%s: %d of %d passed\n%s", look.Strong("The "+track+" track"), passed, all, body))
	}
	return strings.Join(sections, "\n")
}

func listRow(look text.Look, entry Entry, current bool) []string {
	arrow, tick, id, score := " ", " ", entry.ID, look.Faint(fmt.Sprintf("-/%d", entry.MaxScore))
	if current {
		arrow, id = look.Advice(">"), look.Strong(id)
	}
	if entry.Passed {
		tick = look.Good("✓")
	}
	if entry.Tried {
		score = fmt.Sprintf("%d/%d", entry.Best, entry.MaxScore)
	}
	title := safetext.Line(entry.Title)
	if entry.Kind == "game" {
		title += " (a bot)"
	}
	return []string{arrow + " " + tick + " " + id, score, title}
}

// Bar draws how much of a whole is done.
func Bar(look text.Look, done, all int) string {
	const length = 20
	filled := (done*length + all - 1) / max(all, 1)
	if done < all {
		filled = min(filled, length-1)
	}
	return "[" + look.Good(strings.Repeat("#", filled)) + look.Faint(strings.Repeat("-", length-filled)) + "]"
}

// A Command is something to type, with what it does.
type Command struct{ Line, Does string }

// Commands lists commands to choose from.
func Commands(look text.Look, commands ...Command) string {
	var rows [][]string
	for _, command := range commands {
		rows = append(rows, []string{margin + look.Code(command.Line), look.Faint(command.Does)})
	}
	return columns(rows) + "\n"
}

// Hints shows the first shown of a level's hints.
func Hints(look text.Look, id string, hints []string, shown int) string {
	if len(hints) == 0 {
		return id + " has no hints. Try its examples by hand.\n"
	}
	inner := look
	inner.Width -= len(margin)
	var parts []string
	for i, hint := range hints[:shown] {
		heading := look.Advice(fmt.Sprintf("Hint %d of %d for %s", i+1, len(hints), id))
		parts = append(parts, heading+"\n"+safetext.Indent(Markdown(inner, hint), margin)+"\n")
	}
	return strings.Join(parts, "\n")
}
