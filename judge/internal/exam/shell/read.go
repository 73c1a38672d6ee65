package shell

import (
	"slices"
	"strconv"
	"strings"
)

// A Run is what some commands give to a program.
type Run struct {
	Files []File
	Stdin string
	Args  []string
}

// A File is one that a command makes.
type File struct{ Path, Text string }

// Read undoes Write and Pipe, for commands that end with "judge run". It runs
// nothing, and reports false for any other text.
func Read(text string) (run Run, ok bool) {
	commands, ok := split(text)
	if !ok || len(commands) == 0 {
		return run, false
	}
	for _, c := range commands[:len(commands)-1] {
		printed, isText := c.printed()
		switch {
		case c.words[0] == "mkdir":
		case isText && c.file != "":
			run.Files = append(slices.DeleteFunc(run.Files, func(f File) bool { return f.Path == c.file }), File{c.file, printed})
		case isText && c.piped:
			run.Stdin = printed
		default:
			return run, false
		}
	}
	last := commands[len(commands)-1].words
	if dashes := slices.Index(last, "--"); dashes >= 0 {
		run.Args = last[dashes+1:]
	}
	return run, len(last) >= 2 && last[0] == "judge" && last[1] == "run"
}

type command struct {
	words []string
	file  string // that its output goes to
	piped bool
}

// printed returns the output of a printf with only a format, or of an echo.
func (c command) printed() (string, bool) {
	if c.words[0] == "echo" {
		return strings.Join(c.words[1:], " ") + "\n", true
	}
	format := c.words[len(c.words)-1]
	return unescaped(strings.ReplaceAll(format, "%%", "%")), c.words[0] == "printf" && len(c.words) > 1
}

// split reports false if a quote is not closed.
func split(text string) (commands []command, ok bool) {
	var c command
	end := func() {
		if len(c.words) > 0 {
			commands = append(commands, c)
		}
		c = command{}
	}
	for redirected := false; ; {
		if text = strings.TrimLeft(text, " \t\r"); text == "" {
			end()
			return commands, true
		}
		if operator := text[0]; strings.IndexByte(operators, operator) >= 0 {
			if c.piped, redirected, text = operator == '|', operator == '>', text[1:]; !redirected {
				end()
			}
			continue
		}
		var word string
		if word, text, ok = cutWord(text); !ok {
			return nil, false
		} else if redirected {
			c.file, redirected = word, false
		} else {
			c.words = append(c.words, word)
		}
	}
}

const operators = "\n&;|>"

// cutWord returns the word that text begins with, without its quotes, and what follows it.
func cutWord(text string) (word, rest string, ok bool) {
	var out strings.Builder
	for ok = true; ok && text != "" && strings.IndexByte(" \t\r"+operators, text[0]) < 0; {
		part := text[:1]
		switch {
		case strings.HasPrefix(text, "$'"):
			part, text, ok = strings.Cut(text[2:], "'")
			part = unescaped(part)
		case part == "'" || part == `"`:
			part, text, ok = strings.Cut(text[1:], part)
		case part == `\` && len(text) > 1:
			part, text = text[1:2], text[2:]
		default:
			text = text[1:]
		}
		out.WriteString(part)
	}
	return out.String(), text, ok
}

// unescaped undoes escaped. It keeps a backslash that begins no escape.
func unescaped(text string) string {
	var out strings.Builder
	for text != "" {
		c, _, rest, err := strconv.UnquoteChar(text, 0)
		if text[0] != '\\' || err != nil || c > 0xff {
			c, rest = rune(text[0]), text[1:]
		}
		out.WriteByte(byte(c))
		text = rest
	}
	return out.String()
}
