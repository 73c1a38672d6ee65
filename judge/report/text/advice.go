package text

import "github.com/judge/judge/judge"

// Advice is a failure's line of source and its hint, to follow an error that is written
// as Go writes it. It is empty, or else has a blank line before it and a newline after.
func Advice(failure judge.Failure, look Look) string {
	text := paragraphs(sourceLine(failure, look), eachLine(prose(failure.Hint, look.Width), look.Advice))
	if text == "" {
		return ""
	}
	return "\n" + text + "\n"
}
