package author

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/judge/judge/internal/lazy"
	"github.com/judge/judge/internal/textfile"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/outline"
	"github.com/judge/judge/judge/internal/gopkg"
	"github.com/judge/judge/levels"
)

// texts holds files by their names.
type texts map[string]string

func (t texts) names() []string { return slices.Sorted(maps.Keys(t)) }

func (t texts) mention(text string) bool {
	return slices.ContainsFunc(t.names(), func(name string) bool { return strings.Contains(t[name], text) })
}

// An exercise is a package with tests, on its way to becoming a level.
type exercise struct {
	place
	title, statement             string
	hints                        []string
	tests, starter, given, model texts // model is nil if there is none
	rest                         texts // go.mod, data and other packages
	dataSize                     int64
	// isStub says that the course calls the starter one. Otherwise it may be a finished solution.
	isStub bool

	count         int // of its tests
	steps         int64
	shares, skips []string
	warnings      []string
}

//go:noinline // for size
func (x *exercise) warn(format string, args ...any) {
	x.warnings = append(x.warnings, fmt.Sprintf(format, args...))
}

func readExercise(at place) (*exercise, error) {
	x := &exercise{place: at, title: filepath.Base(at.dir()), given: texts{}, rest: texts{}}
	pkg, err := gopkg.Load(gopkg.Target{Dir: at.dir()})
	if err != nil {
		return nil, err
	}
	if x.starter, x.tests = split(pkg); len(x.tests) == 0 {
		return nil, errors.New("build constraints leave out all its tests")
	}
	modelPaths, err := x.readConfig()
	if err != nil {
		return nil, err
	}
	if modelPaths == nil {
		modelPaths = x.findModel()
	}
	if err := errors.Join(x.readModel(modelPaths), x.readStatement()); err != nil {
		return nil, err
	}
	// Loading all the files together finds every package that any of them imports.
	all := slices.Concat(x.tests.names(), x.starter.names(), x.given.names(), modelPaths)
	if pkg, err = gopkg.Load(gopkg.Target{Dir: at.dir(), Files: all}); err != nil {
		return nil, err
	}
	return x, x.readSurroundings(pkg)
}

// split returns the files of a package, and those of its tests.
func split(pkg *gopkg.Package) (own, tests texts) {
	own, tests = texts{}, texts{}
	for _, file := range pkg.Source.Files {
		if file.IsTest() {
			tests[file.Name] = file.Text
		} else {
			own[file.Name] = file.Text
		}
	}
	return own, tests
}

// read returns the text of a file in the exercise's folder, or nothing if there is none.
func (x *exercise) read(name string) (string, error) {
	text, err := textfile.Read(filepath.Join(x.dir(), filepath.FromSlash(name)), levels.MaxFileSize)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return text, err
}

