package testing

import (
	"slices"
	"strings"
)

// An example is what the record of one has besides.
type example struct {
	printed  strings.Builder
	restore  func()
	mismatch string
}

// StartExample is Start for an example, and keeps what it prints.
func (c *record) StartExample(name string) *record {
	sub := c.start(name, c.run)
	if sub != nil {
		sub.example = new(example)
		sub.example.restore = c.r.DivertStdout(&sub.example.printed)
	}
	return sub
}

// CheckOutput is called when the example has returned.
func (c *record) CheckOutput(want string, unordered bool) {
	printed := c.example.printed.String()
	got, wanted := strings.TrimSpace(printed), strings.TrimSpace(want)
	shown := func(text string) string { return text[:min(len(text), longestMessage)] }
	switch {
	case !unordered && got != wanted:
		c.example.mismatch = "got:\n" + shown(got) + "\nwant:\n" + wanted + "\n"
	case unordered && !slices.Equal(sortedLines(got), sortedLines(wanted)):
		c.example.mismatch = "got:\n" + shown(printed) + "\nwant (unordered):\n" + want + "\n"
	default:
		return
	}
	c.Fail()
}

func sortedLines(text string) []string { return slices.Sorted(strings.SplitSeq(text, "\n")) }
