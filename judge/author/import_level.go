package author

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/judge/internal/exam/outline"
	"github.com/judge/judge/levels"
)

// measuredSteps is how long an import waits for one test.
const measuredSteps = 200_000_000

// stepLimit leaves room for the plain slow way, where a model takes so many steps.
func stepLimit(model int64) int64 {
	const least, slowdown = 200_000_000, 1000
	return min(max(roundUp(slowdown*model), least), levels.MaxSteps)
}

// files returns the level's folder.
func (x *exercise) files() texts {
	files := texts{}
	for _, part := range []texts{x.rest, x.tests, x.starter, x.given} {
		maps.Copy(files, part)
	}
	for name, text := range x.model {
		files[path.Join(levels.ModelFolder, name)] = text
	}
	return files
}

// document returns the level's file, without its statement.
func (x *exercise) document() *document {
	file := &document{}
	file.set("version", levels.Version)
	file.set("kind", string(levels.Package))
	file.set("title", x.title)
	file.set("from", x.from())
	file.set("given", x.given.names())
	file.set("shares", x.shares)
	file.set("skips", x.skips)
	var free []*document
	for _, name := range x.skips {
		group := &document{oneLine: true}
		group.set("name", name)
		group.always("points", 0)
		free = append(free, group)
	}
	file.set("tests", free)
	file.set("limits", limitsDocument(levels.Limits{Steps: x.steps}))
	file.set("hints", x.hints)
	return file
}

// yaml returns the text of the level's file. It writes the statement itself, since the
// encoder puts a text on one quoted line if it has an emoji or a space at the end of a line.
func (x *exercise) yaml(id string) ([]byte, error) {
	text, err := x.document().marshal()
	text = append(fmt.Appendf(nil, "# The Go of this level is in the folder %s. Edit both freely: importing again changes neither.\n", id), text...)
	if statement := strings.TrimSpace(strings.Map(printable, x.statement)); statement != "" {
		text = append(text, "statement: |\n"...)
		for line := range strings.Lines(statement + "\n") {
			if line != "\n" {
				line = "  " + line
			}
			text = append(text, line...)
		}
	}
	return text, err
}

// printable drops what YAML does not allow in a block of text, or takes for the end of a line.
func printable(r rune) rune {
	if r != '\n' && r != '\t' && (unicode.IsControl(r) || strings.ContainsRune("\u2028\u2029\ufeff\ufffe\uffff", r)) {
		return -1
	}
	return r
}

// level returns the level as it stands.
func (x *exercise) level(id string) (*levels.Level, error) {
	file, written, files := x.document(), &document{}, x.files()
	for _, name := range files.names() {
		written.always(name, textNode(files[name]))
	}
	file.set("package", written)
	text, err := file.marshal()
	if err != nil {
		return nil, err
	}
	level, err := levels.Parse(id+".yaml", string(text))
	if problems, ok := errors.AsType[levels.Problems](err); ok {
		return nil, errors.New(placeIn(text, problems[0].Pos) + problems[0].Message)
	}
	return level, err
}

// placeIn names the file and the line, of those written out in a level, that pos is in.
func placeIn(level []byte, pos levels.Pos) (place string) {
	var file struct{ Package map[string]yaml.Node }
	_ = yaml.Unmarshal(level, &file) // then no place is named
	nearest := 0
	for name, n := range file.Package {
		if nearest < n.Line && n.Line < pos.Line {
			nearest, place = n.Line, fmt.Sprintf("%s:%d: ", name, pos.Line-n.Line)
		}
	}
	return place
}

// settle runs the tests to learn what the files cannot tell: whether the package is a
// finished solution, and the steps and the names that a solution needs.
func (x *exercise) settle(ctx context.Context, id string) error {
	level, err := x.level(id)
	if err != nil {
		return err
	}
	e, err := exam.New(level, judge.DefaultSeed)
	if err != nil {
		return err
	}
	runner, err := e.Start(ctx)
	if err != nil {
		return err
	}
	defer runner.Close()
	for _, group := range level.Groups {
		x.count += len(group.Run)
	}
	if x.count == 0 {
		x.warn("it has no tests to run, so it is worth no points")
	}
	if x.model != nil {
		for name, text := range x.model { // a solution in another folder may be in another package
			x.model[name] = outline.WithPackage(text, level.Folder.Name)
		}
		p, err := try(runner, x.model)
		if err := cmp.Or(err, p.unoffered(func(file string) bool { return x.model[file] == "" })); err != nil {
			return err
		}
		if p.problems == nil {
			x.takeModel(p)
			return nil
		}
		x.warn("its solution is left out, because it does not compile: %s", brief(p.problems[0]))
		x.model = nil
	}
	p, err := try(runner, x.starter)
	if err := cmp.Or(err, p.unoffered(func(string) bool { return true })); err != nil {
		return err
	}
	if !x.isStub && len(x.starter) > 0 && x.count > 0 && (p.Passed && !x.skipsItself(p) || x.looksSlow(p)) {
		x.model = x.starter
		x.starter = exam.Outlined(level.Folder, levels.StarterFile).Skeleton(slices.Collect(maps.Values(x.tests)))
		x.takeModel(p)
		return nil
	}
	x.takeStub(p, level.Folder)
	return x.readLikelyData()
}

