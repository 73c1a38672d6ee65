package terms

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge/classroom/internal/gradebook"
	"github.com/judge/judge/judge/classroom/internal/roster"
)

// A member is one student throughout the term.
type member struct {
	roster.Person
	id      string
	rows    []int    // by folder: the student's index there, or -1
	alike   string   // another member, who may be the same student
	unknown bool     // on no roster, though there was one
	notes   []string // the joins that rest on little
}

// join finds each folder's students among those of the class list, the export and
// the folders before it. It returns them sorted.
func join(folders []Folder, class, export []roster.Person) (members []*member) {
	// add links people to the members, and makes members of the rest.
	add := func(people []roster.Person, source string) (found []*member) {
		known := make([]roster.Person, len(members))
		for i, m := range members {
			known[i] = m.Person
		}
		for i, link := range roster.Links(people, known) {
			person := people[i]
			if link.To < 0 {
				m := &member{Person: person, rows: slices.Repeat([]int{-1}, len(folders)), unknown: true}
				for _, other := range link.Alike {
					m.alike, members[other].alike = members[other].Label, person.Label
				}
				members, found = append(members, m), append(found, m)
				continue
			}
			m := members[link.To]
			note := "Joined " + link.Doubt
			if person.Label != m.Label {
				note = fmt.Sprintf("Taken for %s in %s, %s", person.Label, source, link.Doubt)
			}
			if link.Doubt != "" && !slices.Contains(m.notes, note+".") {
				m.notes = append(m.notes, note+".")
			}
			m.Learn(person)
			found = append(found, m)
		}
		return found
	}
	for _, m := range add(withoutParticipants(class), "the roster") {
		m.id, m.unknown = m.Label, false
	}
	for _, m := range add(withoutParticipants(export), "the gradebook") {
		m.unknown = false
	}
	for _, f := range bestKnownFirst(folders) {
		for row, m := range add(peopleOf(folders[f].Students), folders[f].Path) {
			s := folders[f].Students[row]
			m.rows[f], m.id, m.unknown = row, cmp.Or(m.Login, m.id, s.ID), m.unknown && s.NotOnRoster
		}
	}
	members = slices.DeleteFunc(members, func(m *member) bool { return m.id == "" }) // only in the export
	nameApart(members)
	return members
}

// withoutParticipants drops Moodle's numbers, each of which holds for one assignment.
func withoutParticipants(people []roster.Person) []roster.Person {
	people = slices.Clone(people)
	for i := range people {
		people[i].Identifier = ""
	}
	return people
}

// peopleOf drops the numbers by which one run told namesakes apart, which another may have given the other way round.
func peopleOf(students []gradebook.Student) (people []roster.Person) {
	for _, s := range students {
		bare := strings.TrimRight(strings.TrimSuffix(s.Label, ")"), "0123456789")
		if name, ok := strings.CutSuffix(bare, " ("); ok {
			s.Label = name
		} else if name, ok := strings.CutSuffix(bare, "_"); ok && name != "anon" {
			s.Label = name
		}
		people = append(people, s.Person)
	}
	return withoutParticipants(people)
}

// bestKnownFirst orders the folders by the kinds of identity that they have,
// so that one with a full roster joins two that have nothing in common.
func bestKnownFirst(folders []Folder) []int {
	order, kinds := make([]int, len(folders)), make([]int, len(folders))
	for f, folder := range folders {
		var all roster.Person
		for _, s := range folder.Students {
			all.Learn(s.Person)
		}
		for _, field := range []string{all.Login, all.Name, all.Email, all.IDNumber, all.CanvasID, all.SISUserID, all.SISLoginID} {
			kinds[f] += min(len(field), 1)
		}
		order[f] = f
	}
	sorting.Stable(order, func(a, b int) int { return kinds[b] - kinds[a] })
	return order
}

// nameApart gives each member an id of their own, and sorts them by it.
func nameApart(members []*member) {
	count := map[string]int{}
	for _, m := range members {
		if count[m.id]++; count[m.id] > 1 {
			m.id = fmt.Sprintf("%s (%d)", m.id, count[m.id])
		}
	}
	sorting.Stable(members, func(a, b *member) int { return cmp.Compare(a.id, b.id) })
}
