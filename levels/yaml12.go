package levels

import (
	"encoding/json"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/judge/judge/internal/lazy"
)

// The parser knows YAML 1.1. This file adds what YAML 1.2 took over from JSON,
// and what tools for either write: the directive, \/ and surrogate pairs.
//
// Only the parser can tell whether a backslash is in double quotes. So each such
// backslash goes past it in disguise, which keeps every line and column.

// disguise is a noncharacter, which Unicode keeps out of all texts.
const disguise = "\U0010FFFF"

const (
	highSurrogate = `u[dD][89abAB][[:xdigit:]]{2}`
	lowSurrogate  = `u[dD][c-fC-F][[:xdigit:]]{2}`
)

var (
	directive12     = lazy.Regexp(`\A((?:\s*#.*\n|%.*\n|\s*\n)*%YAML[ \t]+1\.)2\b`)
	jsonEscape      = lazy.Regexp(`\\\\|\\/|\\` + highSurrogate + `\\` + lowSurrogate)
	disguisedEscape = lazy.Regexp(disguise + `/|` + disguise + highSurrogate + disguise + lowSurrogate)
)

// asYAML11 returns text that the parser accepts. Its tree must go through undisguise.
func asYAML11(text string) string {
	if strings.Contains(text, "%YAML") {
		text = directive12().ReplaceAllString(text, "${1}1")
	}
	if !strings.Contains(text, `\/`) && !strings.Contains(text, `\ud`) && !strings.Contains(text, `\uD`) {
		return text
	}
	return jsonEscape().ReplaceAllStringFunc(text, func(escape string) string {
		if escape == `\\` {
			return escape
		}
		return strings.ReplaceAll(escape, `\`, disguise)
	})
}

// undisguise gives each disguised escape its meaning in double quotes, and its backslash elsewhere.
func undisguise(node *yaml.Node) {
	for _, child := range node.Content {
		undisguise(child)
	}
	if !strings.Contains(node.Value, disguise) {
		return
	}
	node.Value = disguisedEscape().ReplaceAllStringFunc(node.Value, func(escape string) string {
		escape = strings.ReplaceAll(escape, disguise, `\`)
		if node.Style&yaml.DoubleQuotedStyle != 0 {
			_ = json.Unmarshal([]byte(`"`+escape+`"`), &escape) // it is one of JSON's
		}
		return escape
	})
}
