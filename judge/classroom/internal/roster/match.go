package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/judge/judge/internal/english"
)

// Work is a hand-in, as far as it tells whose it is.
type Work struct {
	Clue
	Shown string // what to call it in a message
	// Members are those whom a platform records as its owners, by their index.
	Members []int
	// Contents returns a text that is the same for two hand-ins only if they would get the same
	// grade, and is empty for one with no work in it. It is called only to choose among several.
	Contents func() string
}

// A Matching says whose each hand-in is.
type Matching struct {
	Shares  []Share // one for each person
	Spares  []Spare // the hand-ins that are in no share
	Warning string
}

// A Share is what one person is graded on. Its texts name no other person, so the student may read them.
type Share struct {
	Work  int    // -1 for none
	Own   bool   // it is in their own name
	Team  string // set if the work is the team's
	Doubt string // why there is no Work, though the person may have handed some in
	Note  string
}

// A Spare is a hand-in on which nobody on the roster is graded.
type Spare struct {
	Work int
	// Redundant says why it need not be graded, if it need not.
	Redundant string
	// Disputed says that it may be the work of someone on the roster.
	Disputed bool
}

// Match finds each person's work. It gives none where there is a doubt: the
// person's work may be a hand-in that fits several people or nobody, or one of
// the loose files, or they have several hand-ins that differ.
func (x *Index) Match(work []Work, loose []string) Matching {
	m := &matcher{
		Index: x, work: work, fits: make([]fit, len(work)),
		own: make([][]int, len(x.people)), suspicions: make([]string, len(x.people)), contents: map[int]string{},
	}
	for _, t := range x.teams {
		m.teams = append(m.teams, new(*t))
	}
	m.place()
	m.settleGroups()
	m.suspectWorkAlone()
	m.suspectMisspeltTeams()
	m.share()
	m.doubt(loose)
	m.listSpares()
	return m.Matching
}

// A matcher is one call of Match.
type matcher struct {
	*Index
	Matching
	work       []Work
	fits       []fit    // by hand-in
	teams      []*team  // copies of the index's, and then those of Members
	own        [][]int  // by person, the hand-ins in their name
	suspicions []string // by person, why a hand-in that is nobody's may be theirs
	contents   map[int]string
	considered map[int]int // for each hand-in that fits a person, the one chosen for them, or -1
}

// place gives each hand-in to the person or the team that it is named for.
func (m *matcher) place() {
	numbered := slices.ContainsFunc(m.work, func(w Work) bool {
		return len(m.moodle[w.Participant]) > 0 && m.fit(w.Clue, false).owner == m.moodle[w.Participant][0]
	})
	copies := map[*team]*team{}
	for i, t := range m.Index.teams {
		copies[t] = m.teams[i]
	}
	for i, w := range m.work {
		f := fit{owner: -1}
		if w.Members != nil {
			f.team = &team{name: w.Name, members: w.Members, sure: true}
			m.teams = append(m.teams, f.team)
		} else {
			f = m.fitTeam(w.Clue, m.fit(w.Clue, numbered))
			f.team = copies[f.team]
		}
		if m.fits[i] = f; f.owner >= 0 {
			m.own[f.owner] = append(m.own[f.owner], i)
		} else if f.team != nil {
			f.team.named = append(f.team.named, i)
		}
	}
}

func (m *matcher) ownWork(people []int) (work []int) {
	for _, person := range people {
		work = append(work, m.own[person]...)
	}
	return work
}

// distinct returns the first of each set of hand-ins that hold the same work, or just one if none holds any.
func (m *matcher) distinct(work []int) (kept []int) {
	if len(work) < 2 {
		return work
	}
	seen := map[string]bool{"": true}
	for _, i := range work {
		if contents := m.contentsOf(i); !seen[contents] {
			seen[contents], kept = true, append(kept, i)
		}
	}
	if kept == nil {
		return work[:1]
	}
	return kept
}

func (m *matcher) contentsOf(i int) string {
	if _, ok := m.contents[i]; !ok {
		m.contents[i] = m.work[i].Contents()
	}
	return m.contents[i]
}

// An offer is what a team has for a member.
type offer struct {
	*team
	work []int // distinct, the hand-ins in the team's name first
}

func (m *matcher) share() {
	offers := make([][]offer, len(m.people))
	m.considered = map[int]int{}
	for _, t := range m.teams {
		o := offer{t, m.distinct(slices.Concat(t.named, m.ownWork(t.members)))}
		for _, person := range t.members {
			offers[person] = append(offers[person], o)
		}
	}
	for person := range m.people {
		m.Shares = append(m.Shares, m.shareOf(m.own[person], offers[person]))
	}
}

