package display

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/report/text"
)

const margin = "  "

// Details adds to the text of a level. The zero Details is a student's view.
type Details struct {
	ModelSteps   int64 // the model solution's; 0 if unknown
	EveryFailure bool  // that of each group, and not only one
}

// Level returns the verdict on one level, with its failure or its steps.
func Level(look text.Look, result judge.LevelResult, details Details) string {
	inner := look
	inner.Width -= len(margin)
	var parts []string
	headline := ""
	if result.Verdict != judge.WrongAnswer {
		headline = "  " + text.Verdict(result.Verdict)
	}
	if details.EveryFailure && !failedAsAWhole(result) {
		for _, group := range result.Groups {
			if group.Verdict != judge.Passed {
				parts = append(parts, look.Strong("Group "+strconv.Quote(group.Name)), failure(inner, group))
			}
		}
	} else if group := result.ToShow(); group != nil && group.Failure != nil && group.Failure.Cause != "" {
		headline = "   " + safetext.Truncate(text.Headline(*group.Failure), look.Width/2)
		parts = append(parts, text.Beneath(*group.Failure, inner))
	} else if group != nil {
		parts = append(parts, withLaterCrash(inner, *group, result.Groups)...)
	}
	if len(result.Groups) > 1 && !failedAsAWhole(result) {
		parts = append(parts, groups(inner, result.Groups))
	}
	if result.Verdict == judge.Passed && result.Steps > 0 {
		parts = append(parts, safetext.Wrap(steps(result.Steps, details.ModelSteps), inner.Width))
	}
	for _, n := range result.Notes {
		parts = append(parts, note(inner, n))
	}
	if len(result.Withheld) > 0 && result.Verdict == judge.Passed {
		parts = append(parts, safetext.Wrap(withheld(result.Withheld), inner.Width))
	}

	out := fmt.Sprintf("%s %s  %d/%d", mark(look, result.Verdict), look.Strong(safetext.Line(result.ID)), result.Score, result.MaxScore) + headline
	for _, part := range parts {
		out += "\n\n" + safetext.Indent(part, margin)
	}
	return out + "\n"
}

// Levels returns a line for each level, and the total. Levels that the student
// has not started are only counted.
func Levels(look text.Look, result judge.Result, started func(id string) bool) string {
	var rows [][]string
	var passed, untouched int
	var more []string
	for _, level := range result.Levels {
		if level.Verdict == judge.Passed {
			passed++
		} else if level.Verdict != judge.JudgeError && !started(level.ID) {
			untouched++
			continue
		}
		rows = append(rows, row(look, level.ID, level.Verdict, level.Score, level.MaxScore))
		if len(level.Withheld) > 0 {
			more = append(more, safetext.Line(level.ID))
		}
	}
	total := fmt.Sprintf("Total %d/%d. Passed %d of %s", result.Score, result.MaxScore, passed, english.Count(len(result.Levels), "level"))
	if untouched > 0 {
		total += fmt.Sprintf(", with %d not started", untouched)
	}
	out := look.Strong(total + ".")
	if len(rows) > 0 {
		out = columns(rows) + "\n\n" + out
	}
	if len(more) > 0 {
		out += "\n" + safetext.Wrap("More tests will be run when your teacher grades "+strings.Join(more, ", ")+".", look.Width)
	}
	return out + "\n"
}

// failedAsAWhole reports whether no case ran, so that the groups all say the same.
func failedAsAWhole(result judge.LevelResult) bool {
	return (result.Verdict == judge.CompileError || result.Verdict == judge.Missing) &&
		!slices.ContainsFunc(result.Groups, func(group judge.GroupResult) bool { return group.Verdict != result.Verdict })
}

