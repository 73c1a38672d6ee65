package author

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/internal/lazy"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/levels"
)

var formatVerb = lazy.Regexp(`%[-+0-9.]*[a-z]`)

// readOutside copies the data that files name by paths which lead out of the exercise's folder.
func (x *exercise) readOutside(files []protocol.File) error {
	course := os.DirFS(x.root)
	for _, outward := range outwardPaths(files) {
		pattern := path.Join(x.name, formatVerb().ReplaceAllString(outward, "*"))
		matches, _ := fs.Glob(course, pattern) // none if it is malformed, or leaves the course
		if matches == nil {
			matches, _ = fs.Glob(course, pattern+"*") // it may be the start of a name
		}
		if !fs.ValidPath(pattern) || path.Base(outward) == ".." {
			x.warn("its Go names %q, which is not copied; if the tests read files there, put them in the level's folder %s", outward, levels.ParentFolder)
			continue
		}
		for _, match := range matches {
			if err := fs.WalkDir(course, match, x.copyOutside); err != nil {
				return err
			}
		}
	}
	return nil
}

// copyOutside copies a file of the course, unless it could give an answer away.
func (x *exercise) copyOutside(name string, entry fs.DirEntry, err error) error {
	if err != nil {
		return err
	}
	if base := entry.Name(); base[0] == '.' || isSolutionWord(strings.TrimLeft(base, "_")) || name == x.name {
		if entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	}
	if path.Ext(name) == ".go" || entry.Name() == "go.mod" {
		return nil
	}
	from, to := strings.Split(x.name, "/"), strings.Split(name, "/")
	for len(from) > 0 && len(to) > 1 && from[0] == to[0] {
		from, to = from[1:], to[1:]
	}
	into := path.Join(append(slices.Repeat([]string{levels.ParentFolder}, len(from)), to...)...)
	return x.copyData(place{x.root, name}.dir(), entry, into)
}

// outwardPaths returns the paths that start with "..", of those that are written as a string or given to Join.
func outwardPaths(files []protocol.File) (paths []string) {
	for _, file := range files {
		tree, _ := parser.ParseFile(token.NewFileSet(), "", file.Text, parser.SkipObjectResolution) // errors are reported later
		ast.Inspect(tree, func(n ast.Node) bool {
			name, isWhole := writtenPath(n)
			if name = path.Clean(name); strings.HasPrefix(name, "../") || name == ".." && !isWhole {
				paths = append(paths, name)
				return false
			}
			return true
		})
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// writtenPath returns the value of a string, which is whole, or the strings that a call of Join starts with.
func writtenPath(n ast.Node) (name string, isWhole bool) {
	switch n := n.(type) {
	case *ast.BasicLit:
		name, _ = strconv.Unquote(n.Value) // nothing for a number
		return name, true
	case *ast.CallExpr:
		if fn, ok := n.Fun.(*ast.SelectorExpr); ok && fn.Sel.Name == "Join" {
			for _, arg := range n.Args {
				part, isString := writtenPath(arg)
				if !isString {
					break
				}
				name = path.Join(name, part)
			}
		}
	}
	return name, false
}
