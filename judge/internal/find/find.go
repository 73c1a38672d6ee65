// Package find decides which Go files are the solution to which level.
package find

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge/internal/filetree"
)

// A Search is a judge.Search.
type Search struct {
	Root, Folder, Level, Above string
	HandIn                     bool
}

// A Skip is a file or a folder that was not used.
type Skip struct{ Path, Reason string }

// Found is the outcome of a search. It serves one goroutine at a time.
type Found struct {
	Solutions map[string][]*File // by level id
	Rivals    map[string][]*File // the next choice, where a student has two different solutions
	Skipped   []Skip             // what holds Go, or may
	Others    []Skip             // the rest of a hand-in, but for what every workspace has
	Given     []string           // the paths of the template's files, which are in neither list

	catalog *Catalog
	doubts  []doubt
	extras  map[string]place // by path, the unused files that may be a template's
}

// evidence is why a file is taken for a level's solution, strongest first.
type evidence int

const (
	byTests evidence = iota // it has tests, and the level asks for those
	byName
	byFunc
	byFuncToo // it is named for another level
	byRequest
)

// A claim puts a file forward as the heart of a level's solution.
type claim struct {
	file     *File
	evidence evidence
	depth    int
	siblings []*File // the other files of its folder that may belong with it
	whole    bool    // all of them do, since the folder is the level's
	inFolder bool    // the file is in the level's own folder
	asGo     bool    // even those that clash, as for the go command

	function, all effort // set only if claims compete
}

type finder struct {
	Search
	*Catalog
	Found

	entries, total int
	hasher         hasher
	unpacker       filetree.Unpacker
	later          [hidden + 1][]func() // folders and archives that are yet to be read
	files          []*File
	others         []place // files that are neither source nor archives
	claims         map[string][]claim
}

// Find searches a file system for solutions.
func (c *Catalog) Find(fsys fs.FS, search Search) (*Found, error) {
	f := finder{Search: search, Catalog: c, claims: map[string][]claim{}}
	f.Found = Found{Solutions: map[string][]*File{}, Rivals: map[string][]*File{}, catalog: c, extras: map[string]place{}}
	root := place{fsys: fsys, name: path.Clean(search.Root), path: path.Clean(search.Root)}
	info, err := fs.Stat(fsys, root.name)
	switch {
	case err != nil:
	case info.IsDir():
		var entries []fs.DirEntry
		entries, err = fs.ReadDir(fsys, root.name)
		f.readFolder(root, entries)
	case archiveEnding(root.name) != "":
		f.HandIn, root.depth = true, -1 // its top is that of the search
		f.unpack(root)
	default:
		f.match(path.Dir(root.path), []*File{read(root)}, 0)
	}
	f.readTheRest()
	f.choose()
	f.listOthers()
	f.removeTemplate()
	sorting.Stable(f.Skipped, func(a, b Skip) int { return cmp.Compare(a.Path, b.Path) })
	sorting.Stable(f.doubts, func(a, b doubt) int { return cmp.Compare(a.Path, b.Path) })
	found := f.Found // and not the rest, which holds every file
	return &found, err
}

//go:noinline // for size
func (f *finder) skip(path, reason string) { f.Skipped = append(f.Skipped, Skip{path, reason}) }

// match records the claims of the files in one folder.
func (f *finder) match(dir string, files []*File, depth int) {
	folder := f.levelOfFolder(dir)
	files = f.matchTests(files, depth)
	wholePackage := folder != "" && f.isPackage(folder)
	files = slices.DeleteFunc(files, func(file *File) bool { return f.dropsAPI(folder, file) })
	f.files = append(f.files, files...)
	for _, file := range files {
		if depth > 0 && folder == "" && f.isGiven(file.origin) { // an example of the teacher's, which a solution may still need
			continue
		}
		siblings := slices.DeleteFunc(slices.Clone(files), func(other *File) bool { return other == file })
		add := func(id string, why evidence, whole bool) {
			c := claim{file: file, evidence: why, depth: depth, siblings: siblings, whole: whole, inFolder: id == folder, asGo: wholePackage && id == folder}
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
			for _, id := range f.alsoSolved(file, named, folder) {
				add(id, byFuncToo, false)
			}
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

// dropsAPI reports whether a file is a copy of the given api.go. It is listed if the student has put a solution in it.
func (f *finder) dropsAPI(folder string, file *File) bool {
	if stem(path.Base(file.Path)) != "api" || f.ownsAPI(folder, file) {
		return false
	}
	if file.defines(f.funcName(folder)) || f.HandIn && folder == "" && len(f.levelsDefined(file)) > 0 {
		skip := Skip{file.Path, "the judge uses its own api.go, so a solution must be in another file"}
		f.Skipped, f.doubts = append(f.Skipped, skip), append(f.doubts, doubt{Skip: skip, levels: f.levelsDefined(file)})
	}
	return true
}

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
// those that share their function's name with another, unless the file's name tells them apart.
func (f *finder) levelsDefined(file *File) []string {
	byFunc := f.levelsByFunc(file)
	var ids []string
	for name, sharing := range byFunc {
		if len(sharing) > 1 && f.Level == "" {
			sharing = hintedAt(file, sharing)
		}
		switch {
		case slices.Contains(sharing, f.Level):
			ids = append(ids, f.Level)
		case len(sharing) == 1 && (name != "main" && name != packageClause+"main" || len(byFunc) == 1):
			ids = append(ids, sharing[0])
		}
	}
	return ids
}

// hintedAt returns the levels whose ids are among the words of a file's name, as echo is in my_echo.go.
func hintedAt(file *File, ids []string) []string {
	spaced := func(name string) string {
		return " " + strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return strings.ContainsRune("-_. ", r) }), " ") + " "
	}
	name := spaced(stem(path.Base(file.Path)))
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !strings.Contains(name, spaced(id)) })
}

// alsoSolved lists the other levels whose function is in a file that is named for one.
//
// That takes reading every level, so a student's own search does it only where it is likely:
// not in a level's folder, and not for a file that has only its own level's function.
func (f *finder) alsoSolved(file *File, named, folder string) []string {
	own := f.funcName(named)
	var ids []string
	switch {
	case f.Level != "":
		if name := f.funcName(f.Level); named != f.Level && file.defines(name) && name != own {
			ids = []string{f.Level}
		}
	case f.HandIn || named != folder && (!file.defines(own) || file.exports() > 1):
		ids = f.levelsDefined(file)
	}
	return slices.DeleteFunc(ids, func(id string) bool {
		name := f.funcName(id)
		return id == named || file.defines(own) && (name == "main" || f.isPackage(id)) || f.levels[named].handedOut()[file.code(name)]
	})
}
