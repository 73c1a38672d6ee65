package exam

import (
	"go/token"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/exam/outline"
)

// shortStatement returns the blocks that follow the text of a first step, which has to fit
// on one screen with its lesson. There are no headings, and an example takes one line. The
// given types and the driver are left out if the text names them, and so explains them itself.
func (k *functionKind) shortStatement(examples []*Case) (blocks []string) {
	e := k.e
	words := strings.FieldsFunc(e.Level.Statement, func(r rune) bool { return !token.IsIdentifier("_" + string(r)) })
	unnamed := func(name string) bool { return !slices.Contains(words, name) }
	if slices.ContainsFunc(e.Outline.GivenNames(), unnamed) {
		blocks = append(blocks, e.givenBlocks()...)
	}
	if unnamed(e.Outline.Entry) {
		blocks = append(blocks, e.driverBlocks()...)
	}
	code := strings.TrimSpace(strings.ReplaceAll(outline.Tidy(e.Outline.Task), "\n\n", "\n"))
	for _, example := range examples {
		code += "\n" + k.Call(example) + " // " + e.describe(example.Want)
		if note := strings.Fields(example.Note); len(note) > 0 {
			code += " (" + strings.Join(note, " ") + ")"
		}
	}
	blocks = append(blocks, fenced("go", code))
	if conditions := e.conditions(); len(conditions) > 0 {
		blocks = append(blocks, strings.Join(conditions, " "))
	}
	return blocks
}
