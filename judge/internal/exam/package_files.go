package exam

import (
	"cmp"
	"fmt"
	"go/scanner"
	"go/token"
	"go/version"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/outline"
	"github.com/judge/judge/judge/internal/gotest"
	"github.com/judge/judge/judge/internal/worker"
	"github.com/judge/judge/levels"
)

// This file is the Form of a package level.

func (k *packageKind) files(trusted bool, roles ...levels.Role) (files []protocol.File) {
	for _, file := range k.folder.With(roles...) {
		files = append(files, protocol.File{Name: strings.TrimPrefix(file.Name, levels.ModelFolder+"/"), Text: file.Text, Trusted: trusted})
	}
	return files
}

func (k *packageKind) ModelFiles() []protocol.File { return k.files(false, levels.ModelFile) }

func (k *packageKind) StarterFiles() []protocol.File {
	if files := k.files(false, levels.StarterFile); files != nil {
		return files
	}
	return []protocol.File{{Name: solutionFile, Text: PackageClause + k.folder.Name + "\n"}}
}

// GivenFiles leaves out the hidden tests, and the data that only they name.
func (k *packageKind) GivenFiles() []protocol.File {
	files, visible := k.files(false, levels.GivenFile, levels.HelperFile), k.visible().files
	for _, name := range slices.Sorted(maps.Keys(visible)) {
		files = append(files, protocol.File{Name: name, Text: visible[name]})
	}
	shown, all := slices.Concat(files, k.StarterFiles()), k.files(false, levels.TestFile)
	for _, file := range k.files(false, levels.DataFile) {
		isSecret := func(part string) bool { return part != "testdata" && names(all, part) && !names(shown, part) }
		if parts := strings.Split(file.Name, "/"); names(shown, path.Base(file.Name)) || !slices.ContainsFunc(parts, isSecret) {
			files = append(files, file)
		}
	}
	return files
}

func names(files []protocol.File, name string) bool {
	return slices.ContainsFunc(files, func(file protocol.File) bool { return strings.Contains(file.Text, name) })
}

// visibleTests are the test files without the hidden tests and all that only those need.
type visibleTests struct {
	files  map[string]string
	hidden map[string][]outline.Lines
	// private has the variables and the helper functions that are declared in those lines.
	private []string
}

func (k *packageKind) withoutHidden() visibleTests {
	tests := Outlined(k.folder, levels.TestFile)
	wanted, hides := slices.Concat(k.folder.Shares, []string{"TestMain"}), false
	for _, group := range k.e.Level.Groups {
		if hides = hides || group.Hidden; !group.Hidden {
			wanted = append(wanted, group.Run...)
		} else if slices.Contains(group.Run, "TestMain") {
			wanted = slices.DeleteFunc(wanted, func(name string) bool { return name == "TestMain" })
		}
	}
	if !hides {
		return visibleTests{files: tests.Files}
	}
	files, hidden := tests.Only(wanted)
	spared := slices.Concat(outline.Package{Files: files}.Declared(), tests.Types())
	for _, group := range k.e.Level.Groups {
		spared = append(spared, group.Run...)
	}
	return visibleTests{files, hidden, slices.DeleteFunc(tests.Declared(), func(name string) bool { return slices.Contains(spared, name) })}
}

// Outlined returns the files of a folder that have one role, ready to be cut down.
func Outlined(folder *levels.Folder, role levels.Role) outline.Package {
	files := map[string]string{}
	for _, file := range folder.With(role) {
		files[path.Base(file.Name)] = file.Text
	}
	return outline.Package{Files: files, NameOf: func(importPath string) string {
		for _, file := range folder.With(levels.HelperFile) {
			if helperPath(folder, file.Name) == importPath {
				name, _ := packageClause(file.Text)
				return name
			}
		}
		if slices.Contains(worker.Offered(), importPath) {
			return worker.PackageName(importPath)
		}
		return folder.Name
	}}
}

// helperPath returns the import path of the package that holds a file of the folder.
func helperPath(folder *levels.Folder, name string) string {
	if inner, ok := strings.CutPrefix(name, levels.ImportsFolder+"/"); ok {
		return path.Dir(inner)
	}
	return path.Join(cmp.Or(folder.Path, folder.Name), path.Dir(name))
}

// packageClause returns the name of a file's package, and its line. It only tokenises.
func packageClause(text string) (name string, line int) {
	positions := token.NewFileSet().AddFile("", -1, len(text))
	var s scanner.Scanner
	s.Init(positions, []byte(text), nil, 0)
	if _, first, _ := s.Scan(); first != token.PACKAGE {
		return "", 0
	}
	pos, _, name := s.Scan()
	return name, positions.PositionFor(pos, false).Line
}

// data returns the files under a prefix that are not Go, without it.
func (k *packageKind) data(prefix string) (files []protocol.DataFile) {
	for _, file := range k.folder.With(levels.DataFile) {
		if name, ok := strings.CutPrefix(file.Name, prefix); ok {
			files = append(files, protocol.DataFile{Path: name, Text: file.Text})
		}
	}
	return files
}

