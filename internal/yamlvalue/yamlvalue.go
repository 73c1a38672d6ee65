// Package yamlvalue decodes YAML into typed values, and explains what does not fit.
//
// It serves both the settings of a game, which go into Go structs, and the
// arguments and answers of a case, whose types are known only at run time. Each
// supplies a [Target]; the syntax and the messages are here.
package yamlvalue

import (
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"gopkg.in/yaml.v3"
)

// A Target is the place where one value is stored.
type Target interface {
	Type() Type
	// Custom is offered each node first, for forms that only this target accepts.
	// It reports whether it handled the node.
	Custom(node *yaml.Node) (handled bool, err error)
	// Set stores a boolean, a number or a text.
	Set(Scalar)
	// Fill stores the n parts of a list, a map or a pointer. It calls decode for
	// each in order. The parts of a map alternate between keys and values.
	Fill(n int, decode func(i int, part Target)) error
	// Field returns the place of Type().Fields[i].
	Field(i int) Target
}

// An Error is a node that does not fit its target.
type Error struct {
	Node    *yaml.Node
	Message string // the cause, then the fix
}

// Decode stores node in target, and returns the first limit errors. The node's
// aliases must be resolved. After an error the target's contents are unspecified.
func Decode(node *yaml.Node, target Target, limit int) []Error {
	d := decoder{limit: limit}
	d.decode(node, target)
	return d.errors
}

type decoder struct {
	limit  int
	errors []Error
}

func (d *decoder) fail(node *yaml.Node, err error) {
	if err != nil && len(d.errors) < d.limit {
		d.errors = append(d.errors, Error{node, err.Error()})
	}
}

func (d *decoder) decode(node *yaml.Node, target Target) {
	if len(d.errors) == d.limit {
		return
	}
	if handled, err := target.Custom(node); handled {
		d.fail(node, err)
		return
	}
	isList, isMap := node.Kind == yaml.SequenceNode, node.Kind == yaml.MappingNode
	switch t := target.Type(); {
	case t.Kind == Pointer:
		d.fill(node, []*yaml.Node{node}, target)
	case t.Kind.isScalar() && node.Kind == yaml.ScalarNode:
		d.fail(node, decodeScalar(node, t, target))
	case (t.Kind == Slice || t.Kind == Array) && (isList || t.Setting):
		d.list(node, t, target)
	case t.Kind == Map && isMap:
		d.fill(node, node.Content, target)
	case t.Kind == Struct && isMap:
		d.fields(node, t, target)
	case t.Kind == Struct && isList && !t.Setting && len(node.Content) == len(t.Fields):
		for i, item := range node.Content {
			d.decode(item, target.Field(i))
		}
	default:
		d.fail(node, t.mismatch(node))
	}
}

func decodeScalar(node *yaml.Node, t Type, target Target) error {
	text := node.Value
	if node.ShortTag() == "!!binary" {
		data, err := base64.StdEncoding.DecodeString(text)
		if err != nil {
			return fmt.Errorf("this is not base64: %w", err)
		}
		text = string(data)
	}
	scalar, err := ParseScalar(text, t.Kind, t.Bits)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return t.outOfRange(node)
	case err != nil:
		return t.mismatch(node)
	}
	target.Set(scalar)
	return nil
}

func (d *decoder) list(node *yaml.Node, t Type, target Target) {
	items := node.Content
	if node.Kind != yaml.SequenceNode {
		items = []*yaml.Node{node}
	}
	if t.Kind == Array && len(items) != t.Len {
		d.fail(node, fmt.Errorf("%s has %d items, but this list has %d", t.Name, t.Len, len(items)))
		return
	}
	d.fill(node, items, target)
}

func (d *decoder) fill(node *yaml.Node, parts []*yaml.Node, target Target) {
	d.fail(node, target.Fill(len(parts), func(i int, part Target) { d.decode(parts[i], part) }))
}

func (d *decoder) fields(node *yaml.Node, t Type, target Target) {
	set := make([]bool, len(t.Fields))
	for entry := range slices.Chunk(node.Content, 2) {
		key, value := entry[0], entry[1]
		switch i, err := t.field(key, value); {
		case err != nil:
			d.fail(key, err)
		case set[i]:
			d.fail(key, fmt.Errorf("%s is given twice; remove one", t.Fields[i]))
		default:
			set[i] = true
			d.decode(value, target.Field(i))
		}
	}
}
