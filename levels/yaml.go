package levels

import (
	"errors"
	"go/token"
	"io"
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// parse returns the file's one document as a plain tree, without aliases or
// merge keys. It returns nil after reporting why it cannot.
func (r *reader) parse(text string) *yaml.Node {
	r.lines = strings.Split(text, "\n")
	if !r.undamaged() {
		return nil
	}
	root, failure := r.document(text)
	// A tab is fixed and the file read again, to find its other faults too.
	const mostTabs = 10
	for tabs := 0; failure != nil; tabs++ {
		if tabs == mostTabs || !r.fixTab(failure.at.Line) {
			if tabs == 0 {
				r.report(failure.explain())
			}
			return nil
		}
		root, failure = r.document(strings.Join(r.lines, "\n"))
	}
	if root == nil || isNull(root) {
		r.failAt(r.start(), "the file is empty; `judge level new` writes a level to start from")
		return nil
	}
	budget := maxValues
	if !r.expand(root, 0, &budget) {
		return nil
	}
	return root
}

// undamaged reports the first trace of copying and pasting that the YAML parser
// would misread, or refuse without saying why.
func (r *reader) undamaged() bool {
	for i, line := range r.lines {
		if strings.HasPrefix(line, "\u00a0") {
			r.failAt(Pos{r.file, i + 1, 1}, "this line is indented with no-break spaces, as text copied from a page can be; type ordinary spaces")
			return false
		}
		if key, _, found := strings.Cut(line, ":\u00a0"); found && token.IsIdentifier(key) {
			r.failAt(Pos{r.file, i + 1, utf8.RuneCountInString(key) + 2}, "a no-break space follows the colon, as it can in text copied from a page; type an ordinary space")
			return false
		}
		if strings.HasPrefix(line, "```") {
			r.failAt(Pos{r.file, i + 1, 1}, "this is the fence of a Markdown block; delete it and its partner or, if they are part of the statement, indent them")
			return false
		}
		column := 0
		for _, c := range line {
			column++
			if unicode.IsControl(c) && c != '\t' || c == '\u2028' || c == '\u2029' || c == '\ufffe' || c == '\uffff' {
				r.failAt(Pos{r.file, i + 1, column}, `YAML does not allow the invisible character %U; delete it, or write "\u%04X" in double quotes`, c, c)
				return false
			}
		}
	}
	return true
}

func (r *reader) document(text string) (*yaml.Node, *syntaxError) {
	decoder := yaml.NewDecoder(strings.NewReader(asYAML11(text)))
	var root *yaml.Node
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		switch {
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, r.locate(decoder, err)
		case len(document.Content) == 0 || isNull(document.Content[0]):
		case root != nil:
			r.fail(document.Content[0], "a second document starts here, and a file holds one; remove the --- line, or give this part its own file")
			return root, nil
		default:
			root = document.Content[0]
			undisguise(root)
		}
	}
}

// A syntaxError is the YAML parser's complaint.
type syntaxError struct {
	text       string
	at, opened Pos // where parsing stopped, and where the construct around that began
}

// locate reads the places of an error from the parser's own fields. The text of
// the error has no column, and its line is often that of the enclosing block.
func (r *reader) locate(decoder *yaml.Decoder, err error) *syntaxError {
	state := reflect.ValueOf(decoder).Elem().FieldByName("parser").Elem()
	place := func(owner, name string) Pos {
		mark := state.FieldByName(owner).FieldByName(name)
		line, column := mark.FieldByName("line").Int(), mark.FieldByName("column").Int()
		return Pos{r.file, min(int(line)+1, len(r.lines)), int(column) + 1}
	}
	if text := state.FieldByName("parser").FieldByName("problem").String(); text != "" {
		return &syntaxError{text, place("parser", "problem_mark"), place("parser", "context_mark")}
	}
	event := place("event", "start_mark")
	return &syntaxError{strings.TrimPrefix(err.Error(), "yaml: "), event, event}
}

// explain gives the usual cause of each of the parser's complaints, and its fix.
func (e *syntaxError) explain() Problem {
	says := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(e.text, part) })
	}
	at, message := e.at, e.text+"; check the indentation, and put text that has punctuation in quotes"
	switch {
	case says("exceeded max depth"):
		message = tooDeep()
	case says("mapping values are not allowed"):
		message = `a key cannot start here; line it up with the keys above it or, if the ": " is part of a text, put the text in quotes or under "|"`
	case says("',' or ']'"):
		at, message = e.opened, "this [ is not closed; add the ], put commas between the items, and put text that has punctuation in quotes"
	case says("',' or '}'"):
		at, message = e.opened, "this { is not closed; add the }, put commas between the entries, and put text that has punctuation in quotes"
	case says("unexpected end of stream"):
		at, message = e.opened, "this quote is not closed; add the closing quote"
	case says("could not find expected ':'"):
		at, message = e.opened, `this line is not "key: value"; add the colon and a space or, if it belongs to the text above, indent it as far as that`
	case says("expected key", "expected '-'", "<document start>"):
		message = "this does not line up with what is above it; check the indentation, also of the last line of any Go, and that quotes go round the whole of a text"
	case says("cannot start any token", "unknown anchor", "alphabetic or numeric"):
		message = "YAML gives the first character here a meaning of its own; put the text in quotes"
	case says("incompatible YAML document"):
		message = "this version of YAML is not known; write %YAML 1.2, or delete the line"
	case says("invalid Unicode character"):
		message = "this escape is half of a pair, or no character at all; type the character itself"
	case says("escape"):
		message = `a backslash in double quotes starts an escape such as \n; write \\ or use single quotes`
	}
	return Problem{Pos: at, Message: message}
}

func indentation(line string) string {
	return line[:len(line)-len(strings.TrimLeftFunc(line, unicode.IsSpace))]
}

// fixTab reports a tab in the indentation of a line, and puts in its place
// the spaces that were probably meant.
func (r *reader) fixTab(number int) bool {
	line := r.lines[number-1]
	tab := strings.IndexByte(indentation(line), '\t')
	if tab < 0 {
		return false
	}
	if strings.TrimSpace(line) == "" {
		r.lines[number-1] = ""
	} else {
		r.lines[number-1] = spacesAfter(r.lines[:number-1]) + strings.TrimSpace(line)
	}
	r.failAt(Pos{r.file, number, tab + 1}, "a tab indents this line, and YAML allows only spaces; replace it with spaces")
	return true
}

// spacesAfter guesses the indentation of the line that follows lines.
func spacesAfter(lines []string) string {
	for _, line := range slices.Backward(lines) {
		if text := strings.TrimSpace(line); text != "" {
			n := len(line) - len(strings.TrimLeft(line, " "))
			if strings.ContainsAny(text[len(text)-1:], ":|>") {
				n += 2
			}
			return strings.Repeat(" ", n)
		}
	}
	return ""
}
