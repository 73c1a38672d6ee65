package exam

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/outline"
	"github.com/judge/judge/judge/internal/gopkg"
	"github.com/judge/judge/judge/internal/worker"
	"github.com/judge/judge/levels"
)

// This file decides what a solution to a package level is made of.

// A packageSolution is what is compiled of the files that were handed in.
type packageSolution struct {
	files    []protocol.File
	packages []protocol.Package // from the folders below
}

func (s packageSolution) allFiles() []protocol.File {
	all := slices.Clone(s.files)
	for _, pkg := range s.packages {
		all = append(all, pkg.Files...)
	}
	return all
}

// solutionOf leaves out a student's tests, their copies of the level's files, and what the go command would not build.
func (k *packageKind) solutionOf(files []protocol.File) (s packageSolution) {
	if len(files) == 0 {
		return s
	}
	top := path.Dir(slices.MinFunc(files, func(a, b protocol.File) int { return len(path.Dir(a.Name)) - len(path.Dir(b.Name)) }).Name)
	below := map[string][]protocol.File{} // by the folder's path from the top
	for _, file := range files {
		name, isBelow := strings.CutPrefix(file.Name, strings.TrimPrefix(top+"/", "./"))
		isCopy := func(other levels.File) bool { return strings.EqualFold(other.Name, path.Base(name)) }
		builds, err := gopkg.Builds(protocol.File{Name: strings.TrimSuffix(strings.ToLower(name), ".go") + ".go", Text: file.Text})
		switch dir := path.Dir(name); {
		case file.IsTest() || !builds && err == nil:
		case isBelow && dir != ".":
			below[dir] = append(below[dir], file)
		case !slices.ContainsFunc(k.folder.With(levels.GivenFile), isCopy):
			s.files = append(s.files, file)
		}
	}
	if len(below) > 0 {
		s.packages = k.subpackages(s.files, below)
	}
	return s
}

// subpackages returns the folders that files import. A student's go.mod may name
// the module in its own way, so each is known by the end of its import path.
func (k *packageKind) subpackages(files []protocol.File, below map[string][]protocol.File) (packages []protocol.Package) {
	level := k.source(packageSolution{})
	settled := slices.Concat(worker.Offered(), []string{level.Tests.Path, level.Tests.Path + "_test"}, importedBy(level))
	for waiting := importsOf(files); len(waiting) > 0; waiting = waiting[1:] {
		importPath := waiting[0]
		if slices.Contains(settled, importPath) {
			continue
		}
		settled = append(settled, importPath)
		_, dir, _ := strings.Cut(importPath, "/")
		for dir != "" && below[dir] == nil {
			_, dir, _ = strings.Cut(dir, "/")
		}
		isChanged := func(file protocol.File) bool {
			return !slices.ContainsFunc(k.folder.With(levels.HelperFile), func(own levels.File) bool { return own.Text == file.Text })
		}
		isLevels := slices.ContainsFunc(level.Packages, func(pkg protocol.Package) bool { return pkg.Path == importPath })
		if dir != "" && (!isLevels || importPath == level.Tests.Path+"/"+dir && slices.ContainsFunc(below[dir], isChanged)) {
			packages = append(packages, protocol.Package{Path: importPath, Files: below[dir], GoVersion: level.GoVersion, Embeddable: k.data(dir + "/")})
		}
		waiting = append(waiting, importsOf(below[dir])...)
	}
	return packages
}

// importedBy returns the paths that the files of a source import, directly or not.
func importedBy(src protocol.Source) []string {
	paths := importsOf(src.Files)
	for i := 0; i < len(paths); i++ {
		for _, pkg := range src.Packages {
			if pkg.Path == paths[i] && !slices.Contains(paths[:i], pkg.Path) {
				paths = append(paths, importsOf(pkg.Files)...)
			}
		}
	}
	return paths
}

//go:noinline // for size
func importsOf(files []protocol.File) (paths []string) {
	for _, file := range files {
		paths = append(paths, outline.Imported(file.Text)...)
	}
	return paths
}

// leftBehind returns the files of a starter of several that a solution has nothing in place of.
// Students often hand in only those that they changed.
func (k *packageKind) leftBehind(own []protocol.File) []protocol.File {
	starter := k.files(false, levels.StarterFile)
	if len(starter) < 2 || len(own) == 0 {
		return nil
	}
	return slices.DeleteFunc(starter, func(file protocol.File) bool {
		declared := outline.Package{Files: map[string]string{file.Name: file.Text}}.Declared()
		again := regexp.MustCompile(`(?m)^(func|type|var|const) +(` + strings.Join(declared, "|") + `)[ (\[]`)
		return slices.ContainsFunc(own, func(other protocol.File) bool {
			return strings.EqualFold(path.Base(other.Name), file.Name) || declared != nil && again.MatchString(other.Text)
		})
	})
}
