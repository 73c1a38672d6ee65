package exam

import (
	"slices"

	"github.com/judge/judge/judge/internal/value"
)

// MalformedAnswers returns answers that differ from a case's right one in one part: its
// numbers are out of range, or it is a slice that is too short or too long.
func (e *Exam) MalformedAnswers(c *Case) []Answer {
	if e.Panics(c.Want) {
		return nil
	}
	var malformed []Answer
	for i, v := range c.Want {
		others := []value.Value{withIntegers(v, -1), withIntegers(v, 127)}
		if v.Kind == value.List && !e.parts[i].typ.Array {
			others = append(others, value.Value{Kind: value.List, Items: v.Items[:len(v.Items)/2]},
				value.Value{Kind: value.List, Items: slices.Repeat(v.Items, 2)})
		}
		for _, other := range others {
			answer := slices.Clone(c.Want)
			answer[i] = other
			malformed = append(malformed, answer)
		}
	}
	return malformed
}

// withIntegers returns v with n for each signed integer, except in maps.
func withIntegers(v value.Value, n int64) value.Value {
	if v.Kind == value.Int {
		v.Int = n
	}
	if v.Kind != value.Map {
		v.Items = slices.Clone(v.Items)
		for i, item := range v.Items {
			v.Items[i] = withIntegers(item, n)
		}
	}
	return v
}
