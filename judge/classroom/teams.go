package classroom

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/judge/judge/judge/classroom/internal/gitrepo"
	"github.com/judge/judge/judge/classroom/internal/handin"
	"github.com/judge/judge/judge/classroom/internal/roster"
)

// describeWork returns the pile as the roster matches it, and the people with any members of teams whom the roster lacks.
func (g *grader) describeWork(ctx context.Context, people []roster.Person) ([]roster.Work, []roster.Person) {
	byLabel := map[string]int{}
	for i, person := range people {
		byLabel[roster.Fold(person.Label)] = i
	}
	work := make([]roster.Work, len(g.pile.Handins))
	for i, h := range g.pile.Handins {
		work[i] = roster.Work{Clue: h.Clue, Shown: h.Shown, Contents: func() string { return g.contents(ctx, h) }}
		for _, username := range h.Members {
			member, ok := byLabel[roster.Fold(username)]
			if !ok {
				member, people = len(people), append(people, roster.Person{Label: username, Login: username})
				byLabel[roster.Fold(username)] = member
			}
			work[i].Members = append(work[i].Members, member)
		}
	}
	return work, people
}

// contents is roster.Work.Contents. A hand-in that cannot be summed up by its files is like no other.
func (g *grader) contents(ctx context.Context, h *handin.Handin) string {
	files, err := g.search(h.Tree)
	unlike := err != nil || h.Clone != "" && len(files.solutions) == 0
	var facts []string
	dated := false
	for _, t := range g.tasks {
		survey, solution := files.surveys[t.ID], files.solutions[t.ID]
		unlike = unlike || survey.doubt != ""
		if !survey.started {
			continue
		}
		dated = dated || !t.Due.IsZero()
		facts = append(facts, t.ID, solution.Unreadable)
		for _, file := range slices.Concat(solution.Files, survey.rival.Files) {
			facts = append(facts, file.Text)
		}
		if t.Late != nil {
			facts = append(facts, fmt.Sprint(h.Late, h.Time(time.UTC)))
		}
	}
	if dated && h.Clone != "" { // its history decides
		var last string
		atHead(ctx, h.Clone, func(_ *gitrepo.Repo, head *gitrepo.Commit) { last = head.ID })
		facts, unlike = append(facts, last), unlike || last == ""
	}
	switch {
	case unlike:
		return "only " + h.Shown
	case facts == nil:
		return ""
	}
	return digest(facts...)
}

// shareUploadTimes gives the roster's time of a member's upload to the members who are graded on it.
func shareUploadTimes(students []*enrolled) {
	times := map[*handin.Handin]string{}
	for _, student := range students {
		if student.handin != nil && strings.Trim(student.submitted, "-") != "" {
			times[student.handin] = cmp.Or(times[student.handin], student.submitted)
		}
	}
	for _, student := range students {
		if strings.Trim(student.submitted, "-") == "" {
			student.submitted = times[student.handin]
		}
	}
}

// shardOf returns the students of one shard. Teammates are in the same one, so that their work is judged once.
func shardOf(students []*enrolled, shard Shard) (part []*enrolled) {
	places, next := map[string]int{}, 0
	for _, student := range students {
		place, known := places[student.Team]
		if !known || student.Team == "" {
			place, places[student.Team] = next, next
			next++
		}
		if place%shard.Count == shard.Index-1 {
			part = append(part, student)
		}
	}
	return part
}

// oneForEachTeam replaces the members of each team by one entrant in its name.
func oneForEachTeam(students []*enrolled) (entrants []*enrolled) {
	entered := map[string]bool{}
	for _, student := range students {
		switch team := student.Team; {
		case team == "":
			entrants = append(entrants, student)
		case !entered[team]:
			entered[team] = true
			entrants = append(entrants, &enrolled{Student: Student{ID: team, Team: team}, handin: student.handin, borrowed: true})
		}
	}
	return entrants
}
