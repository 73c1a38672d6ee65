package listing

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge/report/text"
)

// A row is a line of the source or a few words, with notes beside it. Its texts are not yet safe to show.
type row struct {
	kind   rowKind
	number int // of a line of the source
	depth  int // of its call
	text   string
	notes  []string
}

type rowKind int

const (
	source  rowKind = iota
	again           // a line that goes on after a call or a wait
	heading         // a call, or a goroutine
	remark
	gap
)

const separator = "; "

func layOut(rows []row, look text.Look) string {
	digits := 2
	for _, r := range rows {
		digits = max(digits, len(strconv.Itoa(r.number)))
	}
	var lines []string
	for _, r := range rows {
		lines = append(lines, r.lines(digits, look)...)
	}
	return strings.Join(lines, "\n")
}

// guide shows how deep a call is: by a bar for each call around it, or by their number.
func guide(depth, width int) string {
	if depth > width/16 {
		return fmt.Sprintf("│ %d │ ", depth)
	}
	return strings.Repeat("│ ", max(depth, 0))
}

func (r row) lines(digits int, look text.Look) (lines []string) {
	if r.kind == gap {
		return []string{"", look.Advice(safetext.Wrap(r.text, look.Width)), ""}
	}
	bars := guide(r.depth, look.Width)
	margin := strings.Repeat(" ", digits+2) + look.Faint(bars)
	room := max(look.Width-safetext.Width(margin), 8)
	switch r.kind {
	case heading:
		for _, line := range fold(r.text, room) {
			lines = append(lines, margin+look.Strong(line))
		}
	case remark:
		lines = []string{margin + look.Faint(safetext.Truncate(safetext.Line(r.text), room))}
	default:
		number, code := look.Faint(fmt.Sprintf("%*d  %s", digits, r.number, bars)), safetext.Truncate(indented(r.text), room)
		if r.kind == again {
			number, code = look.Faint(fmt.Sprintf("%*d… %s", digits, r.number, bars)), look.Faint(code)
		}
		lines = []string{number + code}
	}
	return beside(lines, margin, r.notes, look)
}

// indented makes the indentation of a line small, and takes off that of the function's body.
func indented(line string) string {
	const tab, deepest = 4, 6
	line = safetext.Untab(line)
	code := strings.TrimLeft(line, " ")
	level := (len(line) - len(code) + tab - 1) / tab
	return strings.Repeat("  ", min(max(level-1, 0), deepest)) + safetext.Line(strings.TrimSpace(code))
}

// beside adds notes in a column to the right of lines. One that is too long for it starts further left, on a line of its own.
func beside(lines []string, margin string, notes []string, look text.Look) []string {
	column := max(look.Width*11/20, safetext.Width(margin))
	room := look.Width - column
	free := true // the last line has no note yet
	for i := 0; i < len(notes); i++ {
		note := safetext.Line(notes[i])
		for i+1 < len(notes) && safetext.Width(note+separator+safetext.Line(notes[i+1])) <= room {
			i++
			note += separator + safetext.Line(notes[i])
		}
		start := min(column, max(look.Width-safetext.Width(note), safetext.Width(margin)+4))
		for _, piece := range fold(note, max(look.Width-start, 8)) {
			at := max(start, safetext.Width(lines[len(lines)-1])+2)
			if !free || at+safetext.Width(piece) > look.Width {
				lines, at = append(lines, margin), start
			}
			lines[len(lines)-1], free = safetext.Pad(lines[len(lines)-1], at)+look.Code(piece), false
		}
	}
	return lines
}

// fold breaks text after commas, and cuts what is still too wide.
func fold(text string, width int) []string {
	lines := strings.Split(safetext.WrapGo(safetext.Line(text), width, "  "), "\n")
	for i, line := range lines {
		lines[i] = safetext.Truncate(line, width)
	}
	return lines
}
