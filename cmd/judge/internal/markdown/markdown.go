// Package markdown reads CommonMark, as far as a terminal can show it.
//
// Its tests compare it with goldmark, which is too large to link: see
// "The program's size" in docs/architecture.md.
package markdown

import "strings"

// A Kind is a kind of Block.
type Kind int

// The kinds of blocks. The last three hold other blocks, and the rest hold lines.
const (
	Paragraph Kind = iota
	Heading
	Rule
	Fenced
	Indented
	HTML
	Quote
	List
	Item
)

// A Block is a part of a document that starts on a new line.
type Block struct {
	Kind   Kind
	Blocks []*Block
	Lines  []string

	Level    int    // of a Heading, from 1
	Language string // of Fenced code, if it names one
	Ordered  bool   // a List has numbers,
	Start    int    // of which this is the first
	Loose    bool   // a List has blank lines between its parts

	marker string   // a List's bullet or what follows its numbers, or the fence of Fenced code
	indent int      // the columns to take from each line
	ends   []string // what ends HTML, or nil if a blank line does
}

// A Document is parsed Markdown.
type Document struct {
	Blocks []*Block
	links  map[string]string // the destinations of labels
}

// Parse reads text, whose lines end with LF. Every text is valid.
func Parse(text string) *Document {
	root := &Block{Kind: Quote}
	p := parser{Document: &Document{links: map[string]string{}}, open: []*Block{root}}
	for text := range strings.Lines(text) {
		p.read(line{text: strings.TrimSuffix(text, "\n")})
	}
	p.close(1)
	p.Blocks = root.Blocks
	return p.Document
}
