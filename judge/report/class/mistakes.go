package class

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom"
	"github.com/judge/judge/judge/internal/exam/outline"
	"github.com/judge/judge/judge/report/text"
)

// A solution is one student's on one level, by their indexes.
type solution struct{ student, level int }

// A fault is the failures of one solution that are taken to have one cause.
type fault struct {
	solution
	failed []judge.GroupResult // the one that shows it best comes first

	cause     cause
	title     string
	line      int
	explained bool // the level or the judge knows what the mistake is
}

func (f *fault) groupNames() string {
	var names []string
	for _, group := range f.failed {
		names = append(names, group.Name)
	}
	slices.Sort(names)
	return strings.Join(names, ", ")
}

// A mistake is the faults that have one cause.
type mistake struct {
	Kind   string
	Levels []string
	// Count is how many made it, of the Tried who have a solution to one of its levels. A team counts once.
	Count, Tried int

	faults []*fault
}

// commonMistakes returns the class's mistakes, the commonest first.
func commonMistakes(r *classroom.Results) []*mistake {
	d := newDiagnoser()
	var all []*mistake
	byCause := map[cause]*mistake{}
	for l, level := range r.Levels {
		var faults []*fault
		for s := range r.Students {
			faults = append(faults, faultsOf(solution{s, l}, r.Students[s].Levels[l])...)
		}
		for _, f := range faults {
			d.diagnose(f, level.ID)
		}
		d.compareAnswers(faults, level.ID)
		for _, f := range faults {
			m := byCause[f.cause]
			if m == nil {
				m = &mistake{Kind: f.cause.kind}
				byCause[f.cause], all = m, append(all, m)
			}
			if m.faults == nil || m.faults[len(m.faults)-1].level != l {
				m.Levels = append(m.Levels, level.ID)
			}
			m.faults = append(m.faults, f)
		}
	}
	counter := newCounter(r)
	for _, m := range all {
		m.Count, m.Tried = counter.made(m), counter.tried(m.Levels)
	}
	sorting.Stable(all, func(a, b *mistake) int { return cmp.Or(b.Count-a.Count, len(b.faults)-len(a.faults), a.Tried-b.Tried) })
	return all
}

// isUnwritten reports whether a group failed in code that is still the starter's.
func isUnwritten(group judge.GroupResult) bool {
	return group.Failure != nil && strings.HasSuffix(group.Failure.Message, outline.Unwritten)
}

// isStarter reports whether there is a solution, but with no work in it.
func isStarter(level classroom.LevelResult) bool {
	return level.Untouched || level.Groups != nil && !slices.ContainsFunc(level.Groups, func(g judge.GroupResult) bool { return !isUnwritten(g) })
}

func wasTried(level classroom.LevelResult) bool {
	return level.Verdict != judge.Missing && level.Verdict != judge.JudgeError && !isStarter(level)
}

// faultsOf returns one for each recognised mistake, and one for each function that fails for another reason.
func faultsOf(at solution, level classroom.LevelResult) (faults []*fault) {
	if !wasTried(level) {
		return nil
	}
	failed := slices.DeleteFunc(slices.Clone(level.Groups), func(g judge.GroupResult) bool {
		return g.Failure == nil || g.Verdict == judge.Missing || isUnwritten(g)
	})
	sorting.Stable(failed, func(a, b judge.GroupResult) int {
		switch {
		case a.Failure.Mistake == b.Failure.Mistake:
			return len(a.Failure.Call) - len(b.Failure.Call)
		case a.Failure.Mistake:
			return -1
		}
		return 1
	})
	for _, group := range failed {
		i := slices.IndexFunc(faults, func(f *fault) bool {
			known := f.failed[0].Failure
			if group.Failure.Mistake {
				return known.Hint == group.Failure.Hint
			}
			return function(known) == function(group.Failure)
		})
		if i < 0 {
			i, faults = len(faults), append(faults, &fault{solution: at})
		}
		faults[i].failed = append(faults[i].failed, group)
	}
	return faults
}

// function returns the name that a case calls, if it is a call.
func function(f *judge.Failure) string {
	if name, _, isCall := strings.Cut(f.Call, "("); isCall && !strings.ContainsAny(name, " \n") {
		return name
	}
	return ""
}

// compareAnswers gives a cause to each of a level's faults that has none. Cases are shrunk, so solutions with
// one bug mostly give the same answer to the same smallest case. Those that also agree wherever else
// both fail have one cause, which is the one that the judge knows, if it does for any of them.
func (d *diagnoser) compareAnswers(faults []*fault, level string) {
	const mostVariants = 20 // with one smallest case
	type symptom struct{ call, answer string }
	firsts := map[symptom][]*fault{}
	for _, explained := range []bool{true, false} {
		for _, f := range faults {
			smallest := f.failed[0]
			if f.explained != explained || smallest.Verdict != judge.WrongAnswer || !explained && f.cause != (cause{}) {
				continue
			}
			key := symptom{smallest.Failure.Call, d.answer(smallest.Failure)}
			known := firsts[key]
			i := slices.IndexFunc(known, func(other *fault) bool { return d.agree(f, other) })
			switch {
			case explained:
			case i >= 0:
				f.cause = known[i].cause
			default:
				f.cause = cause{level, text.Verdict(judge.WrongAnswer), fmt.Sprint(f.student, key)}
			}
			if i < 0 && len(known) < mostVariants {
				firsts[key] = append(known, f)
			}
		}
	}
}

// agree reports whether two faults give the same answer to each case that both fail.
func (d *diagnoser) agree(a, b *fault) bool {
	for _, x := range a.failed {
		for _, y := range b.failed {
			if x.Failure.Call == y.Failure.Call && d.answer(x.Failure) != d.answer(y.Failure) {
				return false
			}
		}
	}
	return true
}

// A counter counts students, and each team once.
type counter struct {
	*classroom.Results
	first  []int          // by student: the first of their team
	counts map[string]int // by list of levels
}

func newCounter(r *classroom.Results) counter {
	c, teams := counter{Results: r, counts: map[string]int{}}, map[string]int{}
	for s := range r.Students {
		team := r.Students[s].Team
		if _, known := teams[team]; !known || team == "" {
			teams[team] = s
		}
		c.first = append(c.first, teams[team])
	}
	return c
}

func (c counter) distinct(students []int) int {
	for i, s := range students {
		students[i] = c.first[s]
	}
	slices.Sort(students)
	return len(slices.Compact(students))
}

func (c counter) made(m *mistake) int {
	var students []int
	for _, f := range m.faults {
		students = append(students, f.student)
	}
	return c.distinct(students)
}

func (c counter) tried(levels []string) int {
	key := strings.Join(levels, " ")
	if c.counts[key] == 0 {
		var students []int
		for l, level := range c.Levels {
			for s := 0; s < len(c.Students) && slices.Contains(levels, level.ID); s++ {
				if wasTried(c.Students[s].Levels[l]) {
					students = append(students, s)
				}
			}
		}
		c.counts[key] = c.distinct(students)
	}
	return c.counts[key]
}
