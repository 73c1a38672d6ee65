package class

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom"
)

// A spread is how the graded students' totals fall.
type spread struct {
	Graded       int
	Mean, Median string
	Bins         [10]bin
}

// A bin is a tenth of the range of grades.
type bin struct {
	Label  string
	Count  int
	Height int // in percent of the fullest
}

func spreadOf(r *classroom.Results) spread {
	var s spread
	const point = int(classroom.Point)
	var grades []int
	sum, fullest := 0, 0
	for _, student := range r.Students {
		if student.Counts() {
			grade := int(student.Points())
			grades, sum = append(grades, grade), sum+grade
			b := &s.Bins[min(percent(grade, student.MaxScore*point)/10, 9)]
			b.Count++
			fullest = max(fullest, b.Count)
		}
	}
	for i := range s.Bins {
		s.Bins[i].Label, s.Bins[i].Height = fmt.Sprintf("%d–%d", 10*i, 10*i+9+i/9), percent(s.Bins[i].Count, fullest)
	}
	if s.Graded = len(grades); s.Graded > 0 {
		slices.Sort(grades)
		s.Mean = fmt.Sprintf("%.1f", float64(sum)/float64(s.Graded*point))
		s.Median = classroom.Points(grades[(s.Graded-1)/2]+grades[s.Graded/2]).Scale(1, 2).String()
	}
	return s
}

func percent(part, whole int) int { return 100 * part / max(whole, 1) }

// A standing sums up a result in one word, which is also its style in the page.
type standing string

const (
	standingPassed   standing = "passed"
	standingPartial  standing = "partial"
	standingFailed   standing = "failed"
	standingMissing  standing = "missing"
	standingUngraded standing = "ungraded"
	standingExcused  standing = "excused"
)

func standings() []standing {
	return []standing{standingPassed, standingPartial, standingFailed, standingMissing, standingUngraded, standingExcused}
}

func standingOf(level classroom.LevelResult) standing {
	switch {
	case level.Total().Ungraded:
		return standingUngraded
	case level.Excused:
		return standingExcused
	case level.Override == nil && level.Verdict == judge.Passed, level.Override != nil && level.Score >= level.MaxScore:
		return standingPassed
	case level.Total().Points() > 0:
		return standingPartial
	case level.Verdict == judge.Missing, isStarter(level):
		return standingMissing
	}
	return standingFailed
}

// A levelTally counts the students in each standing on one level.
type levelTally struct {
	classroom.Level
	Parts []part
}

type part struct {
	Standing standing
	Count    int
}

func tallyLevels(r *classroom.Results) (tallies []levelTally) {
	for i, level := range r.Levels {
		counts := map[standing]int{}
		for _, student := range r.Students {
			counts[standingOf(student.Levels[i])]++
		}
		tally := levelTally{Level: level}
		for _, s := range standings() {
			tally.Parts = append(tally.Parts, part{s, counts[s]})
		}
		tallies = append(tallies, tally)
	}
	return tallies
}

// A hardGroup is a group of cases, with how many of the solutions that ran fail it.
type hardGroup struct {
	Level, Name string
	Hidden      bool
	Failed, Ran int
}

func (g hardGroup) Percent() int { return percent(g.Failed, g.Ran) }

// hardestGroups leaves out the examples, which are worth nothing, and starters and solutions
// that do not compile, which fail every group alike.
func hardestGroups(r *classroom.Results, limit int) (groups []hardGroup) {
	for i, level := range r.Levels {
		places := map[string]int{}
		for _, student := range r.Students {
			for _, group := range student.Levels[i].Groups {
				if group.MaxScore == 0 || student.Levels[i].Untouched || isUnwritten(group) ||
					group.Verdict == judge.Missing || group.Verdict == judge.CompileError || group.Verdict == judge.JudgeError {
					continue
				}
				if _, ok := places[group.Name]; !ok {
					places[group.Name] = len(groups)
					groups = append(groups, hardGroup{Level: level.ID, Name: group.Name, Hidden: group.Hidden})
				}
				g := &groups[places[group.Name]]
				if g.Ran++; group.Verdict != judge.Passed {
					g.Failed++
				}
			}
		}
	}
	groups = slices.DeleteFunc(groups, func(g hardGroup) bool { return g.Failed == 0 })
	sorting.Stable(groups, func(a, b hardGroup) int { return cmp.Or(b.Failed-a.Failed, a.Ran-b.Ran) })
	return groups[:min(len(groups), limit)]
}
