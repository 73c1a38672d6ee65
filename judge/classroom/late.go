package classroom

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

// lateWork is a solution that was handed in after the due date, under a late policy.
type lateWork struct {
	version
	rival    string // another solution beside it
	handedIn time.Time
	days     int
	doubt    string // why the days are not known, if so
}

// settlePolicies gives each level its late policy: that of the options, or else of its assignment.
func (g *grader) settlePolicies() error {
	for _, t := range g.tasks {
		var first *levels.Assignment
		for _, a := range g.part.Assignments {
			switch {
			case a.Due.IsZero() || !slices.Contains(a.Levels, t.ID):
			case first == nil:
				first, t.Late = &a, a.Late
			case g.Late == nil && !g.IgnoreLate && !samePolicy(first.Late, a.Late):
				return fmt.Errorf("%s has one late policy in %q and another in %q; grade one assignment at a time, with --assignment", t.ID, first.Name, a.Name)
			}
		}
		if g.Late != nil && !t.Due.IsZero() || g.IgnoreLate {
			t.Late = g.Late
		}
	}
	switch {
	case slices.ContainsFunc(g.tasks, (*task).hasPolicy):
		return g.checkDues()
	case g.Late != nil:
		return errors.New("a late policy needs a due date; give one with --due")
	}
	return nil
}

func (t *task) hasPolicy() bool { return t.Late != nil }

func samePolicy(a, b *levels.LatePolicy) bool { return a == b || a != nil && b != nil && *a == *b }

// deadline returns the last moment at which work is only so many days late.
// Days are counted on the calendar, so 23:59 stays 23:59 when the clocks change.
func (l Level) deadline(due time.Time, days int) time.Time {
	if l.Late == nil {
		return due
	}
	if days > 0 {
		due = due.AddDate(0, 0, days)
	}
	return due.Add(l.Late.Grace)
}

// daysLate counts a part of a day as a whole one.
func (l Level) daysLate(due, handedIn time.Time) int {
	const secondsADay = 24 * 60 * 60
	days := max(int((handedIn.Unix()-l.deadline(due, 0).Unix())/secondsADay)-1, 0) // never too many
	for handedIn.After(l.deadline(due, days)) {
		days++
	}
	return days
}

// penalty returns what a number of late days takes off a level with the given maximum.
func penalty(policy *levels.LatePolicy, days, most int) Points {
	perDay := Points(math.Round(policy.PerDay * float64(Point)))
	return whole(most).Scale(perDay*Points(days), 100*Point)
}

// lateDays adds to w the solution at the end of each late day on which it changed.
func (h *history) lateDays(t *task, w *work) error {
	if t.Late == nil {
		return nil
	}
	last, started := lateWork{version: version{w.graded, w.commit}, rival: w.rival}, w.started
	for day := 1; day <= t.Late.Days && last.commit.Hash != h.head.ID; day++ {
		v, err := h.asOf(t, t.deadline(w.due, day))
		if err != nil {
			return err
		}
		files := h.files[v.commit.Hash]
		found := files.surveys[t.ID]
		late := lateWork{version: v, rival: h.keep(found.rival), handedIn: v.commit.Date, days: day}
		if v.solution != "" && (v.solution != last.solution || late.rival != "" && late.rival != last.rival) {
			w.late = append(w.late, late)
		}
		h.listSkipped(files)
		w.doubt, started, last = cmp.Or(w.doubt, found.doubt), started || found.started, late
	}
	if !started {
		h.checkBranches(t, w, nil, t.deadline(w.due, t.Late.Days))
	}
	return nil
}

