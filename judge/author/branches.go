package author

import "context"

// checkBranches reports the model's branches that no case takes. A solution can
// be wrong there and pass.
func (c *checker) checkBranches(ctx context.Context) error {
	model := c.exam.Model()
	if !c.exam.HasAnswers() || model.Source == "" {
		return nil
	}
	cases := c.allCases()
	for _, group := range c.exam.Groups {
		found, err := group.Found(ctx)
		if err != nil {
			return err
		}
		cases = append(cases, found...)
	}
	if err := load(c.exam, c.runner, model); err != nil {
		return err
	}
	unreached, err := c.runner.Unreached(cases)
	for _, branch := range unreached {
		// A condition that always holds is often the last of several, or guards a loop that returns.
		if branch.Holds {
			c.report.say(Warning, branch.Pos, "no case reaches this branch of %s, so a solution can get it wrong and pass; add a case that does, or delete the branch if no allowed input can", c.modelName())
		} else {
			c.report.say(Note, branch.Pos, "this condition holds in every case, so no case reaches its other branch")
		}
	}
	return err
}
