// Package suggest finds what a mistyped word was meant to be.
package suggest

import "strings"

// Nearest returns the candidate that word most resembles, if one is close
// enough to suggest. Letter case is ignored, and the earlier of two equally
// near candidates wins.
func Nearest(word string, candidates []string) (string, bool) {
	typed := []rune(strings.ToLower(word))
	nearest, least := "", 0
	for _, candidate := range candidates {
		meant := []rune(strings.ToLower(candidate))
		allowed := max(1, (max(len(typed), len(meant))+1)/3)
		if max(len(typed)-len(meant), len(meant)-len(typed)) > allowed {
			continue
		}
		d := distance(typed, meant)
		if d <= allowed && d < max(len(typed), len(meant)) && (nearest == "" || d < least) {
			nearest, least = candidate, d
		}
	}
	if nearest == "" {
		nearest = overlapping(word, candidates)
	}
	return nearest, nearest != ""
}

// overlapping returns the first candidate that holds word, as "gems-power" holds
// "power", or that word begins with, as "length" begins with "len".
func overlapping(word string, candidates []string) string {
	const shortest = 3
	word = strings.ToLower(word)
	for _, candidate := range candidates {
		meant := strings.ToLower(candidate)
		if min(len(word), len(meant)) >= shortest && (strings.Contains(meant, word) || strings.HasPrefix(word, meant)) {
			return candidate
		}
	}
	return ""
}

// distance counts the insertions, deletions, changes and swaps of neighbours
// that turn a into b.
func distance(a, b []rune) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, old, row = old, row, older
		row[0] = i + 1
		for j := range b {
			change := 1
			if a[i] == b[j] {
				change = 0
			}
			row[j+1] = min(old[j]+change, old[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
