package main

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/judge/judge/cmd/judge/internal/display"
	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge/classroom"
	reports "github.com/judge/judge/judge/report/class"
)

// publish writes a class's files, and says what the teacher should know before
// sending grades out. results.json goes last: until it is replaced, the next
// run can still say what has changed.
func (a *app) publish(class *classroom.Class, out string) error {
	_, err := reports.Write(out, class)
	if err == nil {
		err = class.Save()
	}
	if err != nil {
		return err
	}
	a.warnAbout(class)
	headline := fmt.Sprintf("Graded %s on %s", english.Count(len(class.Students), "student"), english.Count(len(class.Levels), "level"))
	if class.Shard.Count > 0 {
		headline += fmt.Sprintf(", as shard %s", class.Shard)
	}
	if class.Judged+class.Reused > 0 {
		headline += fmt.Sprintf(": %s judged, %d unchanged", english.Count(class.Judged, "solution"), class.Reused)
	}
	a.say("%s.", headline)
	a.listAttention(class)
	imports := class.Imports()
	a.listNotes(imports.Notes)
	a.listChanges(class.Regrade)
	a.say("\nOpen %s. Beside it are grades.csv, %s, %s, results.json and feedback for each student.",
		safetext.Line(filepath.Join(out, "report.html")), imports.Canvas.Name, imports.Moodle.Name)
	return nil
}

func (a *app) warnAbout(class *classroom.Class) {
	for _, warning := range class.Warnings {
		a.warn("%s", warning)
	}
}

// section prints a heading and its items, if there are any. Items hold students'
// text, so each is kept to one line that no CI runner takes for a command.
func (a *app) section(heading string, items []string) {
	if len(items) == 0 {
		return
	}
	fmt.Fprintf(a.stdout, "\n%s\n", a.stdout.Look().Strong(fmt.Sprintf("%s (%d):", heading, len(items))))
	for _, item := range items {
		fmt.Fprintf(a.stdout, "  - %s\n", inertLine(item))
	}
}

func inertLine(text string) string { return strings.ReplaceAll(safetext.Line(text), "##[", `##\[`) }

func (a *app) listAttention(class *classroom.Class) {
	var nothing, unlisted, unmatched, late, notes []string
	dated := false
	for _, file := range class.Unmatched {
		unmatched = append(unmatched, file.Path+": "+file.Reason)
	}
	for i, s := range class.Students {
		switch {
		case s.NothingHandedIn:
			nothing = append(nothing, s.ID)
		case s.Empty():
			nothing = append(nothing, s.ID+": no solution was found")
		}
		if s.NotOnRoster {
			unlisted = append(unlisted, s.ID)
		}
		for _, file := range s.Unmatched {
			unmatched = append(unmatched, s.ID+"/"+file.Path+": "+file.Reason)
		}
		if s.Later != nil {
			late = append(late, fmt.Sprintf("%s: %s; the later commit %.10s would score %s", s.ID, shown(s.Total), s.Later.Hash, shown(s.Later.Total)))
		}
		for _, note := range s.Notes {
			notes = append(notes, s.ID+": "+note)
		}
		dated = dated || class.Dated(&class.Students[i])
	}
	a.listBlanks(class.Students)
	a.section("Handed in nothing", nothing)
	a.section("Not on the roster", unlisted)
	if prefix := likelyPrefix(class.Students); prefix != "" {
		a.say("%s", inertLine(fmt.Sprintf("If %q begins every folder's name, remove it with --prefix.", prefix)))
	}
	a.section("Files that were not graded", unmatched)
	a.listTemplate(class.Students)
	a.section("Notes", notes)
	a.section("Committed after the due date", late)
	a.listPolicies(class)
	if dated {
		a.say("\n%s", classroom.SelfReported)
	}
}

