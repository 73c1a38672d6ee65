package roster

import (
	"cmp"
	"slices"
	"strings"
)

// A Link says who a person is on another list.
type Link struct {
	// To is their index there, or -1.
	To int
	// Doubt is set if the link rests on little, and says on what, as in "by name alone".
	Doubt string
	// Alike are one or two people who may be this one, where To is -1.
	Alike []int
}

// A bond is one kind of evidence that two rows are for one person: they share a key.
type bond struct {
	keys func(Person) []string
	// judge says whether the rest of the two rows allows the link, and any doubt about it.
	judge func(a, b Person) (ok bool, doubt string)
}

// bonds has the surest evidence first.
func bonds() []bond {
	return []bond{
		{func(p Person) []string { return []string{p.CanvasID} }, func(_, _ Person) (bool, string) { return true, "" }},
		{func(p Person) []string { return []string{participant(p)} }, judgeIssued},
		{func(p Person) []string { return []string{p.SISUserID, p.IDNumber} }, judgeIssued},
		{func(p Person) []string { return []string{p.Email, p.SISLoginID} }, judgeIssued},
		{func(p Person) []string { return []string{p.Login} }, judgeChosen},
		{func(p Person) []string { return []string{p.Login, p.Email, p.SISLoginID, p.SISUserID, p.IDNumber} }, judgeChosen},
		{func(p Person) []string { return []string{p.Login, mailbox(p.Email), mailbox(p.SISLoginID)} }, judgeWeak("by the first part of an email")},
		{func(p Person) []string { return spellings(cmp.Or(p.Name, p.Login, p.Label)) }, judgeWeak("by name alone")},
	}
}

// judgeIssued is for what a school gives to one person only.
func judgeIssued(a, b Person) (ok bool, doubt string) {
	if strangers(a, b) {
		doubt = "though the names differ"
	}
	return !otherNumbers(a, b) && (doubt == "" || !differ(a.Email, b.Email)), doubt
}

// judgeChosen is for a username, which two systems may give to different people.
func judgeChosen(a, b Person) (ok bool, doubt string) {
	renamed := a.Name != "" && b.Name != "" && !slices.Contains(spellings(a.Name), letters(b.Name))
	switch {
	case renamed:
		doubt = "by username, though the names differ"
	case differ(a.Email, b.Email):
		doubt = "by username, though the emails differ"
	}
	return !otherNumbers(a, b) && !strangers(a, b) && (!renamed || !differ(a.Email, b.Email)), doubt
}

func judgeWeak(doubt string) func(a, b Person) (bool, string) {
	return func(a, b Person) (bool, string) {
		otherLogins := differ(a.Login, b.Login) && (a.Name == "") == (b.Name == "")
		return !otherNumbers(a, b) && !strangers(a, b) && !differ(a.Email, b.Email) && !differ(a.SISLoginID, b.SISLoginID) && !otherLogins, doubt
	}
}

func differ(a, b string) bool { return a != "" && b != "" && Fold(a) != Fold(b) }

func otherNumbers(a, b Person) bool {
	unpadded := func(number string) string { return strings.TrimLeft(number, "0") } // as a spreadsheet saves it
	return differ(a.CanvasID, b.CanvasID) || differ(unpadded(a.SISUserID), unpadded(b.SISUserID)) || differ(unpadded(a.IDNumber), unpadded(b.IDNumber))
}

// strangers reports whether both have a name, and the names have no word in common.
func strangers(a, b Person) bool {
	theirs := letters(b.Name)
	return a.Name != "" && b.Name != "" && !slices.ContainsFunc(strings.Fields(a.Name), func(word string) bool {
		return len(letters(word)) > 1 && strings.Contains(theirs, letters(word))
	}) && letters(a.Name) != theirs
}

// Links finds each person of one list on another. No two get the same index.
// Evidence that fits two people on either list is not used, and then no doubtful evidence is.
func Links(from, to []Person) []Link {
	links := slices.Repeat([]Link{{To: -1}}, len(from))
	taken := make([]bool, len(to))
	for _, bond := range bonds() {
		ours, theirs := bond.index(from), bond.index(to)
		for i, person := range from {
			link := &links[i]
			if link.To >= 0 {
				continue
			}
			found := bond.find(person, theirs)
			if len(found) == 1 && !taken[found[0]] && len(bond.find(to[found[0]], ours)) == 1 {
				if ok, doubt := bond.judge(person, to[found[0]]); ok && (doubt == "" || link.Alike == nil) {
					*link, taken[found[0]] = Link{To: found[0], Doubt: doubt}, true
					continue
				}
			}
			if link.Alike == nil {
				link.Alike = found
			}
		}
	}
	return links
}

func (b bond) index(people []Person) map[string][]int {
	index := map[string][]int{}
	for i, person := range people {
		for _, key := range b.keys(person) {
			if key = Fold(key); key != "" && len(index[key]) < 2 && !slices.Contains(index[key], i) {
				index[key] = append(index[key], i)
			}
		}
	}
	return index
}

// find returns up to two of the people in an index who share a key with person.
func (b bond) find(person Person, index map[string][]int) (found []int) {
	for _, key := range b.keys(person) {
		for _, i := range index[Fold(key)] {
			if len(found) < 2 && !slices.Contains(found, i) {
				found = append(found, i)
			}
		}
	}
	return found
}

// Learn adds to p what only other, the same person on another list, says.
func (p *Person) Learn(other Person) {
	p.Login, p.Name, p.Email = cmp.Or(p.Login, other.Login), cmp.Or(p.Name, other.Name), cmp.Or(p.Email, other.Email)
	p.Section, p.IDNumber = cmp.Or(p.Section, other.Section), cmp.Or(p.IDNumber, other.IDNumber)
	p.CanvasID, p.SISUserID, p.SISLoginID = cmp.Or(p.CanvasID, other.CanvasID), cmp.Or(p.SISUserID, other.SISUserID), cmp.Or(p.SISLoginID, other.SISLoginID)
}
