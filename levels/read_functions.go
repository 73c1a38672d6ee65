package levels

import (
	"go/token"
	"maps"
	"slices"

	"gopkg.in/yaml.v3"
)

// ownKeys are those of a level that each of its functions states for itself.
var ownKeys = []string{"inputs", "generate", "valid", "check", "examples", "tests", "mistakes", "searched", "grown", "axes"}

// inheritedKeys hold for each function that does not state them again.
var inheritedKeys = []string{"compare", "tolerance", "limits", "search", "growth", "forbid", "require", "panics", "allow"}

// IsFunctionKey reports whether each function of a level with several can have a key for itself.
func IsFunctionKey(name string) bool {
	return slices.Contains(ownKeys, name) || slices.Contains(inheritedKeys, name)
}

// readFunctions reads a list of names, or a map from names to their keys. The rest of the level has been read.
func (r *levelReader) readFunctions(level *Level, root *yaml.Node) {
	at, n := lookup(root, "functions")
	for _, name := range slices.Concat(ownKeys, []string{"driver"}) {
		if key, _ := lookup(root, name); key != nil && name == "driver" {
			r.fail(key, "a driver is one task, so it cannot go with functions; delete one of the two")
		} else if key != nil {
			r.fail(key, "each function has %s of its own; move this under the name of one in functions", name)
		}
	}
	if level.Reference.Builtin != "" {
		r.fail(at, "a built-in reference is one function; write the reference in Go")
	}
	for name, keys := range entries(n) {
		r.addFunction(level, name, keys)
	}
	for i := 0; n.Kind != yaml.MappingNode && i < len(items(n)); i++ {
		name, keys := items(n)[i], &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null"}
		if name.Kind == yaml.MappingNode && len(name.Content) == 2 {
			name, keys = name.Content[0], name.Content[1]
		}
		r.addFunction(level, name, keys)
	}
	level.HasTests, level.Groups = true, nil
	for _, function := range level.Functions {
		for _, group := range function.Groups {
			group.Name = function.GroupName(group.Name)
			level.Groups = append(level.Groups, group)
		}
	}
	if len(n.Content) == 0 && n.Kind != yaml.ScalarNode {
		r.fail(at, "there are no functions here; list their names, as in [Min, Max]")
	} else if len(level.Groups) > maxGroups {
		r.fail(at, "%d groups are past the limit of %d; join some, or split the level", len(level.Groups), maxGroups)
	}
}

func (r *levelReader) addFunction(level *Level, name, n *yaml.Node) {
	if name.Kind != yaml.ScalarNode || !token.IsIdentifier(name.Value) || !token.IsExported(name.Value) {
		r.expected(name, "the name of an exported function, such as Min")
		return
	}
	if slices.ContainsFunc(level.Functions, func(other *Level) bool { return other.Func == name.Value }) {
		r.fail(name, "%s is listed twice; delete one", name.Value)
		return
	}
	function := *level
	function.Func, function.Pos, function.Statement = name.Value, r.pos(name), ""
	function.Functions, function.Groups, function.Examples, function.Mistakes, function.Inputs = nil, nil, nil, nil, nil
	points := defaultLevelPoints
	if r.noSearch = level.NoSearch; has(n, "search") {
		_, search := lookup(n, "search")
		r.noSearch = r.off(search)
	}
	if !isNull(n) {
		r.fields(n, "a function's keys", r.functionKeys(&function, &points))
	}
	r.completeGroups(&function, n)
	if key, _ := lookup(n, "points"); key != nil && function.HasTests {
		r.fail(key, "with tests, the points are those of the groups; delete this key")
	} else if !function.HasTests {
		function.Groups[0].Name, function.Groups[0].Points = function.Func, points
	}
	level.Functions = append(level.Functions, &function)
}

func (r *levelReader) functionKeys(function *Level, points *int) keys {
	known := r.levelKeys(function)
	maps.DeleteFunc(known, func(name string, _ func(*yaml.Node)) bool { return !IsFunctionKey(name) && name != "statement" })
	known["points"] = into(points, func(n *yaml.Node) int { return int(r.whole(n, "points", 1, maxPoints)) })
	return known
}

// GroupName returns the name that results give to a group of one of a level's Functions.
func (l *Level) GroupName(group string) string {
	if l.Func == "" || group == l.Func {
		return group
	}
	return l.Func + ": " + group
}
