package main

import (
	"context"
	"fmt"

	"github.com/judge/judge/cmd/judge/internal/display"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

func solutionCommand(id string) display.Command {
	return display.Command{Line: "judge show " + id + " --solution", Does: "compare with the model"}
}

// showSolution prints the model solution of a level that the student has passed.
func (a *app) showSolution(ctx context.Context, args []string) error {
	s, err := a.student(".")
	if err != nil {
		return err
	}
	progress, err := s.progress()
	if err != nil {
		return err
	}
	// Elsewhere a passed level gives way to the next, but this is about the one just passed.
	if len(args) == 0 && progress.Levels[progress.Current].Passed && s.catalog.peek(s.workspace.Folder(".")) == nil {
		args = []string{progress.Current}
	}
	level, err := s.chosenLevel(args)
	if err != nil {
		return err
	}
	task, err := judge.Prepare(level, judge.DefaultSeed)
	if err != nil {
		return err
	}
	defer task.Close()
	files := task.ShownModel()
	switch {
	case level.Kind == levels.Tests || files == nil && level.ShowsSolution():
		return fmt.Errorf("%s has no model solution to show", level.ID)
	case files == nil:
		return fmt.Errorf("%s does not show its model solution; that is for your teacher to turn on", level.ID)
	case !progress.Levels[level.ID].Passed:
		if err := s.requirePass(ctx, level.ID); err != nil {
			return err
		}
	}
	for i, file := range files {
		if i > 0 {
			fmt.Fprintln(a.stdout)
		}
		heading := safetext.Line(fmt.Sprintf("// The model %s of %s. Other ways are right too.", file.Name, level.ID))
		fmt.Fprintf(a.stdout, "%s\n\n%s", a.stdout.Look().Faint(heading), safetext.Clean(file.Text))
	}
	return nil
}

// requirePass judges the student's solution to a level for which no pass is recorded.
// Outside a workspace, that is the one in the current folder.
func (s *student) requirePass(ctx context.Context, id string) error {
	dir, where := ".", `Outside a workspace, run this in the folder of a solution that passes`
	if s.workspace != nil {
		dir, where = s.workspace.Dir(id), fmt.Sprintf(`"judge submit %s" says what is wrong, and "judge hint %[1]s" gives a hint`, id)
	}
	found, _ := s.findSolutions([]place{{dir: dir}}, "") // what cannot be found has not passed
	t := &attempt{id: id, seed: judge.DefaultSeed, solution: found.Solutions[id]}
	if t.judge(ctx, s.catalog, s.stderr); t.fault != nil {
		return t.fault
	}
	if t.result.Verdict != judge.Passed {
		return fmt.Errorf("the model solution of %s is shown once you have passed the level\n%s", id, where)
	}
	s.record(t)
	return nil
}
