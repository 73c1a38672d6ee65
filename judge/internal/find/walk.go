package find

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// The limits of one search.
const (
	maxEntries = 20000
	maxDepth   = 12
	maxTotal   = 16 << 20 // bytes of source
)

// walk reads the Go files of a folder and of those below it.
func (f *finder) walk(dir string, depth int) error {
	entries, err := fs.ReadDir(f.fsys, dir)
	if err != nil && depth == 0 {
		return err
	}
	if err != nil {
		f.skip(dir, err.Error())
	}
	var files []*File
	var folders []string
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		if f.entries++; f.entries > maxEntries || f.total > maxTotal {
			f.skip(dir, fmt.Sprintf("the search stopped here, at its limit of %d files or %d MB of Go", maxEntries, maxTotal>>20))
			folders = nil
			break
		}
		switch {
		case isHidden(entry.Name()):
		case entry.IsDir() && depth == maxDepth:
			f.skip(name, fmt.Sprintf("it is more than %d folders deep", maxDepth))
		case entry.IsDir():
			folders = append(folders, name)
		case !entry.Type().IsRegular():
			if isSource(entry.Name()) || f.levelNamed(entry.Name()) != "" {
				f.skip(name, "it is a link or a device, and only plain files are read")
			}
		case isSource(entry.Name()) || f.levelOfTests(name, depth) != "":
			file := read(f.fsys, name)
			if f.total += len(file.Text); !file.ignored() {
				files = append(files, file)
			}
		}
	}
	f.match(dir, files, depth)
	for _, folder := range folders {
		if f.entries > maxEntries || f.total > maxTotal {
			break
		}
		if err := f.walk(folder, depth+1); err != nil {
			return err
		}
	}
	return nil
}

func isHidden(name string) bool {
	return name[0] == '.' || name[0] == '_' || name == "vendor" || name == "testdata" || name == "node_modules"
}

// isSource accepts the .go.txt that some editors make of a Go file.
func isSource(name string) bool {
	name = strings.TrimSuffix(strings.ToLower(name), ".txt")
	base := stem(name)
	return strings.HasSuffix(name, ".go") && !strings.HasSuffix(base, "_test")
}

// stem returns a name in lower case, without its extension or the " (1)" of a second download.
func stem(name string) string {
	name = strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(name), ".txt"), ".go")
	if before, number, ok := strings.Cut(name, "("); ok && strings.Trim(number, "0123456789") == ")" {
		name = before
	}
	return strings.TrimSpace(name)
}

// levelNamed returns the level that a file or a folder is named after, if any.
func (f *finder) levelNamed(name string) string {
	if slices.Contains(f.ids, name) {
		return name
	}
	return f.folded[fold(stem(name))]
}

// fold makes gems-power, gems_power and GemsPower the same.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '-' || r == '_' || r == ' ' {
			return -1
		}
		return r
	}, strings.ToLower(name))
}