// likelyPrefix returns what comes before a student's name in that of a hand-in that matches nobody, if there is one such.
func likelyPrefix(students []classroom.Student) string {
	listed := map[string]bool{}
	for _, s := range students {
		listed[strings.ToLower(s.ID)] = !s.NotOnRoster
	}
	for _, s := range students {
		for i, r := range s.ID {
			if s.NotOnRoster && (r == '-' || r == '_') && listed[strings.ToLower(s.ID[i+1:])] && !listed[strings.ToLower(s.ID[:i])] {
				return s.ID[:i+1]
			}
		}
	}
	return ""
}

// listTemplate names the files of the teacher's template once, and not for each student.
func (a *app) listTemplate(students []classroom.Student) {
	const most = 20
	seen := map[string]bool{}
	for _, s := range students {
		for _, file := range s.Template {
			seen[path.Base(file)] = true
		}
	}
	names := slices.Sorted(maps.Keys(seen))
	if len(names) > most {
		names = append(names[:most], english.Count(len(names)-most, "other"))
	}
	if len(names) > 0 {
		a.say("\n%s", inertLine("The same in most hand-ins, so taken for the template's and not graded: "+english.List(names)+"."))
	}
}

func (a *app) listChanges(regrade *classroom.Regrade) {
	if regrade == nil {
		return
	}
	var lines []string
	for _, change := range regrade.Changes {
		line := fmt.Sprintf("%s: %s -> %s", change.Student, shown(change.Before), shown(change.After))
		for _, level := range slices.Concat(change.Levels, change.Assignments) {
			line += fmt.Sprintf("; %s %s -> %s (%s)", level.ID, shown(level.Before), shown(level.After), level.Cause)
		}
		lines = append(lines, line)
	}
	a.section("Scores that changed", lines)
	a.section("New since the last run", regrade.Added)
	a.section("Gone since the last run", regrade.Gone)
	if lines == nil {
		a.say("\nNo score changed.")
	}
}

func shown(total classroom.Total) string { return cmp.Or(total.Cell(), "ungraded") }

// showStudent prints all that is known of one result, to settle a dispute.
func (a *app) showStudent(class *classroom.Class) {
	a.warnAbout(class)
	look, s := a.stdout.Look(), &class.Students[0]
	grade := fmt.Sprintf("%s/%d", shown(s.Total), s.MaxScore)
	if s.Excused {
		grade = "excused"
	} else if s.Ungraded {
		grade = "ungraded"
	}
	fmt.Fprintln(a.stdout, look.Strong(inertLine(fmt.Sprintf("Student %s: %s", s.ID, grade))))
	remarks := append(class.Remarks(s), class.LateRules(s)...)
	if class.Dated(s) {
		remarks = append(remarks, classroom.SelfReported)
	}
	for _, file := range s.Unmatched {
		remarks = append(remarks, fmt.Sprintf("%s was not graded: %s.", file.Path, file.Reason))
	}
	for _, remark := range append(remarks, "Graded by judge "+class.JudgeVersion+".") {
		fmt.Fprintf(a.stdout, "  - %s\n", inertLine(remark))
	}
	a.showSum(class.Sum(s))
	for i, level := range s.Levels {
		if level.Doubt != "" { // the remarks give it, and nothing failed
			continue
		}
		if level.Late != nil && level.Late.Counts {
			level.Score = level.Late.Score // to go with its groups
		}
		fmt.Fprintf(a.stdout, "\n%s\n", strings.TrimRight(display.Level(look, level.LevelResult, display.Details{EveryFailure: true}), "\n"))
		if level.Later != nil {
			fmt.Fprintf(a.stdout, "\n  After the due date it would score %s.\n", shown(level.Later.Total))
		}
		if level.SourceHash != "" {
			fmt.Fprintf(a.stdout, "\n  %s\n", look.Faint(fmt.Sprintf("source %.12s, level %.12s", level.SourceHash, class.Levels[i].Hash)))
		}
	}
	a.listChanges(class.Regrade)
}
