package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// noticesFile is in every archive.
const noticesFile = "THIRD-PARTY-NOTICES.txt"

// Every dependency needs a licence file. Its other notices are included too.
var (
	licenceName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying)([-._].*)?$`)
	noticeName  = regexp.MustCompile(`(?i)^(notice|patents|copyright)([-._].*)?$`)
)

// A dependency is Go itself, or a module that is linked into the judge.
type dependency struct {
	root string
	dirs map[string]bool // the root, its linked packages, and the folders between them
}

// notices returns the licence notices of all that is linked into one target's judge.
func (r release) notices(goos, goarch string) ([]byte, error) {
	dependencies, err := r.dependencies(goos, goarch)
	if err != nil {
		return nil, err
	}
	text := []byte("Third-party notices\n\nThe judge contains the following software, under these terms.\n")
	for _, name := range slices.Sorted(maps.Keys(dependencies)) {
		d := dependencies[name]
		files, err := d.noticeFiles()
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(files, licenceName.MatchString) {
			return nil, fmt.Errorf("%s has no licence file in %s, so it cannot be distributed", name, d.root)
		}
		for _, file := range files {
			data, err := os.ReadFile(filepath.Join(d.root, file))
			if err != nil {
				return nil, err
			}
			body := strings.Trim(strings.ReplaceAll(string(data), "\r\n", "\n"), "\n")
			text = fmt.Appendf(text, "\n%s\n%s: %s\n%[1]s\n\n%[4]s\n", strings.Repeat("=", 80), name, file, body)
		}
	}
	return text, nil
}

// dependencies returns those of one target's judge, by name and version.
func (r release) dependencies(goos, goarch string) (map[string]dependency, error) {
	packages, err := r.list(goos, goarch, "./cmd/judge")
	if err != nil {
		return nil, err
	}
	goroot, err := r.goCommand(goos, goarch, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	all := map[string]dependency{}
	for _, pkg := range packages {
		name, root := "Go", filepath.Clean(strings.TrimSpace(string(goroot)))
		if m := pkg.Module; m != nil {
			if m.Main {
				continue
			}
			name, root = m.Path+" "+m.Version, m.Dir
		}
		if _, ok := all[name]; !ok {
			all[name] = dependency{root, map[string]bool{root: true}}
		}
		for dir := pkg.Dir; len(dir) > len(root); dir = filepath.Dir(dir) {
			all[name].dirs[dir] = true
		}
	}
	return all, nil
}

// noticeFiles returns the paths of the licences and notices, from the root and in order.
func (d dependency) noticeFiles() ([]string, error) {
	var files []string
	for dir := range d.dirs {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			name := entry.Name()
			if entry.IsDir() || filepath.Ext(name) == ".go" || !licenceName.MatchString(name) && !noticeName.MatchString(name) {
				continue
			}
			path, err := filepath.Rel(d.root, filepath.Join(dir, name))
			if err != nil {
				return nil, err
			}
			files = append(files, filepath.ToSlash(path))
		}
	}
	slices.Sort(files)
	return files, nil
}
