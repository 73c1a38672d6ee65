package levels

import (
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// commandLine reads a program's arguments, which are text even where they look like numbers.
func (r *levelReader) commandLine(n *yaml.Node) Data {
	words := &yaml.Node{Kind: yaml.SequenceNode, Line: n.Line, Column: n.Column}
	if n.Kind != yaml.SequenceNode {
		r.expected(n, "a list in brackets with one item for each argument, such as [-n, 3]")
	}
	for _, word := range items(n) {
		words.Content = append(words.Content, r.stream(word).Node)
	}
	return r.data(words)
}

// dataFiles reads the texts of files by their names. A null stays one.
func (r *levelReader) dataFiles(n *yaml.Node) Data {
	files := &yaml.Node{Kind: yaml.MappingNode, Line: n.Line, Column: n.Column}
	if n.Kind != yaml.MappingNode {
		r.expected(n, `a map from the names of files to their texts, such as {in.txt: "a\n"}`)
	}
	for name, text := range entries(n) {
		clean := strings.TrimPrefix(r.text(name), "./")
		if !fs.ValidPath(clean) || clean == "." {
			r.fail(name, "%s is not a file in the working folder; write a name such as in.txt or data/in.txt", describe(name))
			continue
		}
		if !isNull(text) {
			text = r.stream(text).Node
		}
		files.Content = append(files.Content, stringAt(name, clean), text)
	}
	return r.data(files)
}

func (r *levelReader) exitCode(n *yaml.Node) Data {
	code := strconv.Itoa(r.upTo("an exit code", 255)(n))
	return r.data(&yaml.Node{Kind: yaml.ScalarNode, Tag: "!!int", Value: code, Line: n.Line, Column: n.Column})
}

// programFlag reads a way to compare that only a program has.
func (r *levelReader) programFlag(n *yaml.Node) bool {
	if r.kind != Program {
		r.fail(n, `only a program has an exit code and files to compare; delete this, or add "kind: program"`)
		return false
	}
	return r.flag(n)
}

// completeCompare compares in every case what any case states.
func completeCompare(level *Level) {
	cases := slices.Clone(level.Examples)
	for _, group := range level.Groups {
		cases = append(cases, group.Cases...)
	}
	for _, c := range cases {
		level.Compare.Exit = level.Compare.Exit || c.Exit.Node != nil
		level.Compare.Files = level.Compare.Files || c.Writes.Node != nil
	}
}
