// Package filepath offers path/filepath as it is on Linux, on the files in memory.
// Go's own would differ on Windows, so this one is made of path and io/fs.
package filepath

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	"github.com/judge/judge/judge/internal/engine/stdlib/pkg/os"
)

//bind:only SkipAll SkipDir WalkFunc

func table(r bind.Runtime) bind.Table {
	files := tree{os.Disk{Runtime: r}}
	return bind.Table{
		Funcs: map[string]any{
			"Base":  path.Base,
			"Clean": path.Clean,
			"Dir":   path.Dir,
			"Ext":   path.Ext,
			"IsAbs": path.IsAbs,
			"Join":  path.Join,
			"Match": path.Match,
			"Split": path.Split,

			"IsLocal":   func(name string) bool { return name != "" && !path.IsAbs(name) && !climbs(elements(name)) },
			"Localize":  localize,
			"Rel":       rel,
			"SplitList": splitList,

			"Abs":          files.abs,
			"EvalSymlinks": files.evalSymlinks,
			"Glob":         files.glob,
			"Walk":         files.walk,
			"WalkDir":      files.walkDir,
		},
		Vars: map[string]func() any{"ErrBadPattern": func() any { return path.ErrBadPattern }},
	}
}

// elements takes a path apart, once it is clean. The root and . have none.
func elements(name string) []string {
	if name = strings.TrimPrefix(path.Clean(name), "/"); name == "" || name == "." {
		return nil
	}
	return strings.Split(name, "/")
}

func climbs(elements []string) bool { return len(elements) > 0 && elements[0] == ".." }

func localize(name string) (string, error) {
	if !fs.ValidPath(name) || strings.Contains(name, "\x00") {
		return "", errors.New("invalid path")
	}
	return name, nil
}

func rel(base, target string) (string, error) {
	up, down := elements(base), elements(target)
	for len(up) > 0 && len(down) > 0 && up[0] == down[0] {
		up, down = up[1:], down[1:]
	}
	if path.IsAbs(base) != path.IsAbs(target) || climbs(up) {
		return "", errors.New("Rel: can't make " + target + " relative to " + base)
	}
	return path.Clean(path.Join(append(slices.Repeat([]string{".."}, len(up)), down...)...)), nil
}

func splitList(list string) []string {
	if list == "" {
		return []string{}
	}
	return strings.Split(list, ":")
}
