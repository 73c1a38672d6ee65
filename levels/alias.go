package levels

import (
	"fmt"

	"gopkg.in/yaml.v3"
)

func tooDeep() string {
	return fmt.Sprintf("lists and maps are nested past the limit of %d deep; flatten them, and check that no alias contains itself", maxDepth)
}

// expand replaces the aliases and merge keys under n by what they stand for. It
// visits a shared node once for each use, so budget bounds every later walk too.
func (r *reader) expand(n *yaml.Node, depth int, budget *int) bool {
	if depth > maxDepth {
		r.fail(n, "%s", tooDeep())
		return false
	}
	const bytesPerValue = 16
	if *budget -= 1 + len(n.Value)/bytesPerValue; *budget < 0 {
		r.fail(n, "with its aliases written out, the file is past the limit of %d values; use fewer aliases", maxValues)
		return false
	}
	for i, child := range n.Content {
		if child.Kind == yaml.AliasNode {
			n.Content[i] = child.Alias
		}
		if !r.expand(n.Content[i], depth+1, budget) {
			return false
		}
	}
	if n.Kind == yaml.MappingNode {
		r.merge(n)
	}
	return true
}

// merge reports repeated keys, and takes in the entries of "<<" that n lacks.
func (r *reader) merge(n *yaml.Node) {
	var own, merged []*yaml.Node
	seen := map[string]*yaml.Node{}
	for key, value := range entries(n) {
		switch first := seen[key.Value]; {
		case key.Tag == "!!merge":
			merged = append(merged, items(value)...)
		case first != nil && key.Kind == yaml.ScalarNode:
			r.repeated(key, first)
		default:
			seen[key.Value] = key
			own = append(own, key, value)
		}
	}
	for _, source := range merged {
		if source.Kind != yaml.MappingNode {
			r.fail(source, "<< takes the alias of a map, such as *defaults")
			continue
		}
		for key, value := range entries(source) {
			if seen[key.Value] == nil {
				seen[key.Value] = key
				own = append(own, key, value)
			}
		}
	}
	n.Content = own
}

func (r *reader) repeated(key, first *yaml.Node) {
	r.fail(key, "%s is already set on line %d; keep one of the two", describe(key), first.Line)
}
