package levels

import (
	"strings"

	"gopkg.in/yaml.v3"
)

// This file reads the keys that change what students are shown, and never a verdict.

// Axes says what the rows and the columns of a grid stand for.
type Axes struct {
	Pos        Pos
	Of         string // a parameter's name, or ResultAxes
	Rows, Cols string
}

// ResultAxes is the name under which a level labels the grid that is returned.
const ResultAxes = "result"

func (r *levelReader) axes(n *yaml.Node) (all []Axes) {
	const example, longest = "as in {result: [tick, consumer]}", 16
	if n.Kind != yaml.MappingNode {
		r.expected(n, "a map from parameters, or result, to the words for a row and a column, "+example)
	}
	for name, value := range entries(n) {
		switch words := list(value, r.line); {
		case len(words) != 2 || words[0] == "" || words[1] == "":
			r.fail(value, "give %s two words, for a row and for a column, %s", describe(name), example)
		case max(len([]rune(words[0])), len([]rune(words[1]))) > longest:
			r.fail(value, "the word for a row or a column may have up to %d characters; shorten it", longest)
		default:
			all = append(all, Axes{r.pos(name), name.Value, words[0], words[1]})
		}
	}
	return all
}

// ShowsSolution reports whether a student who has passed the level may see its model solution.
func (l *Level) ShowsSolution() bool {
	if l.ShowSolution == nil {
		return l.Builtin
	}
	return *l.ShowSolution
}

// choice reads a flag whose absence means something of its own.
func (r *reader) choice(n *yaml.Node) *bool { return new(r.flag(n)) }

// shownFiles reads the model solution of a students' edition.
func (r *levelReader) shownFiles(n *yaml.Node) (files []File) {
	if n.Kind != yaml.MappingNode || !r.edition && r.kind != Package && r.kind != Game {
		r.fail(n, "only `judge level export` writes this key; to let students see your model solution, write \"show-solution: true\"")
		return nil
	}
	for name, text := range entries(n) {
		files = append(files, File{Name: strings.TrimSpace(name.Value), Role: ModelFile, Text: r.text(text), Pos: r.pos(text)})
	}
	return files
}
