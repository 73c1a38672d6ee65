package levels

import (
	"slices"
	"time"

	"gopkg.in/yaml.v3"
)

// A courseReader reads a course file.
type courseReader struct {
	reader
	course Course
	order  []*yaml.Node // the ids under levels:
	named  []*yaml.Node // the ids under weights: and assignments:
}

func readCourse(file, text string) *courseReader {
	r := &courseReader{reader: reader{file: file}}
	if root := r.parse(text); root != nil && r.current(root) {
		r.fields(root, "a course", r.courseKeys())
	}
	return r
}

func (r *courseReader) courseKeys() keys {
	return keys{
		"version":     r.version,
		"title":       into(&r.course.Title, r.line),
		"levels":      into(&r.order, r.ids),
		"weights":     into(&r.course.Weights, r.weights),
		"assignments": into(&r.course.Assignments, r.assignments),

		"show-solution": into(&r.course.ShowSolution, r.choice),
	}
}

// ids reads a list of level ids, each of which may appear once.
func (r *courseReader) ids(n *yaml.Node) []*yaml.Node {
	var ids []*yaml.Node
	lines := map[string]int{}
	for _, item := range items(n) {
		if item.Kind != yaml.ScalarNode || isNull(item) {
			r.expected(item, "the id of a level, which is its file's name without .yaml")
			continue
		}
		id := stringAt(item, item.Value)
		if isYAML(id.Value) {
			id.Value = idOf(id.Value)
		}
		if line, repeated := lines[id.Value]; repeated {
			r.fail(id, "duplicate id %q, which is also on line %d; list it once", id.Value, line)
			continue
		}
		lines[id.Value] = id.Line
		ids = append(ids, id)
	}
	return ids
}

func (r *courseReader) weights(n *yaml.Node) map[string]int {
	if n.Kind != yaml.MappingNode {
		r.expected(n, "a map from level ids to weights, such as {total: 2}")
	}
	weights := map[string]int{}
	for id, weight := range entries(n) {
		r.named = append(r.named, id)
		weights[id.Value] = r.upTo("a weight", maxWeight)(weight)
	}
	return weights
}

func (r *courseReader) assignments(n *yaml.Node) []Assignment {
	var all []Assignment
	for _, item := range items(n) {
		var a Assignment
		switch {
		case !r.fields(item, "an assignment", r.assignmentKeys(&a)):
		case a.Name == "" || len(a.Levels) == 0:
			r.fail(item, "an assignment needs a name and at least one level, such as {name: week1, levels: [total]}")
		case slices.ContainsFunc(all, func(b Assignment) bool { return a.Name == b.Name }):
			r.fail(item, "there is already an assignment named %q; give this one a name of its own", a.Name)
		default:
			if late, _ := lookup(item, "late"); late != nil && !has(item, "due") {
				r.fail(late, `a late policy needs a due date; add one, such as "due: 2030-10-01 23:59 Europe/Paris"`)
			}
			all = append(all, a)
		}
	}
	return all
}

func (r *courseReader) assignmentKeys(a *Assignment) keys {
	return keys{
		"name": into(&a.Name, r.line),
		"due":  into(&a.Due, r.due),
		"late": into(&a.Late, r.late),
		"levels": into(&a.Levels, func(n *yaml.Node) []string {
			ids := r.ids(n)
			r.named = append(r.named, ids...)
			return values(ids)
		}),
	}
}

func values(nodes []*yaml.Node) []string {
	texts := make([]string, len(nodes))
	for i, n := range nodes {
		texts[i] = n.Value
	}
	return texts
}

func (r *courseReader) due(n *yaml.Node) time.Time {
	due, err := ParseDue(n.Value)
	if err != nil {
		r.fail(n, "%v", err)
	}
	return due
}
