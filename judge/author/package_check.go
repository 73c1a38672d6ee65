package author

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/judge/internal/exam/mutate"
	"github.com/judge/judge/levels"
)

func (c *checker) packageStages() [][]step {
	return [][]step{
		{c.makeCases, c.checkPackageModel},
		{c.checkText, c.checkHabits, c.checkPackageStarter, c.checkPackageMutants},
	}
}

// placeIn returns where a line of a package level's Go is. The role is that of the loaded solution's files.
func (c *checker) placeIn(role levels.Role, name string, line, column int) levels.Pos {
	for _, file := range c.level.Folder.With(role, levels.GivenFile, levels.TestFile, levels.HelperFile) {
		if file.Name == name || file.Role == role && path.Base(file.Name) == name {
			return exam.Locate(levels.Code{Pos: file.Pos}, line, column)
		}
	}
	return c.level.Pos
}

// tryPackage returns what files make of each test, or else why they do not compile.
func (c *checker) tryPackage(files []protocol.File) (attempts []exam.Attempt, _ []protocol.Diagnostic, _ error) {
	diagnostics, failure, err := c.runner.Load(files...)
	if failure != nil {
		diagnostics = []protocol.Diagnostic{{Message: failure.Message}}
	}
	if err != nil || diagnostics != nil {
		return nil, diagnostics, err
	}
	for _, one := range c.allCases() {
		attempt, err := c.runner.Try(one)
		if err != nil {
			return nil, nil, err
		}
		attempts = append(attempts, attempt)
	}
	return attempts, nil, nil
}

func (c *checker) checkPackageModel(context.Context) error {
	model := c.exam.ModelFiles()
	if model == nil {
		c.report.say(Note, c.level.Pos, "nothing shows that the tests can be passed, or what they miss; put a right answer in the package's folder %s", levels.ModelFolder)
		return nil
	}
	attempts, diagnostics, err := c.tryPackage(model)
	for _, d := range diagnostics {
		c.report.say(Fault, c.placeIn(levels.ModelFile, d.File, d.Line, d.Column), "the model solution does not compile: %s", d.Message)
	}
	if diagnostics != nil {
		if shares, problems, _, _ := c.runner.LoadSharing(model...); problems == nil && shares != nil {
			c.report.say(Note, c.level.Pos, `to let solutions use what the model does, write "shares: [%s]"`, strings.Join(shares, ", "))
		}
	}
	c.steps = map[*exam.Case]int64{}
	pos := c.placeIn(levels.ModelFile, model[0].Name, 1, 1)
	for _, attempt := range attempts {
		if c.steps[attempt.Case] = attempt.Steps; !attempt.Passed() {
			message := fmt.Sprintf("the model solution fails %s; fix it, the test or the limits", c.exam.Call(attempt.Case))
			c.report.add(Finding{Fault, pos, message, show(c.exam, attempt)})
		}
	}
	if most := c.mostSteps(); most*wantedSpare > c.exam.Limits.Steps && c.exam.Limits.Steps < levels.MaxSteps {
		c.report.say(Warning, pos, `the model solution takes %d of the %d steps allowed, so a slower right answer would fail; write "limits: {steps: %d}"`,
			most, c.exam.Limits.Steps, stepLimit(most))
	}
	return err
}

func (c *checker) mostSteps() (most int64) {
	for _, steps := range c.steps {
		most = max(most, steps)
	}
	return most
}

// checkHabits warns of what no student can fail by, because the model does it too.
func (c *checker) checkHabits(ctx context.Context) error {
	own, err := habits(ctx, c.exam)
	for _, hazard := range ownHazards {
		if slices.Contains(own.Hazards, hazard.Hazard) && !c.exam.Allows(hazard.Hazard) {
			c.report.say(Warning, c.level.Pos, `with the model solution, a test %s, so that is held against no student; fix it, or write "allow: [%s]"`, hazard.what, hazard.Hazard)
		}
	}
	for _, group := range c.exam.Groups {
		if group.Points > 0 && !slices.ContainsFunc(group.Run, func(name string) bool { return !slices.Contains(own.Skips, name) }) {
			c.report.say(Warning, group.Pos, `the model solution skips the group %q, so its points are free; give it "points: 0"`, group.Name)
		}
	}
	return err
}