// withLaterCrash shows a group's failure. If that is only a wrong answer, it adds a crash
// from another group. A bot's crash takes the place of its missed goal, whose board is large.
func withLaterCrash(look text.Look, first judge.GroupResult, all []judge.GroupResult) []string {
	i := slices.IndexFunc(all, func(group judge.GroupResult) bool {
		stopped := group.Verdict != judge.WrongAnswer && missedGoal(first)
		return group.Failure != nil && (group.Verdict == judge.RuntimeError || stopped)
	})
	if i < 0 || first.Verdict != judge.WrongAnswer {
		return []string{failure(look, first)}
	}
	lead := fmt.Sprintf("Also, in the group %q: %s", all[i].Name, text.Outcome(all[i]))
	parts := []string{failure(look, first)}
	if missedGoal(first) {
		lead, parts = fmt.Sprintf("Your bot missed a goal. Fix this first, from a later match: %s", text.Outcome(all[i])), nil
	}
	return append(parts, safetext.Wrap(lead+".", look.Width), failure(look, all[i]))
}

func missedGoal(group judge.GroupResult) bool {
	return group.Verdict == judge.WrongAnswer && group.Failure != nil && len(group.Failure.Board) > 0
}

func failure(look text.Look, group judge.GroupResult) string {
	out := ""
	switch {
	case group.Failure != nil:
		out = text.Styled(*group.Failure, look)
	case group.Hidden:
		out = safetext.Wrap(fmt.Sprintf("The group %q is hidden, so its cases are not shown. "+
			"Read the task again for an input that you have not thought of.", group.Name), look.Width)
	}
	if group.Verdict == judge.JudgeError {
		out += "\n\n" + safetext.Wrap("This is a fault of the judge or of the level, and says nothing about your solution. "+
			"Please show it to your teacher.", look.Width)
	}
	return strings.TrimLeft(out, "\n")
}

func groups(look text.Look, all []judge.GroupResult) string {
	var rows [][]string
	for _, group := range all {
		name := safetext.Truncate(safetext.Line(group.Name), look.Width/2)
		if group.Hidden {
			name += " (hidden)"
		}
		cells := row(look, name, group.Verdict, group.Score, group.MaxScore)
		if missedGoal(group) {
			cells[len(cells)-1] = look.Faint("goal missed") // a bot gives no answer to be wrong
		} else if group.Verdict == judge.RuntimeError {
			cells[len(cells)-1] = look.Faint(text.Outcome(group))
		}
		rows = append(rows, cells)
	}
	return columns(rows)
}

func row(look text.Look, name string, verdict judge.Verdict, score, most int) []string {
	points, words := "", ""
	if most > 0 {
		points = fmt.Sprintf("%*d/%d", len(strconv.Itoa(max(most, 10))), score, most)
	}
	if verdict != judge.Passed {
		words = look.Faint(text.Verdict(verdict))
	}
	return []string{mark(look, verdict) + " " + safetext.Line(name), points, words}
}

func mark(look text.Look, verdict judge.Verdict) string {
	switch verdict {
	case judge.Passed:
		return look.Good("✓")
	case judge.JudgeError:
		return look.Advice("?")
	default:
		return look.Bad("✗")
	}
}

func steps(own, model int64) string {
	out := "Your solution took " + english.Thousands(own) + " steps."
	if model > 0 {
		out += " The model solution takes " + english.Thousands(model) + "."
	}
	return out
}

func withheld(names []string) string {
	return "More tests will be run when your teacher grades this level: " + safetext.Line(strings.Join(names, ", ")) + "."
}

// columns aligns the cells of rows, two spaces apart.
func columns(rows [][]string) string {
	widths := columnWidths(rows)
	lines := make([]string, len(rows))
	for y, row := range rows {
		for x, cell := range row {
			lines[y] += safetext.Pad(cell, widths[x]+len(margin))
		}
		lines[y] = strings.TrimRight(lines[y], " ")
	}
	return strings.Join(lines, "\n")
}

func columnWidths(rows [][]string) []int {
	var widths []int
	for _, row := range rows {
		for x, cell := range row {
			if x == len(widths) {
				widths = append(widths, 0)
			}
			widths[x] = max(widths[x], safetext.Width(cell))
		}
	}
	return widths
}
