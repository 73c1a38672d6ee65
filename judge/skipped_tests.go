package judge

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// onSkippedTests warns of functions that look like tests, but that "go test" passes over without a word.
func (a adviser) onSkippedTests(src protocol.Source) string {
	if a.layout == nil {
		return ""
	}
	files := src.Files
	for _, pkg := range src.Packages {
		files = slices.Concat(files, pkg.Files)
	}
	looksLikeTest := regexp.MustCompile(`^func (?:(\w+)\(\s*\w+ \*testing\.T\s*\)|((?i:test)\w*)\(\s*\))\s*\{`)
	var warnings []string
	for _, file := range files {
		for i, line := range strings.Split(file.Text, "\n") {
			match := looksLikeTest.FindStringSubmatch(line)
			if match == nil || file.Trusted || len(warnings) == mostWarnings || !file.IsTest() && match[1] == "" {
				continue
			}
			if why := whySkipped(match[1]+match[2], file); why != "" && !isUsed(match[1]+match[2], files) {
				warnings = append(warnings, a.warning(file.Name, i+1, why))
			}
		}
	}
	return strings.Join(warnings, "")
}

// whySkipped is empty for a function that is run as a test, or that does not mean to be.
func whySkipped(name string, file protocol.File) string {
	rest, isNamedRight := strings.CutPrefix(name, "Test")
	switch {
	case isNamedRight && !file.IsTest():
		return name + " never runs, since tests are taken only from files whose names end in _test.go. Move it to such a file."
	case isNamedRight || !file.IsTest():
		return ""
	}
	if rest = regexp.MustCompile(`(?i)^test_*|_*test$`).ReplaceAllString(rest, ""); rest == "" {
		rest = "it"
	}
	return fmt.Sprintf("%s never runs, since the name of a test must begin with Test. Declare it as Test%s(t *testing.T).", name, strings.ToUpper(rest[:1])+rest[1:])
}

// isUsed reports whether a name appears outside comments, other than where it is declared.
func isUsed(name string, files []protocol.File) bool {
	uses, times := regexp.MustCompile(`(?m)^(?:[^/\n]|/[^/\n])*\b`+name+`\b`), 0
	for _, file := range files {
		times += len(uses.FindAllStringIndex(file.Text, 2))
	}
	return times > 1
}
