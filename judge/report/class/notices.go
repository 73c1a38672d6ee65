package class

import (
	"cmp"
	"slices"
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom"
)

// A notice is a list that a teacher should look at before sending grades out.
type notice struct {
	Title   string
	Urgent  bool // a grade is missing, or may be too low
	Entries []entry
}

type entry struct {
	Student int // -1 for none
	Text    string
}

// noticesOf returns those that list anything, the urgent ones first.
func noticesOf(r *classroom.Results) (notices []notice) {
	add := func(title string, urgent bool, entries []entry) {
		if entries != nil {
			notices = append(notices, notice{title, urgent, entries})
		}
	}
	each := func(texts func(*classroom.Student) []string) (entries []entry) {
		for i := range r.Students {
			for _, text := range texts(&r.Students[i]) {
				entries = append(entries, entry{i, text})
			}
		}
		return entries
	}
	those := func(applies func(*classroom.Student) bool) []entry {
		return each(func(s *classroom.Student) []string {
			if applies(s) {
				return []string{""}
			}
			return nil
		})
	}
	var strays []entry
	for _, text := range unmatched(r.Unmatched) {
		strays = append(strays, entry{-1, text})
	}
	add("Blank grades", true, each(whyBlank))
	add("Hand-ins that match no student", true, strays)
	add("Students' files that were not judged", true, each(func(s *classroom.Student) []string { return unmatched(s.Unmatched) }))
	add("Not on the roster", true, those(func(s *classroom.Student) bool { return s.NotOnRoster }))
	add("Handed in nothing", false, those(func(s *classroom.Student) bool { return s.Empty() && !s.Excused }))
	add("Late work", false, those(func(s *classroom.Student) bool {
		return s.Later != nil || slices.ContainsFunc(s.Levels, func(l classroom.LevelResult) bool { return l.Late != nil })
	}))
	add("Above the maximum", false, those(func(s *classroom.Student) bool { return s.Points() > classroom.Points(s.MaxScore)*classroom.Point }))
	add("Notes on hand-ins", false, each(func(s *classroom.Student) []string { return s.Notes }))
	return notices
}

func unmatched(files []classroom.Unmatched) (texts []string) {
	for _, file := range files {
		texts = append(texts, file.Path+": "+file.Reason)
	}
	return texts
}

// whyBlank returns one text for a student with no grade.
func whyBlank(s *classroom.Student) []string {
	if !s.Ungraded {
		return nil
	}
	var reasons []string
	for _, level := range s.Levels {
		var why string
		switch group := level.FirstFailed(); {
		case !level.Total().Ungraded:
			continue
		case level.Late != nil && level.Late.Doubt != "":
			why = level.Late.Doubt
		case group != nil && group.Failure != nil:
			why = safetext.Truncate(safetext.Line(group.Failure.Message), 200)
		default:
			why = string(judge.JudgeError)
		}
		if !slices.Contains(reasons, why) {
			reasons = append(reasons, why)
		}
	}
	return []string{cmp.Or(s.Doubt, strings.Join(reasons, "; "))}
}
