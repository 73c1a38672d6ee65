package prose

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// words are lower-case words, numbers and marks.
type words []string

type lexicon struct {
	code, bullet, token *regexp.Regexp
	spelling            *strings.Replacer
}

var english = sync.OnceValue(func() lexicon {
	return lexicon{
		code:   regexp.MustCompile("(?s)```.*?```|\"[^\"\n]*\"|“[^”\n]*”"),
		bullet: regexp.MustCompile(`^\s*([-*+]|\d+[.)]|#+)\s+`),
		token: regexp.MustCompile(`\d{1,3}(,\d{3})+\b|\d[\d_]*(\.\d+)?(e\d+)?|(non-?)?\pL[\pL\d_]*(-\pL+)*('s)?|` +
			`[<>!=]=|\.\.+|\S`),
		spelling: strings.NewReplacer(
			"`", "", "**", "", "$", "", "{", "", "}", "", "’", "'", "–", "-", "−", "-", "×", "*", `\times`, "*", `\cdot`, "*",
			"≤", "<=", "≥", ">=", `\leq`, "<=", `\le`, "<=", `\geq`, ">=", `\ge`, ">=", "&lt;", "<", "<sup>", "^", "</sup>", "",
			"³", "^3", "⁴", "^4", "⁵", "^5", "⁶", "^6", "⁹", "^9", "e.g.", "eg", "i.e.", "ie", ".length", " length",
			"lower-case", "lowercase", "lower case", "lowercase", "upper-case", "uppercase", "upper case", "uppercase",
			"non-", "non", "isn't", "is not", "won't", "will not",
		),
	}
})

// sentences splits a statement. Each sentence ends with ".", and an item of a
// list begins with the words that introduce the list.
func sentences(statement string) []words {
	lex := english()
	text := lex.spelling.Replace(lex.code.ReplaceAllString(strings.ToLower(statement), "¤"))
	var all []words
	var lead, current words
	end := func() {
		if current.endsWith(":") {
			lead = current
		} else if len(current) > 0 {
			all = append(all, append(current, "."))
		}
		current = nil
	}
	for line := range strings.Lines(text) {
		mark := lex.bullet.FindString(line)
		if mark != "" || strings.TrimSpace(line) == "" {
			end()
		} else if len(current) == 0 {
			lead = nil
		}
		if mark != "" {
			current = slices.Clone(lead)
		}
		for _, token := range lex.token.FindAllString(line[len(mark):], -1) {
			if token == "." || token == "?" || token == ";" && !current.has(conditions) {
				end()
			} else {
				current = append(current, token)
			}
		}
		if strings.Contains(mark, "#") {
			end()
		}
	}
	end()
	return all
}

// prefix returns the length of the longest of the phrases that s starts with, or 0.
func (s words) prefix(phrases string) (longest int) {
	for phrase := range strings.SplitSeq(phrases, "|") {
		n := 0
		for word := range strings.FieldsSeq(phrase) {
			if n == len(s) || s[n] != word {
				n = 0
				break
			}
			n++
		}
		longest = max(longest, n)
	}
	return longest
}

func (s words) startsWith(phrases string) bool { return s.prefix(phrases) > 0 }

func (s words) endsWith(phrases string) bool { return len(s.trim(phrases)) < len(s) }

// trim takes one of the phrases off the end, if one is there.
func (s words) trim(phrases string) words {
	const longestPhrase = 5
	for i := max(0, len(s)-longestPhrase); i < len(s); i++ {
		if s[i:].prefix(phrases) == len(s)-i {
			return s[:i]
		}
	}
	return s
}

func (s words) count(phrases string) (n int) {
	for i := range s {
		if s[i:].startsWith(phrases) {
			n++
		}
	}
	return n
}

func (s words) has(phrases string) bool { return s.count(phrases) > 0 }

// A cursor is a place in a sentence.
type cursor struct {
	words words
	at    int
}

// take passes over the longest of the phrases that comes next, if one does.
//
//go:noinline // for size
func (c *cursor) take(phrases string) bool {
	n := c.words[c.at:].prefix(phrases)
	c.at += n
	return n > 0
}

func (c *cursor) next() string {
	if c.at == len(c.words) {
		return ""
	}
	return c.words[c.at]
}