// habits returns what the model of a package level does on all its tests.
func habits(ctx context.Context, e *exam.Exam) (exam.Habits, error) {
	if e.ModelFiles() == nil {
		return exam.Habits{}, nil
	}
	visible, err := e.Habits(ctx, false)
	if err != nil {
		return visible, err
	}
	hidden, err := e.Habits(ctx, true)
	return exam.Habits{Hazards: slices.Concat(visible.Hazards, hidden.Hazards), Skips: slices.Concat(visible.Skips, hidden.Skips)}, err
}

// checkPackageStarter lets a starter not compile, since it often leaves the declarations to the student.
func (c *checker) checkPackageStarter(context.Context) error {
	starter := c.exam.StarterFiles()
	attempts, diagnostics, err := c.tryPackage(starter)
	if err != nil || diagnostics != nil {
		return err
	}
	fails := func(a exam.Attempt) bool { return !a.Passed() }
	if !slices.ContainsFunc(attempts, fails) {
		c.report.say(Fault, c.placeIn(levels.StarterFile, starter[0].Name, 1, 1), "the starter passes the level; take the answer out of it, or add a test that it fails")
		return nil
	}
	for i, group := range c.exam.Groups {
		own := attempts[:len(c.cases[i])]
		if attempts = attempts[len(own):]; group.Points > 0 && !slices.ContainsFunc(own, fails) {
			c.report.say(Warning, group.Pos, `the starter earns the points of the group %q; join it to another, or give it "points: 0"`, group.Name)
		}
	}
	return nil
}

// checkPackageMutants lists the small changes to the model that no test notices. The slower the tests, the fewer it tries.
func (c *checker) checkPackageMutants(ctx context.Context) error {
	const budget, compiling, slowdown, leastSteps = 600_000_000, 2_000_000, 20, 200_000 // in steps
	model, cost := c.exam.ModelFiles(), int64(compiling)
	for _, steps := range c.steps {
		cost += steps
	}
	own, err := habits(ctx, c.exam)
	if err != nil {
		return err
	}
	findRaces := !c.exam.Allows(exam.Races) && !slices.Contains(own.Hazards, exam.Races)
	for i, file := range model {
		all, err := mutate.All(file.Text, c.exam.Uncalled()...)
		if err != nil {
			return err
		}
		mutants, pos := mutate.Spread(all, int(budget/cost)/len(model)), c.placeIn(levels.ModelFile, file.Name, 1, 1)
		if len(mutants) < len(all) {
			c.report.say(Note, pos, "this file has %d mutants, and an even spread of %d was tried", len(all), len(mutants))
		}
		var survivors []string
		for _, mutant := range mutants {
			files := slices.Clone(model)
			files[i].Text = mutant.Source
			if diagnostics, failure, err := c.runner.Load(files...); err != nil {
				return err
			} else if diagnostics != nil || failure != nil {
				continue
			}
			trial, err := c.runner.Trial(min(slowdown*c.mostSteps()+leastSteps, c.exam.Limits.Steps), findRaces)
			if err != nil {
				return err
			}
			if at := c.placeIn(levels.ModelFile, file.Name, mutant.Line, mutant.Column); trial.Passed {
				survivors = append(survivors, fmt.Sprintf("%d:%d: %s", at.Line, at.Column, mutant.Change))
			} else {
				c.report.Caught++
			}
		}
		if c.report.Survived += len(survivors); survivors != nil {
			c.report.add(Finding{Warning, pos, "the tests pass with each of these changes; add a test for any that makes the answer wrong", strings.Join(survivors, "\n")})
		}
	}
	return nil
}
