package find

import (
	"path"
	"slices"
	"strings"
)

// testsOf begins the name of a level whose solution is a file of tests.
const testsOf = "tests of "

func (f *finder) asksForTests(id string) bool {
	return id != "" && strings.HasPrefix(f.funcName(id), testsOf)
}

// levelOfTests returns the level that a file of tests is the solution to, if there is one.
func (f *finder) levelOfTests(name string, depth int) string {
	base, isTest := strings.CutSuffix(stem(path.Base(name)), "_test")
	if !isTest || !isGo(name) {
		return ""
	}
	ids := []string{f.levelNamed(path.Base(name)), f.levelNamed(base), f.levelOfFolder(path.Dir(name))}
	if depth == 0 {
		ids = append(ids, f.Level)
	}
	if i := slices.IndexFunc(ids, f.asksForTests); i >= 0 {
		return ids[i]
	}
	return ""
}

// matchTests records the claims of a folder's files of tests, and returns the other files.
func (f *finder) matchTests(files []*File, depth int) (others []*File) {
	for _, file := range files {
		id := f.levelOfTests(file.Path, depth)
		if id == "" {
			others = append(others, file)
			continue
		}
		siblings := slices.DeleteFunc(slices.Clone(files), func(other *File) bool { return other == file || f.levelOfTests(other.Path, depth) != id })
		f.files, f.claims[id] = append(f.files, file), append(f.claims[id], claim{file: file, evidence: byTests, depth: depth, siblings: siblings, whole: true})
	}
	return others
}
