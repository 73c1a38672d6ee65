package roster

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// participant returns the number in Moodle's "Participant 17", in whatever language.
func participant(person Person) string {
	word, number := cutNumber(person.Identifier)
	if !strings.HasSuffix(word, " ") && !isParticipantWord(word) {
		return ""
	}
	return number
}

// cutNumber splits the digits from the end of text.
func cutNumber(text string) (word, number string) {
	word = strings.TrimRight(text, digits)
	return word, text[len(word):]
}

const digits = "0123456789"

// IsNumber reports whether text is one or more digits, and nothing else.
func IsNumber(text string) bool { return text != "" && strings.Trim(text, digits) == "" }

// isParticipantWord reports whether Moodle could have written word before a number. Most
// language packs leave no space there, so a long or foreign word is told from the "S" of "S1021".
func isParticipantWord(word string) bool {
	if strings.ContainsAny(word, digits+"@_-") {
		return false
	}
	return isAnonymous(word) || len(word) > len("Student ") && word != strings.ToUpper(word) && word != strings.ToLower(word) ||
		strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII && unicode.IsLetter(r) })
}

// isAnonymous recognises what Moodle and Canvas write for a name where marking is anonymous.
func isAnonymous(name string) bool {
	return strings.HasPrefix(name, "anon_") || isOneOf(letters(name), participantWords)
}

// isOneOf reports whether word is in a list that has spaces between its words.
func isOneOf(word, list string) bool {
	for other := range strings.FieldsSeq(list) {
		if word == other {
			return true
		}
	}
	return false
}

// maxWords bounds the words of a name that are compared.
const maxWords = 8

// words returns the letters of each word of a name.
func words(name string) []string {
	all := strings.FieldsFunc(name, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && !strings.ContainsRune("'’\ufffd", r)
	})
	for i := range all {
		all[i] = letters(all[i])
	}
	all = slices.DeleteFunc(all, func(word string) bool { return word == "" })
	return all[:min(len(all), 2*maxWords)]
}

// IsTeamWord reports whether a name is only a word for "team", and so is not the whole of anyone's.
func IsTeamWord(name string) bool { return isOneOf(letters(name), teamWords) }

// looksLikeTeam recognises "Team A", "group-3", "gruppe12" and Canvas's "teama" and "sharks_3".
func looksLikeTeam(name string) bool {
	if word, number := cutNumber(name); number != "" && len(number) < 3 && strings.HasSuffix(word, "_") {
		return true
	}
	return slices.ContainsFunc(words(name), func(word string) bool {
		word, _ = cutNumber(word)
		return strings.HasPrefix(word, "team") || strings.HasPrefix(word, "group") || strings.HasSuffix(word, "group") ||
			strings.HasSuffix(word, "team") || strings.HasSuffix(word, "gruppe") || isOneOf(word, teamWords)
	})
}

func mailbox(address string) string {
	name, _, _ := strings.Cut(Fold(address), "@")
	return name
}

// spellings returns the letters of a name, beginning at each of its words:
// Canvas puts the family name first, and Moodle last.
func spellings(name string) []string {
	words := strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || r == ',' })
	var all []string
	for i := range min(len(words), maxWords) {
		all = append(all, letters(strings.Join(slices.Concat(words[i:], words[:i]), "")))
	}
	return sorted(all...)
}

// letters drops a name's spaces, punctuation and accents, and narrows full-width letters.
func letters(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(name))
}

// Fold makes two spellings of a name equal if they differ only in letter case,
// or in how an accent is encoded.
func Fold(name string) string { return strings.ToLower(norm.NFC.String(name)) }

func sorted(keys ...string) []string {
	slices.Sort(keys)
	return keys
}
