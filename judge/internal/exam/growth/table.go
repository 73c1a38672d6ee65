package growth

import (
	"fmt"
	"strings"

	"github.com/judge/judge/internal/english"
)

// Table lays out the sizes, the steps and what was allowed.
func (m Measurement) Table() string {
	lines := [][3]string{{"n", "steps", "allowed"}}
	for i, row := range m.rows {
		line := [3]string{english.Thousands(row.size), english.Thousands(row.steps), "any"}
		if m.stopped && i == len(m.rows)-1 {
			line[1] = "over " + line[1]
		}
		if row.allowed > 0 {
			line[2] = english.Thousands(row.allowed)
		}
		if row.over() && !m.TooSlow {
			line[2] += ", or more just once"
		}
		lines = append(lines, line)
	}
	var widths [2]int
	for _, line := range lines {
		widths = [2]int{max(widths[0], len(line[0])), max(widths[1], len(line[1]))}
	}
	var text []string
	for _, line := range lines {
		text = append(text, fmt.Sprintf("  %*s  %*s  %s", widths[0], line[0], widths[1], line[1], line[2]))
	}
	return strings.Join(text, "\n")
}
