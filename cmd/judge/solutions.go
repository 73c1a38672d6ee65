package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/judge/judge/internal/suggest"
	"github.com/judge/judge/judge"
)

// A place is somewhere to look for solutions.
type place struct {
	dir   string
	files []string // the only names in dir to look at; none means everything
}

// places turns a command's paths into places. Files of one folder go together,
// since they may be one solution. In a workspace, a level's id means its folder.
func (s *student) places(paths []string) ([]place, error) {
	var places []place
	for _, path := range expandPatterns(paths) {
		info, err := os.Stat(path)
		if i := indexFold(s.catalog.ids, filepath.Clean(path)); err != nil && i >= 0 {
			if s.workspace == nil || !s.workspace.Has(s.catalog.ids[i]) {
				return nil, fmt.Errorf("%s is a level, but there is no folder for it here\nName your file, or run \"judge init\"", path)
			}
			path = fromHere(s.workspace.Dir(s.catalog.ids[i]))
			info, err = os.Stat(path)
		}
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return nil, noSuchPath(path, s.catalog.ids)
		case err != nil:
			return nil, err
		case info.IsDir():
			places = append(places, place{dir: path})
		case !info.Mode().IsRegular():
			return nil, fmt.Errorf("%s is not an ordinary file; save the solution in one", path)
		default:
			places = withFile(places, filepath.Dir(path), filepath.Base(path))
		}
	}
	return places, nil
}

func withFile(places []place, dir, name string) []place {
	for i, other := range places {
		if other.dir == dir && len(other.files) > 0 {
			places[i].files = append(places[i].files, name)
			return places
		}
	}
	return append(places, place{dir: dir, files: []string{name}})
}

// expandPatterns does for *.go what the shells of Windows leave to the program.
func expandPatterns(paths []string) []string {
	var expanded []string
	for _, path := range paths {
		matches := []string{path}
		if _, err := os.Lstat(path); err != nil {
			if found, _ := filepath.Glob(path); len(found) > 0 {
				matches = found
			}
		}
		expanded = append(expanded, matches...)
	}
	return expanded
}

// noSuchPath suggests the nearest of the names beside path, or of others.
func noSuchPath(path string, others []string) error {
	dir, name := filepath.Split(filepath.Clean(path))
	var names []string
	if dir == "" {
		names = slices.Clone(others)
	}
	entries, _ := os.ReadDir(filepath.Clean(dir)) // then there is less to suggest
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if nearest, ok := suggest.Nearest(name, names); ok && nearest != name {
		return fmt.Errorf("there is no file or folder %q; did you mean %q?", path, dir+nearest)
	}
	return fmt.Errorf("there is no file or folder %q", path)
}

// findSolutions searches the places. level, if set, is the only one looked for.
func (s *student) findSolutions(places []place, level string) (judge.Found, error) {
	return s.searchAll(places, judge.Search{Level: level})
}

// findHandIn searches as "judge grade" does, if that is asked for or a quicker search finds nothing.
func (s *student) findHandIn(places []place, search judge.Search) (judge.Found, error) {
	found, err := s.searchAll(places, search)
	if err != nil || search.HandIn || len(found.Solutions) > 0 {
		return found, err
	}
	search.HandIn = true
	return s.searchAll(places, search)
}

func (s *student) searchAll(places []place, search judge.Search) (judge.Found, error) {
	all := judge.Found{Solutions: map[string]judge.Solution{}}
	for _, place := range places {
		found, err := s.search(place, search)
		if err != nil {
			return all, err
		}
		for _, id := range slices.Sorted(maps.Keys(found.Solutions)) {
			solution, other := found.Solutions[id], all.Solutions[id]
			if len(other.Files) > 0 && !slices.Equal(other.Files, solution.Files) {
				return all, fmt.Errorf("%s and %s are both solutions to %s; submit one at a time", other.Files[0].Name, solution.Files[0].Name, id)
			}
			all.Solutions[id] = solution
		}
		all.Skipped = append(all.Skipped, found.Skipped...)
	}
	return all, nil
}

func (s *student) search(p place, search judge.Search) (judge.Found, error) {
	dir, err := filepath.Abs(p.dir)
	if err != nil {
		return judge.Found{}, err
	}
	search.Folder, search.Above = filepath.Base(dir), filepath.ToSlash(filepath.Dir(dir))
	if len(p.files) == 1 {
		search.Root = p.files[0]
	}
	// A teacher's levels can hold Go, which is not a solution.
	hidden := ""
	if levels, err := filepath.Abs(s.catalog.path); err == nil && s.catalog.path != "" {
		hidden, _ = filepath.Rel(dir, levels)
	}
	fsys := filteredFS{FS: os.DirFS(dir), keep: func(path string) bool {
		return path != hidden && (len(p.files) == 0 || indexFold(p.files, path) >= 0)
	}}
	peek := s.catalog.peek
	if s.catalog.path == "" {
		peek = nil // so that no level is parsed
	}
	found, err := judge.FindSolutions(fsys, s.catalog.ids, peek, search)
	if err != nil {
		return found, fmt.Errorf("in %s: %w", p.dir, err)
	}

	for _, solution := range found.Solutions {
		for i, file := range solution.Files {
			solution.Files[i].Name = p.show(file.Name)
		}
	}
	for i, skipped := range found.Skipped {
		found.Skipped[i].Path = p.show(skipped.Path)
	}
	// A level's folder with nothing in it is a missing solution, not a usage error.
	if len(found.Solutions) == 0 && len(p.files) == 0 && search.Level == "" && slices.Contains(s.catalog.ids, search.Folder) {
		found.Solutions[search.Folder] = judge.Solution{}
	}
	return found, nil
}

// show names a file of the place as reports should: from the current folder,
// with forward slashes, and never with the whole path of a folder elsewhere.
func (p place) show(name string) string {
	dir := p.dir
	if filepath.IsAbs(dir) {
		if dir = fromHere(dir); !filepath.IsLocal(dir) {
			return name
		}
	}
	return filepath.ToSlash(filepath.Join(dir, name))
}

// A filteredFS lists only the paths that keep accepts.
type filteredFS struct {
	fs.FS
	keep func(path string) bool
}

func (f filteredFS) ReadDir(dir string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(f.FS, dir)
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return !f.keep(filepath.Join(dir, entry.Name())) }), err
}
