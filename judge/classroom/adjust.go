package classroom

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/judge/judge/internal/atomicfile"
	"github.com/judge/judge/internal/suggest"
	"github.com/judge/judge/internal/textfile"
	"github.com/judge/judge/judge/classroom/internal/adjust"
	"github.com/judge/judge/judge/classroom/internal/sheet"
)

// adjustmentsFile is the copy, among what is saved, that later regrades use.
const adjustmentsFile = "adjustments.csv"

// maxAdjustments bounds the rows for one student.
const maxAdjustments = 1000

// A scope is a level or an assignment. The zero scope is everything.
type scope struct{ level, assignment string }

func (s scope) String() string { return cmp.Or(s.level, s.assignment, "Total") }

// narrowness is greater for a level than for an assignment, and for that than for everything.
func (s scope) narrowness() int {
	switch {
	case s.level != "":
		return 2
	case s.assignment != "":
		return 1
	}
	return 0
}

// An adjustment is a row of the teacher's file, checked against the class and the course.
type adjustment struct {
	adjust.Row
	scope  scope
	levels []string // those in the scope
	most   Points   // their maximum
	team   bool     // the row names the student's team
}

func (a adjustment) String() string {
	return fmt.Sprintln(a.Student, a.scope.narrowness(), a.scope, a.Due.UTC(), a.Delay, a.HandedIn.UTC(), a.Excused, a.Score, a.Change, a.Reason)
}

// points returns what the row's score or change comes to.
func (a adjustment) points(amount *adjust.Amount) Points {
	if amount.Percent {
		return a.most.Scale(Points(amount.Hundredths), 100*Point)
	}
	return Points(amount.Hundredths)
}

// clashes reports whether two rows give the same thing, of which there can be only one.
func (a adjustment) clashes(b adjustment) bool {
	return a.scope == b.scope && a.team == b.team && (a.Sets() && b.Sets() || a.Extends() && b.Extends() || !a.HandedIn.IsZero() && !b.HandedIn.IsZero())
}

// adjust gives each student their adjustments, and returns them all.
func (g *grader) adjust() ([]adjustment, error) {
	kept := g.class.adjustmentsPath()
	path := cmp.Or(g.Adjustments, kept)
	data, err := sheet.Read(path)
	if g.Adjustments == "" && errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if caveat := sheet.Caveat(data); caveat != "" {
		g.class.warn("the adjustments %s: %s", path, caveat)
	}
	if text, err := textfile.Decode(data); err == nil && g.Adjustments == "" {
		data = []byte(text) // an earlier release kept any code page, and that file must still open
	}
	var rows []adjust.Row
	var warnings []string
	if err == nil {
		rows, warnings, err = adjust.Parse(data, adjust.Options{Accepted: g.Adjustments == "", LatePolicy: slices.ContainsFunc(g.tasks, (*task).hasPolicy)})
	}
	for _, warning := range warnings {
		g.class.warn("the adjustments %s: %s", path, warning)
	}
	var all []adjustment
	if err == nil {
		all, err = g.handOut(rows)
	}
	if err != nil {
		return nil, fmt.Errorf("the adjustments %s: %w", path, err)
	}
	if g.Adjustments == "" && len(all) > 0 {
		g.class.warn("the adjustments of the last run still apply; they are kept in %s, and --adjust replaces them", kept)
	}
	if g.Adjustments == "" || g.Student != "" {
		return all, nil
	}
	return all, g.class.keepAdjustments(data)
}

func (c *Class) adjustmentsPath() string { return filepath.Join(c.out, savedDir, adjustmentsFile) }

func (c *Class) keepAdjustments(data []byte) error {
	if err := os.MkdirAll(filepath.Join(c.out, savedDir), 0o777); err != nil {
		return err
	}
	return atomicfile.Write(c.adjustmentsPath(), data, 0o666)
}

// handOut checks every row, and skips those for levels that are not being graded.
func (g *grader) handOut(rows []adjust.Row) ([]adjustment, error) {
	var all []adjustment
	var faults []error
	students := g.directory()
	for _, row := range rows {
		a, err := g.place(row)
		if err == nil && !g.concerns(a) {
			continue
		}
		var named []*enrolled
		if err == nil {
			named, a.team, err = students.findAll(row.Student)
		}
		for i := 0; i < len(named) && err == nil; i++ {
			err = g.give(named[i], a)
		}
		if err != nil {
			faults = append(faults, fmt.Errorf("line %d: %w", row.Line, err))
		}
		all = append(all, a)
	}
	for _, student := range g.students {
		student.preferOwnRows()
	}
	return all, errors.Join(faults...)
}

// preferOwnRows takes from each row of the student's team what a row of their own gives too.
func (e *enrolled) preferOwnRows() {
	var kept []adjustment
	for _, a := range e.adjustments {
		comments := a.Comments()
		for _, own := range e.adjustments {
			if !a.team || own.team || own.scope != a.scope {
				continue
			}
			if own.Sets() {
				a.Score, a.Excused = nil, false
			}
			if own.Extends() {
				a.Due, a.Delay = time.Time{}, 0
			}
			if !own.HandedIn.IsZero() {
				a.HandedIn = time.Time{}
			}
		}
		if comments || !a.Comments() {
			kept = append(kept, a)
		}
	}
	e.adjustments = kept
}