// shareOf chooses among a person's own hand-ins and those in the name of their teams.
// Only if these hold no work does it turn to those of the other members.
func (m *matcher) shareOf(own []int, offers []offer) Share {
	direct, others := slices.Clone(own), []int(nil)
	for _, o := range offers {
		direct, others = append(direct, o.named...), append(others, o.work[:min(len(o.work), maxQuoted+1)]...)
	}
	choice := m.distinct(direct)
	if len(choice) == 0 || slices.ContainsFunc(others, func(i int) bool { return i != choice[0] }) && m.contentsOf(choice[0]) == "" {
		choice = m.distinct(slices.Concat(choice, slices.Compact(others)))
	}
	s := Share{Work: -1}
	switch {
	case len(choice) > 1:
		s.Doubt = m.quote(choice) + " differ, and any of them may be the student's work"
	case len(choice) == 1:
		s.Work, s.Own = choice[0], slices.Contains(own, choice[0])
		for _, o := range offers {
			switch {
			case slices.Contains(o.named, s.Work), len(o.work) == 1 && len(o.members) > 1 && (o.work[0] == s.Work || m.contentsOf(o.work[0]) == m.contentsOf(s.Work)):
				s.Team = o.name
			case len(o.work) > 1 && s.Own && len(o.members) > 1:
				s.Note = fmt.Sprintf("Members of the team %q handed in different work, so this student was graded on their own.", o.name)
			}
		}
	}
	for _, i := range direct {
		if chosen, ok := m.considered[i]; !ok || chosen >= 0 {
			m.considered[i] = s.Work
		}
	}
	return s
}

// suspect records, for those of the people who turn out to have no work, why that is not a 0.
func (m *matcher) suspect(people []int, why string) {
	for _, person := range people {
		m.suspicions[person] = cmp.Or(m.suspicions[person], why)
	}
}

// doubt marks the people without work whose work may be among what is nobody's.
func (m *matcher) doubt(loose []string) {
	var nobodys, open []int
	for i, f := range m.fits {
		if f.owner < 0 && f.team == nil {
			nobodys = append(nobodys, i)
		}
	}
	// If most hand-ins and most people have no match, the hand-ins are likely to be theirs, under other names.
	placed := len(m.work) - len(nobodys)
	misnamed := placed == 0 || len(nobodys) >= 2*placed && 2*placed < len(m.people) && len(nobodys)*maxGroup >= len(m.people)-placed
	for _, i := range nobodys {
		f, shown := &m.fits[i], strconv.Quote(m.work[i].Shown)
		switch {
		case f.conflict:
			m.suspect(f.suspects, "the name and the number of "+shown+" are not those of one student")
		case f.suspects != nil:
			m.suspect(f.suspects, shown+" fits more than one student")
		default:
			f.open = m.mayBeAnyones(m.work[i].Clue, misnamed || len(m.teams) > 0)
			m.suspect(m.resembling(m.work[i].Name), shown+" matches nobody on the roster, but is like this student's name")
		}
		if f.open {
			open = append(open, i)
		}
	}
	for _, name := range loose {
		m.suspect(m.resembling(name), strconv.Quote(name)+" was not graded, but is like this student's name")
	}
	anyone := ""
	if open != nil {
		anyone = "the student's work may be among what matches nobody on the roster: " + m.quote(open)
	}
	for person := range m.Shares {
		if s := &m.Shares[person]; s.Work < 0 {
			s.Doubt = cmp.Or(s.Doubt, m.suspicions[person], anyone)
		}
	}
	for _, i := range nobodys {
		for _, person := range m.fits[i].suspects {
			if s := &m.Shares[person]; s.Work >= 0 && !m.fits[i].open {
				s.Note = fmt.Sprintf("%q may be this student's too, and does not count.", m.work[i].Shown)
			}
		}
	}
}

// mayBeAnyones reports whether a hand-in that fits nobody may be a team's, or be under a
// name that the roster lacks. If not, it is a stranger's. usually is the answer where the name does not tell.
func (m *matcher) mayBeAnyones(c Clue, usually bool) bool {
	switch {
	case isTestStudent(letters(c.Name)):
		return false
	case looksLikeTeam(c.Name) || isAnonymous(c.Name):
		return true
	case c.CanvasID != "":
		return len(m.canvas) < len(m.people) // the number is a member's, even for a team
	case c.Moodle && (c.Participant == "" || len(words(c.Name)) < 2):
		return true
	}
	return usually
}

func (m *matcher) listSpares() {
	used := make([]bool, len(m.work))
	for _, s := range m.Shares {
		if s.Work >= 0 {
			used[s.Work] = true
		}
	}
	for i, f := range m.fits {
		chosen, considered := m.considered[i]
		spare := Spare{Work: i, Disputed: considered || f.suspects != nil}
		switch {
		case used[i]:
			continue
		case considered && m.contentsOf(i) == "":
			spare.Redundant = "it holds no work, and its owner has another hand-in"
		case considered && chosen >= 0:
			spare.Redundant = fmt.Sprintf("it holds the same work as %q", m.work[chosen].Shown)
		}
		m.Spares = append(m.Spares, spare)
	}
}

// maxQuoted is how many hand-ins a message names.
const maxQuoted = 3

func (m *matcher) quote(work []int) string {
	var names []string
	for _, i := range work[:min(len(work), maxQuoted)] {
		names = append(names, strconv.Quote(m.work[i].Shown))
	}
	if len(work) > maxQuoted {
		names = append(names, "others")
	}
	return english.List(names)
}
