package safetext

import (
	"strings"
)

// Markdown escapes text for a place inside a line of Markdown: a heading, a sentence or a
// table's cell.
func Markdown(text string) string {
	var escaped strings.Builder
	for _, r := range Line(text) {
		if strings.ContainsRune("\\`*_[]<>|&#~$", r) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}

// MarkdownBlock returns text as a code block, ending in a newline. Its fence is longer
// than any run of backticks in text, so text cannot close it.
func MarkdownBlock(text string) string {
	longest, run := 2, 0
	for _, r := range text {
		if run++; r != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	fence := strings.Repeat("`", longest+1)
	return fence + "text\n" + strings.TrimSuffix(Clean(text), "\n") + "\n" + fence + "\n"
}
