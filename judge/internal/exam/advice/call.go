package advice

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/judge/judge/internal/suggest"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// Call explains a compile error in a call that a student typed. It could call the
// functions, and use the other names. The error may come back moved, since the
// parser notices an open bracket only past the end of the call.
func Call(d protocol.Diagnostic, call string, functions, names []string) (protocol.Diagnostic, string) {
	code := withoutTexts(call)
	if name, unknown := strings.CutPrefix(d.Message, "undefined: "); unknown && !strings.Contains(name, ".") {
		return d, unknownInCall(name, code, functions, names)
	}
	if !strings.HasPrefix(d.Message, "syntax error") && !strings.Contains(d.Message, "illegal") {
		return d, Compile(d)
	}
	for _, slip := range callSlips {
		mended := d.Advice
		if strings.Contains(slip.advice, quoteIt) { // the shell may be at fault, which the worker cannot know
			mended = ""
		}
		if at := regexp.MustCompile(slip.pattern).FindStringSubmatchIndex(code); at != nil {
			return placed(d, call, at[2], "syntax error: "+slip.problem), cmp.Or(mended, slip.advice)
		}
	}
	if at := unclosed(code); at >= 0 {
		return placed(d, call, at, fmt.Sprintf("syntax error: this %c is never closed", call[at])), "Check that the whole call is there. " + quoteIt
	}
	if d.Line > strings.Count(call, "\n")+1 {
		return placed(d, call, len(call), "syntax error: the call ends too early"), "Something is missing at its end."
	}
	return d, cmp.Or(d.Advice, "Go cannot read the call from this place on. Compare it with the level's examples.")
}

const quoteIt = "In a shell, put single quotes around the whole call, and double quotes around each text in it."

// callSlips are tried in order on a call without its texts. The group in each pattern is the place of the slip.
var callSlips = []struct{ pattern, problem, advice string }{
	{`(…)`, "a part of the call was left out here", "A very long call is shown cut short. \"judge trace\" with no call runs the whole of one that fails."},
	{`([“”‘’])`, "this is a word processor's quotation mark", `Type it again as a plain ".`},
	{`(?:^|[(,=:\[])\s*(\[)(?:\s*\]\s*(?:$|[,)\]])|[^\]]*[,"'\[]|[^\]]+\]\s*(?:$|[,)\]]))`, "a slice is not written in square brackets",
		`Write its type, and then its elements in braces: []int{1, 2} or []string{"a", "b"}.`},
	{`[(,=]\s*(\{)[^}]*:`, "these braces need a type before them", `Write a map as map[string]int{"a": 1}, and a struct with the name of its type.`},
	{`(?:\(|^[^{]*,)\s*(\{)`, "these braces need a type before them", "Write a slice as []int{1, 2}, and a struct with the name of its type."},
	{`(')(?:'|_{2,}')`, "single quotes are for one character", `Put text in double quotes: "like this". ` + quoteIt},
	{`[(,]\s*\w+\s*(=)[^=]`, "Go has no named arguments", "Give only the values, in the order of the function's parameters."},
	{`(\*\*)`, "Go has no operator for powers", "Write the number out, or multiply, as in 1000*1000."},
	{`[(,{]\s*(,|[\pL_][\pL\d_]* +\pL)`, "a text has lost its quotes", "A shell takes quotes away. " + quoteIt},
	{`^\s*[A-Za-z_]\w*( )+[\w"'-]`, "a call needs round brackets", "Put the arguments between ( and ), with commas between them."},
}

// withoutTexts returns Go with an underscore for each byte between quotes, and spaces for comments.
func withoutTexts(call string) string {
	return regexp.MustCompile("\"(?:\\\\.|[^\"\n])*\"|'(?:\\\\.|[^'\n])*'|`[^`]*`|//.*").ReplaceAllStringFunc(call, func(text string) string {
		switch inner := text[1 : len(text)-1]; {
		case text[0] == '/':
			return strings.Repeat(" ", len(text))
		case text[0] == '\'' && (len([]rune(inner)) == 1 || strings.HasPrefix(inner, `\`)):
			return strings.Repeat("0", len(text))
		default:
			return text[:1] + strings.Repeat("_", len(inner)) + text[:1]
		}
	})
}

// unclosed returns the offset of the innermost bracket or quote that is left open, or -1.
func unclosed(code string) int {
	if strings.Count(code, `"`)%2 == 1 {
		return strings.LastIndex(code, `"`)
	}
	open := []int{-1}
	for at, c := range code {
		if strings.ContainsRune("([{", c) {
			open = append(open, at)
		} else if closes := strings.IndexRune(")]}", c); closes >= 0 && len(open) > 1 {
			if code[open[len(open)-1]] != "([{"[closes] {
				break
			}
			open = open[:len(open)-1]
		}
	}
	return open[len(open)-1]
}

func placed(d protocol.Diagnostic, call string, offset int, message string) protocol.Diagnostic {
	before := call[:max(offset, 0)]
	d.Line, d.Column, d.Message = strings.Count(before, "\n")+1, len(before)-strings.LastIndex(before, "\n"), message
	return d
}

func unknownInCall(name, code string, functions, names []string) string {
	isCalled, isType := strings.Contains(code, name+"("), strings.Contains(code, name+"{")
	if meant, ok := suggest.Nearest(name, functions); ok && isCalled {
		return "Did you mean " + meant + "? Capital letters count in names."
	}
	if meant, ok := suggest.Nearest(name, names); ok && isType {
		return "Did you mean " + meant + "? Capital letters count in names."
	}
	const mostListed = 8
	switch inGo := map[string]string{"True": "true", "False": "false", "None": "nil", "null": "nil"}[name]; {
	case inGo != "":
		return "In Go it is " + inGo + "."
	case isCalled && len(functions) > 0:
		return "There is no such function. You can call " + strings.Join(functions[:min(len(functions), mostListed)], ", ") + "."
	case isCalled || isType || strings.Contains(code, name+"."):
		return "Neither your solution nor the call declares this name."
	case len([]rune(name)) == 1:
		return fmt.Sprintf("If you mean the text %q or the character '%[1]s', a shell has taken its quotes away. "+
			"To keep all quotes, write - in place of the call, and then paste the call and press Enter and Ctrl-D.", name)
	}
	return fmt.Sprintf("If you mean the text %q, it needs its quotes, which a shell takes away. %s", name, quoteIt)
}
