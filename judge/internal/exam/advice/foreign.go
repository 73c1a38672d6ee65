package advice

import (
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// foreignSyntax explains a syntax error on a line that is written as in Python,
// Java, JavaScript or C. The parser's own words say nothing of that.
func foreignSyntax(d protocol.Diagnostic, file words) string {
	if !strings.HasPrefix(d.Message, "syntax error") {
		return ""
	}
	return first(foreignLines, file.onLine(d.Line))
}

const (
	onlyFor     = "Go's only loop is for. In place of while, write: for n > 0 {"
	rangeLoop   = "To visit each element of a slice, write: for _, x := range xs {"
	countedLoop = "A for has no round brackets, and no type before its variable: for i := 0; i < n; i++ {"
	logic       = "In Go, and is written &&, or is ||, and not is !."
	declaration = "To make a variable, write n := 0, or put the type after the name: var n int."
	function    = "A function begins with func, as in: func double(n int) int {"
	braces      = "The body of an if, an else or a for always stands between { and }, with the { on its first line."
)

// foreignLines has rules for what words.onLine returns.
var foreignLines = []rule{
	{"\n # ", "A comment begins with //."},
	{"\n while ", onlyFor},
	{"} while ", onlyFor},
	{"\n do {", onlyFor},
	{"\n foreach ", rangeLoop},
	{"\n for … in ", rangeLoop},
	{"\n for … of ", rangeLoop},
	{"\n for (… : ", rangeLoop},
	{"\n for (… ; ", countedLoop},
	{"\n for int ", countedLoop},
	{" elif ", "In place of elif, write: } else if n > 0 {"},
	{" and ", logic},
	{" or ", logic},
	{" not ", logic},
	{" ? ", "Go has no ? operator. Write it out with if and else."},
	{" == = ", "Equal is ==, and not equal is !=."},
	{" != = ", "Equal is ==, and not equal is !=."},
	{"\n ++ ", "++ goes after the variable, as in n++."},
	{"\n def ", function},
	{"\n function ", function},
	{"\n let ", declaration},
	{"\n int …= ", declaration},
	{"\n bool …= ", declaration},
	{"\n float …= ", declaration},
	{"\n float64 …= ", declaration},
	{"\n double …= ", declaration},
	{"\n string …= ", declaration},
	{"\n if … : \n", braces},
	{"\n for … : \n", braces},
	{"\n if … ) return ", braces},
}
