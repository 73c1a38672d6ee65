package classroom

import (
	"cmp"
	"slices"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom/internal/similar"
)

// A Pair is two students, or a student and published code, with solutions that
// are alike. It is for a teacher to review, and never changes a score.
type Pair struct {
	A, B      int    // indexes into Students; B is -1 for published code
	Published string // what that code is
	Likeness  []Likeness
}

// A Likeness is one level of a Pair.
type Likeness struct {
	Level   int // an index into Levels
	Percent int // of the shorter solution, without the starter
	Alike   int // how many students, these included, have one of these solutions apart from names and layout
	A, B    []Excerpt
}

// An Excerpt is a file with the lines that the other side of a pair has too.
type Excerpt struct {
	judge.File
	Lines []int
}

// Similar returns the pairs whose solutions are alike, as Clusters finds them.
// Those that share the most code that few others have come first. It returns
// at most limit pairs of students, then as many with published code,
// and the number that it left out.
func (c *Class) Similar(limit int) (pairs []Pair, omitted int) {
	known := make([]knownCode, len(c.Levels))
	var between, copies []finding
	for l, level := range c.Levels {
		known[l] = c.knownCode(level)
		students, published := similar.Find(c.readLevel(l, known[l].starter), known[l].texts)
		for _, match := range students {
			if !c.areOneTeam([]int{match.A, match.B}) {
				between = append(between, finding{match, l, ""})
			}
		}
		for _, match := range published {
			name := known[l].published[match.B].Name
			match.B = -1
			copies = append(copies, finding{match, l, name})
		}
	}
	for _, ranked := range [][]evidence{rank(between), rank(copies)} {
		omitted += max(len(ranked)-limit, 0)
		for _, e := range ranked[:min(len(ranked), limit)] {
			pair := Pair{A: e.findings[0].A, B: e.findings[0].B, Published: e.findings[0].published}
			for _, f := range e.findings {
				pair.Likeness = append(pair.Likeness, c.likeness(f, known[f.level]))
			}
			pairs = append(pairs, pair)
		}
	}
	return pairs, omitted
}

// readLevel returns each student's solution, ready to be compared.
func (c *Class) readLevel(level int, starter similar.Starter) []*similar.Text {
	solutions, read := make([]*similar.Text, len(c.Students)), map[string]*similar.Text{}
	for s := range c.Students {
		hash := c.Students[s].Levels[level].SourceHash
		if read[hash] == nil {
			read[hash] = starter.Read(texts(c.Source(hash))...)
		}
		solutions[s] = read[hash]
	}
	return solutions
}

func (c *Class) areOneTeam(students []int) bool {
	team := c.Students[students[0]].Team
	return team != "" && !slices.ContainsFunc(students, func(s int) bool { return c.Students[s].Team != team })
}

func (c *Class) files(student, level int) []judge.File {
	return c.Source(c.Students[student].Levels[level].SourceHash)
}

// A finding is a match on one level.
type finding struct {
	similar.Match
	level     int
	published string
}

// evidence is all the findings about one pair.
type evidence struct {
	findings []finding
	weight   float64
}

// rank gathers findings by who is in them, the pair with the greatest weight first.
func rank(findings []finding) (ranked []evidence) {
	byPair := func(x, y finding) int { return cmp.Or(x.A-y.A, x.B-y.B, cmp.Compare(x.published, y.published)) }
	sorting.Sort(findings, func(x, y finding) int { return cmp.Or(byPair(x, y), x.level-y.level) })
	for start, end := 0, 0; start < len(findings); start = end {
		weight := 0.0
		for ; end < len(findings) && byPair(findings[start], findings[end]) == 0; end++ {
			weight += findings[end].Weight
		}
		ranked = append(ranked, evidence{findings[start:end], weight})
	}
	sorting.Sort(ranked, func(x, y evidence) int {
		return cmp.Or(cmp.Compare(y.weight, x.weight), byPair(x.findings[0], y.findings[0]))
	})
	return ranked
}

func (c *Class) likeness(f finding, b knownCode) Likeness {
	var left, right []judge.File
	if left = c.files(f.A, f.level); f.B >= 0 {
		right = c.files(f.B, f.level)
	} else {
		right = b.published[slices.IndexFunc(b.published, func(p published) bool { return p.Name == f.published })].Files
	}
	return Likeness{f.level, f.Percent, f.Alike, b.excerpts(left, right), b.excerpts(right, left)}
}

// excerpts returns the files that have lines in common with others, the one with the most first.
func (b knownCode) excerpts(files, others []judge.File) (shared []Excerpt) {
	for i, lines := range b.starter.Read(texts(files)...).Lines(b.starter.Read(texts(others)...)) {
		if lines != nil {
			shared = append(shared, Excerpt{files[i], lines})
		}
	}
	sorting.Stable(shared, func(a, b Excerpt) int { return len(b.Lines) - len(a.Lines) })
	return shared
}
