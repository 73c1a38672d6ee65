package suggest

import (
	"slices"
	"strings"
	"unicode"
)

// Typo is a stricter Nearest, for where word may well be a name of its own. A candidate must
// differ only in case, or else start with the same letter and be one slip of the fingers away.
func Typo(word string, candidates []string) (string, bool) {
	const shortest, long = 3, 8 // a long word may have two slips
	plain := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }
	if i := slices.IndexFunc(candidates, func(c string) bool { return c != word && plain(c) == plain(word) }); i >= 0 {
		return candidates[i], true
	}
	typed := []rune(word)
	for _, candidate := range candidates {
		meant := []rune(candidate)
		length := min(len(typed), len(meant))
		if length < shortest || typed[0] != meant[0] || candidate == word || unicode.IsDigit(typed[len(typed)-1]) {
			continue
		}
		if allowed := 1 + min(length/long, 1); max(len(typed), len(meant))-length <= allowed && distance(typed, meant) <= allowed {
			return candidate, true
		}
	}
	return "", false
}
