// Package find decides which Go files are the solution to which level.
package find

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/judge/judge/internal/sorting"
)

// A Search is a judge.Search.
type Search struct{ Root, Folder, Level, Above string }

// A Skip is a file or a folder that was not used.
type Skip struct{ Path, Reason string }

// evidence is why a file is taken for a level's solution, strongest first.
type evidence int

const (
	byTests evidence = iota // it has tests, and the level asks for those
	byName
	byFunc
	byRequest
)

// A claim puts a file forward as the heart of a level's solution.
type claim struct {
	file     *File
	evidence evidence
	depth    int
	siblings []*File // the other files of its folder that may belong with it
	whole    bool    // all of them do, since the folder is the level's
	asGo     bool    // even those that clash, as for the go command
}

type finder struct {
	Search
	fsys     fs.FS
	ids      []string
	folded   map[string]string // the ids, by their folded forms
	funcName func(id string) string

	entries, total int
	files          []*File
	claims         map[string][]claim
	skips          []Skip
}

// Solutions returns the files of each solution by level id. funcName names the
// function that each level asks for, or its package, as in "package leap".
func Solutions(fsys fs.FS, ids []string, funcName func(id string) string, search Search) (map[string][]*File, []Skip, error) {
	f := finder{Search: search, fsys: fsys, ids: ids, funcName: funcName, folded: map[string]string{}, claims: map[string][]claim{}}
	for _, id := range ids {
		f.folded[fold(id)] = id
	}
	root := path.Clean(search.Root)
	info, err := fs.Stat(fsys, root)
	switch {
	case err != nil:
		return nil, nil, err
	case info.IsDir():
		if err := f.walk(root, 0); err != nil {
			return nil, nil, err
		}
	default:
		f.match(path.Dir(root), []*File{read(fsys, root)}, 0)
	}
	solutions := f.choose()
	sorting.Stable(f.skips, func(a, b Skip) int { return cmp.Compare(a.Path, b.Path) })
	return solutions, f.skips, nil
}

func (f *finder) skip(path, reason string) { f.skips = append(f.skips, Skip{path, reason}) }

// match records the claims of the files in one folder.
func (f *finder) match(dir string, files []*File, depth int) {
	folder := f.levelOfFolder(dir)
	files = f.matchTests(files, depth)
	wholePackage := folder != "" && f.isPackage(folder)
	files = slices.DeleteFunc(files, func(file *File) bool { return stem(path.Base(file.Path)) == "api" && !f.ownsAPI(folder, file) })
	f.files = append(f.files, files...)
	for _, file := range files {
		siblings := slices.DeleteFunc(slices.Clone(files), func(other *File) bool { return other == file })
		add := func(id string, why evidence, whole bool) {
			c := claim{file, why, depth, siblings, whole, wholePackage && id == folder}
			if !whole && f.isPackage(id) {
				c.siblings, c.whole = slices.DeleteFunc(slices.Clone(siblings), func(other *File) bool { return other.clause != file.clause }), true
			}
			f.claims[id] = append(f.claims[id], c)
		}
		named := cmp.Or(f.levelNamed(path.Base(file.Path)), folder)
		if wholePackage || named != folder && f.isPackage(named) && !file.defines(f.funcName(named)) && len(f.levelsDefined(file)) > 0 {
			named = folder // a package's files may be called anything
		}
		switch {
		case named != "":
			add(named, byName, named == folder)
		case f.Level == "":
			for _, id := range f.levelsDefined(file) {
				add(id, byFunc, false)
			}
		case file.defines(f.funcName(f.Level)): // no other level need be read
			add(f.Level, byFunc, false)
		}
		if f.Level != "" && depth == 0 && (named == "" || named == folder || len(files) == 1) {
			add(f.Level, byRequest, true)
		}
	}
}

func (f *finder) isPackage(id string) bool { return strings.HasPrefix(f.funcName(id), packageClause) }

// ownsAPI reports whether a file named api.go is part of a solution. Only in a package level can it be.
func (f *finder) ownsAPI(folder string, file *File) bool {
	if id := cmp.Or(f.Level, folder); id != "" {
		return f.isPackage(id)
	}
	return slices.ContainsFunc(f.levelsDefined(file), f.isPackage)
}

