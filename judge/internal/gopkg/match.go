package gopkg

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Match returns the packages that the arguments of "go test" stand for, each
// once: folders, folders with all below them ("./..."), or the files of one package.
// A folder that only "..." found has Optional set.
func Match(patterns []string) (targets []Target, _ error) {
	seen := map[string]bool{}
	add := func(target Target) {
		if key, _ := filepath.Abs(target.Dir); !seen[key] {
			seen[key], targets = true, append(targets, target)
		}
	}
	var files []string
	for _, pattern := range patterns {
		root, all := strings.CutSuffix(pattern, "...")
		root = filepath.Clean(root)
		info, err := os.Stat(root)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return nil, fmt.Errorf("there is no file or folder %s", root)
		case err != nil:
			return nil, err
		case !info.IsDir():
			files = append(files, root)
		case !all:
			add(Target{Dir: root})
		default:
			dirs, err := Below(root)
			if err != nil {
				return nil, err
			}
			for _, dir := range dirs {
				add(Target{Dir: dir, Optional: true})
			}
		}
	}
	if files == nil {
		return targets, nil
	}
	if len(files) < len(patterns) {
		return nil, errors.New("name either folders or the files of one package, but not both")
	}
	return matchFiles(files)
}

func matchFiles(files []string) ([]Target, error) {
	target := Target{Dir: filepath.Dir(files[0])}
	for _, file := range files {
		if filepath.Ext(file) != ".go" {
			return nil, fmt.Errorf("%s is neither a Go file nor a folder", file)
		} else if filepath.Dir(file) != target.Dir {
			return nil, fmt.Errorf("%s and %s are in different folders; name the folders instead", files[0], file)
		}
		target.Files = append(target.Files, filepath.Base(file))
	}
	slices.Sort(target.Files)
	target.Files = slices.Compact(target.Files)
	return []Target{target}, nil
}

// Below lists root and the folders below it that have Go files. Like "./...", it
// leaves out testdata, vendor, and names that start with a dot or an underscore.
// From inside a module it leaves out other modules too.
func Below(root string) (dirs []string, _ error) {
	absolute, err := filepath.Abs(root)
	if err != nil {
		return nil, err
	}
	inModule := nearest(absolute, "go.mod") != ""
	err = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		dir, base := filepath.Join(root, filepath.FromSlash(name)), entry.Name()
		if name != "." && (isIgnored(base) || base == "testdata" || base == "vendor" || inModule && holds(dir, "go.mod")) {
			return fs.SkipDir
		}
		names, err := goFiles(dir)
		if names != nil {
			dirs = append(dirs, dir)
		}
		return err
	})
	return dirs, err
}
