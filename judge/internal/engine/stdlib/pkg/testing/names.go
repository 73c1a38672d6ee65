package testing

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// names tells apart the subtests that are given one name.
type names struct {
	asked map[string]int
	taken map[string]bool
}

// unique returns a subtest's full name. It ends in a number if it is empty or not the first.
func (n *names) unique(parent, name string) string {
	if n.asked == nil {
		n.asked, n.taken = map[string]int{}, map[string]bool{}
	}
	plain := parent + "/" + printable(name)
	for {
		full := plain
		if n.asked[plain] > 0 || name == "" {
			full = fmt.Sprintf("%s#%02d", plain, n.asked[plain])
		}
		if n.asked[plain]++; !n.taken[full] {
			n.taken[full] = true
			return full
		}
	}
}

// printable writes spaces as underscores, and what cannot be seen as escapes.
func printable(name string) string {
	var text strings.Builder
	for _, r := range name {
		switch {
		case unicode.IsSpace(r):
			text.WriteByte('_')
		case strconv.IsPrint(r):
			text.WriteRune(r)
		default:
			text.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return text.String()
}

// A pattern is the value of -run or the like: alternatives, each with an
// expression for every level of a name. It is nil for an empty flag.
type pattern [][]*regexp.Regexp

func parsePattern(text string) (p pattern, _ error) {
	if text == "" {
		return nil, nil
	}
	for _, alternative := range splitOutside(text, '|') {
		var levels []*regexp.Regexp
		for _, level := range splitOutside(alternative, '/') {
			expression, err := regexp.Compile(printable(level))
			if err != nil {
				return nil, err
			}
			levels = append(levels, expression)
		}
		p = append(p, levels)
	}
	return p, nil
}

// splitOutside splits at each separator that is not escaped, in a class or in a group.
func splitOutside(text string, separator rune) (parts []string) {
	start, groups, inClass, escaped := 0, 0, false, false
	for i, r := range text {
		switch {
		case escaped || r == '\\':
			escaped = !escaped
		case inClass || r == '[':
			inClass = r != ']'
		case r == '(':
			groups++
		case r == ')':
			groups--
		case r == separator && groups == 0:
			parts, start = append(parts, text[start:i]), i+1
		}
	}
	return append(parts, text[start:])
}

// leadsTo reports whether the test, or a subtest that it may have, matches.
func (p pattern) leadsTo(name string) bool { return p.match(name, true) }

// covers reports whether the test matches with all its subtests.
func (p pattern) covers(name string) bool { return p.match(name, false) }

func (p pattern) match(name string, orBelow bool) bool {
	parts := strings.Split(name, "/")
	return slices.ContainsFunc(p, func(levels []*regexp.Regexp) bool {
		n := min(len(levels), len(parts))
		return (orBelow || n == len(levels)) && slices.EqualFunc(levels[:n], parts[:n], (*regexp.Regexp).MatchString)
	})
}