// levelOfFolder returns the level that a folder is named after, if any. A package level
// may be named after the folders above it too, as maps-v1 is after maps/v1.
func (f *finder) levelOfFolder(dir string) string {
	parts := strings.Split(path.Join(f.Above, f.Folder, dir), "/")
	for i := range len(parts) - 1 {
		if id := f.folded[fold(strings.Join(parts[i:], ""))]; id != "" && f.isPackage(id) {
			return id
		}
	}
	if dir == "." {
		return f.levelNamed(f.Folder)
	}
	return f.levelNamed(path.Base(dir))
}

// levelsDefined lists the levels whose function a file defines, leaving out
// those that share their function's name with another.
func (f *finder) levelsDefined(file *File) []string {
	byFunc := f.levelsByFunc(file)
	var ids []string
	for name, sharing := range byFunc {
		switch {
		case slices.Contains(sharing, f.Level):
			ids = append(ids, f.Level)
		case len(sharing) == 1 && (name != "main" && name != packageClause+"main" || len(byFunc) == 1):
			ids = append(ids, sharing[0])
		}
	}
	return ids
}

func (f *finder) levelsByFunc(file *File) map[string][]string {
	byFunc := map[string][]string{}
	for _, id := range f.ids {
		if name := f.funcName(id); file.defines(name) {
			byFunc[name] = append(byFunc[name], id)
		}
	}
	return byFunc
}

// choose settles each level's claims, and explains the files that are left.
func (f *finder) choose() map[string][]*File {
	solutions := map[string][]*File{}
	used := map[*File]bool{}
	reasons := map[*File]string{}
	for _, id := range slices.Sorted(maps.Keys(f.claims)) {
		if f.Level != "" && id != f.Level {
			continue
		}
		best := slices.MinFunc(f.claims[id], func(a, b claim) int { return compareClaims(a, b, f.funcName(id)) })
		if solutions[id] = best.gather(); f.isPackage(id) {
			solutions[id] = f.withSubpackages(solutions[id])
		}
		for _, file := range solutions[id] {
			used[file] = true
		}
		for _, other := range f.claims[id] {
			reasons[other.file] = fmt.Sprintf("%s is judged as the solution to %s instead", best.file.Path, id)
		}
	}
	for _, file := range f.files {
		switch {
		case used[file]:
		case reasons[file] != "":
			f.skip(file.Path, reasons[file])
		case f.Level == "":
			f.skip(file.Path, f.whyUnmatched(file))
		}
	}
	return solutions
}

// compareClaims puts first the file that is most likely the one meant.
func compareClaims(a, b claim, function string) int {
	prefer := func(test func(*File) bool) int {
		switch x, y := test(a.file), test(b.file); {
		case x && !y:
			return -1
		case y && !x:
			return 1
		}
		return 0
	}
	return cmp.Or(
		cmp.Compare(a.evidence, b.evidence),
		prefer(func(f *File) bool { return f.defines(function) }),
		cmp.Compare(a.depth, b.depth),
		prefer(func(f *File) bool { return path.Base(f.Path) == "solution.go" }),
		cmp.Compare(len(a.file.Path), len(b.file.Path)),
		cmp.Compare(a.file.Path, b.file.Path),
	)
}

// gather returns the claim's file with the siblings that belong to it: those
// that it needs, and in a level's own folder all that are not another copy.
func (c claim) gather() []*File {
	files := []*File{c.file}
	for grown := true; grown; {
		grown = false
		for _, file := range c.siblings {
			wanted := c.whole || slices.ContainsFunc(files, file.serves)
			isCopy := func(other *File) bool {
				return file.clashes(other) && (!c.asGo || stem(path.Base(file.Path)) == stem(path.Base(other.Path)))
			}
			if wanted && !slices.Contains(files, file) && !slices.ContainsFunc(files, isCopy) {
				files, grown = append(files, file), true
			}
		}
	}
	sorting.Sort(files, func(a, b *File) int { return cmp.Compare(a.Path, b.Path) })
	return files
}

func (f *finder) whyUnmatched(file *File) string {
	if file.Err != nil {
		return file.Err.Error()
	}
	byFunc := f.levelsByFunc(file)
	if len(byFunc) == 0 {
		return "neither it nor its folder is named after a level, and it defines no level's function"
	}
	name := slices.Min(slices.Collect(maps.Keys(byFunc)))
	ids := slices.Sorted(slices.Values(byFunc[name]))
	return fmt.Sprintf("%s could be the solution to any of %s; name the file after its level, as in %s.go",
		name, strings.Join(ids, ", "), ids[0])
}