// place works out which levels a row is about. Either column may name a level or an assignment.
func (g *grader) place(row adjust.Row) (adjustment, error) {
	a := adjustment{Row: row, levels: g.ids}
	name := cmp.Or(row.Level, row.Assignment)
	assignments := g.Course.Assignments
	grades := row.Score != nil || row.Change != nil
	if name == "" && grades && len(assignments) == 1 {
		name, row.Assignment = assignments[0].Name, assignments[0].Name
	}
	if name == "" {
		if grades && len(assignments) > 0 {
			return a, errors.New("say which level or assignment the score or change is for")
		}
		return a, nil
	}
	names := slices.Clone(g.ids)
	level := slices.IndexFunc(g.ids, func(id string) bool { return strings.EqualFold(id, name) })
	for _, assignment := range assignments {
		if strings.EqualFold(assignment.Name, name) && (row.Level == "" || level < 0) {
			a.scope, a.levels = scope{assignment: assignment.Name}, assignment.Levels
			return a, nil
		}
		names = append(names, assignment.Name)
	}
	if level >= 0 {
		a.scope, a.levels = scope{level: g.ids[level]}, g.ids[level:level+1]
		return a, nil
	}
	if nearest, ok := suggest.Nearest(name, names); ok {
		return a, fmt.Errorf("there is no level or assignment %q; did you mean %q?", name, nearest)
	}
	return a, fmt.Errorf("there is no level or assignment %q", name)
}

func (g *grader) concerns(a adjustment) bool {
	if g.Assignment != "" && a.scope.assignment != "" {
		return a.scope.assignment == g.Assignment
	}
	return slices.ContainsFunc(g.tasks, func(t *task) bool { return slices.Contains(a.levels, t.ID) })
}

func (g *grader) give(student *enrolled, a adjustment) error {
	if a.most = whole(g.points(a.levels)); a.Score != nil && a.points(a.Score) > a.most {
		return fmt.Errorf("the score %s is above the maximum, %s; for bonus points, put +%s in a column named change",
			a.points(a.Score), a.most, a.points(a.Score)-a.most)
	}
	if i := slices.IndexFunc(student.adjustments, a.clashes); i >= 0 {
		return fmt.Errorf("line %d already adjusts this for %s; keep one of the two", student.adjustments[i].Line, student.ID)
	}
	if len(student.adjustments) == maxAdjustments {
		return fmt.Errorf("%s has more than %d rows", student.ID, maxAdjustments)
	}
	g.warnIfIdle(student, a)
	student.adjustments = append(student.adjustments, a)
	return nil
}

// warnIfIdle warns of a time that can make no difference.
func (g *grader) warnIfIdle(student *enrolled, a adjustment) {
	dated, policy := false, false
	for _, t := range g.tasks {
		if slices.Contains(a.levels, t.ID) {
			dated, policy = dated || !t.Due.IsZero(), policy || t.Late != nil
		}
	}
	warn := func(what, why string) {
		g.class.warn("the %s for %s, on line %d of the adjustments, does nothing, since %s", what, student.ID, a.Line, why)
	}
	if a.Extends() && !dated {
		warn("extension", "there is no due date")
	}
	switch {
	case a.HandedIn.IsZero():
	case !policy:
		warn("handed_in", "there is no late policy")
	case student.handin != nil && student.handin.Clone != "":
		warn("handed_in", "a clone's commits have their own dates")
	}
}

// narrowest returns, of the student's rows that cover a level and that match, the one with the narrowest scope.
func (e *enrolled) narrowest(level string, match func(adjustment) bool) (best *adjustment) {
	for i, a := range e.adjustments {
		if match(a) && slices.Contains(a.levels, level) && (best == nil || a.scope.narrowness() > best.scope.narrowness()) {
			best = &e.adjustments[i]
		}
	}
	return best
}

// extension returns the student's own due date for a level.
func (e *enrolled) extension(t *task) *Extension {
	best := e.narrowest(t.ID, adjustment.Extends)
	switch {
	case best == nil || t.Due.IsZero():
		return nil
	case best.Due.IsZero():
		// Days are counted on the calendar, so 23:59 stays 23:59 when the clocks change.
		const day = 24 * time.Hour
		return &Extension{t.Due.AddDate(0, 0, int(best.Delay/day)).Add(best.Delay % day), best.Reason}
	}
	return &Extension{best.Due, best.Reason}
}

// override puts the score or the excuse that the teacher gave for a scope in place of the judged total.
func (e *enrolled) override(of scope, total Total) Total {
	for _, a := range e.adjustments {
		switch {
		case a.scope != of:
		case a.Excused:
			total.Excused, total.Excuse = true, a.Reason
		case a.Score != nil:
			set := a.points(a.Score)
			total.Score, total.Override = int(set/Point), &Override{total.Score, a.Reason, set % Point}
		}
	}
	return total
}

// excused reports whether the teacher excused a whole scope.
func (e *enrolled) excused(of scope) bool { return e.override(of, Total{}).Excused }

// changesAndComments returns those of the student's rows, in the order of the file.
func (e *enrolled) changesAndComments() (changes, comments []Adjustment) {
	for _, a := range e.adjustments {
		said := Adjustment{Level: a.scope.level, Assignment: a.scope.assignment, Reason: a.Reason}
		switch {
		case a.Change != nil:
			said.Points, said.Change = a.points(a.Change), strings.ReplaceAll(term(Points(a.Change.Hundredths)), " ", "")
			if a.Change.Percent {
				said.Change += "%"
			}
			changes = append(changes, said)
		case !a.Sets() && !a.Extends(): // the reason for a handed_in has no other place
			comments = append(comments, said)
		}
	}
	return changes, comments
}
