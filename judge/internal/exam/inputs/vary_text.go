package inputs

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// piecesOf cuts a text into numerals, words, and single other characters.
func piecesOf(text string) (pieces []string) {
	for text != "" {
		first, size := utf8.DecodeRuneInString(text)
		rest := text[size:]
		if '0' <= first && first <= '9' {
			rest = strings.TrimLeft(rest, "0123456789")
		} else if unicode.IsLetter(first) {
			rest = strings.TrimLeftFunc(rest, unicode.IsLetter)
		}
		pieces, text = append(pieces, text[:len(text)-len(rest)]), rest
	}
	return pieces
}

// varyText changes a text by whole numerals, words and separators, which keeps
// more of a format than changing single characters does.
func (m *varier) varyText(text string) (string, bool) {
	if len(text) > reachOuter {
		return "", false
	}
	pieces := piecesOf(text)
	if len(pieces) == 0 {
		return m.anyPiece(), true
	}
	at := m.IntN(len(pieces))
	switch m.IntN(12) {
	case 0:
		pieces = slices.Insert(pieces, m.place(len(pieces)), m.anyPiece())
	case 1: // one more field
		pieces = append(pieces, m.separator(pieces), pick(m.inventor, []string{m.anyPiece(), pieces[len(pieces)-1]}))
	case 2: // a field and its separator, again
		field := pieces[at:min(at+2, len(pieces))]
		pieces = slices.Insert(pieces, at, strings.Repeat(strings.Join(field, ""), pick(m.inventor, []int{1, 1, m.count()})))
	case 3:
		pieces = slices.Delete(pieces, at, min(at+1+m.IntN(2), len(pieces)))
	case 4:
		pieces[at] = pick(m.inventor, []string{strings.ToUpper(pieces[at]), strings.ToLower(pieces[at]), pick(m.inventor, pieces)})
	case 5:
		pieces[at] = m.anyPiece()
	case 6:
		if len(m.Words) == 0 {
			return "", false
		}
		return pick(m.inventor, m.Words), true
	default:
		return m.varyNumeral(pieces)
	}
	return strings.Join(pieces, ""), true
}

func (m *varier) separator(pieces []string) string {
	for range pieces {
		if one := pick(m.inventor, pieces); !strings.ContainsFunc(one, func(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) }) {
			return one
		}
	}
	return pick(m.inventor, []string{" ", string(m.anyChar())})
}

func (m *varier) anyPiece() string {
	switch n := m.IntN(10); {
	case n < 4 && len(m.Words) > 0:
		return pick(m.inventor, m.Words)
	case n < 7:
		return m.anyNumeral()
	case n < 9:
		word := make([]byte, 1+m.IntN(6))
		for i := range word {
			word[i] = asciiChars[m.IntN(26)]
		}
		return string(word)
	}
	return string(m.anyChar())
}

func (m *varier) anyNumeral() string {
	return strconv.FormatFloat(pick(m.inventor, []float64{m.notable(), m.notable(), float64(m.IntN(10)), float64(m.IntN(61))}), 'f', -1, 64)
}

// varyNumeral changes one of the numerals among pieces, or all that are the same as it.
func (m *varier) varyNumeral(pieces []string) (string, bool) {
	var numerals []int
	for i, one := range pieces {
		if '0' <= one[0] && one[0] <= '9' {
			numerals = append(numerals, i)
		}
	}
	if len(numerals) == 0 {
		return "", false
	}
	at := pick(m.inventor, numerals)
	was := pieces[at]
	n, _ := strconv.ParseInt(was, 10, 64)
	switch m.IntN(10) {
	case 0:
		pieces[at] = pick(m.inventor, []string{"0", "00", "-", "+"}) + was
	case 1:
		pieces[at] = pick(m.inventor, []string{"-", "+"}) + pick(m.inventor, []string{was[1:], "0", was})
	case 2:
		pieces[at] = strconv.FormatInt(n+2*m.Int64N(2)-1, 10)
	case 3:
		pieces[at] = strconv.FormatInt(n+int64(m.gap())+m.nudge(), 10)
	case 4:
		pieces[at] = strconv.FormatInt(m.withDigit(n), 10)
	case 5:
		pieces[at] = "0"
	default:
		pieces[at] = m.anyNumeral()
	}
	// A field of a fixed width stays one, more often than not.
	if short := len(was) - len(pieces[at]); short > 0 && m.oneIn(2) {
		pieces[at] = strings.Repeat("0", short) + pieces[at]
	}
	return strings.Join(pieces, ""), true
}
