package exam

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// A program's files are a map from their names to their texts. In an answer it has
// all that are in the working folder, each as tidy as printed text unless the level wants them exact.

func dataFiles(files value.Value) (list []protocol.DataFile) {
	texts := textsOf(files)
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		list = append(list, protocol.DataFile{Path: name, Text: texts[name]})
	}
	return list
}

func textsOf(files value.Value) map[string]string {
	texts := map[string]string{}
	for entry := range slices.Chunk(files.Items, 2) {
		texts[entry[0].Text] = entry[1].Text
	}
	return texts
}

func (e *Exam) filesAnswer(files []protocol.DataFile) value.Value {
	var items []value.Value
	for _, file := range files {
		if !e.Level.Compare.ExactFiles {
			file.Text = tidyOutput(file.Text)
		}
		if !path.IsAbs(file.Path) {
			items = append(items, value.Text(file.Path), value.Text(file.Text))
		}
	}
	return value.NewMap(items)
}

// filesBefore is the answer of a program that leaves a case's files alone.
func (e *Exam) filesBefore(c *Case) value.Value {
	return e.filesAnswer(dataFiles(e.input(c, filesInput)))
}

// checkFileNames refuses a case whose files could not be in one folder.
func (e *Exam) checkFileNames(c *Case) error {
	files := e.input(c, filesInput)
	if len(files.Items) == 0 {
		return nil
	}
	texts := textsOf(files)
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		sound := fs.ValidPath(name) && name != "." && !strings.Contains(name, "\x00")
		for dir := path.Dir(name); sound && dir != "."; dir = path.Dir(dir) {
			_, isFile := texts[dir]
			sound = !isFile
		}
		if !sound {
			return e.fault(c.pos, `a case has a file named %q, which cannot be made; name each file, as in "files: {in.txt: …}"`, name)
		}
	}
	return nil
}

// A change is what became of one file.
type change struct {
	name, text string
	removed    bool
}

// changes returns what turns the files before into those after, by name.
func changes(before, after value.Value) (all []change) {
	old := textsOf(before)
	for _, file := range dataFiles(after) {
		if text, existed := old[file.Path]; !existed || text != file.Text {
			all = append(all, change{name: file.Path, text: file.Text})
		}
		delete(old, file.Path)
	}
	for name := range old {
		all = append(all, change{name: name, removed: true})
	}
	sorting.Sort(all, func(a, b change) int { return strings.Compare(a.name, b.name) })
	return all
}

func writesYAML(all []change) *yaml.Node {
	node, text := &yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle}, value.StringType()
	for _, c := range all {
		contents := text.Encode(value.Text(c.text))
		if c.removed {
			contents = key("null")
		}
		node.Content = append(node.Content, text.Encode(value.Text(c.name)), contents)
	}
	return node
}

// readWrites returns the files that a case's writes make of those before.
func (r *reader) readWrites(writes levels.Data, before value.Value) value.Value {
	files := dataFiles(before)
	for entry := range slices.Chunk(writes.Node.Content, 2) {
		name := entry[0].Value
		files = slices.DeleteFunc(files, func(file protocol.DataFile) bool { return file.Path == name })
		if entry[1].Tag != "!!null" {
			files = append(files, protocol.DataFile{Path: name, Text: r.decode(levels.Data{File: writes.File, Node: entry[1]}, value.StringType(), name).Text})
		}
	}
	return r.exam.filesAnswer(files)
}

// describeChanges returns blocks of a statement.
func describeChanges(all []change) (blocks []string) {
	for _, c := range all {
		if name := "`" + c.name + "`"; c.removed {
			blocks = append(blocks, "it removes "+name+", and")
		} else {
			blocks = append(blocks, stream("it leaves in "+name, "it leaves "+name+" empty, and", c.text)...)
		}
	}
	return blocks
}

func showFiles(files value.Value) string {
	var shown []string
	for _, file := range dataFiles(files) {
		shown = append(shown, file.Path+" = "+strconv.Quote(file.Text))
	}
	if shown == nil {
		return "no files"
	}
	return strings.Join(shown, " and ")
}

// whyEndsWrong says how a program's files or its exit code differ.
func whyEndsWrong(p part, want, got value.Value) string {
	if p.role == exitCode {
		return "The exit code differs. It is 0 when main returns, and os.Exit sets another."
	}
	first := changes(want, got)[0]
	switch _, wanted := textsOf(want)[first.name]; {
	case first.removed:
		return fmt.Sprintf("The file %q must be there when your program ends.", first.name)
	case !wanted:
		return fmt.Sprintf("The file %q must not be there when your program ends.", first.name)
	case tidyOutput(first.text) == tidyOutput(textsOf(want)[first.name]):
		return fmt.Sprintf(`The file %q differs only at the end of a line. Each space and each line break, \n, counts here.`, first.name)
	case first.text == "":
		return fmt.Sprintf("The file %q is empty. If you write through a bufio.Writer, call its Flush.", first.name)
	}
	return fmt.Sprintf("The text in the file %q differs.", first.name)
}

// contrastProgram is contrast for a program that answers with more than it prints. It shows only the first difference.
func (e *Exam) contrastProgram(wantAnswer, gotAnswer Answer) (want, got string) {
	i := e.differing(e.comparer(), wantAnswer, gotAnswer)
	if i < 0 {
		return value.Cut(e.Show(wantAnswer), 0, answerLength), ""
	}
	want, got = wantAnswer[i].Text, gotAnswer[i].Text
	switch e.parts[i].role {
	case exitCode:
		return fmt.Sprint("exit code ", wantAnswer[i].Int), fmt.Sprint("exit code ", gotAnswer[i].Int)
	case filesLeft:
		first := changes(wantAnswer[i], gotAnswer[i])[0]
		text, wanted := textsOf(wantAnswer[i])[first.name]
		if want, got = text, first.text; !wanted || first.removed {
			return showFile(first.name, want, wanted), showFile(first.name, got, !first.removed)
		}
	}
	if tidyOutput(want) != tidyOutput(got) && arePlainLines(want, got) {
		return want, got
	}
	return value.Contrast(strconv.Quote(want), strconv.Quote(got), answerLength)
}

func showFile(name, text string, exists bool) string {
	if !exists {
		return value.Cut("no file "+strconv.Quote(name), 0, answerLength)
	}
	return value.Cut(strconv.Quote(name)+" with "+strconv.Quote(text), 0, answerLength)
}
