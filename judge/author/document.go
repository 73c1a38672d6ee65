package author

import (
	"bytes"
	"reflect"

	"gopkg.in/yaml.v3"

	"github.com/judge/judge/levels"
)

// A document is a YAML map that keeps its keys in the order in which they were set.
type document struct {
	oneLine bool
	keys    []string
	values  []any // whatever yaml.v3 can marshal
}

// set adds a key, unless its value is zero or empty.
func (d *document) set(key string, value any) {
	switch v := value.(type) {
	case *document:
		if len(v.keys) > 0 {
			d.always(key, v)
		}
	case levels.Data:
		if v.Node != nil {
			d.always(key, bare(v.Node))
		}
	default:
		if r := reflect.ValueOf(v); !r.IsZero() && (r.Kind() != reflect.Slice || r.Len() > 0) {
			d.always(key, v)
		}
	}
}

//go:noinline // for size
func (d *document) always(key string, value any) {
	d.keys, d.values = append(d.keys, key), append(d.values, value)
}

// only returns the document with the keys that keep accepts.
//
//go:noinline // for size
func (d *document) only(keep func(key string) bool) *document {
	kept := &document{}
	for i, key := range d.keys {
		if keep(key) {
			kept.always(key, d.values[i])
		}
	}
	return kept
}

// bare copies a tree without its comments and anchors.
func bare(n *yaml.Node) *yaml.Node {
	copied := &yaml.Node{Kind: n.Kind, Style: n.Style, Tag: n.Tag, Value: n.Value}
	for _, child := range n.Content {
		copied.Content = append(copied.Content, bare(child))
	}
	return copied
}

func (d *document) node() (*yaml.Node, error) {
	n := &yaml.Node{Kind: yaml.MappingNode}
	if d.oneLine {
		n.Style = yaml.FlowStyle
	}
	for i, key := range d.keys {
		value, err := nodeOf(d.values[i])
		if err != nil {
			return nil, err
		}
		n.Content = append(n.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: key}, value)
	}
	return n, nil
}

func nodeOf(value any) (*yaml.Node, error) {
	switch v := value.(type) {
	case *yaml.Node:
		return v, nil
	case *document:
		return v.node()
	case []*document:
		list := &yaml.Node{Kind: yaml.SequenceNode}
		for _, item := range v {
			n, err := item.node()
			if err != nil {
				return nil, err
			}
			list.Content = append(list.Content, n)
		}
		return list, nil
	}
	n := &yaml.Node{}
	return n, n.Encode(value)
}

// marshal returns the document as YAML.
func (d *document) marshal() ([]byte, error) {
	n, err := d.node()
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := encoder.Encode(n); err != nil {
		return nil, err
	}
	err = encoder.Close()
	return text.Bytes(), err
}

// encode returns the document as a file of an Edition.
func (d *document) encode() ([]byte, error) {
	text, err := d.marshal()
	return append([]byte(EditionHeader), text...), err
}
