package display

import (
	"fmt"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	mdtext "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge/report/text"
)

// Markdown lays out a statement or a hint, with no final newline.
func Markdown(look text.Look, markdown string) string {
	d := newDocument(look, markdown)
	return d.blocks(d.parse(parser.DefaultBlockParsers()...), look.Width, "\n\n")
}

// A document is Markdown that is being laid out.
type document struct {
	look   text.Look
	source []byte
}

func newDocument(look text.Look, markdown string) document {
	return document{look: look, source: []byte(safetext.Clean(markdown))}
}

func (d document) parse(blocks ...util.PrioritizedValue) ast.Node {
	return parser.NewParser(
		parser.WithBlockParsers(blocks...),
		parser.WithInlineParsers(parser.DefaultInlineParsers()...),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
	).Parse(mdtext.NewReader(d.source))
}

func (d document) blocks(parent ast.Node, width int, separator string) string {
	var parts []string
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		if part := d.block(node, width); part != "" {
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, separator)
}

func (d document) block(node ast.Node, width int) string {
	switch node := node.(type) {
	case *ast.Heading:
		return d.heading(node, width)
	case *ast.List:
		return d.list(node, width)
	case *ast.Blockquote:
		return safetext.Indent(d.blocks(node, width-2, "\n\n"), d.look.Faint("|")+" ")
	case *ast.ThematicBreak:
		return d.look.Faint(strings.Repeat("-", max(width, 3)))
	case *ast.FencedCodeBlock, *ast.CodeBlock, *ast.HTMLBlock:
		return d.code(node, width)
	}
	if rows := tableRows(d.lines(node)); rows != nil {
		return d.table(rows, width)
	}
	return safetext.Wrap(d.inlines(node), width)
}

func (d document) heading(node *ast.Heading, width int) string {
	title := safetext.Wrap(d.inlines(node), width)
	rule := "-"
	if node.Level == 1 {
		rule = "="
	}
	return d.look.Strong(title) + "\n" + d.look.Faint(strings.Repeat(rule, max(0, min(safetext.Width(title), width))))
}

func (d document) list(node *ast.List, width int) string {
	separator := "\n\n"
	if node.IsTight {
		separator = "\n"
	}
	var items []string
	for item := node.FirstChild(); item != nil; item = item.NextSibling() {
		bullet := "- "
		if node.IsOrdered() {
			bullet = fmt.Sprintf("%d. ", node.Start+len(items))
		}
		hanging := strings.Repeat(" ", len(bullet))
		body := safetext.Indent(d.blocks(item, width-len(bullet), separator), hanging)
		items = append(items, bullet+strings.TrimPrefix(body, hanging))
	}
	return strings.Join(items, separator)
}

func (d document) code(node ast.Node, width int) string {
	fenced, _ := node.(*ast.FencedCodeBlock)
	isGo := fenced != nil && string(fenced.Language(d.source)) == "go"
	var rows []string
	for _, line := range d.lines(node) {
		if line = safetext.Untab(line); isGo {
			rows = append(rows, fitGo(line, width-len(margin))...)
		} else {
			rows = append(rows, line)
		}
	}
	for i, row := range rows {
		rows[i] = d.look.Code(row)
	}
	return safetext.Indent(strings.Join(rows, "\n"), margin)
}

// fitGo breaks a long line of Go: a comment between words and above its code, and code after commas.
func fitGo(line string, width int) []string {
	if safetext.Width(line) <= width {
		return []string{line}
	}
	indent := line[:len(line)-len(strings.TrimLeft(line, " "))]
	code, comment, _ := strings.Cut(line, "// ")
	if strings.Count(code, `"`)%2 == 1 {
		code, comment = line, "" // the slashes are in a string
	}
	var rows []string
	if comment != "" {
		rows = strings.Split(safetext.Indent(safetext.Wrap(comment, width-len(indent)-3), indent+"// "), "\n")
	}
	if code = strings.TrimRight(code, " "); code != "" {
		rows = append(rows, strings.Split(safetext.WrapGo(code, width, indent+"    "), "\n")...)
	}
	return rows
}

func (d document) lines(node ast.Node) []string {
	var lines []string
	for i := range node.Lines().Len() {
		segment := node.Lines().At(i)
		lines = append(lines, strings.TrimRight(string(segment.Value(d.source)), "\n"))
	}
	return lines
}

func (d document) inlines(parent ast.Node) string {
	var line strings.Builder
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		line.WriteString(d.inline(node))
	}
	return line.String()
}

func (d document) inline(node ast.Node) string {
	switch node := node.(type) {
	case *ast.Text:
		return d.text(node)
	case *ast.CodeSpan:
		if d.look.Colour {
			return d.look.Code(d.inlines(node))
		}
		return "`" + d.inlines(node) + "`"
	case *ast.Emphasis:
		return d.look.Strong(d.inlines(node))
	case *ast.Link:
		return fmt.Sprintf("%s (%s)", d.inlines(node), node.Destination)
	case *ast.Image:
		return fmt.Sprintf("%s (%s)", d.inlines(node), node.Destination)
	case *ast.AutoLink:
		return string(node.Label(d.source))
	case *ast.RawHTML:
		return string(node.Segments.Value(d.source))
	default:
		return d.inlines(node)
	}
}

func (d document) text(node *ast.Text) string {
	value := node.Value(d.source)
	if !node.IsRaw() {
		value = util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(value)))
	}
	// An entity can name a control character.
	words := safetext.Untab(safetext.Clean(strings.ReplaceAll(string(value), "\n", " ")))
	switch {
	case node.HardLineBreak():
		return words + "\n"
	case node.SoftLineBreak():
		return words + " "
	default:
		return words
	}
}
