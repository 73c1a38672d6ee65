package classroom

import (
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/internal/english"
)

// A totaller works out a student's grades from their scores, late work and
// adjustments, and writes down each step. It reads only what results.json
// holds, so the sum that a student is shown is the one that made their grade.
type totaller struct {
	*Results
	student *Student
	steps   []string
}

// A part is a level, an assignment or everything, with the grade that it has so far.
type part struct {
	Total
	scope  scope
	most   Points
	points Points
}

// Sum returns the steps from a student's scores to their grade, one on a line,
// for checking by hand. It returns nil if the grade is only the sum of the scores.
func (r *Results) Sum(student *Student) []string {
	special := func(t Total) bool { return t.Override != nil || t.Excused }
	if student.Changes == nil && !special(student.Total) && !slices.ContainsFunc(student.Assignments, special) &&
		!slices.ContainsFunc(student.Levels, func(l LevelResult) bool { return l.Late != nil || special(l.Total()) }) {
		return nil
	}
	copied := *student
	copied.Levels, copied.Assignments = slices.Clone(student.Levels), slices.Clone(student.Assignments)
	return r.addUp(&copied)
}

// addUp fills in the student's grades, and returns the steps.
func (r *Results) addUp(s *Student) []string {
	t := totaller{Results: r, student: s}
	levels := make([]part, len(s.Levels))
	for i := range s.Levels {
		levels[i] = t.level(i)
		s.Levels[i].Outcome = levels[i].Outcome
	}
	assignments := make([]part, len(r.Assignments))
	for i, a := range r.Assignments {
		p := part{Total: s.Assignments[i], scope: scope{assignment: a.Name}, most: whole(a.MaxScore)}
		assignments[i] = t.finish(t.add(p, a.among(levels)))
		s.Assignments[i] = assignments[i].Total
	}
	all := part{Total: s.Total, most: whole(s.MaxScore)}
	loose := slices.DeleteFunc(slices.Clone(levels), func(p part) bool { return len(r.assignmentsOf(p.scope.level)) > 0 })
	switch {
	case len(assignments) == 1 && len(loose) == 0: // the total is that assignment, and needs no steps
		steps := t.steps
		all = t.finish(t.add(all, assignments))
		t.steps = steps
	case slices.ContainsFunc(r.Levels, func(l Level) bool { return len(r.assignmentsOf(l.ID)) > 1 }):
		all = t.finish(t.addOverlapping(all, levels, assignments))
	default:
		all = t.finish(t.add(all, append(assignments, loose...)))
	}
	s.Total = all.Total
	return t.steps
}

//go:noinline // for size
func (r *Results) assignmentsOf(level string) (places []int) {
	for i, a := range r.Assignments {
		if slices.Contains(a.Levels, level) {
			places = append(places, i)
		}
	}
	return places
}

// among returns the assignment's own levels.
func (a Assignment) among(levels []part) []part {
	return slices.DeleteFunc(slices.Clone(levels), func(p part) bool { return !slices.Contains(a.Levels, p.scope.level) })
}

func (t *totaller) step(p part, format string, args ...any) {
	t.steps = append(t.steps, p.scope.String()+": "+fmt.Sprintf(format, args...))
}

func (t *totaller) level(i int) part {
	result := t.student.Levels[i]
	p := part{result.Total(), scope{level: result.ID}, whole(result.MaxScore), whole(result.Score)}
	late := result.Late
	if late == nil || !p.Counts() || p.Override != nil {
		return t.finish(p)
	}
	policy, worth := t.Levels[i].Late, whole(late.Score)-late.Penalty
	when := "late by " + english.Count(late.Days, "day")
	if policy == nil || late.Days > policy.Days {
		t.step(p, "%s, which is past the last late day, so %d counts as 0", when, late.Score)
	} else {
		cost := penalty(policy, late.Days, result.MaxScore)
		t.step(p, "%s, which costs %d × %v%% of %d = %s", when, late.Days, policy.PerDay, result.MaxScore, cost)
		t.step(p, "the late work is worth %d - %s = %s", late.Score, cost, atLeastZero(whole(late.Score)-cost))
	}
	if result.Hash != "" { // a clone, which also has its work on time
		t.step(p, "the better of %s on time and %s late is %s", p.points, worth, max(p.points, worth))
	}
	if late.Counts {
		p.points = worth
	}
	return t.finish(p)
}

