package roster

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A team is people who share their work. Someone who works alone is in a team of one, with no name.
type team struct {
	name    string
	members []int
	// sure is false for a group, which may be a tutorial's, whose members work alone.
	sure  bool
	named []int // the hand-ins that are the team's by their name
}

// indexTeams makes a team of each name in the roster's column.
func (x *Index) indexTeams() {
	for i, p := range x.people {
		names := []string{p.Team}
		if p.Team == "" {
			names = strings.Split(p.Groups, "\n")
		}
		for _, name := range names {
			keys := teamKeys(name)
			if letters(name) == "" || isOneOf(letters(name), "none na no tbd solo alone individual unassigned noteam nogroup nogroups") {
				continue
			}
			if x.teamNames[0][keys[0]] == nil {
				for kind, key := range keys {
					x.teamNames[kind].add(len(x.teams), key)
				}
				x.teams = append(x.teams, &team{name: strings.TrimSpace(name), sure: p.Team != ""})
			}
			if t := x.teams[x.teamNames[0][keys[0]][0]]; len(t.members) == 0 || t.members[len(t.members)-1] != i {
				t.members = append(t.members, i)
			}
		}
	}
}

// teamKeys returns three forms of a team's name, each looser than the last: one in which "Team A"
// is "team-a"; Canvas's, in which "Team 1-1" is also "team11"; and one in which "Team 03" is "group-3" and "3".
func teamKeys(name string) [3]string {
	var exact string
	isGap := func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune("-_.,", r) || 0x300 <= r && r < 0x370
	} // or an accent
	for part := range strings.FieldsFuncSeq(strings.ToLower(norm.NFKD.String(name)), isGap) {
		if _, number := cutNumber(exact); number != "" && IsNumber(part[:1]) {
			exact += "-"
		}
		exact += part
	}
	core := letters(name)
	for word := range strings.FieldsSeq(teamWords) {
		if rest, ok := strings.CutPrefix(letters(name), word); ok && len(rest) < len(core) && (rest != "" || len(core) == len(letters(name))) {
			core = rest
		}
	}
	return [3]string{exact, letters(name), strings.TrimLeft(core, "0")}
}

// teamsCalled returns the teams that have a name, in the strictest form in which any has.
func (x *Index) teamsCalled(name string) (teams []*team) {
	if x.teams == nil {
		return nil
	}
	for kind, key := range teamKeys(name) {
		for _, i := range x.teamNames[kind][key] {
			// A large group 3 is a tutorial, and not the "Team 3" of a hand-in.
			if t := x.teams[i]; kind < 2 || t.sure || len(t.members) <= maxGroup {
				teams = append(teams, t)
			}
		}
		if teams != nil {
			break
		}
	}
	return teams
}

// fitTeam corrects what a clue says about one person, where it is named for a team.
func (x *Index) fitTeam(c Clue, f fit) fit {
	teams := x.teamsCalled(c.Name)
	holders := x.canvas[c.CanvasID]
	if len(teams) == 0 {
		return f
	}
	// A person's name stands against a number, a group, and a team's name that is only like it.
	if f.owner >= 0 && !f.byNumberAlone &&
		(len(holders)+len(x.moodle[c.Participant]) > 0 || !teams[0].sure || letters(teams[0].name) != letters(c.Name)) {
		return f
	}
	// Canvas gives the number of one member, and the name may be a student's too.
	involved := slices.Concat(holders, x.called(c))
	fitting := slices.DeleteFunc(slices.Clone(teams), func(t *team) bool {
		return slices.ContainsFunc(involved, func(person int) bool { return !slices.Contains(t.members, person) })
	})
	if len(fitting) == 1 {
		return fit{owner: -1, team: fitting[0]}
	}
	for _, t := range teams {
		involved = append(involved, t.members...)
	}
	return fit{owner: -1, suspects: involved, conflict: len(holders) > 0}
}

// suspectMisspeltTeams is for a row whose team is "owsl" or "Team Owls", where the other members have "Owls".
func (m *matcher) suspectMisspeltTeams() {
	var withWork lookup
	for i, t := range m.teams {
		if len(t.named)+len(m.ownWork(t.members)) > 0 {
			withWork.add(i, slips(teamKeys(t.name)[2])...)
		}
	}
	for _, t := range m.teams {
		core := teamKeys(t.name)[2]
		for _, key := range slips(core) {
			if like := withWork[key]; like != nil && (len(t.members) == 1 || teamKeys(m.teams[like[0]].name)[2] == core) {
				m.suspect(t.members, fmt.Sprintf("the roster's team %q has no work, and may be the team %q", t.name, m.teams[like[0]].name))
			}
		}
	}
}

// maxGroup is the size of the largest group that is taken for a team without a hand-in in its name.
const maxGroup = 8

// settleGroups decides which of the roster's groups are teams, by what was handed in.
// One with a hand-in in its name is. The others are if each has at most one hand-in.
func (m *matcher) settleGroups() {
	var named, single, several int
	var unsettled []*team
	for _, t := range m.teams {
		own := m.ownWork(t.members)
		switch {
		case t.sure:
		case len(t.named) > 0:
			t.sure = true
			named++
		case len(own) > 1 || len(t.members) > maxGroup:
			several++
		case len(own) == 1 && len(t.members) > 1:
			single++
			unsettled = append(unsettled, t)
		}
	}
	const advice = `call the column "team" if they are, and "section" if they are not`
	switch {
	case single == 0:
	case several == 0 || named > several:
		m.Warning = "the roster's groups were taken for teams, since one member handed in for each; " + advice
		for _, t := range unsettled {
			t.sure = true
		}
	case named+single > several:
		m.Warning = "it is not clear whether the roster's groups are teams; " + advice
		for _, t := range unsettled {
			m.suspect(t.members, m.quote(m.ownWork(t.members))+" may be the work of the whole group")
		}
	default:
		m.Warning = "the roster's groups were not taken for teams, since their members handed in separately; " + advice
	}
	// Where the groups are teams, one in which several members handed in is a team too.
	if named > several {
		for _, t := range m.teams {
			t.sure = t.sure || len(t.members) <= maxGroup
		}
	}
	m.teams = slices.DeleteFunc(m.teams, func(t *team) bool { return !t.sure })
}

// suspectWorkAlone is for a roster with the teams of a project, and an assignment that each student did alone.
// A student with no work must not then get that of their one teammate who has some.
func (m *matcher) suspectWorkAlone() {
	var alone int
	var together []*team
	for _, t := range m.teams {
		switch own := m.ownWork(t.members); {
		case len(t.named) > 0:
			return
		case len(m.distinct(own)) > 1:
			alone++
		case len(own) > 0 && len(t.members) > 1:
			together = append(together, t)
		}
	}
	if together == nil || alone <= 2*len(together) {
		return
	}
	m.Warning = `in most of the roster's teams the members handed in different work, so nobody was given another's; ` +
		`to give a team its work, name the folder for the team, and if the students worked alone, call the column "section"`
	for _, t := range together {
		m.suspect(t.members, m.quote(m.ownWork(t.members))+" may be the work of the whole team")
	}
	m.teams = slices.DeleteFunc(m.teams, func(t *team) bool { return slices.Contains(together, t) })
}
