package roster

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A Clue is what a folder's or a file's name says about its owner.
type Clue struct {
	Name        string
	CanvasID    string
	Participant string // Moodle's number for a student within one assignment
}

// Match returns, for each clue, the index of its person, or -1. The surest
// evidence is used first, and none that fits two people or two clues.
func Match(people []Person, clues []Clue) []int {
	matches := slices.Repeat([]int{-1}, len(clues))
	taken := make([]bool, len(people))
	for _, rule := range rules() {
		peopleByKey, cluesByKey := map[string][]int{}, map[string][]int{}
		for p, person := range people {
			for _, key := range slices.Compact(rule.person(person)) {
				if key != "" && !taken[p] {
					peopleByKey[key] = append(peopleByKey[key], p)
				}
			}
		}
		for c, clue := range clues {
			if matches[c] < 0 {
				key := rule.clue(clue)
				cluesByKey[key] = append(cluesByKey[key], c)
			}
		}
		for c, clue := range clues {
			key := rule.clue(clue)
			if matches[c] >= 0 || len(cluesByKey[key]) != 1 || len(peopleByKey[key]) != 1 {
				continue
			}
			if p := peopleByKey[key][0]; !taken[p] && !contradicts(people[p], clue) {
				matches[c], taken[p] = p, true
			}
		}
	}
	return matches
}

// A rule is one kind of evidence: a clue's key is among a person's.
type rule struct {
	clue   func(Clue) string
	person func(Person) []string
}

func rules() []rule {
	name := func(c Clue) string { return Fold(c.Name) }
	return []rule{
		{func(c Clue) string { return c.CanvasID }, func(p Person) []string { return []string{p.CanvasID} }},
		{func(c Clue) string { return c.Participant }, func(p Person) []string { return []string{participant(p)} }},
		{func(c Clue) string { return c.Name }, func(p Person) []string { return []string{p.Label} }},
		{name, func(p Person) []string { return []string{Fold(p.Label)} }},
		{name, func(p Person) []string {
			return sorted(Fold(p.Email), Fold(p.SISLoginID), Fold(p.SISUserID), Fold(p.IDNumber), Fold(p.Identifier), p.CanvasID)
		}},
		{name, func(p Person) []string { return sorted(mailbox(p.Email), mailbox(p.SISLoginID)) }},
		{func(c Clue) string { return letters(c.Name) }, func(p Person) []string { return spellings(p.Name) }},
	}
}

// contradicts reports whether the clue belongs to someone else with the same name.
func contradicts(person Person, clue Clue) bool {
	return clue.CanvasID != "" && person.CanvasID != "" && clue.CanvasID != person.CanvasID
}

// participant returns the number in "Participant 17", in whatever language.
func participant(person Person) string {
	word := strings.TrimRight(person.Identifier, "0123456789")
	if !strings.HasSuffix(word, " ") {
		return ""
	}
	return person.Identifier[len(word):]
}

func mailbox(address string) string {
	name, _, _ := strings.Cut(Fold(address), "@")
	return name
}

// spellings returns the letters of a name, beginning at each of its words:
// Canvas puts the family name first, and Moodle last.
func spellings(name string) []string {
	words := strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || r == ',' })
	const maxWords = 8
	var all []string
	for i := range min(len(words), maxWords) {
		all = append(all, letters(strings.Join(slices.Concat(words[i:], words[:i]), "")))
	}
	return sorted(all...)
}

// letters drops a name's spaces, punctuation and accents.
func letters(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(name))
}

// Fold makes two spellings of a name equal if they differ only in letter case,
// or in how an accent is encoded.
func Fold(name string) string { return strings.ToLower(norm.NFC.String(name)) }

func sorted(keys ...string) []string {
	slices.Sort(keys)
	return keys
}
