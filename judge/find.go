package judge

import (
	"io/fs"

	"github.com/judge/judge/judge/internal/find"
	"github.com/judge/judge/levels"
)

// A Search says where to look for solutions. The zero Search looks everywhere.
type Search struct {
	// Root is a file, an archive or a folder in the file system. Empty means all of it.
	Root string
	// Folder is the name of the folder that the file system stands for, which
	// may be the id of a level.
	Folder string
	// Level, if set, is the id of the only level looked for. The files at Root
	// are then its solution, whatever they are called.
	Level string
	// Above is the path, with slashes, of the folder that holds Folder. It may be
	// empty, and tells apart package levels such as maps-v1 and arrays-v1.
	Above string
	// HandIn searches as for a grade: also in archives, in folders that the go command
	// ignores, and in each level's folder for the functions of other levels.
	HandIn bool
}

// Found is the outcome of a Search.
type Found struct {
	Solutions map[string]Solution // by level id; files are named by their paths in the file system
	Skipped   []Skipped
}

// Skipped is a file or a folder that might hold a solution, but was not used.
type Skipped struct {
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

// FindSolutions finds the solutions to the levels with the given ids. It calls
// level only for the levels that are named, unless names do not settle the matter, and accepts nil from it.
// For built-in levels it is quickest to leave level nil.
//
// A solution's level comes from the name of its file or its folder, or else
// from the function or the package that it defines. A starter never wins over a student's own code. Tests
// and a given api.go are ignored, no link below the root is followed, and source is only tokenised.
// For a level of kind tests, the solution is the files of tests that are named after it or lie in its folder.
func FindSolutions(fsys fs.FS, ids []string, level func(id string) *levels.Level, search Search) (Found, error) {
	matches, err := find.NewCatalog(ids, level).Find(fsys, find.Search(search))
	found := Found{Solutions: make(map[string]Solution, len(matches.Solutions))}
	for id, files := range matches.Solutions {
		solution := Solution{Unreadable: find.Unreadable(files)}
		for _, file := range files {
			solution.Files = append(solution.Files, File{Name: file.Path, Text: file.Text})
		}
		found.Solutions[id] = solution
	}
	for _, skip := range matches.Skipped {
		found.Skipped = append(found.Skipped, Skipped(skip))
	}
	return found, err
}
