package exam

import (
	"context"
	"fmt"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/inputs"
	"github.com/judge/judge/judge/internal/exam/outline"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// An ownStatement is a Kind that writes all the blocks of a statement that follow the level's text.
type ownStatement interface {
	statement(ctx context.Context) ([]string, error)
}

// Statement returns the whole statement in Markdown: title, text, signature,
// given types and examples with their answers.
func (e *Exam) Statement(ctx context.Context) (string, error) {
	level := e.Level
	blocks := []string{"# " + level.Title}
	add := func(more ...string) { blocks = append(blocks, more...) }
	if level.Statement != "" {
		add(strings.TrimSpace(level.Statement))
	}
	if k, ok := e.Kind.(ownStatement); ok {
		rest, err := k.statement(ctx)
		return strings.Join(append(blocks, rest...), "\n\n") + "\n", err
	}
	examples, err := e.Examples(ctx)
	if err != nil {
		return "", err
	}
	if k, ok := e.Kind.(*functionKind); ok && level.Track == levels.FirstSteps {
		return strings.Join(append(blocks, k.shortStatement(examples)...), "\n\n") + "\n", nil
	}
	add("## Your task", e.task())
	if conditions := e.conditions(); len(conditions) > 0 {
		add(strings.Join(conditions, " "))
	}
	add(e.givenBlocks()...)
	add(e.driverBlocks()...)
	if len(examples) > 0 {
		add("## Examples")
	}
	for _, example := range examples {
		add(e.example(example)...)
	}
	return strings.Join(blocks, "\n\n") + "\n", nil
}

func (e *Exam) givenBlocks() []string {
	if e.Outline.Given == "" {
		return nil
	}
	return []string{"You are given:", fenced("go", outline.Tidy(e.Outline.Given))}
}

func (e *Exam) driverBlocks() []string {
	if e.Level.Driver.Source == "" {
		return nil
	}
	return []string{"The tests use your code through `" + e.Outline.Entry + "`:", fenced("go", outline.Tidy(e.Level.Driver.Source))}
}

// conditions says how answers are compared, and what must and may not be used.
func (e *Exam) conditions() []string {
	level := e.Level
	var sentences []string
	say := func(applies bool, sentence string) {
		if applies {
			sentences = append(sentences, sentence)
		}
	}
	compare := level.Compare
	say(compare.Unordered, "The order within the answer does not matter.")
	say(compare.Arguments, "The arguments are compared as your code leaves them.")
	say(e.showsOutput() && e.parts[len(e.parts)-1].asked, "What your code prints is compared.")
	say(e.showsOutput(), "Spaces at the ends of lines are ignored. Print to `os.Stderr` for debugging.")
	say(compare.Exit, "The exit code is compared.")
	say(compare.Files, "The files that your program leaves are compared.")
	say(compare.ExactFiles, "In those, every space and line break counts.")
	say(compare.ErrorText, "The text of an error must match.")
	say(compare.ErrorText && e.expectsPanics(), "So must that of a panic.")
	say(compare.Tolerance > 0, fmt.Sprintf("A number may be off by %g.", compare.Tolerance))
	say(compare.Tolerance > 0 && e.showsOutput(), "A whole number must be exact.")
	say(level.Growth.Order != "", "The "+e.growthRule(level.Growth.Order))
	for _, group := range e.Groups {
		say(group.Growth.Order != "", group.GrowthRule())
	}
	for _, name := range level.Require {
		say(true, requirement(name))
	}
	say(len(level.Forbid) > 0, forbidden(level.Forbid))
	return sentences
}

func forbidden(names []string) string {
	return "You may not use `" + strings.Join(names, "`, `") + "`."
}

// GrowthRule returns the sentence that asks for the group's own growth.
func (g *Group) GrowthRule() string {
	return fmt.Sprintf("In the group %q, the %s", g.Name, g.exam.growthRule(g.Growth.Order))
}

// growthRule returns the end of the sentence that asks for an order of growth.
func (e *Exam) growthRule(order string) string {
	steps := "steps that your code takes"
	if e.walksInput() && (order == "1" || order == "log n") {
		steps += " for each item of the input"
	}
	if order == "1" {
		return steps + " must not grow with the size of the input."
	}
	return steps + " may grow no faster than `" + order + "`, where n is the size of the input."
}

// Parameters returns the inputs that a statement can speak of.
func (e *Exam) Parameters() []value.Field { return e.params }

// Described returns a group's generated cases without their answers, so that they
// can be held against the statement even if the reference fails on them. It
// returns none if they do not come from the types and inputs.
func (g *Group) Described(ctx context.Context) ([]*Case, error) {
	const most = 200
	level := g.exam.Level
	if g.generator == nil || g.Generate != (levels.Code{}) || len(g.Inputs) == 0 && level.Generate != (levels.Code{}) {
		return nil, nil
	}
	recipes := make([]inputs.Recipe, min(g.Count, most))
	for n := range recipes {
		recipes[n] = inputs.Recipe{Fresh: true, Seed: g.exam.hash(g.Name, "input", n), N: n}
	}
	made, err := g.generator.make(ctx, recipes)
	cases := make([]*Case, len(made))
	for i, input := range made {
		cases[i] = &Case{Args: input.Args}
	}
	return cases, err
}

// Mishap runs the loaded source on a case for at most so many steps. It returns
// the fault that ended the call, and whether an integer overflowed.
func (r *Runner) Mishap(c *Case, steps int64) (fault *protocol.Fault, overflowed bool, err error) {
	call := r.exam.request(c)
	call.Observe = true
	outcome, err := r.call(call, steps)
	return outcome.Fault, outcome.Seen.Overflow.Line > 0, err
}

// fenced returns a code block that its text cannot end.
func fenced(language, text string) string {
	fence := "```"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence + language + "\n" + strings.TrimRight(text, "\n") + "\n" + fence
}