func atLeastZero(p Points) string {
	if p < 0 {
		return p.String() + ", which counts as 0"
	}
	return p.String()
}

// add gives p the sum of its parts. If some are excused, the rest are scaled up to p's maximum.
func (t *totaller) add(p part, parts []part) part {
	if p.Ungraded = false; p.Excused || p.Override != nil {
		return p
	}
	var terms []string
	var most Points
	excused := false
	for _, q := range parts {
		if excused = excused || q.Excused; !q.Excused {
			p.points, p.Ungraded, most = p.points+q.points, p.Ungraded || q.Ungraded, most+q.most
			terms = append(terms, fmt.Sprintf("%s (%s)", q.points, q.scope))
		}
	}
	if excused && most == 0 {
		p.Excused, p.Ungraded = true, false
	}
	if !p.Counts() {
		return p
	}
	if len(terms) == 1 {
		t.step(p, "%s", terms[0])
	} else {
		t.step(p, "%s = %s", strings.Join(terms, " + "), p.points)
	}
	if most != p.most {
		scaled := p.points.Scale(p.most, most)
		t.step(p, "%s of its %s points are not excused, so %s × %[2]s ÷ %[1]s = %[4]s", most, p.most, p.points, scaled)
		p.points = scaled
	}
	return p
}

// addOverlapping is for the total of assignments that share a level. Each level
// counts once, and what the teacher did to an assignment is then added.
func (t *totaller) addOverlapping(all part, levels, assignments []part) part {
	levels = slices.Clone(levels)
	for i, level := range levels {
		if slices.ContainsFunc(t.assignmentsOf(level.scope.level), func(a int) bool { return assignments[a].Override != nil }) {
			levels[i].Ungraded = false
		}
	}
	if all = t.add(all, levels); !all.Counts() {
		return all
	}
	ceiling, bonus := max(all.points, all.most), Points(0)
	for i, a := range assignments {
		if !a.Adjusted() || !a.Counts() {
			continue
		}
		var unsaid totaller
		difference := a.points - unsaid.add(part{most: a.most}, t.Assignments[i].among(levels)).points
		t.step(all, "%s %s = %s, for the teacher's adjustment of %s", all.points, term(difference), all.points+difference, a.scope)
		all.points, bonus = all.points+difference, bonus+max(a.Change, 0)
	}
	if ceiling += bonus; all.points > ceiling {
		t.step(all, "%s counts as %s, since a score that the teacher sets gives no bonus", all.points, ceiling)
		all.points = ceiling
	}
	return all
}

// term writes p as it follows another number in a sum.
func term(p Points) string {
	if p < 0 {
		return "- " + (-p).String()
	}
	return "+ " + p.String()
}

// set returns the score that the teacher set. There must be an Override.
func (t Total) set() Points { return whole(t.Score) + t.Override.Fraction }

// finish applies the teacher's score and then their changes, and gives p its grade.
func (t *totaller) finish(p part) part {
	p.Grade, p.Change = nil, 0
	if !p.Counts() {
		if p.Excused {
			t.step(p, "excused")
		} else {
			t.step(p, "ungraded")
		}
		return p
	}
	if p.Override != nil {
		p.points = p.set()
		t.step(p, "set to %s by the teacher", p.points)
	}
	for _, change := range t.student.Changes {
		if change.scope() != p.scope {
			continue
		}
		what := change.Change
		if strings.HasSuffix(what, "%") {
			what += " of " + p.most.String()
		}
		t.step(p, "%s %s = %s, for the teacher's change of %s", p.points, term(change.Points), p.points+change.Points, what)
		p.points, p.Change = p.points+change.Points, p.Change+change.Points
	}
	if p.points < 0 {
		t.step(p, "%s counts as 0", p.points)
		p.points = 0
	}
	p.Grade = new(p.points)
	return p
}