// timeFiles works out how late an upload or a plain folder is.
func (c collector) timeFiles() {
	for i, t := range c.tasks {
		w := &c.student.work[i]
		if t.Late == nil || w.graded == "" {
			continue
		}
		late := lateWork{version: version{solution: w.graded}}
		var err error
		if a := c.student.narrowest(t.ID, func(a adjustment) bool { return !a.HandedIn.IsZero() }); a != nil {
			late.handedIn = a.HandedIn
		} else {
			late.handedIn, err = c.student.uploadTime(t.Due.Location())
		}
		switch {
		case err != nil:
			late.doubt = "the time of the upload cannot be read: " + err.Error()
		case !late.handedIn.IsZero():
			late.handedIn = late.handedIn.In(t.Due.Location())
			late.days = t.daysLate(w.due, late.handedIn)
		case c.student.handin.Late:
			late.doubt = "the upload is marked late, and its time is not known"
		default:
			w.untimed = c.student.handin.CanvasID == "" // Canvas would have marked it
		}
		if late.days > 0 || late.doubt != "" {
			w.late, w.allLate = []lateWork{late}, true
		}
	}
}

// warnOfTimes says where a due date or a late policy could not be applied.
func (g *grader) warnOfTimes() {
	var untimed []string
	for _, student := range g.students {
		if slices.ContainsFunc(student.work, func(w work) bool { return w.untimed }) {
			untimed = append(untimed, student.ID)
		}
	}
	if untimed != nil {
		g.class.warn("the work of %s, such as %s, has no time, so it counts as on time; give the times of late work in a handed_in column of --adjust",
			english.Count(len(untimed), "student"), untimed[0])
	}
	if i := slices.IndexFunc(g.tasks, (*task).hasPolicy); i >= 0 && slices.ContainsFunc(g.students, (*enrolled).timeLacksZone) {
		g.class.warn("the times of the uploads name no zone, so they were read in the due date's (%s); write the due date in the zone that they are in",
			g.tasks[i].Due.Format("-07:00"))
	}
	if !g.pile.HasClones && slices.ContainsFunc(g.tasks, func(t *task) bool { return !t.Due.IsZero() && t.Late == nil }) {
		g.class.warn("the due date was not applied, since only git clones have a history")
	}
}

// timeLacksZone reports whether the time of the student's upload depends on the zone in which it is read.
func (e *enrolled) timeLacksZone() bool {
	if e.handin == nil || e.handin.Clone != "" {
		return false
	}
	here, _ := e.uploadTime(time.UTC) // one that cannot be read is zero in both
	there, _ := e.uploadTime(time.FixedZone("", 1))
	return !here.Equal(there)
}

// weighLate tells result, which is that of the work on time, of the late work
// that is worth most. If that is worth more, it is graded instead. Of two that
// are worth the same, the earlier counts.
func (t *task) weighLate(result *LevelResult, w work, verdicts verdicts) {
	var best lateWork
	var judged judge.LevelResult
	worth, unjudged := Points(-1), Points(-1) // the most that work with a judge-error could be worth
	for _, l := range w.late {
		verdict := t.weigh(verdicts[job{t, l.solution}])
		late := Late{HandedIn: l.handedIn, Days: l.days, Score: verdict.Score, Penalty: whole(verdict.Score), Doubt: l.doubt}
		if l.days <= t.Late.Days {
			cost := penalty(t.Late, l.days, t.MaxScore)
			if late.Penalty = min(late.Penalty, cost); verdict.Verdict == judge.JudgeError {
				unjudged = max(unjudged, whole(t.MaxScore)-cost)
			}
		}
		if left := whole(late.Score) - late.Penalty; left > worth {
			best, judged, worth, result.Late = l, verdict, left, &late
		}
	}
	if result.Late == nil || result.Verdict == judge.JudgeError {
		return
	}
	if onTime := whole(result.Score); unjudged > max(worth, onTime) {
		result.Late.Doubt = "the judge failed on late work that could be worth more"
	} else if w.allLate || w.graded == "" || worth > onTime {
		judged.Score = result.Score
		result.LevelResult, result.SourceHash, result.Commit = judged, best.solution, best.commit
		result.Late.Counts = best.doubt == ""
	}
}

// tried reports whether a solution was graded, on time or late.
func (w work) tried(solution string) bool {
	return solution == w.graded || slices.ContainsFunc(w.late, func(l lateWork) bool { return l.solution == solution })
}

// solutions returns the hashes of all that is to be judged.
func (w work) solutions() []string {
	hashes := []string{w.graded, w.rival, w.latest}
	for _, l := range w.late {
		hashes = append(hashes, l.solution, l.rival)
	}
	return hashes
}
