package sheet

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/judge/judge/internal/lazy"
	"github.com/judge/judge/internal/textfile"
)

// A file that is not Unicode does not say which code page it is in. It is read as
// Windows-1252, and refused if that gives a word that no language of that code page has.

const saveAsUTF8 = `save it as "CSV UTF-8"`

// CheckEncoding returns an error for the first garbled cell in a known column.
// Parse calls it, and so must a caller that has named more columns.
func (t *Table) CheckEncoding() error {
	if !t.guessed && !t.damaged {
		return nil
	}
	known := slices.Sorted(maps.Values(t.places))
	for _, row := range t.Rows {
		for _, place := range known {
			if word := garbledWord(row.At(place), t.guessed); word != "" {
				return garbledError(row.Line, word)
			}
		}
	}
	return nil
}

// Caveat returns a warning if a file is read as Windows-1252, and has a
// word that would be spelt otherwise in another code page. If not, it returns "".
func Caveat(data []byte) string {
	if !textfile.Guessed(data) {
		return ""
	}
	// These are the same in the code pages of Western and Central Europe.
	const common = "áäçéëíóöúüßÁÄÇÉËÍÓÖÚÜ"
	text, _ := textfile.Decode(data)
	for word := range strings.FieldsFuncSeq(text, endsWord) {
		if strings.ContainsFunc(word, func(r rune) bool { return !isASCII(r) && !strings.ContainsRune(common, r) }) {
			return fmt.Sprintf("it is not in UTF-8, so it was read as Windows-1252; if %.40q is misspelt, %s", word, saveAsUTF8)
		}
	}
	return ""
}

// checkLines is for a file that could not be read as a table, of which the encoding may be the cause.
func checkLines(data []byte, text string) error {
	guessed := textfile.Guessed(data)
	if !guessed && !isDamaged(data, text) {
		return nil
	}
	number := 0
	for line := range strings.Lines(text) {
		number++
		if word := garbledWord(line, guessed); word != "" {
			return garbledError(number, word)
		}
	}
	return nil
}

func garbledError(line int, word string) error {
	return fmt.Errorf("line %d has %.40q, so the file is in an encoding that cannot be recognised; %s", line, word, saveAsUTF8)
}

// isDamaged recognises other bytes after UTF-8's byte order mark, and the escapes of ISO 2022.
func isDamaged(data []byte, text string) bool {
	return !utf8.Valid(data) && strings.ContainsRune(text, utf8.RuneError) || strings.Contains(text, "\x1b$")
}

// garbledWord returns the first word of text that cannot be what was written, or "".
func garbledWord(text string, guessed bool) string {
	for word := range strings.FieldsFuncSeq(text, endsWord) {
		if strings.ContainsAny(word, "\ufffd\x1b") ||
			guessed && strings.ContainsFunc(word, func(r rune) bool { return !isASCII(r) }) && !isWestern(word) {
			return word
		}
	}
	return ""
}

func endsWord(r rune) bool {
	return unicode.IsSpace(r) || isASCII(r) && !unicode.IsLetter(r) && r != '\x1b'
}

func isASCII(r rune) bool { return r < utf8.RuneSelf }

// isWestern reports whether a word could be from a language that Windows-1252 is for.
func isWestern(word string) bool {
	if misplacedSigns().MatchString(word) {
		return false
	}
	for letters := range strings.FieldsFuncSeq(strings.ToLower(word), func(r rune) bool { return !unicode.IsLetter(r) || r == 'ª' || r == 'º' }) {
		spells := func(alphabet string) bool {
			return !strings.ContainsFunc(letters, func(r rune) bool { return !isASCII(r) && !strings.ContainsRune(alphabet, r) })
		}
		if !slices.ContainsFunc(alphabets(), spells) || misplacedLetters().MatchString(letters) {
			return false
		}
	}
	return true
}