// readConfig reads the file in which Exercism says what each file is for, and returns the paths of the model's.
func (x *exercise) readConfig() (model []string, _ error) {
	const name = ".meta/config.json"
	text, err := x.read(name)
	if err != nil || text == "" {
		return nil, err
	}
	var config struct {
		Files struct{ Solution, Example, Exemplar []string }
	}
	if err := json.Unmarshal([]byte(text), &config); err != nil {
		return nil, fmt.Errorf("%s is not valid: %w", name, err)
	}
	for _, file := range x.starter.names() {
		isThis := func(other string) bool { return strings.EqualFold(other, file) }
		if x.isStub = len(config.Files.Solution) > 0; x.isStub && !slices.ContainsFunc(config.Files.Solution, isThis) {
			x.given[file] = x.starter[file]
			delete(x.starter, file)
		}
	}
	for _, file := range slices.Concat(config.Files.Example, config.Files.Exemplar) {
		file = strings.ReplaceAll(file, `\`, "/")
		if text, _ := x.read(file); text == "" || !filepath.IsLocal(file) {
			x.warn("%s names %s, which is not in the folder", name, file)
		} else if builds, _ := gopkg.Builds(protocol.File{Name: file, Text: text}, "example"); builds && path.Ext(file) == ".go" {
			model = append(model, file)
		}
	}
	return model, nil
}

// findModel returns the paths of a solution that lies in a usual place, or nil.
func (x *exercise) findModel() (paths []string) {
	for _, name := range x.solutionPlaces() {
		dir := place{x.root, name}.dir()
		relative, _ := filepath.Rel(x.dir(), dir) // both are absolute
		if pkg, err := gopkg.Load(gopkg.Target{Dir: dir, Tags: solutionWords}); err == nil {
			own, _ := split(pkg)
			for _, file := range own.names() {
				paths = append(paths, path.Join(filepath.ToSlash(relative), file))
			}
		}
		if paths != nil {
			return paths
		}
	}
	// Or a build constraint keeps it out of the package.
	entries, _ := os.ReadDir(x.dir()) // it has just been read
	for _, entry := range entries {
		file := protocol.File{Name: entry.Name()}
		if _, built := x.starter[file.Name]; built || x.given[file.Name] != "" || file.IsTest() || path.Ext(file.Name) != ".go" {
			continue
		}
		file.Text, _ = x.read(file.Name)
		tagged, _ := gopkg.Builds(file, solutionWords...)
		if tagged || slices.ContainsFunc(solutionWords, func(word string) bool { return strings.Contains(strings.ToLower(file.Name), word) }) {
			paths = append(paths, file.Name)
		}
	}
	return paths
}

var buildConstraint = lazy.Regexp(`(?m)^//(go:build| \+build) .*\n+`)

// readModel reads the model's files. A file of the starter that none of them stands in for is given.
func (x *exercise) readModel(paths []string) error {
	if paths == nil {
		return nil
	}
	x.model = texts{}
	for _, name := range paths {
		text, err := x.read(name)
		if err != nil {
			return err
		}
		x.model[strings.TrimLeft(path.Base(name), "._")] = buildConstraint().ReplaceAllString(text, "")
	}
	declared := outline.Package{Files: x.model}.Declared()
	for name, text := range x.starter {
		own := outline.Package{Files: texts{name: text}}.Declared()
		replaced := x.model[name] != "" || own == nil || slices.ContainsFunc(own, func(name string) bool { return slices.Contains(declared, name) })
		if x.starter[name] = buildConstraint().ReplaceAllString(text, ""); !replaced && !x.isStub && len(x.starter) > 1 {
			x.given[name] = text
			delete(x.starter, name)
		}
	}
	x.isStub = true
	return nil
}

var (
	topHeading = lazy.Regexp(`(?m)\A\s*# +(.*)\n?`)
	subheading = lazy.Regexp(`(?m)^## +`)
)

// readStatement reads Exercism's .docs, or else a README.
func (x *exercise) readStatement() error {
	var parts []string
	for _, name := range []string{"introduction", "introduction.append", "instructions", "instructions.append"} {
		text, err := x.read(".docs/" + name + ".md")
		if err != nil {
			return err
		}
		heading := "## $1\n"
		if strings.HasSuffix(name, ".append") {
			heading = ""
		}
		parts = append(parts, strings.TrimSpace(topHeading().ReplaceAllString(text, heading)))
	}
	x.statement = strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n\n")
	hints, err := x.read(".docs/hints.md")
	for _, hint := range subheading().Split(topHeading().ReplaceAllString(hints, ""), -1) {
		if hint = strings.TrimSpace(hint); hint != "" {
			x.hints = append(x.hints, hint)
		}
	}
	entries, _ := os.ReadDir(x.dir()) // it has just been read
	i := slices.IndexFunc(entries, func(entry fs.DirEntry) bool {
		return slices.Contains([]string{"readme.md", "readme.markdown", "readme.txt", "readme"}, strings.ToLower(entry.Name()))
	})
	if err != nil || x.statement != "" || i < 0 {
		return err
	}
	text, err := x.read(entries[i].Name())
	if heading := topHeading().FindStringSubmatch(text); heading != nil {
		x.title, text = cmp.Or(strings.TrimSpace(heading[1]), x.title), text[len(heading[0]):]
	}
	x.statement = strings.TrimSpace(text)
	return err
}

// readSurroundings brings along the data and the other packages, and writes a go.mod by which Go finds them too.
func (x *exercise) readSurroundings(pkg *gopkg.Package) error {
	goLine := "\n\ngo " + strings.TrimPrefix(cmp.Or(pkg.Source.GoVersion, protocol.GoVersion), "go") + "\n"
	x.rest["go.mod"] = "module " + pkg.Path() + goLine
	if err := x.readData(x.dir(), ".", pkg.Source.Files); err != nil {
		return err
	}
	var tested []string // these may be exercises too
	for _, helper := range pkg.Source.Packages {
		folder, isBelow := strings.CutPrefix(helper.Path, pkg.Path()+"/")
		if top, _, _ := strings.Cut(helper.Path, "/"); !isBelow {
			folder = path.Join(levels.ImportsFolder, helper.Path)
			if module := path.Join(levels.ImportsFolder, top, "go.mod"); x.rest[module] == "" {
				x.rest[module] = "module " + top + goLine
				x.rest["go.mod"] += fmt.Sprintf("\nrequire %s v0.0.0\n\nreplace %[1]s => ./%s\n", top, path.Dir(module))
			}
		}
		for _, file := range helper.Files {
			x.rest[path.Join(folder, path.Base(file.Name))] = file.Text
		}
		dir := filepath.Join(x.dir(), filepath.FromSlash(path.Dir(helper.Files[0].Name)))
		if entries, _ := os.ReadDir(dir); slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return strings.HasSuffix(e.Name(), "_test.go") }) {
			tested = append(tested, helper.Path)
		}
		if len(helper.Embeddable) > 0 {
			if err := x.readData(dir, folder, helper.Files); err != nil {
				return err
			}
		}
	}
	if tested != nil {
		x.warn("students get a copy of each imported package; see that those with tests of their own are finished, and give no answer away: %s", strings.Join(tested, ", "))
	}
	return x.readOutside(pkg.Source.Files)
}

// readData copies testdata, and what else in dir the Go names. The rest may be a teacher's notes.
func (x *exercise) readData(dir, into string, users []protocol.File) error {
	named := func(text string) bool {
		return slices.ContainsFunc(users, func(file protocol.File) bool { return strings.Contains(file.Text, text) })
	}
	return fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		top, _, _ := strings.Cut(name, "/")
		wanted := named(`"`+top) || named("/"+top) || named("`"+top) || named("embed "+top) || path.Ext(top) != "" && (named(top) || named("*"+path.Ext(top)))
		if top != "testdata" && (!wanted || strings.ContainsAny(entry.Name()[:1], "._") || isSolutionWord(top) || path.Ext(name) == ".go" || entry.Name() == "go.mod") {
			if entry.IsDir() {
				return fs.SkipDir
			}
			return nil
		}
		return x.copyData(filepath.Join(dir, filepath.FromSlash(name)), entry, path.Join(into, name))
	})
}

