package main

import (
	"bytes"
	"encoding/json"
)

// A goPackage is what "go list" says of a package.
type goPackage struct {
	ImportPath, Dir string
	Module          *struct { // nil in the standard library
		Path, Version, Dir string
		Main               bool
	}
	GoFiles   []string
	ImportMap map[string]string // the vendored packages that it imports
}

// list returns the packages that match the patterns and all that they import, as
// they are built for one target. A package comes after its imports.
func (r release) list(goos, goarch string, patterns ...string) ([]goPackage, error) {
	args := []string{"list", "-deps", "-buildvcs=false", "-json=ImportPath,Dir,Module,GoFiles,ImportMap"}
	output, err := r.goCommand(goos, goarch, append(args, patterns...)...)
	if err != nil {
		return nil, err
	}
	var packages []goPackage
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var pkg goPackage
		if err := decoder.Decode(&pkg); err != nil {
			return nil, err
		}
		packages = append(packages, pkg)
	}
	return packages, nil
}
