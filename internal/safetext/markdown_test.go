package safetext_test

import (
	"bytes"
	"html"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"github.com/judge/judge/internal/safetext"
)

// render returns the HTML of source, with its entities read back.
func render(t *testing.T, source string) string {
	t.Helper()
	var page bytes.Buffer
	if err := goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough)).Convert([]byte(source), &page); err != nil {
		t.Fatal(err)
	}
	return html.UnescapeString(page.String())
}

func TestTextStaysInItsCell(t *testing.T) {
	for _, text := range []string{"a|b", "*a* _b_ ~~c~~", "`a`", "<img src=x>", "![a](b)", "&amp;", `a\*`, "gems-power"} {
		page := render(t, "| h |\n|---|\n| "+safetext.Markdown(text)+" |\n")
		if !strings.Contains(page, "<td>"+text+"</td>") {
			t.Errorf("%q is shown as %s", text, page)
		}
	}
}

func TestBlockCannotBeClosedFromInside(t *testing.T) {
	for _, text := range []string{"plain", "```\n# heading", "a\n   `````\n<b>", "~~~\n*a*"} {
		want := `<pre><code class="language-text">` + text + "\n</code></pre>\n<p>after</p>\n"
		if got := render(t, safetext.MarkdownBlock(text)+"\nafter\n"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
