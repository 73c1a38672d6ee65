package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/report/text"
)

// What the formats say of a result, in the same words on every platform.
const (
	hiddenNote   = "This group is hidden, so its cases are not shown."
	ungradedNote = "This is a fault of the judge or of the level, and not a score of 0. Tell your teacher."
	withheldNote = "Your teacher will run this group. It is not counted here."
)

// A test is a group as the platforms see it. They have no levels, only tests.
type test struct {
	judge.GroupResult
	level string
}

// testsOf gives at least one test for a level, since the platforms count no
// tests as a pass. The names differ, since GitLab drops a repeated one.
func testsOf(level judge.LevelResult) []test {
	groups := level.Groups
	if len(groups) == 0 {
		groups = []judge.GroupResult{{Name: "all cases", Verdict: level.Verdict, Score: level.Score, MaxScore: level.MaxScore}}
	}
	tests := make([]test, len(groups))
	taken := map[string]bool{}
	for i, group := range groups {
		name := safetext.Line(group.Name)
		group.Name = name
		for n := 2; taken[group.Name]; n++ {
			group.Name = fmt.Sprintf("%s (%d)", name, n)
		}
		taken[group.Name] = true
		tests[i] = test{group, safetext.Line(level.ID)}
	}
	return tests
}

// decidingTest returns the test that gave a failed level its verdict.
func decidingTest(level judge.LevelResult) test {
	tests := testsOf(level)
	return tests[max(0, slices.IndexFunc(tests, func(t test) bool { return t.Verdict == level.Verdict }))]
}

func (t test) passed() bool { return t.Verdict == judge.Passed }

func (t test) fullName() string { return t.level + " / " + t.Name }

// title names a failed test and its verdict. A verdict that no case led to is
// that of the whole level.
func (t test) title() string {
	if t.Verdict == judge.CompileError || t.Verdict == judge.Missing {
		return t.level + ": " + text.Verdict(t.Verdict)
	}
	return t.fullName() + ": " + text.Outcome(t.GroupResult)
}

// details says why a test failed. It holds the student's text, not yet escaped.
func (t test) details() string {
	var parts []string
	switch {
	case t.Failure != nil:
		parts = append(parts, text.Failure(*t.Failure))
	case t.Hidden:
		parts = append(parts, hiddenNote)
	}
	if t.Verdict == judge.JudgeError {
		parts = append(parts, ungradedNote)
	}
	if text := strings.Trim(strings.Join(parts, "\n\n"), "\n"); text != "" {
		return text
	}
	return text.Verdict(t.Verdict)
}

// levelsWith returns the ids of the levels that have a verdict.
func levelsWith(result judge.Result, verdict judge.Verdict) []string {
	var ids []string
	for _, level := range result.Levels {
		if level.Verdict == verdict {
			ids = append(ids, safetext.Line(level.ID))
		}
	}
	return ids
}

// failedAttempts returns the deciding test of each level that was tried and not passed.
func failedAttempts(result judge.Result) []test {
	var failed []test
	for _, level := range result.Levels {
		if level.Verdict != judge.Passed && level.Verdict != judge.Missing {
			failed = append(failed, decidingTest(level))
		}
	}
	return failed
}

// headline is the whole result in one line.
func headline(result judge.Result) string {
	return fmt.Sprintf("Score %d/%d, with %d of %d levels passed",
		result.Score, result.MaxScore, len(levelsWith(result, judge.Passed)), len(result.Levels))
}

// notes are what a student must know besides the score, a sentence or two each.
func notes(result judge.Result) []string {
	var notes []string
	if ids := levelsWith(result, judge.JudgeError); len(ids) > 0 {
		notes = append(notes, "Not graded: "+strings.Join(ids, ", ")+". "+ungradedNote)
	}
	const most = 20
	for _, file := range result.Skipped[:min(most, len(result.Skipped))] {
		notes = append(notes, safetext.Line("Not judged: "+file.Path+": "+file.Reason+"."))
	}
	if more := len(result.Skipped) - most; more > 0 {
		notes = append(notes, fmt.Sprintf("Not judged: %d more.", more))
	}
	for _, level := range result.Levels {
		if len(level.Withheld) > 0 {
			notes = append(notes, safetext.Line(fmt.Sprintf(
				"Your teacher will run more cases on %s: %s.", level.ID, strings.Join(level.Withheld, ", "))))
		}
		for _, note := range level.ForStudent().Notes {
			first, _, _ := strings.Cut(text.Note(note, text.Look{Width: math.MaxInt32 / 4}), "\n") // without any table
			notes = append(notes, safetext.Line(level.ID+". "+first))
		}
	}
	return notes
}
