package stated

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/judge/judge/reference/gems"
)

func stepsStrings(name string) string {
	return cmp.Or(require(utf8.ValidString(name), "name must be whole characters"), within("the number of characters", utf8.RuneCountInString(name), 0, 12))
}

func stepsMaps(a, b map[string]int) string {
	bag := func(counts map[string]int) string {
		return list("kinds in a bag", slices.Sorted(maps.Values(counts)), 0, 4, each("a count", 1, 9))
	}
	return cmp.Or(bag(a), bag(b))
}

func stepsResults(all []gems.Gem, _ string) string { return gemList("gems", all, 0, 8, 20) }

func stepsErrors(gold int, price string) string {
	objection := within("gold", gold, 0, 200)
	if n, err := strconv.Atoi(price); err == nil {
		return cmp.Or(objection, within("a price", n, 0, 200))
	}
	// The statement does not say whether " 5" and "5.0" are whole numbers.
	x, err := strconv.ParseFloat(strings.TrimSpace(price), 64)
	return cmp.Or(objection, require(err != nil || x != math.Trunc(x), "a whole price must be plain digits, from 0 to 200"))
}
