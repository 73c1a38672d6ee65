package exam

import (
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/judge/judge/judge/internal/exam/growth"
	"github.com/judge/judge/levels"
)

// GrownYAML returns a test's inputs as they go into levels.Grown.
func (e *Exam) GrownYAML(test *growth.Test) *yaml.Node {
	list := &yaml.Node{Kind: yaml.SequenceNode}
	for _, series := range test.Series {
		for _, args := range series.Args {
			list.Content = append(list.Content, encode(e.types(0), args))
		}
	}
	return list
}

// readGrown returns the tests of growth that a students' edition lists.
func (e *Exam) readGrown() (map[*Group]*growth.Test, error) {
	tests := map[*Group]*growth.Test{}
	for _, grown := range e.Level.Grown {
		test, ok := e.decodeGrown(grown)
		if !ok {
			return nil, e.fault(grown.Pos, "the inputs for measuring growth are damaged; export the level again")
		}
		for _, g := range e.Groups {
			if g.growth().Order != "" && slices.Contains(grown.Groups, g.Name) {
				test.Order, tests[g] = g.growth().Order, test
			}
		}
	}
	return tests, nil
}

func (e *Exam) decodeGrown(grown levels.Grown) (*growth.Test, bool) {
	if len(grown.Sizes) != growth.Sizes || slices.Min(grown.Sizes) < 2 || len(grown.Args) == 0 || len(grown.Args)%growth.Sizes != 0 {
		return nil, false
	}
	test := &growth.Test{Walked: e.walksInput(), Series: make([]growth.Series, len(grown.Args)/growth.Sizes)}
	for n, list := range grown.Args {
		if len(list) != len(e.params) {
			return nil, false
		}
		size := n % growth.Sizes
		test.Sizes[size] = int64(grown.Sizes[size])
		for i, data := range list {
			arg, bad := e.params[i].Type.Decode(data.Node)
			if bad != nil {
				return nil, false
			}
			args := &test.Series[n/growth.Sizes].Args[size]
			*args = append(*args, arg)
		}
	}
	return test, true
}
