package markdown

import (
	"strings"

	"github.com/judge/judge/internal/lazy"
)

// tag is the pattern of an opening or closing tag.
const tag = `<[a-z][a-z\d-]*(?:\s+[a-z_:][\w.:-]*(?:\s*=\s*(?:[^\s"'=<>` + "`" + `]+|'[^']*'|"[^"]*"))?)*\s*/?>|</[a-z][a-z\d-]*\s*>`

var (
	inlineHTML  = lazy.Regexp(`(?is)^(?:` + tag + `|<!---?>|<!--.*?-->|<\?.*?\?>|<!\[CDATA\[.*?]]>|<![a-z][^>]*>)`)
	loneTag     = lazy.Regexp(`(?i)^(?:` + tag + `)\s*$`)
	verbatimTag = lazy.Regexp(`(?i)^<(?:pre|script|style|textarea)(?:[\s>]|$)`)
	declaration = lazy.Regexp(`(?i)^<![a-z]`)
	blockTag    = lazy.Regexp(`(?i)^</?(?:address|article|aside|base|basefont|blockquote|body|caption|center|col|colgroup|dd|` +
		`details|dialog|dir|div|dl|dt|fieldset|figcaption|figure|footer|form|frame|frameset|h[1-6]|head|header|hr|html|` +
		`iframe|legend|li|link|main|menu|menuitem|nav|noframes|ol|optgroup|option|p|param|search|section|summary|` +
		`table|tbody|td|tfoot|th|thead|title|tr|track|ul)(?:[\s>]|/>|$)`)
)

// startsHTML reports whether a line begins a block of HTML, and returns what ends the block.
func startsHTML(text string, inParagraph bool) (ends []string, ok bool) {
	switch {
	case text[0] != '<':
		return nil, false
	case verbatimTag().MatchString(text):
		return []string{"</pre>", "</script>", "</style>", "</textarea>"}, true
	case strings.HasPrefix(text, "<!--"):
		return []string{"-->"}, true
	case strings.HasPrefix(text, "<?"):
		return []string{"?>"}, true
	case strings.HasPrefix(text, "<![CDATA["):
		return []string{"]]>"}, true
	case declaration().MatchString(text):
		return []string{">"}, true
	}
	return nil, blockTag().MatchString(text) || !inParagraph && loneTag().MatchString(text)
}
