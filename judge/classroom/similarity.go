package classroom

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom/internal/similar"
	"github.com/judge/judge/reference"
)

// A Pair is two students, or a student and published code, with solutions that
// are alike. It is evidence for a teacher to weigh, and never changes a score.
type Pair struct {
	A, B      int    // indexes into Students; B is -1 for published code
	Published string // what that code is
	Likeness  []Likeness

	weight float64
}

// A Likeness is one level of a Pair.
type Likeness struct {
	Level   int // an index into Levels
	Percent int // of the shorter solution, without the starter
	Alike   int // how many students, these included, have one of these solutions but for names and layout
	A, B    []Excerpt
}

// An Excerpt is a file with the lines that the other side of a pair has too.
type Excerpt struct {
	judge.File
	Lines []int
}

// given is the code of a level that is no student's own. It is saved, so that
// Merge needs no levels.
type given struct {
	Starter   []string
	Published []published
	Builtin   string // the package of a built-in reference
}

type published struct {
	Name  string
	Files []judge.File
}

func (g *grader) saveGiven() error {
	for i, t := range g.tasks {
		level := g.part.Levels[i]
		code := given{Starter: []string{t.Starter(), t.API()}}
		code.Builtin, _, _ = strings.Cut(level.Reference.Builtin, ".")
		if model := t.Model(); len(model.Files) > 0 {
			code.Published = append(code.Published, published{"the model solution", model.Files})
		}
		if source := level.Reference.Source; source != "" && level.Solution.Source != "" {
			code.Published = append(code.Published, published{"the reference", []judge.File{{Name: "reference.go", Text: source}}})
		}
		if err := g.class.saved.Put(givenKey(t.Level, judge.Version()), code); err != nil {
			return err
		}
	}
	return nil
}

// A backdrop is what a level's solutions are seen against.
type backdrop struct {
	starter   similar.Starter
	published []published
	texts     []*similar.Text // of what is published
}

func (c *Class) backdrop(level Level) backdrop {
	var code given
	c.saved.Get(givenKey(level, c.JudgeVersion), &code)
	b := backdrop{starter: similar.NewStarter(code.Starter...), published: code.Published}
	if code.Builtin != "" {
		b.published = append(b.published, published{"the built-in reference", referenceFiles(code.Builtin)})
	}
	for _, p := range b.published {
		b.texts = append(b.texts, b.read(p.Files))
	}
	return b
}

func referenceFiles(game string) (files []judge.File) {
	names, _ := fs.Glob(reference.Source, game+"/*.go")
	for _, name := range names {
		if text, err := fs.ReadFile(reference.Source, name); err == nil && !strings.HasSuffix(name, "_test.go") {
			files = append(files, judge.File{Name: path.Join("reference", name), Text: string(text)})
		}
	}
	return files
}

func (b backdrop) read(files []judge.File) *similar.Text {
	texts := make([]string, len(files))
	for i, file := range files {
		texts[i] = file.Text
	}
	return b.starter.Read(texts...)
}

// Similar returns the pairs whose solutions are alike, seeing through renaming
// and layout. Those that share the most code that few others have come first.
// It returns at most limit pairs of students, then as many with published
// code, and the number that it left out.
func (c *Class) Similar(limit int) (pairs []Pair, omitted int) {
	backdrops := make([]backdrop, len(c.Levels))
	found := pairing{}
	for l, level := range c.Levels {
		backdrops[l] = c.backdrop(level)
		texts := make([]*similar.Text, len(c.Students))
		for s, student := range c.Students {
			texts[s] = backdrops[l].read(c.Source(student.Levels[l].SourceHash))
		}
		between, copies := similar.Find(texts, backdrops[l].texts)
		for _, match := range between {
			found.add(parties{match.A, match.B, ""}, l, match)
		}
		for _, match := range copies {
			found.add(parties{match.A, -1, backdrops[l].published[match.B].Name}, l, match)
		}
	}
	students, copies := found.ranked()
	pairs = slices.Concat(students[:min(len(students), limit)], copies[:min(len(copies), limit)])
	for _, pair := range pairs {
		for i := range pair.Likeness {
			c.markLines(pair, &pair.Likeness[i], backdrops[pair.Likeness[i].Level])
		}
	}
	return pairs, len(found) - len(pairs)
}

type parties struct {
	a, b      int
	published string
}

// A pairing gathers the matches of all the levels by who is in them.
type pairing map[parties]*Pair

func (p pairing) add(who parties, level int, match similar.Match) {
	if p[who] == nil {
		p[who] = &Pair{A: who.a, B: who.b, Published: who.published}
	}
	p[who].weight += match.Weight
	p[who].Likeness = append(p[who].Likeness, Likeness{Level: level, Percent: match.Percent, Alike: match.Alike})
}

func (p pairing) ranked() (students, copies []Pair) {
	for _, pair := range p {
		if pair.B < 0 {
			copies = append(copies, *pair)
		} else {
			students = append(students, *pair)
		}
	}
	strongest := func(x, y Pair) int {
		return cmp.Or(cmp.Compare(y.weight, x.weight), x.A-y.A, x.B-y.B, cmp.Compare(x.Published, y.Published))
	}
	slices.SortFunc(students, strongest)
	slices.SortFunc(copies, strongest)
	return students, copies
}

func (c *Class) markLines(pair Pair, likeness *Likeness, b backdrop) {
	source := func(student int) []judge.File { return c.Source(c.Students[student].Levels[likeness.Level].SourceHash) }
	left := source(pair.A)
	leftText := b.read(left)
	var right []judge.File
	var rightText *similar.Text
	if i := slices.IndexFunc(b.published, func(p published) bool { return p.Name == pair.Published }); i >= 0 {
		right, rightText = b.published[i].Files, b.texts[i]
	} else {
		right = source(pair.B)
		rightText = b.read(right)
	}
	likeness.A, likeness.B = excerpts(left, leftText.Lines(rightText)), excerpts(right, rightText.Lines(leftText))
}

// excerpts returns the files that have shared lines, the one with the most first.
func excerpts(files []judge.File, lines map[int][]int) (shared []Excerpt) {
	for i, file := range files {
		if lines[i] != nil {
			shared = append(shared, Excerpt{file, lines[i]})
		}
	}
	slices.SortStableFunc(shared, func(a, b Excerpt) int { return len(b.Lines) - len(a.Lines) })
	return shared
}