// source returns all that is compiled with a solution.
func (k *packageKind) source(own packageSolution) protocol.Source {
	f := k.folder
	src := protocol.Source{
		Files:      slices.Concat(k.files(true, levels.GivenFile), own.files, k.files(true, levels.TestFile)),
		Embeddable: k.data(""), Forbid: k.e.Level.Forbid,
		Tests: &protocol.Tests{Path: cmp.Or(f.Path, f.Name), Shared: f.Shares, Vet: true},
	}
	if f.GoVersion != "" {
		src.GoVersion = slices.MinFunc([]string{version.Lang("go" + f.GoVersion), protocol.GoVersion}, version.Compare)
	}
	for _, file := range k.files(true, levels.HelperFile) {
		importPath := helperPath(f, file.Name)
		i := slices.IndexFunc(src.Packages, func(pkg protocol.Package) bool { return pkg.Path == importPath })
		if i < 0 {
			helper := protocol.Package{Path: importPath, Owner: protocol.Level, GoVersion: src.GoVersion, Embeddable: k.data(path.Dir(file.Name) + "/")}
			i, src.Packages = len(src.Packages), append(src.Packages, helper)
		}
		src.Packages[i].Files = append(src.Packages[i].Files, file)
	}
	for _, pkg := range own.packages {
		src.Packages = append(slices.DeleteFunc(src.Packages, func(helper protocol.Package) bool { return helper.Path == pkg.Path }), pkg)
	}
	return src
}

func (k *packageKind) load(r *Runner, files []protocol.File) ([]protocol.Diagnostic, *protocol.Fault, error) {
	return k.loadSharing(r, files, false)
}

// loadSharing puts first the errors in the solution, and then those in the visible tests.
func (k *packageKind) loadSharing(r *Runner, files []protocol.File, all bool) (problems []protocol.Diagnostic, fault *protocol.Fault, err error) {
	r.suite, r.tested, r.own = nil, map[*Case]Attempt{}, k.solutionOf(files)
	for _, file := range r.own.files {
		if name, line := packageClause(file.Text); name != k.folder.Name && name != "" {
			message := fmt.Sprintf("this is package %s, but the tests are for package %s; change the name", name, k.folder.Name)
			return []protocol.Diagnostic{{File: file.Name, Line: line, Message: message}}, nil, nil
		}
	}
	src := k.source(r.own)
	k.giveWay(src.Files, r.own.files)
	src.Tests.ShareAll = all
	if r.suite, problems, fault, err = gotest.Load(r.worker, src); problems != nil {
		if rest := k.leftBehind(r.own.files); len(rest) > 0 {
			without := problems
			src.Files = append(rest, src.Files...)
			if r.suite, problems, fault, err = gotest.Load(r.worker, src); len(problems) > len(without) {
				problems = without
			} else if problems == nil {
				r.own.files = append(r.own.files, rest...)
			}
		}
	}
	rank := func(d protocol.Diagnostic) int {
		return slices.Index([]bool{r.owns(d.File), !k.hides(d.File, d.Line), true}, true)
	}
	sorting.Stable(problems, func(a, b protocol.Diagnostic) int { return rank(a) - rank(b) })
	return problems, fault, err
}

// giveWay renames what only the hidden tests declare, where a solution has the name too. Its author could not know.
func (k *packageKind) giveWay(files, own []protocol.File) {
	taken := slices.DeleteFunc(slices.Clone(k.visible().private), func(name string) bool { return !names(own, name) })
	for i, file := range files {
		if file.IsTest() && len(taken) > 0 {
			files[i].Text = outline.Renamed(file.Text, taken, "_hidden")
		}
	}
}

func (r *Runner) owns(name string) bool {
	return slices.ContainsFunc(r.own.allFiles(), func(file protocol.File) bool { return file.Name == name })
}

func (k *packageKind) hides(file string, line int) bool {
	return slices.ContainsFunc(k.visible().hidden[file], func(l outline.Lines) bool { return l.First <= line && line <= l.Last })
}

// line returns a line of the level's Go, or nothing.
func (k *packageKind) line(name string, n int) string {
	for _, file := range k.folder.With(levels.TestFile, levels.GivenFile, levels.HelperFile) {
		if file.Name != name {
			continue
		}
		if lines := strings.Split(file.Text, "\n"); 0 < n && n <= len(lines) {
			return lines[n-1]
		}
	}
	return ""
}

func (k *packageKind) quote(name string, line, column int) Quote {
	if text := k.line(name, line); text != "" && !k.hides(name, line) {
		return Quote{name, line, column, text}
	}
	return Quote{}
}

func (k *packageKind) Mismatch(d protocol.Diagnostic) (string, Quote) {
	if k.hides(d.File, d.Line) {
		return "a hidden test cannot use your code: something that the task asks for is missing, or has another type", Quote{}
	}
	message := cannotUse + d.Message
	if test, ok := Outlined(k.folder, levels.TestFile).Files[d.File]; ok {
		if signatures := Outlined(k.folder, levels.StarterFile).SignaturesBehind(d.Message, test, d.Line); signatures != nil {
			message += "\nThe starter has\n\t" + strings.Join(signatures, "\n\t")
		}
	}
	return message, k.quote(d.File, d.Line, d.Column)
}