// A probe is what some files made of the tests.
type probe struct {
	exam.Trial
	shares   []string
	problems []protocol.Diagnostic
}

func try(runner *exam.Runner, solution texts) (p probe, err error) {
	var files []protocol.File
	for _, name := range solution.names() {
		files = append(files, protocol.File{Name: name, Text: solution[name]})
	}
	var failure *protocol.Fault
	if p.shares, p.problems, failure, err = runner.LoadSharing(files...); failure != nil {
		return p, fmt.Errorf("it cannot be compiled: %s", failure.Message)
	}
	if err == nil && p.problems == nil {
		p.Trial, err = runner.Trial(measuredSteps, false)
	}
	return p, err
}

func (p probe) tooSlow() bool { return p.Fault != nil && p.Fault.Kind == protocol.StepLimit }

// looksSlow tells a slow solution from a stub that keeps the tests or a library waiting for ever.
func (x *exercise) looksSlow(p probe) bool {
	if !p.tooSlow() || x.starter.mention("TODO") {
		return false
	}
	return x.starter.mention("for ") || len(p.Fault.Trace) > 0 && x.starter[p.Fault.Trace[0].File] != ""
}

// unoffered returns the first use, in one of some files, of a package or a function that the judge lacks.
func (p probe) unoffered(in func(file string) bool) error {
	for _, d := range p.problems {
		if strings.Contains(d.Message, protocol.NotOffered) && in(d.File) {
			return errors.New(brief(d))
		}
	}
	return nil
}

// brief leaves out what an error tells a student to do.
func brief(d protocol.Diagnostic) string {
	d.Message, _, _ = strings.Cut(d.Message, "; ")
	return d.String()
}

func (x *exercise) takeModel(p probe) {
	x.shares, x.steps = p.shares, stepLimit(p.Steps)
	switch {
	case p.tooSlow():
		x.steps = levels.MaxSteps
		x.warn("its solution takes over %d million steps in %s, so judging is slow; the level has the highest limit", measuredSteps/1_000_000, p.Failed)
	case !p.Passed:
		x.steps = 0
		x.warn("its solution does not pass here; `judge level check` says why")
	default:
		x.skips = p.Skipped
	}
}

// alwaysSkipped returns those of the tests that were skipped which a right solution would skip too.
func (x *exercise) alwaysSkipped(p probe) (names []string) {
	for _, file := range x.tests.names() {
		for _, name := range outline.AlwaysSkipped(x.tests[file]) {
			if slices.Contains(p.Skipped, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// skipsItself reports whether the files had a part in a skip, as a stub that says "not yet" has.
func (x *exercise) skipsItself(p probe) bool { return len(x.alwaysSkipped(p)) < len(p.Skipped) }

// takeStub guesses what a right solution needs, since there is none to ask.
func (x *exercise) takeStub(p probe, folder *levels.Folder) {
	x.shares = slices.Concat(p.shares, exam.Outlined(folder, levels.TestFile).Types())
	slices.Sort(x.shares)
	x.shares, x.skips = slices.Compact(x.shares), x.alwaysSkipped(p)
	if p.Passed && x.count > 0 && !x.skipsItself(p) {
		x.warn("its starter passes the tests")
	} else if !x.isStub && len(x.starter) > 0 && !x.looksUnwritten(p) {
		x.warn("its Go does not pass the tests, so students get it as the starter; see that it gives no answer away")
	}
}

// looksUnwritten reports whether the starter says that it is one, or fails at once.
func (x *exercise) looksUnwritten(p probe) bool {
	return x.starter.mention("TODO") || x.starter.mention("panic(") || p.Passes == 0
}
