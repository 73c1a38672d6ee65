package main

import (
	"fmt"
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom"
)

// listBlanks lists the students who have no grade, by the kind of cause, and says how to settle each kind.
func (a *app) listBlanks(students []classroom.Student) {
	list := func(heading string, lines []string, advice string) {
		if a.section(heading, lines); lines != nil {
			a.say("%s", advice)
		}
	}
	list("Ungraded because of a judge-error, and exported as blank", blankLevels(students, judgeError),
		"Fix the cause and grade again, or set their scores with --adjust.")
	list("Ungraded and exported as blank, since it is not certain which work is theirs", blankStudents(students),
		"Correct the roster or the folders' names, or give the roster a team column, and grade again. Or set their scores with --adjust.")
	list("Ungraded and exported as blank, since their work may not have been judged",
		blankLevels(students, func(level classroom.LevelResult) string { return level.Doubt }),
		"If there is work, put it in the hand-in as Go files, committed if that is a clone, and grade again. Or set their scores with --adjust.")
	list("Ungraded because of a doubt about late work, and exported as blank", blankLevels(students, lateDoubt),
		"Give the time of an upload in a handed_in column of --adjust, or give a score there.")
}

func judgeError(level classroom.LevelResult) string {
	if level.Verdict != judge.JudgeError || level.Doubt != "" {
		return ""
	}
	if group := level.FirstFailed(); group != nil && group.Failure != nil {
		return group.Failure.Message
	}
	return "the judge failed"
}

func lateDoubt(level classroom.LevelResult) string {
	if level.Late == nil {
		return ""
	}
	return level.Late.Doubt
}

// blankStudents gives each doubt about whose work it is once, with the students whom it leaves without a grade.
func blankStudents(students []classroom.Student) (lines []string) {
	var doubts causes
	for _, s := range students {
		if s.Ungraded {
			doubts.add(s.Doubt, s.ID)
		}
	}
	for _, doubt := range doubts.inOrder {
		lines = append(lines, strings.Join(doubts.affected[doubt], ", ")+": "+doubt)
	}
	return lines
}

// blankLevels gives each of a student's causes once, with the levels that it leaves without a grade.
func blankLevels(students []classroom.Student, causeOf func(classroom.LevelResult) string) (lines []string) {
	for _, s := range students {
		var found causes
		for _, level := range s.Levels {
			if s.Ungraded && s.Doubt == "" && level.Total().Ungraded {
				found.add(safetext.Truncate(safetext.Line(causeOf(level)), 300), level.ID)
			}
		}
		for _, cause := range found.inOrder {
			which := strings.Join(found.affected[cause], ", ")
			if len(found.affected[cause]) == len(s.Levels) && len(s.Levels) > 1 {
				which = "every level"
			}
			lines = append(lines, fmt.Sprintf("%s, %s: %s", s.ID, which, cause))
		}
	}
	return lines
}

// causes gathers what each cause affects. The empty cause is none.
type causes struct {
	inOrder  []string
	affected map[string][]string
}

func (c *causes) add(cause, what string) {
	if cause == "" {
		return
	}
	if c.affected == nil {
		c.affected = map[string][]string{}
	}
	if c.affected[cause] = append(c.affected[cause], what); len(c.affected[cause]) == 1 {
		c.inOrder = append(c.inOrder, cause)
	}
}