// dataExtensions are those of files that are for programs rather than for people.
var dataExtensions = []string{".csv", ".tsv", ".json", ".xml", ".dat", ".in", ".html", ".gohtml", ".tmpl"}

// readLikelyData copies the files beside a stub that a solution may read, since there is none to name them.
func (x *exercise) readLikelyData() error {
	entries, err := os.ReadDir(x.dir())
	for _, entry := range entries {
		name := entry.Name()
		isData := slices.Contains(dataExtensions, path.Ext(name)) || path.Ext(name) == ".txt" && strings.Contains(x.statement, name)
		isAnswer := slices.ContainsFunc(solutionWords, func(word string) bool { return strings.Contains(strings.ToLower(name), word) })
		if _, has := x.rest[name]; has || !isData || isAnswer || strings.ContainsAny(name[:1], "._") {
			continue
		}
		if err := x.copyData(filepath.Join(x.dir(), name), entry, name); err != nil {
			x.warn("%s is left out, though a solution may read it: %v", name, err)
		} else {
			x.warn("students get %s, since a solution may read it; delete it from the level if it is not for them", name)
		}
	}
	return err
}

// copyData gives the level a file under a name, if it is a regular one.
func (x *exercise) copyData(file string, entry fs.DirEntry, name string) error {
	info, err := entry.Info()
	if err != nil || !info.Mode().IsRegular() || x.rest[name] != "" {
		return err
	}
	if x.dataSize += info.Size(); x.dataSize > levels.MaxFileSize {
		return fmt.Errorf("its data files are past the limit of %s", textfile.Size(levels.MaxFileSize))
	}
	data, err := os.ReadFile(file)
	x.rest[name] = string(data)
	return err
}
