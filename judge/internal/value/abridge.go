package value

import (
	"fmt"
	"slices"
	"strings"
)

// Abridge shortens a text that has more than size bytes to about that size. It keeps
// the start of its first and last lines, and says how many lie between them. Reports
// have room for that many lines, so none of them has to cut and count again.
func Abridge(text string, size int) string {
	const most = 20
	if len(text) <= size {
		return text
	}
	text, ended := strings.CutSuffix(text, "\n")
	lines := strings.Split(text, "\n")
	if len(lines) > most+1 {
		gap := fmt.Sprintf("… %d more lines …", len(lines)-most)
		lines = slices.Concat(lines[:most/2], []string{gap}, lines[len(lines)-most/2:])
	}
	for i, line := range lines {
		lines[i] = Cut(line, 0, size/len(lines))
	}
	if ended {
		lines = append(lines, "")
	}
	return strings.Join(lines, "\n")
}
