package author

import (
	"context"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/judge/internal/worker"
)

// checkGiveaways warns of a mistake that a student's test can tell from the reference without finding its bug.
func (c *checker) checkGiveaways(context.Context) error {
	right, _ := worker.Check(c.exam.Source(exam.Trusted(c.level.Reference)))
	for _, mistake := range c.level.Mistakes {
		wrong, _ := worker.Check(c.exam.Source(exam.Trusted(mistake.Code)))
		for _, name := range right.Types.Scope().Names() {
			if want, got := fieldsOf(right, name), fieldsOf(wrong, name); want != "" && got != "" && want != got {
				c.report.say(Warning, mistake.Pos, "a test that prints a %s catches this mistake without finding its bug; give it the reference's fields, %s", name, want)
			}
		}
		for _, text := range errorTexts(wrong) {
			if !c.level.Compare.ErrorText && !slices.Contains(errorTexts(right), text) {
				c.report.say(Warning, mistake.Pos, "a test that compares the text %s may catch this mistake without finding its bug; use the reference's texts", text)
			}
		}
	}
	return nil
}

// fieldsOf returns the struct that a type's name stands for, or nothing.
func fieldsOf(pkg *protocol.Checked, name string) string {
	if declared, ok := pkg.Types.Scope().Lookup(name).(*types.TypeName); ok {
		if fields, ok := declared.Type().Underlying().(*types.Struct); ok {
			return types.TypeString(fields, types.RelativeTo(pkg.Types))
		}
	}
	return ""
}

// errorTexts returns the literals that the first file makes errors and panics of.
func errorTexts(pkg *protocol.Checked) (texts []string) {
	for n := range ast.Preorder(pkg.Files[0]) {
		call, ok := n.(*ast.CallExpr)
		if !ok || !slices.Contains([]string{"errors.New", "fmt.Errorf", "panic"}, types.ExprString(call.Fun)) {
			continue
		}
		if text, ok := call.Args[0].(*ast.BasicLit); ok && text.Kind == token.STRING {
			texts = append(texts, text.Value)
		}
	}
	return texts
}
