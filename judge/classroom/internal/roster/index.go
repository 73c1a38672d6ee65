package roster

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A Clue is what a folder's or a file's name says about its owner.
type Clue struct {
	Name     string // a student's or a team's
	CanvasID string // the student's, or that of one member of the team
	// Moodle says that Moodle wrote the name. Participant is then its number for a
	// student within one assignment, or else the number of a group: the two look alike.
	Moodle      bool
	Participant string
}

func (c Clue) uploaded() bool { return c.Moodle || c.CanvasID != "" }

// An Index finds the people and the teams that a clue may be about.
type Index struct {
	people []Person
	// canvas and moodle have people by number, and names by each kind of name, the surest first.
	canvas, moodle lookup
	names          [4]lookup
	alike          lookup // by anything that makes a hand-in look like theirs
	teams          []*team
	teamNames      [3]lookup // into teams, by each of teamKeys
}

// A lookup has the indexes of all that have a key.
type lookup map[string][]int

//go:noinline // for size
func (l *lookup) add(i int, keys ...string) {
	if *l == nil {
		*l = lookup{}
	}
	for _, key := range keys {
		if have := (*l)[key]; key != "" && (len(have) == 0 || have[len(have)-1] != i) {
			(*l)[key] = append(have, i)
		}
	}
}

// NewIndex indexes the people of a roster, of whom there may be none.
func NewIndex(people []Person) *Index {
	x := &Index{people: people}
	var byWord lookup
	for i, p := range people {
		x.canvas.add(i, p.CanvasID)
		x.moodle.add(i, participant(p))
		ids := []string{Fold(p.Email), Fold(p.SISLoginID), Fold(p.SISUserID), Fold(p.IDNumber), Fold(p.Identifier), p.CanvasID}
		mailboxes := []string{mailbox(p.Email), mailbox(p.SISLoginID)}
		for kind, keys := range [][]string{{Fold(p.Label)}, ids, mailboxes, spellings(p.Name)} {
			x.names[kind].add(i, keys...)
			for _, key := range keys {
				if key = letters(key); len(key) > 2 || len(key) == 2 && !IsNumber(key) {
					x.alike.add(i, slips(key)...)
				}
			}
		}
		byWord.add(i, words(p.Name)...)
	}
	for word, have := range byWord {
		if len(have) == 1 && len(word) > 2 {
			x.alike.add(have[0], word)
		}
	}
	x.indexTeams()
	return x
}

// Knows reports whether a clue's name is that of someone or of a team on the roster, and its number does not say otherwise.
func (x *Index) Knows(c Clue) bool {
	f := x.fit(c, false)
	return f.owner >= 0 && !f.byNumberAlone || len(x.teamsCalled(c.Name)) > 0
}

// Confirms reports whether the roster has a clue's Canvas number, and a name to go with it.
func (x *Index) Confirms(c Clue) bool { return len(x.canvas[c.CanvasID]) > 0 && x.Knows(c) }

// Empty reports whether there is no roster.
func (x *Index) Empty() bool { return len(x.people) == 0 }

// A fit is what one clue says about the people.
type fit struct {
	owner         int   // -1 if there is none
	byNumberAlone bool  // the roster has no name to compare
	team          *team // that it is named for
	// Without an owner or a team, it may be the work of the suspects, or if it is open, of anyone.
	suspects []int
	open     bool
	conflict bool // its number and its name disagree
}

// fit looks for one person. numbered says that the roster's Moodle numbers are those of this assignment.
func (x *Index) fit(c Clue, numbered bool) fit {
	holders := slices.Concat(x.canvas[c.CanvasID], x.moodle[c.Participant])
	named := x.called(c)
	if len(holders) == 1 {
		p := x.people[holders[0]]
		switch {
		case slices.Contains(named, holders[0]) || sameName(c, p):
			return fit{owner: holders[0]}
		case len(named) > 0 || looksLikeTeam(c.Name):
		case sharesName(c, p):
			return fit{owner: holders[0]}
		case p.Name == "" && !c.Moodle:
			return fit{owner: holders[0], byNumberAlone: true}
		}
	}
	if len(holders) > 0 {
		return fit{owner: -1, suspects: append(holders, named...), open: len(named) == 0, conflict: len(holders) == 1}
	}
	possible := slices.DeleteFunc(slices.Clone(named), func(i int) bool {
		return c.CanvasID != "" && x.people[i].CanvasID != "" || numbered && c.Participant != "" && participant(x.people[i]) != ""
	})
	switch {
	case len(possible) == 1:
		return fit{owner: possible[0]}
	case len(possible) > 1:
		return fit{owner: -1, suspects: possible}
	case len(named) > 0:
		return fit{owner: -1, suspects: named, conflict: true}
	}
	return fit{owner: -1}
}

