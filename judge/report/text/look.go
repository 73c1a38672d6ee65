package text

// MaxWidth is the width for which all text is laid out, unless a terminal is narrower.
const MaxWidth = 80

// A Look lays text out for one stream. Colour only ever repeats what the text says.
type Look struct {
	Colour bool
	Width  int // in columns
}

// Good marks what passed.
func (l Look) Good(text string) string { return l.paint("32", text) }

// Bad marks what failed.
func (l Look) Bad(text string) string { return l.paint("31", text) }

// Advice marks hints and warnings.
func (l Look) Advice(text string) string { return l.paint("33", text) }

// Code marks Go, and commands to type.
func (l Look) Code(text string) string { return l.paint("36", text) }

// Strong marks headings.
func (l Look) Strong(text string) string { return l.paint("1", text) }

// Faint marks what may be skipped.
//
//go:noinline // for size
func (l Look) Faint(text string) string { return l.paint("2", text) }

//go:noinline // for size
func (l Look) paint(attribute, text string) string {
	if !l.Colour || text == "" {
		return text
	}
	return "\x1b[" + attribute + "m" + text + "\x1b[0m"
}
