package author

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// A frozenGroup is a visible group with all its cases made.
type frozenGroup struct {
	levels.Group
	searched *exam.Group // nil if it is not
	cases    []*exam.Case
}

// A freezer writes out the visible cases of a level.
type freezer struct {
	exam     *exam.Exam
	runner   *exam.Runner
	examples []*exam.Case
	groups   []*frozenGroup
	wrong    map[*exam.Case]*document // the answers of the mistakes that fail a case
}

// addFrozenCases adds the examples, the visible groups and what the mistakes say.
func addFrozenCases(ctx context.Context, file *document, e *exam.Exam) error {
	runner, err := e.Start(ctx)
	if err != nil {
		return err
	}
	defer runner.Close()
	f := &freezer{exam: e, runner: runner, wrong: map[*exam.Case]*document{}}
	if err := f.gather(ctx); err != nil {
		return err
	}
	// Every case must be there before any mistake's answers are taken.
	for _, step := range []func(int) error{f.addCounterexamples, f.recordAnswers} {
		for i, mistake := range e.Level.Mistakes {
			if err := load(e, runner, mistake.Code); err != nil {
				return err
			}
			if err := step(i); err != nil {
				return err
			}
		}
	}
	f.write(file)
	return addGrown(ctx, file, e)
}

func (f *freezer) gather(ctx context.Context) (err error) {
	level := f.exam.Level
	if f.examples, err = f.exam.Examples(ctx); err != nil {
		return err
	}
	for _, group := range f.exam.Groups {
		if group.Hidden || group.Examples {
			continue
		}
		cases, err := group.Cases(ctx)
		if err != nil {
			return err
		}
		found, err := group.Found(ctx)
		if err != nil {
			return err
		}
		frozen := &frozenGroup{Group: group.Group, cases: slices.Concat(cases, found)}
		if group.Searched() {
			frozen.searched = group
		}
		f.groups = append(f.groups, frozen)
	}
	switch {
	case len(f.groups) > 0:
	case len(f.examples) > 0:
		f.groups = []*frozenGroup{{Group: levels.Group{Name: "visible cases"}, cases: slices.Clone(f.examples)}}
	default:
		return fault(level, level.Pos, "every group is hidden, so students would have nothing to run; add an example or a visible group")
	}
	return nil
}

// addCounterexamples gives each group the shrunk case on which the loaded
// mistake fails it, since an edition has no generators to shrink with.
func (f *freezer) addCounterexamples(int) error {
	for _, group := range f.groups {
		if group.Partial {
			continue // one more case would change its scores
		}
		failed, err := f.counterexample(group)
		if err != nil {
			return err
		}
		if failed != nil {
			group.cases = append(group.cases, failed.Case)
		}
	}
	return nil
}

func (f *freezer) counterexample(group *frozenGroup) (*exam.Attempt, error) {
	failed, err := f.runner.FirstFailure(slices.DeleteFunc(slices.Clone(group.cases), func(c *exam.Case) bool { return c.Found }))
	switch {
	case err != nil:
		return nil, err
	case failed != nil:
		small, err := f.runner.Shrink(*failed)
		return &small, err
	case group.searched == nil:
		return nil, nil
	}
	finding, err := f.runner.Search(group.searched, true)
	return finding.Failed, err
}

func (f *freezer) recordAnswers(mistake int) error {
	cases := slices.Clone(f.examples)
	for _, group := range f.groups {
		cases = append(cases, group.cases...)
	}
	// A mistake that keeps running out of steps is not waited for in full each time.
	const mostWaits = 20
	tried, waits := map[*exam.Case]bool{}, 0
	for _, c := range cases {
		if tried[c] {
			continue
		}
		tried[c] = true
		steps := f.exam.Limits.Steps
		if waits >= mostWaits {
			steps = f.runner.Patience()
		}
		attempt, err := f.runner.TryWithin(c, steps)
		if err != nil {
			return err
		}
		if attempt.Costly() {
			waits++
		}
		if !attempt.Passed() {
			f.wrong[c] = cmp.Or(f.wrong[c], &document{})
			f.wrong[c].always(strconv.Itoa(mistake), f.exam.WrongYAML(attempt))
		}
	}
	return nil
}

func (f *freezer) write(file *document) {
	var mistakes, groups []*document
	for _, mistake := range f.exam.Level.Mistakes {
		d := &document{}
		d.set("says", mistake.Says)
		mistakes = append(mistakes, d)
	}
	for _, group := range f.groups {
		d := groupDocument(group.Group)
		d.set("cases", f.documents(f.smallestFirst(group)))
		groups = append(groups, d)
	}
	file.set("searched", slices.ContainsFunc(f.exam.Groups, (*exam.Group).Searched))
	file.set("mistakes", mistakes)
	file.set("examples", f.documents(f.examples))
	file.set("tests", groups)
}

func (f *freezer) documents(cases []*exam.Case) []*document {
	documents := make([]*document, len(cases))
	for i, c := range cases {
		documents[i] = caseDocument(f.exam, c)
		documents[i].set("note", c.Note)
		documents[i].set("found", c.Found)
		documents[i].set("wrong", cmp.Or(f.wrong[c], &document{}))
	}
	return documents
}

// caseDocument writes a case as a level file has it.
func caseDocument(e *exam.Exam, c *exam.Case) *document {
	d := &document{oneLine: true}
	for entry := range slices.Chunk(e.CaseYAML(c), 2) {
		d.always(entry[0].Value, entry[1])
	}
	return d
}

// smallestFirst sorts the cases of a group, and drops repeats where they earn nothing.
func (f *freezer) smallestFirst(group *frozenGroup) []*exam.Case {
	cases := slices.Clone(group.cases)
	sorting.Stable(cases, func(a, b *exam.Case) int {
		partsA, sumA := measure(a.Args)
		partsB, sumB := measure(b.Args)
		return cmp.Or(cmp.Compare(partsA, partsB), cmp.Compare(sumA, sumB))
	})
	if group.Partial {
		return cases
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(cases, func(c *exam.Case) bool {
		args, err := caseDocument(f.exam, c).marshal()
		repeat := err == nil && seen[string(args)]
		seen[string(args)] = true
		return repeat
	})
}

// measure returns how many parts values have, and the sum of their numbers' sizes.
func measure(values []value.Value) (parts int, sum float64) {
	for _, v := range values {
		innerParts, innerSum := measure(v.Items)
		parts += 1 + len(v.Text) + innerParts
		sum += math.Abs(float64(v.Int)) + math.Abs(v.Float) + innerSum
	}
	return parts, sum
}
