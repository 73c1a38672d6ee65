package find

import (
	"maps"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/exam/excerpt"
)

// maxShared bounds the names in a solution that is cut, since that takes time with their square.
const maxShared = 1000

// withoutOtherLevels returns a solution with blanks in place of what only other levels need.
// That may use types that this level does not give, or packages that it forbids.
func (f *finder) withoutOtherLevels(id string, c claim, files []*File) []*File {
	own := f.funcName(id)
	if f.isPackage(id) || f.asksForTests(id) || !c.file.defines(own) || !f.HandIn && (c.inFolder || c.file.exports() < 2) {
		return files
	}
	var texts, others, theirRoots []string
	for _, file := range files {
		texts = append(texts, file.Text)
		for name, ids := range f.levelsByFunc(file) {
			if name != own && name != "main" && !f.isPackage(ids[0]) {
				others, theirRoots = append(others, name), append(theirRoots, name, f.levels[ids[0]].starter())
			}
		}
	}
	if others == nil {
		return files
	}
	rest := namesIn(texts)
	if len(rest) > maxShared {
		return files
	}
	for name := range namesIn(excerpt.Keep(texts, strings.Join(theirRoots, "\n")+"\nmain")) {
		delete(rest, name)
	}
	texts = excerpt.Keep(texts, strings.Join(append(slices.Collect(maps.Keys(rest)), own, f.levels[id].starter()), "\n"))
	if kept := namesIn(texts); !slices.ContainsFunc(others, func(name string) bool { return !kept[name] }) {
		return files
	}
	cut := make([]*File, len(files))
	for i, file := range files {
		cut[i] = &File{Path: file.Path, Text: texts[i], Err: file.Err}
	}
	return cut
}

// namesIn returns all that texts declare, methods included.
func namesIn(texts []string) map[string]bool {
	names := map[string]bool{}
	for _, text := range texts {
		file := File{Text: text}
		file.scan()
		maps.Copy(names, file.declares)
		maps.Copy(names, file.methods)
	}
	return names
}
