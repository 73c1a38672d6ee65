package levels

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

func (r *levelReader) group(n *yaml.Node) Group {
	group := Group{Pos: r.pos(n), Points: defaultPoints, NoSearch: r.noSearch}
	if !r.fields(n, "a group of tests", r.groupKeys(&group)) {
		return group
	}
	r.checkKind(n)
	group.Partial = group.Partial || r.kind == Game
	_, count := lookup(n, "count")
	switch {
	case count != nil:
	case r.kind == Game:
		group.Count = defaultMatches
	case !has(n, "cases") || has(n, "inputs") || has(n, "generate"):
		group.Count = defaultCount
	}
	if group.Count == 0 && len(group.Cases) == 0 {
		r.fail(n, "the group has no cases, so every solution would pass it; give it cases, or a count of at least 1")
	}
	return group
}

func (r *levelReader) groupKeys(group *Group) keys {
	most := maxCount
	if r.kind == Game {
		most = maxMatches
	}
	return keys{
		"name":     into(&group.Name, r.line),
		"points":   into(&group.Points, r.upTo("points", maxPoints)),
		"count":    into(&group.Count, r.upTo("count", most)),
		"hidden":   into(&group.Hidden, r.flag),
		"partial":  into(&group.Partial, r.flag),
		"inputs":   into(&group.Inputs, r.inputs),
		"generate": into(&group.Generate, r.code),
		"valid":    into(&group.Valid, r.source),
		"search":   into(&group.NoSearch, r.off),
		"growth":   into(&group.Growth, r.growth),
		"cases":    intoList(&group.Cases, r.testCase),
		"run":      intoList(&group.Run, r.line),
		"game":     into(&group.Game, r.settings),
	}
}

// completeGroups gives a level without tests its one group, and checks the
// groups of any other against each other.
func (r *levelReader) completeGroups(level *Level, root *yaml.Node) {
	key, _ := lookup(root, "tests")
	level.HasTests = len(level.Groups) > 0
	switch {
	case key != nil && !level.HasTests:
		r.fail(key, "the level has no cases, so every solution would pass; add a group, or delete tests to have cases generated")
	case len(level.Groups) > maxGroups:
		r.fail(key, "%d groups are past the limit of %d; join some", len(level.Groups), maxGroups)
	case level.HasTests && level.Points() == 0 && len(level.Withheld) == 0:
		r.fail(key, "the level is worth no points; give points to a group")
	}
	if !level.HasTests {
		group := Group{Pos: level.Pos, Name: defaultGroup, Points: defaultLevelPoints, Count: defaultLevelCount, NoSearch: level.NoSearch}
		if level.Kind == Game {
			group.Count, group.Partial = defaultMatches, true
		}
		level.Groups = []Group{group}
	}
	r.nameGroups(level)
	r.checkWrong(level.Examples, len(level.Mistakes))
	for _, group := range level.Groups {
		r.checkWrong(group.Cases, len(level.Mistakes))
	}
}

func (r *levelReader) nameGroups(level *Level) {
	lines := map[string]int{}
	if len(level.Examples) > 0 {
		lines["examples"] = level.Examples[0].Pos.Line
	}
	for i := range level.Groups {
		group := &level.Groups[i]
		if group.Name == "" {
			group.Name = fmt.Sprintf("group %d", i+1)
		}
		if line, taken := lines[group.Name]; taken {
			r.failAt(group.Pos, "%q already names the group on line %d; give this one a name of its own", group.Name, line)
		}
		lines[group.Name] = group.Pos.Line
	}
}

func (r *levelReader) checkWrong(cases []Case, mistakes int) {
	for _, c := range cases {
		for _, index := range slices.Sorted(maps.Keys(c.Wrong)) {
			if index >= mistakes {
				r.failAt(c.Pos, "the case has the answer of mistake %d, which the level lacks; export the level again", index)
				delete(c.Wrong, index)
			}
		}
	}
}

// Points returns what the level is worth before its weight.
func (l *Level) Points() int {
	points := 0
	for _, group := range l.Groups {
		points += group.Points
	}
	return points
}

func (r *levelReader) testCase(n *yaml.Node) Case {
	c := Case{Pos: r.pos(n)}
	what := "a case such as {args: [1, 2], want: 3}"
	if r.kind == Program {
		what = `a program's case such as {stdin: "1 2", stdout: "3"}`
		c.Args = []Data{r.data(stringAt(n, ""))}
	}
	r.fields(n, what, r.caseKeys(&c))
	return c
}

func (r *levelReader) caseKeys(c *Case) keys {
	known := keys{
		"note":  into(&c.Note, r.prose),
		"wrong": into(&c.Wrong, r.wrong),
		"found": into(&c.Found, r.flag),
	}
	if r.kind == Program {
		known["stdin"] = into(&c.Args, func(n *yaml.Node) []Data { return []Data{r.stream(n)} })
		known["stdout"] = into(&c.Want, r.stream)
		known["args"] = into(&c.CommandLine, r.commandLine)
		known["files"] = into(&c.Files, r.dataFiles)
		known["writes"] = into(&c.Writes, r.dataFiles)
		known["exit"] = into(&c.Exit, r.exitCode)
		return known
	}
	known["panics"] = into(&c.Panics, r.panics)
	known["stdout"] = into(&c.Stdout, r.stream)
	known["args"] = into(&c.Args, r.args)
	known["want"] = func(n *yaml.Node) { c.Want = r.data(n) } // null is an answer too
	return known
}

// panics reads true, false or the text of a panic.
func (r *levelReader) panics(n *yaml.Node) Data {
	text := r.text(n)
	switch word := strings.ToLower(text); {
	case n.Style == 0 && slices.Contains([]string{"false", "no", "off"}, word):
		return Data{}
	case n.Style == 0 && slices.Contains([]string{"true", "yes", "on"}, word):
		return r.data(stringAt(n, ""))
	}
	return r.stream(n)
}

func (r *levelReader) args(n *yaml.Node) []Data {
	if n.Kind != yaml.SequenceNode {
		r.expected(n, "a list in brackets with one item for each argument")
	}
	return list(n, r.data)
}

// stream reads a program's input or output, which is text even where it looks
// like a number.
func (r *levelReader) stream(n *yaml.Node) Data {
	text := r.text(n)
	if n.Tag == "!!binary" {
		return r.data(n)
	}
	return r.data(stringAt(n, text))
}

func stringAt(n *yaml.Node, text string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Style: yaml.DoubleQuotedStyle, Value: text, Line: n.Line, Column: n.Column}
}

func (r *levelReader) wrong(n *yaml.Node) map[int]Data {
	if n.Kind != yaml.MappingNode {
		r.expected(n, "a map from the numbers of mistakes to their answers")
	}
	answers := map[int]Data{}
	for key, value := range entries(n) {
		answers[r.upTo("the number of a mistake", math.MaxInt32)(key)] = r.data(value)
	}
	return answers
}