// called returns the people who have the clue's name, by the surest kind of name that anyone has.
func (x *Index) called(c Clue) []int {
	// A short number in an upload's name is a group's.
	if c.uploaded() && (IsNumber(c.Name) && len(c.Name) < 5 || isAnonymous(c.Name)) {
		return nil
	}
	for kind, key := range []string{Fold(c.Name), Fold(c.Name), Fold(c.Name), letters(c.Name)} {
		if found := x.names[kind][key]; found != nil {
			return found
		}
	}
	// An older Moodle gives each member a copy of a group's work, named GROUP-NAME.
	for i, r := range c.Name {
		if c.Moodle && r == '-' && (looksLikeTeam(c.Name[:i]) || len(x.teamsCalled(c.Name[:i])) > 0) {
			if found := x.names[len(x.names)-1][letters(c.Name[i:])]; found != nil {
				return found
			}
		}
	}
	return nil
}

// sameName reports whether the name of an upload is that of the person who has its number, or is no name at all.
func sameName(c Clue, p Person) bool {
	if !c.Moodle {
		return c.Name == c.CanvasID
	}
	word, _ := cutNumber(p.Identifier)
	last := c.Name[strings.LastIndex(c.Name, "-")+1:]
	if isAnonymous(last) || letters(last) == letters(word) {
		return true
	}
	// A zip that was not in UTF-8 has lost the letters beyond ASCII.
	if strings.ContainsRune(c.Name, unicode.ReplacementChar) && onlyASCII(c.Name) == onlyASCII(p.Name) {
		return true
	}
	short, long := words(c.Name), words(p.Name)
	if len(short) > len(long) {
		short, long = long, short
	}
	return len(short) > 1 && !slices.ContainsFunc(short, func(word string) bool { return !slices.Contains(long, word) })
}

func onlyASCII(name string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return -1
		}
		return r
	}, norm.NFC.String(name))
}

// sharesName allows for a nickname or a changed name in a roster that the teacher wrote.
// Moodle's worksheet has the names of its download, so there it applies only to a row without one.
func sharesName(c Clue, p Person) bool {
	if c.Moodle && p.Name != "" {
		return false
	}
	name := letters(c.Name)
	return slices.ContainsFunc(slices.Concat(words(p.Name), words(p.Login), words(mailbox(p.Email)), words(mailbox(p.SISLoginID))), func(word string) bool {
		return len(word) > 2 && !IsNumber(word) && (strings.HasPrefix(name, word) || strings.HasSuffix(name, word))
	})
}

// resembling returns the people whose name, username or number is in a name, or is one slip of the keyboard from it.
func (x *Index) resembling(name string) (found []int) {
	parts := words(name)
	for i := range parts {
		for j := i + 1; j <= min(len(parts), i+maxWords); j++ {
			run := strings.Join(parts[i:j], "")
			word, _ := cutNumber(run)
			for _, key := range append(slips(run), word) {
				found = append(found, x.alike[key]...)
			}
		}
	}
	return found
}

// shortestName is the length from which two names that are one slip apart are alike.
const shortestName = 4

// slips returns a key, and unless it is short or has digits, each form of it that lacks a letter.
func slips(key string) []string {
	all := []string{key}
	if len(key) < shortestName || len(key) > 30 || strings.ContainsAny(key, digits) {
		return all
	}
	for i, r := range key {
		all = append(all, key[:i]+key[i+len(string(r)):])
	}
	return all
}
