package adjust

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// An Amount is a number of points, or a percentage of a maximum.
type Amount struct {
	Hundredths int64
	Percent    bool
}

// plain undoes what spreadsheets and word processors make of signs.
func plain(text string) string {
	for i := 1; i+1 < len(text); i++ {
		if text[i] == ' ' && unicode.IsDigit(rune(text[i-1])) && unicode.IsDigit(rune(text[i+1])) {
			return text // without its space, it would be another number
		}
	}
	text = strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune("−‐‑‒–—﹣－", r):
			return '-'
		case strings.ContainsRune(" \u200e\u200f", r): // the marks keep a sign in place in right-to-left text
			return -1
		case r == '＋':
			return '+'
		case r == '％', r == '٪':
			return '%'
		}
		return r
	}, text)
	// An apostrophe keeps a spreadsheet from taking +2 for a formula, and = is what it makes of one.
	return strings.TrimLeft(text, "'’‘=")
}

func isExcuse(text string) bool {
	text = strings.ToLower(plain(text))
	return text == "ex" || text == "excused"
}

func parseScore(text string) (Amount, error) {
	number := plain(text)
	amount, ok := parseAmount(number)
	switch {
	case ok:
		return amount, nil
	case strings.IndexAny(number, "+-") == 0:
		return amount, fmt.Errorf("the score %q has a sign; to add or take off points, put it in a column named change", text)
	}
	return amount, fmt.Errorf("the score %q is not a number of points; write it like 8, 7.25, 80%% or EX", text)
}

func parseChange(text string) (Amount, error) {
	number, negative := strings.CutPrefix(plain(text), "-")
	if !negative {
		number = strings.TrimPrefix(number, "+")
	}
	amount, ok := parseAmount(number)
	switch {
	case isExcuse(text):
		return amount, fmt.Errorf("%s is not a change; put it in a column named score", text)
	case !ok:
		return amount, fmt.Errorf("the change %q is not a number of points or a percentage; write it like +2, -0.25 or -10%%", text)
	case negative:
		amount.Hundredths = -amount.Hundredths
	}
	return amount, nil
}

// parseAmount reads a number with no sign, with a decimal point or comma, and
// rounds it to a hundredth. It refuses 8,000 and 8.000, which may be eight thousand.
func parseAmount(text string) (amount Amount, ok bool) {
	if text, amount.Percent = strings.CutSuffix(text, "%"); !amount.Percent {
		text, amount.Percent = strings.CutPrefix(text, "%") // as in Turkish
	}
	whole, fraction, _ := strings.Cut(strings.Replace(text, ",", ".", 1), ".")
	mayBeThousands := len(fraction) == 3 && strings.Trim(whole, "0") != "" && !amount.Percent
	limit := 24 // bits, so that no sum of amounts overflows
	if amount.Percent {
		limit = 10
	}
	units, err := strconv.ParseUint("0"+whole, 10, limit)
	if err != nil || whole+fraction == "" || strings.Trim(fraction, "0123456789") != "" || mayBeThousands {
		return Amount{}, false
	}
	thousandths, _ := strconv.ParseInt((fraction + "000")[:3], 10, 64)
	amount.Hundredths = int64(units)*100 + (thousandths+5)/10
	return amount, true
}
