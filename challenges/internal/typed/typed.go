// Package typed reads the words of a command that a person has typed.
package typed

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/internal/suggest"
)

// Number reads a whole number; what says what it stands for.
func Number(word, what string) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil {
		return 0, fmt.Errorf("%s must be a whole number, not %.20q", what, word)
	}
	return n, nil
}

// Choice returns the choice that word is, or the only one that it is the start of.
func Choice(word, what string, choices ...string) (string, error) {
	begun := slices.DeleteFunc(slices.Clone(choices), func(choice string) bool { return !strings.HasPrefix(choice, word) })
	switch {
	case slices.Contains(begun, word):
		return word, nil
	case len(begun) == 1:
		return begun[0], nil
	}
	if nearest, ok := suggest.Nearest(word, choices); ok && len(begun) == 0 {
		return "", fmt.Errorf("%.20q is not %s; did you mean %q?", word, what, nearest)
	}
	return "", fmt.Errorf("%.20q is not %s; choose from %s", word, what, strings.Join(choices, ", "))
}

// None refuses words after a command that takes none.
func None(args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("%.20q is one word too many", args[0])
	}
	return nil
}

// Wait reads how long to wait, in units such as "turns", of which so many are
// left: no words for 1, a number and perhaps its unit, or "end".
func Wait(args []string, units string, left int) (int, error) {
	switch text := strings.Join(args, " "); text {
	case "":
		return 1, nil
	case "end", "to end", "to the end", "until the end":
		return left, nil
	default:
		unit := strings.TrimLeft(text, "0123456789")
		n, err := strconv.Atoi(strings.TrimSuffix(text, unit))
		if err != nil || n < 1 || !strings.HasPrefix(units, strings.TrimSpace(unit)) {
			return 0, fmt.Errorf(`wait takes a number of %s from 1 upwards, or "end", and not %.20q`, units, text)
		}
		return min(n, left), nil
	}
}
