package value

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"
)

// longRun is how many equal items a reader is not asked to count.
const longRun = 40

// PrintShort is Print, but writes a long run in a string or a slice as a call to Repeat.
func (t *Type) PrintShort(v Value) string {
	var parts []string
	switch {
	case t.Name == "string" && utf8.ValidString(v.Text):
		eachRun([]rune(v.Text), func(a, b rune) bool { return a == b }, func(unit []rune, times int) {
			parts = append(parts, repeated("strings", t.Print(Text(string(unit))), times))
		})
		return cmp.Or(strings.Join(parts, " + "), `""`)
	case t.Kind != List || t.Array || len(v.Items) == 0:
		return t.Print(v)
	}
	eachRun(v.Items, func(a, b Value) bool { return Order(a, b) == 0 }, func(unit []Value, times int) {
		parts = append(parts, repeated("slices", t.Print(Value{Kind: List, Items: unit}), times))
	})
	if len(parts) == 1 {
		return parts[0]
	}
	return "slices.Concat(" + strings.Join(parts, ", ") + ")"
}

func repeated(pkg, unit string, times int) string {
	if times == 1 {
		return unit
	}
	return fmt.Sprintf("%s.Repeat(%s, %d)", pkg, unit, times)
}

// eachRun splits items into long runs of one item or of a pair, and what lies between them.
func eachRun[T any](items []T, equal func(a, b T) bool, yield func(unit []T, times int)) {
	plain := 0 // where the items begin that have not been yielded
	for at := 0; at < len(items); {
		next := at + 1
		for period := 1; period <= 2; period++ {
			end := at + period
			for end < len(items) && equal(items[end], items[end-period]) {
				end++
			}
			if times := (end - at) / period; times >= longRun {
				if plain < at {
					yield(items[plain:at], 1)
				}
				yield(items[at:at+period], times)
				plain, next = at+times*period, at+times*period
				break
			}
		}
		at = next
	}
	if plain < len(items) {
		yield(items[plain:], 1)
	}
}
