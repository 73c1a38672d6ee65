package main

import (
	"fmt"

	"github.com/judge/judge/cmd/judge/internal/display"
	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/internal/safetext"
)

// status is the bare command: where the student is, and what to do next.
func (a *app) status() error {
	s, err := a.student(".")
	if err != nil {
		return err
	}
	if s.workspace == nil {
		s.welcome()
		return nil
	}
	progress, err := s.progress()
	if err != nil {
		return err
	}
	ids, passed := s.catalog.usableIDs(), 0
	for _, id := range ids {
		if progress.Levels[id].Passed {
			passed++
		}
	}
	look := a.stdout.Look()
	fmt.Fprintf(a.stdout, "%s  %d of %s passed\n\n", display.Bar(look, passed, len(ids)), passed, english.Count(len(ids), "level"))
	if len(s.reachable()) < len(ids) {
		a.say("There are new levels that teach Go from the start: \"judge init\" adds them, and keeps your place.\n")
	}

	id := s.workspace.Folder(".")
	if s.catalog.peek(id) == nil || progress.Levels[id].Passed {
		id = s.nextLevel(progress)
	}
	if id == "" {
		a.say(`%s "judge init" adds new ones when there are any.`, s.wellDone(progress))
		return nil
	}
	level, err := s.catalog.named(id)
	if err != nil {
		return err
	}
	a.say("You are at %s: %s.", look.Strong(id), safetext.Line(level.Title))
	if !s.workspace.Has(id) {
		a.say(`It is not in your workspace yet: "judge init" adds it.`)
		return nil
	}
	if record, weight := progress.Levels[id], uint32(s.catalog.weight(id)); record.MaxScore > 0 {
		a.say("Your best score on it is %d/%d.", record.Best*weight, record.MaxScore*weight)
	}
	a.say("Write your answer in %s.\n", look.Code(s.solutionPath(id)))
	fmt.Fprint(a.stdout, display.Commands(look, append([]display.Command{
		{Line: "judge watch", Does: "show the task, and judge each save"},
		{Line: "judge submit " + id, Does: "judge it once"},
		{Line: "judge hint", Does: "get a hint"},
		{Line: "judge list", Does: "see every level"},
	}, s.catalog.skipping(id)...)...))
	return nil
}

func (s *student) welcome() {
	levels := ""
	if s.levelsPath != "" {
		levels = " --levels " + shellWord(s.levelsPath)
	}
	s.say("Learn Go by solving %s. You work in a workspace, and this folder is not in one. If you have one, go there. If not:\n",
		english.Count(len(s.catalog.usableIDs()), "level"))
	fmt.Fprint(s.stdout, display.Commands(s.stdout.Look(),
		display.Command{Line: "judge init " + defaultWorkspace + levels, Does: "make a workspace"},
		display.Command{Line: "cd " + defaultWorkspace, Does: "go there"},
		display.Command{Line: "judge watch", Does: "start the first level"},
	))
	s.say("\n\"judge help\" lists every command, with those for teachers.")
}
