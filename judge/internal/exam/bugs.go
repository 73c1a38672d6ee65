package exam

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/judge/internal/exam/mutate"
	"github.com/judge/judge/judge/internal/value"
)

// A bug is a wrong form of the reference that a student's tests should catch.
type bug struct {
	source string
	story  string // a sentence on what is wrong with it
	// shown has, for each of the subject's groups, a small case on which it is wrong, or nil.
	shown []*Attempt
}

// mostBugMutants bounds the runs of a student's tests.
const mostBugMutants = 60

// findBugs returns the subject's mistakes and mutants, each with the cases that tell it from the reference.
func findBugs(ctx context.Context, subject *Exam) ([]*bug, error) {
	all, err := mutate.All(subject.Model().Source, subject.Uncalled()...)
	if err != nil {
		return nil, err
	}
	var bugs []*bug
	var sources []mutate.Mutant
	for _, mistake := range subject.Level.Mistakes {
		bugs = append(bugs, &bug{source: mistake.Code.Source, story: mistake.Says})
	}
	for _, mutant := range mutate.Spread(all, mostBugMutants) {
		bugs = append(bugs, &bug{source: mutant.Source, story: storyOf(mutant, subject.Model().Source)})
	}
	for _, b := range bugs {
		b.shown, sources = make([]*Attempt, len(subject.Groups)), append(sources, mutate.Mutant{Source: b.source})
	}
	cases := make([][]*Case, len(subject.Groups))
	for i, group := range subject.Groups {
		own, err := group.Cases(ctx)
		if err != nil {
			return nil, err
		}
		found, err := group.Found(ctx)
		if err != nil {
			return nil, err
		}
		cases[i] = slices.Concat(own, found)
	}
	return bugs, subject.EachMutant(ctx, sources, searchJobs, func(r *Runner, i int) (err error) {
		for g := 0; err == nil && g < len(cases); g++ {
			bugs[i].shown[g], err = r.plainFailure(cases[g])
		}
		return err
	})
}

func storyOf(mutant mutate.Mutant, original string) string {
	const longest = 80 // bytes
	line := strings.TrimSpace(strings.Split(original, "\n")[mutant.Line-1])
	if strings.HasPrefix(mutant.Change, "`"+strings.TrimSuffix(line, " {")+"`") {
		return "Its bug is " + mutant.Change + "."
	}
	return "Its bug is " + mutant.Change + ", in the line `" + value.Cut(line, 0, longest) + "`."
}

// plainFailure returns a small case on which the loaded source gives a wrong answer or
// crashes, or nil. A limit or a fault of goroutines is nothing that a test could rely on.
func (r *Runner) plainFailure(cases []*Case) (*Attempt, error) {
	const slowdown, mostRunaways = 20, 3
	for runaways, n := 0, 4; len(cases) > 0 && runaways < mostRunaways; n *= 2 {
		batch, steps := cases[:min(n, len(cases), 64)], int64(0)
		for _, c := range batch {
			steps = max(steps, slowdown*c.Steps+10*allowance(c.Args))
		}
		attempts, err := r.exam.try(r, batch, steps, r.exam.callSteps())
		if err != nil {
			return nil, unlessLevelFault(err)
		}
		switch last := attempts[len(attempts)-1]; {
		case last.Costly():
			runaways++
		case !last.Passed() && last.Hazard() == "":
			last, err = r.shrink(last, func(smaller Attempt) (bool, error) { return !smaller.Costly() && smaller.Hazard() == "", nil })
			return &last, err
		}
		cases, n = cases[len(attempts):], min(n, 64)
	}
	return nil, nil
}

// casesOf returns a case for each bug that one of the subject's groups shows.
func (k *testsKind) casesOf(ctx context.Context, g *Group, of int) (cases []*Case, _ error) {
	bugs, err := k.bugs.get(func() ([]*bug, error) { return findBugs(ctx, k.subject) })
	if err != nil {
		return nil, err
	}
	for _, b := range bugs {
		if b.shown[of] != nil {
			cases = append(cases, &Case{group: g, bug: b, shows: b.shown[of]})
		}
	}
	if len(cases) == 0 {
		return nil, k.e.fault(g.Pos, "no case of the group %q tells a mutant or a mistake from the reference, so there is nothing to catch; %s",
			g.Name, `widen its inputs, or add wrong code under "mistakes:"`)
	}
	return cases, nil
}

// slipped says that a bug was not caught, and what to do about it.
func (b *bug) slipped(caught, all int) string {
	tally := fmt.Sprintf("Your tests catch %d of %s", caught, english.Count(all, "bug"))
	return tally + ". Above is what a version with a bug does, and yet every test passes on it. " + b.story +
		" Add a test that checks a call like this one."
}
