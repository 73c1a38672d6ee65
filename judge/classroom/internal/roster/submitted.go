package roster

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// monthNames has a line for each month, in English, German, French, Spanish, Portuguese, Italian and Dutch.
const monthNames = `january januar jänner janvier enero janeiro gennaio januari
february februar février febrero fevereiro febbraio februari
march märz mars marzo março maart
april avril abril aprile
may mai mayo maio maggio mei
june juni juin junio junho giugno
july juli juillet julio julho luglio
august août agosto augustus
september septembre septiembre setembro settembre
october oktober octobre octubre outubro ottobre
november novembre noviembre novembro
december dezember décembre diciembre dezembro dicembre`

// ParseTime reads the time of a submission, and returns zero for an empty cell or "-".
// A time with no zone of its own is read in zone.
//
// Moodle's grading worksheet (col_timesubmitted in mod/assign/gradingtable.php) has
// "Monday, 5 October 2026, 11:58 PM", in the language and the zone of the teacher who downloads it.
func ParseTime(text string, zone *time.Location) (time.Time, error) {
	if text = strings.TrimSpace(text); text == "" || text == "-" {
		return time.Time{}, nil
	}
	for _, clock := range []string{"15:04:05", "15:04"} {
		for _, offset := range []string{"", "Z07:00", " Z07:00", " Z0700"} {
			numeric := strings.Replace(strings.Replace(text, " UTC", "Z", 1), "T", " ", 1)
			if t, err := time.ParseInLocation("2006-01-02 "+clock+offset, numeric, zone); err == nil {
				return t.In(zone), nil
			}
		}
	}
	if t, err := time.ParseInLocation("1 2 2006 15:04", inNumbers(text), zone); err == nil {
		return t, nil
	}
	return time.Time{}, fmt.Errorf("%q is not a time that can be read; write it as 2026-10-05 23:58", text)
}

// inNumbers turns a date whose month is a word into "MONTH DAY YEAR HOUR:MINUTE", or else returns nothing.
func inNumbers(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	var numbers []int
	for _, word := range words {
		if n, err := strconv.Atoi(word); err == nil {
			numbers = append(numbers, n)
		}
	}
	month := 1 + slices.IndexFunc(strings.Split(monthNames, "\n"), func(names string) bool {
		return slices.ContainsFunc(strings.Fields(names), func(name string) bool { return slices.Contains(words, name) })
	})
	if month == 0 || len(numbers) != 4 {
		return ""
	}
	switch words[len(words)-1] {
	case "am":
		numbers[2] %= 12
	case "pm":
		numbers[2] = numbers[2]%12 + 12
	default:
		if _, err := strconv.Atoi(words[len(words)-1]); err != nil && words[len(words)-1] != "uhr" {
			return "" // it may be a zone, or another language's "pm"
		}
	}
	return fmt.Sprintf("%d %d %d %d:%02d", month, numbers[0], numbers[1], numbers[2], numbers[3])
}
