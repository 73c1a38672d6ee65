// Package shell writes commands for a Unix shell, each on one line, in which text stays text.
package shell

import (
	"fmt"
	"path"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Words returns the words with spaces between them, in quotes where they need those.
func Words(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		switch {
		case word != "" && !strings.ContainsFunc(word, isSpecial):
			quoted[i] = word
		case strings.ContainsFunc(word, isUnseen):
			quoted[i] = "$'" + escaped(word) + "'"
		default:
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

// Write returns a command that makes a file.
func Write(name, text string) string {
	command := printf(text) + " > " + Words(name)
	if dir := path.Dir(name); dir != "." {
		return "mkdir -p " + Words("./"+dir) + " && " + command
	}
	return command
}

// Pipe returns a command with its standard input, if that is not empty.
func Pipe(input, command string) string {
	if input == "" {
		return command
	}
	return printf(input) + " | " + command
}

func printf(text string) string {
	format := "printf '" + strings.ReplaceAll(escaped(text), "%", "%%") + "'"
	if strings.HasPrefix(text, "-") {
		return strings.Replace(format, " ", " -- ", 1)
	}
	return format
}

func isSpecial(c rune) bool {
	return !unicode.IsLetter(c) && !unicode.IsDigit(c) && !strings.ContainsRune("-_./:,+=", c)
}

func isUnseen(c rune) bool { return !unicode.IsPrint(c) || c == utf8.RuneError }

// escaped returns text as printf and $'…' both read it.
func escaped(text string) string {
	var out strings.Builder
	for text != "" {
		c, size := utf8.DecodeRuneInString(text)
		switch i := strings.IndexRune("\n\t\r\\", c); {
		case i >= 0:
			out.WriteString(`\` + `ntr\`[i:i+1])
		case c == '\'' || isUnseen(c):
			for _, b := range []byte(text[:size]) {
				fmt.Fprintf(&out, `\%03o`, b)
			}
		default:
			out.WriteRune(c)
		}
		text = text[size:]
	}
	return out.String()
}
