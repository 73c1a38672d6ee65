package levels

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// A levelReader reads one level file.
type levelReader struct {
	reader
	kind     Kind
	edition  bool      // the file is a students' edition
	noSearch bool      // the level turns the search off
	folder   Folder    // of a package level
	files    []string  // read so far
	hash     hash.Hash // of all text read so far
}

// readLevel reads the text of a level file. With problems, the level is
// incomplete, or nil if the file is not YAML.
func readLevel(file, text string) (*Level, Problems) {
	r := &levelReader{reader: reader{file: file, level: idOf(file)}, hash: sha256.New()}
	r.record(file, text)
	if strings.ContainsFunc(r.level, unfitForName) || strings.Trim(r.level, ". ") != r.level || r.level == "" {
		r.failAt(r.start(), "the file's name is the level's id, and %q cannot name a folder on every system; use letters, digits and hyphens", r.level)
	}
	if isCourseFile(file) {
		r.failAt(r.start(), "this name is kept for the file that describes a course; give the level another")
	}
	root := r.parse(text)
	if root == nil || !r.current(root) {
		return nil, r.problems.sorted()
	}
	level := &Level{ID: r.level, Pos: r.pos(root), Title: r.level, Track: "beginner", Kind: Function}
	// These decide how the other keys are read.
	if _, n := lookup(root, "kind"); n != nil {
		level.Kind = Kind(r.oneOf("a kind of level", string(Function), string(Program), string(Game), string(Package), string(Tests))(n))
	}
	if _, n := lookup(root, "search"); n != nil {
		r.noSearch = r.off(n)
	}
	r.kind, r.edition = level.Kind, has(root, "signature")
	if !r.fields(root, "a level", r.levelKeys(level)) {
		return nil, r.problems.sorted()
	}
	r.checkKeys(root)
	switch {
	case r.kind == Package:
		r.readFolder(level, root)
	case r.kind == Function && has(root, "functions"):
		r.readFunctions(level, root)
	default:
		r.completeGroups(level, root)
		completeCompare(level)
	}
	level.Files, level.Hash = r.files, hex.EncodeToString(r.hash.Sum(nil))
	return level, r.problems.sorted()
}

func unfitForName(c rune) bool { return c < ' ' || strings.ContainsRune(`<>:"/\|?*`+"\x7f", c) }

// record notes a file that is part of the level.
func (r *levelReader) record(file, text string) {
	fmt.Fprintf(r.hash, "%d:%s", len(text), text)
	if !slices.Contains(r.files, file) {
		r.files = append(r.files, file)
	}
}

func (r *levelReader) levelKeys(level *Level) keys {
	return r.withPackageKeys(keys{
		"version":   r.version,
		"kind":      func(*yaml.Node) {},
		"functions": func(*yaml.Node) {},
		"title":     into(&level.Title, r.line),
		"track":     into(&level.Track, r.oneOf("a track", FirstSteps, "beginner", "advanced")),
		"teaches":   intoList(&level.Teaches, r.line),
		"statement": into(&level.Statement, r.prose),
		"hints":     intoList(&level.Hints, r.prose),
		"reference": into(&level.Reference, r.code),
		"solution":  into(&level.Solution, r.source),
		"starter":   into(&level.Starter, r.source),
		"check":     into(&level.Check, r.code),
		"generate":  into(&level.Generate, r.code),
		"driver":    into(&level.Driver, r.source),
		"valid":     into(&level.Valid, r.source),
		"search":    into(&level.NoSearch, r.off),
		"growth":    into(&level.Growth, r.growth),
		"grown":     intoList(&level.Grown, r.grown),
		"searched":  into(&level.Searched, r.flag),
		"panics":    into(&level.Panics, r.flag),
		"allow":     into(&level.Allow, r.allow),
		"inputs":    into(&level.Inputs, r.inputs),
		"examples":  intoList(&level.Examples, r.testCase),
		"tests":     intoList(&level.Groups, r.group),
		"mistakes":  intoList(&level.Mistakes, r.mistake),
		"compare":   func(n *yaml.Node) { r.compare(n, &level.Compare) },
		"tolerance": into(&level.Compare.Tolerance, r.tolerance),
		"limits":    into(&level.Limits, r.limits),
		"forbid":    func(n *yaml.Node) { level.Forbid, level.ForbidPos = list(n, r.line), r.pos(n) },
		"require":   func(n *yaml.Node) { level.Require, level.RequirePos = r.require(n), r.pos(n) },
		"rules":     into(&level.Rules, r.settings),
		"game":      into(&level.Game, r.settings),
		"signature": into(&level.Signature, r.source),
		"withheld":  intoList(&level.Withheld, r.line),

		"axes":          into(&level.Axes, r.axes),
		"show-solution": into(&level.ShowSolution, r.choice),
		"shown-model":   into(&level.ShownModel, r.shownFiles),
	})
}

