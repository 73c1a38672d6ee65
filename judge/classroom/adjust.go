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
	"github.com/judge/judge/judge/classroom/internal/adjust"
	"github.com/judge/judge/judge/classroom/internal/sheet"
)

// adjustmentsFile is the copy, among what is saved, that later regrades use.
const adjustmentsFile = "adjustments.csv"

// A scope is a level or an assignment. The zero scope is everything.
type scope struct{ level, assignment string }

// An adjustment is a row of the teacher's file, checked against the class and the course.
type adjustment struct {
	adjust.Row
	scope  scope
	levels []string // those in the scope
}

func (a adjustment) String() string {
	return fmt.Sprint(a.Student, a.scope, a.Due.UTC(), a.Delay, a.HasScore, a.Score, a.Reason)
}

// adjust gives each student their adjustments, and returns them all.
func (g *grader) adjust() ([]adjustment, error) {
	kept := g.class.adjustmentsPath()
	path := cmp.Or(g.Adjustments, kept)
	data, err := sheet.Read(path)
	if g.Adjustments == "" && errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var rows []adjust.Row
	if err == nil {
		rows, err = adjust.Parse(data)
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
		var student *enrolled
		if err == nil {
			student, err = students.find(row.Student)
		}
		if err == nil {
			err = g.give(student, a)
		}
		if err != nil {
			faults = append(faults, fmt.Errorf("line %d: %w", row.Line, err))
		}
		all = append(all, a)
	}
	return all, errors.Join(faults...)
}

// place works out which levels a row is about. Either column may name a level or an assignment.
func (g *grader) place(row adjust.Row) (adjustment, error) {
	a := adjustment{Row: row, levels: g.ids}
	name := cmp.Or(row.Level, row.Assignment)
	assignments := g.Course.Assignments
	if name == "" && row.HasScore && len(assignments) == 1 {
		name, row.Assignment = assignments[0].Name, assignments[0].Name
	}
	if name == "" {
		if row.HasScore && len(assignments) > 0 {
			return a, errors.New("say which level or assignment the score is for")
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
	if most := g.points(a.levels); a.HasScore && a.Score > most {
		return fmt.Errorf("the score %d is above the maximum, %d", a.Score, most)
	}
	for _, other := range student.adjustments {
		if other.scope == a.scope && (other.HasScore && a.HasScore || other.Extends() && a.Extends()) {
			return fmt.Errorf("line %d already adjusts this for %s; keep one of the two", other.Line, student.ID)
		}
	}
	if a.Extends() && !slices.ContainsFunc(g.tasks, func(t *task) bool { return slices.Contains(a.levels, t.ID) && !t.Due.IsZero() }) {
		g.class.warn("the extension for %s, on line %d of the adjustments, does nothing, since there is no due date", student.ID, a.Line)
	}
	student.adjustments = append(student.adjustments, a)
	return nil
}

// extension returns the student's own due date for a level. One for the level
// comes before one for its assignment, and that before one for everything.
func (e *enrolled) extension(t *task) *Extension {
	var best *adjustment
	for i, a := range e.adjustments {
		if a.Extends() && slices.Contains(a.levels, t.ID) && (best == nil || best.scope == scope{} || a.scope.level != "") {
			best = &e.adjustments[i]
		}
	}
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

// override returns the score that the teacher set for a scope, or else the judged one.
func (e *enrolled) override(of scope, judged Total) Total {
	for _, a := range e.adjustments {
		if a.HasScore && a.scope == of {
			return Total{Score: a.Score, Override: &Override{Judged: judged.Score, Reason: a.Reason}}
		}
	}
	return judged
}