// alphabets returns the letters beyond ASCII that may be together in one word.
func alphabets() []string {
	return []string{
		"àâæçéèêëîïôœùûüÿ", // French, Dutch
		"àáçèéíìïñòóúùü",   // Spanish, Catalan, Italian, Gaelic
		"àáâãçéêíóôõúü",    // Portuguese
		"äåæéëóöøüß",       // German, the Nordic languages
		"áæðéíóöøúýþ",      // Icelandic, Faroese
		"äõöšüž",           // Estonian
		// Windows-1252 has these of the letters of Czech, Slovak, Hungarian and Turkish.
		"áäéíóôšúýž", "áéíóöúü", "âçîöûü",
	}
}

// misplacedSigns matches the signs and capitals that another code page's letters turn into.
var misplacedSigns = anyOf(
	`[^[:ascii:]]{5}|^[^[:ascii:]]{4}$`,                                     // any script but Latin
	`[\x{80}-\x{9f}ƒˆ˜¨¯¸¤¦¬]`,                                              // hardly used
	`[£¥§±¹¼½¾‚†‡‰¢¶÷]\pL`,                                                  // £ukasz for Łukasz
	`\pL[£¥§±¹¼½¾‚†‡‰¢¶÷¿¡„•]`,                                              // Sanch‡ for Sanchá
	`\pL\pL³|³\pL|\pL\pL\pL[ªº]`,                                            // Micha³ for Michał
	`[ªº]\pL\pL|[©®™«»]\p{Ll}*[©®™]`,                                        // ªtefan for Ştefan
	`\pL[©®™«»°€“”]\pL|^[©®™…]\p{Ll}`,                                       // ®ofie for Žofie
	`\pL‘($|[^aeiou])`,                                                      // Zo‘ for Zoë
	`^\p{Lu}\p{Ll}*[–—]\p{Ll}`,                                              // Mu–oz for Muñoz
	`^\p{Lu}\p{Ll}*[b-df-hj-km-tv-xz]’([a-ce-km-qu-z]|[dlrst]\p{Ll}\p{Ll})`, // Garc’a for García
	`\p{Ll}[À-ÞŠŽŒŸ]|\p{Lu}[ŠŽŒŸ]\p{Ll}|^[ŽŸ][^aeiouáéíóúýlmdv]\p{Ll}`,      // JosŽ for José
	`[ÃÂ][^[:ascii:]]`,                                                      // UTF-8 among other bytes: JosÃ©
	`^[À-Ý–—‘’•™][À-ÿ]$|^[À-ÿ]{3,}$`,                                        // a short word of another script
)

// misplacedLetters matches letters, in lower case, where their own languages do not have them.
var misplacedLetters = anyOf(
	`[áéí]ø|ø[áí]|oø[aeik]`,                  // Dvoøák for Dvořák
	`[iáí]æ$`,                                // Petroviæ for Petrović
	`è[aeouáéíý]|èi[^x]|..[aáí]è$|..iè$`,     // Èerný for Černý
	`ì[bcdjkmprstvz]`,                        // Nìmec for Němec
	`ñ[bcdfgklmnprstwz]`,                     // Kamiñski for Kamiński
	`ã[bcdfglmnprtv]`,                        // Bãlan for Bălan
	`..õs?$`,                                 // Erdõs for Erdős
	`œ[^uildtbn]|[aeiou]œ`,                   // Wiœniewski for Wiśniewski
	`yý|ý.*ý|ýþ|.þý|[aeiou]þ$|þ[bcdgklmnpt]`, // Yýlmaz for Yılmaz
	`^ð|ðþ`,                                  // ðimkus for Šimkus
	`^[^aeiouyáéíóúýäöüõ]+š[^aeiouyáéíóúýäöüõ]+$`, // Bjšrn for Björn
)

func anyOf(patterns ...string) func() *regexp.Regexp {
	return lazy.Regexp(strings.Join(patterns, "|"))
}
