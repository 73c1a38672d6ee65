package markdown_test

import (
	"fmt"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/judge/judge/cmd/judge/internal/markdown"
)

// ours writes the tree of a document as text.
func ours(source string) string {
	d := markdown.Parse(source)
	return ourBlocks(d, d.Blocks)
}

func ourBlocks(d *markdown.Document, blocks []*markdown.Block) string {
	var tree strings.Builder
	for _, b := range blocks {
		switch b.Kind {
		case markdown.Paragraph:
			if b.Lines != nil {
				fmt.Fprintf(&tree, "p{%s}", ourSpans(d.Spans(b.Lines...)))
			}
		case markdown.Heading:
			fmt.Fprintf(&tree, "h%d{%s}", b.Level, ourSpans(d.Spans(b.Lines...)))
		case markdown.Rule:
			tree.WriteString("rule{}")
		case markdown.Fenced, markdown.Indented, markdown.HTML:
			fmt.Fprintf(&tree, "code %s%q", b.Language, b.Lines)
		case markdown.Quote:
			fmt.Fprintf(&tree, "quote{%s}", ourBlocks(d, b.Blocks))
		case markdown.List:
			fmt.Fprintf(&tree, "list %t %d %t{%s}", b.Ordered, b.Start, b.Loose, ourBlocks(d, b.Blocks))
		case markdown.Item:
			fmt.Fprintf(&tree, "item{%s}", ourBlocks(d, b.Blocks))
		}
	}
	return tree.String()
}

func ourSpans(spans []markdown.Span) string {
	var tree strings.Builder
	for _, s := range spans {
		switch s.Style {
		case markdown.Plain:
			tree.WriteString(s.Text)
		case markdown.Break:
			tree.WriteString("break{}")
		case markdown.Code:
			fmt.Fprintf(&tree, "code{%s}", s.Text)
		case markdown.Emphasis:
			fmt.Fprintf(&tree, "emphasis{%s}", ourSpans(s.Inside))
		case markdown.Link:
			fmt.Fprintf(&tree, "link %s{%s}", s.Text, ourSpans(s.Inside))
		}
	}
	return tree.String()
}

// theirs is like ours, by goldmark.
func theirs(source string) string {
	return theirTree(goldmark.DefaultParser().Parse(text.NewReader([]byte(source))), []byte(source))
}

func theirTree(node ast.Node, source []byte) string {
	var children strings.Builder
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		children.WriteString(theirTree(child, source))
	}
	inside := "{" + children.String() + "}"
	switch node := node.(type) {
	case *ast.Paragraph, *ast.TextBlock:
		if node.Lines().Len() > 0 {
			return "p" + inside
		}
	case *ast.Heading:
		return fmt.Sprint("h", node.Level, inside)
	case *ast.ThematicBreak:
		return "rule{}"
	case *ast.FencedCodeBlock:
		return fmt.Sprintf("code %s%q", node.Language(source), theirLines(node, source))
	case *ast.CodeBlock, *ast.HTMLBlock:
		return fmt.Sprintf("code %q", theirLines(node, source))
	case *ast.Blockquote:
		return "quote" + inside
	case *ast.List:
		return fmt.Sprintf("list %t %d %t%s", node.IsOrdered(), node.Start, !node.IsTight, inside)
	case *ast.ListItem:
		return "item" + inside
	case *ast.Text:
		return theirText(node, source)
	case *ast.CodeSpan:
		return "code" + strings.ReplaceAll(inside, "\n", " ")
	case *ast.Emphasis:
		return "emphasis" + inside
	case *ast.Link:
		return "link " + string(node.Destination) + inside
	case *ast.Image:
		return "link " + string(node.Destination) + inside
	case *ast.AutoLink:
		return string(node.Label(source))
	case *ast.RawHTML:
		return string(node.Segments.Value(source))
	}
	return children.String()
}

func theirLines(node ast.Node, source []byte) (lines []string) {
	segments := node.Lines().Sliced(0, node.Lines().Len())
	if html, ok := node.(*ast.HTMLBlock); ok && html.HasClosure() {
		segments = append(segments, html.ClosureLine)
	}
	for _, segment := range segments {
		lines = append(lines, strings.TrimSuffix(string(segment.Value(source)), "\n"))
	}
	return lines
}

func theirText(node *ast.Text, source []byte) string {
	value := node.Value(source)
	if !node.IsRaw() {
		value = util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(value)))
	}
	switch {
	case node.HardLineBreak():
		return string(value) + "break{}"
	case node.SoftLineBreak():
		return string(value) + " "
	}
	return string(value)
}
