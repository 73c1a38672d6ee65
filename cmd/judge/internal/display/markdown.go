package display

import (
	"fmt"
	"strings"

	"github.com/judge/judge/cmd/judge/internal/markdown"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge/report/text"
)

// Markdown lays out a statement or a hint, with no final newline.
func Markdown(look text.Look, source string) string {
	d := document{markdown.Parse(safetext.Clean(source)), look}
	return d.blocks(d.Blocks, look.Width, "\n\n")
}

// A document is Markdown that is being laid out.
type document struct {
	*markdown.Document
	look text.Look
}

func (d document) blocks(blocks []*markdown.Block, width int, separator string) string {
	var parts []string
	for _, block := range blocks {
		if part := d.block(block, width); part != "" {
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, separator)
}

func (d document) block(block *markdown.Block, width int) string {
	switch block.Kind {
	case markdown.Heading:
		return d.heading(block, width)
	case markdown.List:
		return d.list(block, width)
	case markdown.Quote:
		return safetext.Indent(d.blocks(block.Blocks, width-2, "\n\n"), d.look.Faint("|")+" ")
	case markdown.Rule:
		return d.look.Faint(strings.Repeat("-", max(width, 3)))
	case markdown.Fenced, markdown.Indented, markdown.HTML:
		return d.code(block, width)
	}
	if rows := tableRows(block.Lines); rows != nil {
		return d.table(rows, width)
	}
	return safetext.Wrap(d.spans(d.Spans(block.Lines...)), width)
}

func (d document) heading(block *markdown.Block, width int) string {
	title := safetext.Wrap(d.spans(d.Spans(block.Lines...)), width)
	rule := "-"
	if block.Level == 1 {
		rule = "="
	}
	return d.look.Strong(title) + "\n" + d.look.Faint(strings.Repeat(rule, max(0, min(safetext.Width(title), width))))
}

func (d document) list(block *markdown.Block, width int) string {
	separator := "\n"
	if block.Loose {
		separator = "\n\n"
	}
	var items []string
	for i, item := range block.Blocks {
		bullet := "- "
		if block.Ordered {
			bullet = fmt.Sprintf("%d. ", block.Start+i)
		}
		hanging := strings.Repeat(" ", len(bullet))
		body := safetext.Indent(d.blocks(item.Blocks, width-len(bullet), separator), hanging)
		items = append(items, bullet+strings.TrimPrefix(body, hanging))
	}
	return strings.Join(items, separator)
}

func (d document) code(block *markdown.Block, width int) string {
	var rows []string
	for _, line := range block.Lines {
		if line = safetext.Untab(line); block.Language == "go" {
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

func (d document) spans(spans []markdown.Span) string {
	var line strings.Builder
	for _, span := range spans {
		line.WriteString(d.span(span))
	}
	return line.String()
}

func (d document) span(span markdown.Span) string {
	// An entity can name a control character.
	words := safetext.Untab(safetext.Clean(strings.ReplaceAll(span.Text, "\n", " ")))
	switch span.Style {
	case markdown.Break:
		return "\n"
	case markdown.Code:
		if d.look.Colour {
			return d.look.Code(words)
		}
		return "`" + words + "`"
	case markdown.Emphasis:
		return d.look.Strong(d.spans(span.Inside))
	case markdown.Link:
		return fmt.Sprintf("%s (%s)", d.spans(span.Inside), words)
	default:
		return words
	}
}
