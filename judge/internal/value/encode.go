package value

import (
	"encoding/base64"
	"math"
	"strconv"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// Encode returns v as YAML on one line, which Decode reads back.
func (t *Type) Encode(v Value) *yaml.Node {
	switch {
	case v.Kind == Error && v.Text == "":
		return plain("error")
	case v.Kind == String || v.Kind == Error:
		return quoted(v.Text)
	case v.Kind == Float:
		return plain(t.yamlFloat(v.Float))
	case t.IsScalar() && t.isLetter(v):
		return quoted(string(rune(v.Int)))
	case t.IsScalar():
		return plain(t.scalar(v))
	case v.Kind == Nil && (t.Kind == Error || t.Kind == Pointer):
		return plain("nil")
	case v.Kind == Pointer:
		return t.Elem.Encode(v.Items[0])
	}
	node := &yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle}
	if t.Kind == List {
		node.Kind = yaml.SequenceNode
	}
	for i, item := range v.ordered() {
		if t.Kind == Struct {
			node.Content = append(node.Content, plain(t.Fields[i].Name))
		}
		node.Content = append(node.Content, t.part(i).Encode(item))
	}
	return node
}

func (t *Type) yamlFloat(f float64) string {
	switch {
	case math.IsNaN(f):
		return ".nan"
	case math.IsInf(f, 1):
		return ".inf"
	case math.IsInf(f, -1):
		return "-.inf"
	case f == 0 && math.Signbit(f):
		return strconv.FormatFloat(f, 'f', 1, t.Bits)
	}
	return t.float(f)
}

func plain(text string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: text} }

func quoted(text string) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: text}
	if !utf8.ValidString(text) {
		node.Tag, node.Value = "!!binary", base64.StdEncoding.EncodeToString([]byte(text))
	}
	return node
}
