package levels

import (
	"cmp"
	"errors"
	"fmt"
	"go/parser"
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"gopkg.in/yaml.v3"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/internal/textfile"
)

// The keys that only a package level has, and the others that it and its groups may have.
var (
	packageKeys     = []string{"package", "given", "shares", "skips", "from", "run"}
	keysForPackages = []string{
		"version", "kind", "title", "track", "teaches", "statement", "hints", "allow", "limits", "forbid", "withheld",
		"tests", "name", "points", "hidden", "partial", "show-solution", "shown-model",
	}
)

// withPackageKeys adds the keys of a package level to known. Those that need the files are left to readFolder.
func (r *levelReader) withPackageKeys(known keys) keys {
	known["package"], known["given"] = func(*yaml.Node) {}, func(*yaml.Node) {}
	known["shares"] = intoList(&r.folder.Shares, r.line)
	known["skips"] = into(&r.folder.Skips, func(n *yaml.Node) []string { return append([]string{}, list(n, r.line)...) })
	known["from"] = into(&r.folder.From, r.text)
	return known
}

// unusedByPackages returns the keys of a level or a group that only other kinds have.
func (r *levelReader) unusedByPackages() (names []string) {
	for _, known := range []keys{r.levelKeys(&Level{}), r.groupKeys(&Group{})} {
		for name := range known {
			if !slices.Contains(packageKeys, name) && !slices.Contains(keysForPackages, name) {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// readFolder reads the files of a package level, and gives each of its tests a group.
func (r *levelReader) readFolder(level *Level, root *yaml.Node) {
	f, faults := &r.folder, len(r.problems)
	level.Folder, level.HasTests = f, true
	_, n := lookup(root, "package")
	n = cmp.Or(n, stringAt(root, level.ID))
	if f.Pos = r.pos(n); n.Kind == yaml.MappingNode {
		r.writtenFiles(n)
	} else {
		r.folderFiles(n)
	}
	sorting.Sort(f.Files, func(a, b File) int { return cmp.Compare(a.Name, b.Name) })
	if len(r.problems) > faults {
		return
	}
	if len(f.With(TestFile)) == 0 {
		r.fail(n, "the package has no file whose name ends in _test.go; put its tests there")
		return
	}
	if _, given := lookup(root, "given"); given != nil {
		for _, item := range items(given) {
			r.give(item)
		}
	}
	r.readModule()
	f.Name = strings.TrimSuffix(packageClause(f.With(TestFile)[0].Text), "_test")
	for _, file := range f.With(StarterFile, GivenFile) {
		f.Name = cmp.Or(packageClause(file.Text), f.Name)
	}
	if tests := r.readTests(); len(r.problems) == faults {
		r.groupTests(level, tests)
	}
}

// writtenFiles reads a map from the names of files to their texts.
func (r *levelReader) writtenFiles(n *yaml.Node) {
	for key, value := range entries(n) {
		file := File{Name: key.Value, Pos: r.embedded(value).Pos}
		if _, err := filepath.Localize(file.Name); err != nil || file.Name == "." || strings.Contains(file.Name, `\`) {
			r.fail(key, "%s is not the name of a file inside the package; write a path such as testdata/input.txt", describe(key))
		} else if value.Decode(&file.Text) != nil {
			r.expected(value, `the text of the file, written as "|" with the lines indented below`)
		} else if file.Role = roleOf(file.Name); file.Role != "" {
			r.folder.Files = append(r.folder.Files, file)
		}
	}
}

// folderFiles reads the folder that n names.
func (r *levelReader) folderFiles(n *yaml.Node) {
	name := filepath.FromSlash(strings.ReplaceAll(r.text(n), `\`, "/"))
	dir, size := filepath.Join(filepath.Dir(r.file), name), int64(0)
	if info, err := os.Stat(dir); err != nil || !info.IsDir() || filepath.IsAbs(name) {
		r.fail(n, `there is no folder %s; put the package and its tests there, or give its path from the level under "package:"`, dir)
		return
	}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == ".git" && entry.IsDir() {
			return fs.SkipDir
		}
		file := filepath.Join(dir, filepath.FromSlash(name))
		// A level in its own package's folder would hand out its hidden groups.
		if err != nil || entry.IsDir() || roleOf(name) == "" || file == filepath.Clean(r.file) {
			return err
		}
		info, err := os.Stat(file)
		if err != nil || !info.Mode().IsRegular() {
			return err
		}
		if size += info.Size(); size > maxFolderSize || len(r.folder.Files) == maxFiles {
			return fmt.Errorf("%s is past the limit of %s in %d files; take out what the tests do not need", dir, textfile.Size(maxFolderSize), maxFiles)
		}
		return r.folderFile(name, file)
	})
	if err != nil {
		r.fail(n, "%v", err)
	}
}

// folderFile reads Go as text, and data byte for byte.
func (r *levelReader) folderFile(name, onDisk string) error {
	data, err := os.ReadFile(onDisk)
	file := File{Name: name, Role: roleOf(name), Text: string(data), Pos: Pos{onDisk, 1, 1}}
	if err == nil && (file.Role != DataFile || path.Base(name) == "go.mod") {
		if file.Text, err = textfile.Decode(data); err != nil {
			err = fmt.Errorf("%s: %w", onDisk, err)
		}
	}
	r.record(onDisk, name+"\n"+file.Text)
	r.folder.Files = append(r.folder.Files, file)
	return err
}

func (r *levelReader) give(n *yaml.Node) {
	var names []string
	for i, file := range r.folder.Files {
		if file.Role != StarterFile && file.Role != GivenFile {
			continue
		}
		if names = append(names, file.Name); strings.EqualFold(file.Name, n.Value) {
			r.folder.Files[i].Role = GivenFile
			return
		}
	}
	r.fail(n, "%s is not one of the package's Go files; %s", describe(n), didYouMean(n.Value, names))
}

func (r *levelReader) readModule() {
	f := &r.folder
	i := slices.IndexFunc(f.Files, func(file File) bool { return file.Name == "go.mod" })
	if i < 0 {
		return
	}
	module, err := modfile.ParseLax("go.mod", []byte(f.Files[i].Text), nil)
	if err != nil || module.Module == nil {
		r.failAt(f.Files[i].Pos, "%v", cmp.Or(err, errors.New(`go.mod names no module; start it with a line such as "module example"`)))
		return
	}
	// With no go line, the go command assumes this version.
	if f.Path, f.GoVersion = module.Module.Mod.Path, "1.16"; module.Go != nil {
		f.GoVersion = module.Go.Version
	}
}

// readTests returns the names of the top-level tests, each once.
func (r *levelReader) readTests() (names []string) {
	for _, file := range r.folder.With(TestFile) {
		tree, err := parser.ParseFile(token.NewFileSet(), "", file.Text, parser.ParseComments|parser.SkipObjectResolution)
		if all, ok := errors.AsType[scanner.ErrorList](err); ok {
			at := all[0].Pos
			r.failAt(Pos{file.Pos.File, file.Pos.Line + at.Line - 1, file.Pos.Column + at.Column - 1}, "%s", all[0].Msg)
			continue
		}
		for _, name := range testsIn(tree) {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// groupTests checks the level's groups against its tests, and adds a group for each test that is in none.
func (r *levelReader) groupTests(level *Level, tests []string) {
	grouped := map[string]int{} // the line of each test's group
	for i := range level.Groups {
		group := &level.Groups[i]
		if len(group.Run) == 0 {
			group.Run = []string{group.Name}
		} else if len(group.Run) == 1 {
			group.Name = cmp.Or(group.Name, group.Run[0])
		}
		group.Count = len(group.Run)
		for _, name := range group.Run {
			if line, taken := grouped[name]; taken {
				r.failAt(group.Pos, "%s is already in the group on line %d; a test belongs to one group", name, line)
			} else if !slices.Contains(tests, name) {
				r.failAt(group.Pos, `there is no test %q; name the group after a test, or list its tests under "run:"; %s`, name, didYouMean(name, tests))
			}
			grouped[name] = group.Pos.Line
		}
	}
	for _, name := range tests {
		if _, ok := grouped[name]; !ok {
			level.Groups = append(level.Groups, Group{Pos: level.Pos, Name: name, Points: defaultPoints, Count: 1, Run: []string{name}})
		}
	}
	first := func(g Group) int { return slices.Index(tests, g.Run[0]) }
	sorting.Stable(level.Groups, func(a, b Group) int { return first(a) - first(b) })
	if len(level.Groups) == 0 {
		level.Groups = []Group{{Pos: level.Pos, Name: "compiles"}}
	}
	r.nameGroups(level)
}

// isPackageFolder reports whether dir has tests, and a level of its name beside it.
func isPackageFolder(dir string, listing []fs.DirEntry) bool {
	exists := func(extension string) bool { _, err := os.Stat(dir + extension); return err == nil }
	isTest := func(entry fs.DirEntry) bool { return roleOf(entry.Name()) == TestFile }
	return slices.ContainsFunc(listing, isTest) && slices.ContainsFunc([]string{".yaml", ".yml"}, exists)
}