func (r *levelReader) allow(n *yaml.Node) []string {
	return append([]string{}, list(n, r.oneOf("something that can be allowed", "races", "leaks", "schedules"))...)
}

// require takes its two words in any letter case, and "goroutines" too.
func (r *levelReader) require(n *yaml.Node) (names []string) {
	if isNull(n) {
		return nil
	}
	for _, name := range list(n, r.line) {
		if word := strings.TrimSuffix(strings.ToLower(name), "s"); word == "recursion" || word == "goroutine" {
			name = word
		}
		names = append(names, name)
	}
	return names
}

// checkKeys reports the keys that a level lacks, and those that do not go together.
func (r *levelReader) checkKeys(root *yaml.Node) {
	r.checkKind(root)
	key, _ := lookup(root, "signature")
	switch {
	case r.kind == Package:
	case key != nil && has(root, "reference"):
		r.fail(key, "the signature comes from the reference; delete this key, which only `judge level export` writes")
	case key == nil && !has(root, "reference") && !r.suggested("reference"):
		r.fail(root, `the level has no reference; add "reference: |" and, indented below it, a right answer in Go`)
	}
}

// suggested reports whether a misspelling of a key has been reported, which
// makes it needless to report that the key is missing.
func (r *reader) suggested(key string) bool {
	return slices.Contains(r.misspelt, key)
}

// checkKind reports the keys of a level or a group that its kind has no use for.
func (r *levelReader) checkKind(n *yaml.Node) {
	unused := map[Kind][]string{
		Function: {"game"},
		Tests:    {"game", "functions", "solution", "signature", "growth", "require", "rules", "show-solution"},
		Program:  {"game", "driver", "panics", "functions", "axes"},
		Game:     {"inputs", "examples", "cases", "generate", "check", "driver", "compare", "tolerance", "valid", "search", "growth", "panics", "functions", "axes"},
	}
	names := slices.Concat(unused[r.kind], packageKeys)
	if r.kind == Package {
		names = r.unusedByPackages()
	}
	for _, name := range names {
		if key, _ := lookup(n, name); key != nil {
			r.fail(key, "%s has no use in a level of kind %s; delete it, or change the level's kind", name, r.kind)
		}
	}
}

func (r *levelReader) settings(n *yaml.Node) Data {
	if n.Kind != yaml.MappingNode {
		r.expected(n, `settings, written as "key: value"`)
		return Data{}
	}
	return r.data(n)
}

func (r *levelReader) mistake(n *yaml.Node) Mistake {
	mistake := Mistake{Pos: r.pos(n)}
	if !r.fields(n, "a mistake", r.mistakeKeys(&mistake)) {
		return mistake
	}
	if mistake.Says == "" && !r.suggested("says") {
		r.fail(n, `the mistake has no says; add "says:" and what to tell a student who makes it`)
	}
	if !has(n, "code") && !r.edition && !r.suggested("code") {
		r.fail(n, `the mistake has no code; add "code: |" and, indented below it, the wrong solution`)
	}
	return mistake
}

func (r *levelReader) mistakeKeys(mistake *Mistake) keys {
	return keys{
		"says": into(&mistake.Says, r.prose),
		"code": into(&mistake.Code, r.source),
	}
}
