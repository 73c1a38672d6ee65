package find

import (
	"path"
	"slices"
	"strings"
)

// withSubpackages adds to a package's files those of the folders below it that they import, directly or not.
func (f *finder) withSubpackages(files []*File) []*File {
	top := path.Dir(files[0].Path) + "/"
	for i := 0; i < len(files); i++ {
		for _, other := range f.files {
			name, isBelow := strings.CutPrefix(other.Path, strings.TrimPrefix(top, "./"))
			leadsThere := func(importPath string) bool { return strings.HasSuffix(importPath, "/"+path.Dir(name)) }
			if isBelow && path.Dir(name) != "." && slices.ContainsFunc(files[i].imports, leadsThere) && !slices.Contains(files, other) {
				files = append(files, other)
			}
		}
	}
	return files
}
