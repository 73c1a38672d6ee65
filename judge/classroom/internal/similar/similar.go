// Package similar finds solutions that are one program written in different ways.
//
// A solution is parsed, put in a normal form (see node, prune and arrange), and
// reduced to the fingerprints of its runs of words. An index of the fingerprints
// proposes a few neighbours for each solution, and only those are compared, so
// the work is linear in the size of the class.
package similar

import (
	"cmp"
	"go/token"
	"slices"

	"github.com/judge/judge/internal/sorting"
)

const (
	run        = 8  // words in a fingerprint
	minWords   = 14 // of the student's own; anything shorter is always alike
	minPercent = 70 // of the shorter text, for a pair to be reported

	// Fewer shared words than enoughWords come about by chance, unless one text is all in the
	// other, or they are longerPercent of the longer. Fewer than fewWords must be all of both.
	enoughWords   = 45
	longerPercent = 80
	fewWords      = 20
)

// A Starter is the code that every student was given.
type Starter struct {
	names     map[string]bool
	functions map[uint64]bool // a hash of each
	prints    map[uint64]bool
}

// NewStarter reads the given files.
func NewStarter(files ...string) Starter {
	s := Starter{map[string]bool{}, map[uint64]bool{}, map[uint64]bool{}}
	p := parse(files)
	for _, g := range p.globals {
		s.names[g.name] = true
	}
	for _, words := range p.functions(s.declares) {
		s.functions[hashOf(words)] = true
		for _, fingerprint := range fingerprints(words) {
			s.prints[fingerprint] = true
		}
	}
	return s
}

func (s Starter) declares(name string) bool { return s.names[name] }

func hashOf(words []word) (sum uint64) {
	for _, w := range words {
		sum = mix(sum, uint64(w.code))
	}
	return sum
}

// own returns the words of a solution that are not the starter's.
func (s Starter) own(p program) (own []word) {
	for _, words := range p.functions(s.declares) {
		if s.functions[hashOf(words)] {
			continue
		}
		given := cover(fingerprints(words), func(p uint64) bool { return s.prints[p] })
		for i, w := range words {
			if i >= len(given) || !given[i] {
				own = append(own, w)
			}
		}
	}
	return own
}

// A Text is the fingerprints of a solution without its starter. One that is too short has none.
type Text struct {
	// Cut says that the solution is too long or too deeply nested to be read whole.
	Cut bool

	prints []uint64 // of the run that begins at each word
	set    []uint64 // the same, sorted, each once
	places []place  // of each word
}

// A place is a word's code, and where it is.
type place struct {
	code       uint32
	file, line int32
}

// Read returns the Text of a solution's files.
func (s Starter) Read(files ...string) *Text {
	p := parse(files)
	own := s.own(p)
	t := &Text{Cut: p.cut}
	if len(own) < minWords {
		return t
	}
	t.prints = fingerprints(own)
	t.set = slices.Clone(t.prints)
	slices.Sort(t.set)
	t.set, t.places = slices.Compact(t.set), make([]place, len(own))
	file := int32(0)
	p.files.Iterate(func(f *token.File) bool {
		for i, w := range own {
			if t.places[i].code = w.code; f.Base() <= int(w.pos) && int(w.pos) <= f.Base()+f.Size() {
				t.places[i] = place{w.code, file, int32(f.PositionFor(w.pos, false).Line)}
			}
		}
		file++
		return true
	})
	return t
}

// TooShort reports whether the text is compared with no other.
func (t *Text) TooShort() bool { return len(t.prints) == 0 }

// cover marks the words that lie in a run whose fingerprint is shared.
func cover(prints []uint64, shared func(uint64) bool) []bool {
	if len(prints) == 0 {
		return nil
	}
	covered := make([]bool, len(prints)+run-1)
	for start, fingerprint := range prints {
		if shared(fingerprint) {
			for i := range run {
				covered[start+i] = true
			}
		}
	}
	return covered
}

func (t *Text) has(fingerprint uint64) bool {
	_, ok := slices.BinarySearch(t.set, fingerprint)
	return ok
}

// percent says how much of the shorter text is also in the other, or is 0 if
// that is too little to report.
func percent(a, b *Text) int {
	if len(a.prints) > len(b.prints) {
		a, b = b, a
	}
	if a.TooShort() {
		return 0
	}
	shared := a.shared(b, minPercent)
	switch isWhole := shared == len(a.places); {
	case shared >= enoughWords:
	case shared >= fewWords && (isWhole || a.isWithin(b) || b.shared(a, longerPercent) > 0):
	case isWhole && shared == len(b.places):
	default:
		return 0
	}
	return 100 * shared / len(a.places)
}

// isWithin reports whether other begins as t does, with no more words put in than t has.
func (t *Text) isWithin(other *Text) bool {
	rest := t.places
	for _, p := range other.places[:min(len(other.places), 2*len(rest))] {
		if len(rest) > 0 && rest[0].code == p.code {
			rest = rest[1:]
		}
	}
	return len(rest) == 0
}

// shared counts the words of t that are in runs which other has too, or is 0 if they are less than least percent.
func (t *Text) shared(other *Text, least int) int {
	// A word is missed if no shared run reaches it. Most pairs are given up early.
	length, missed, reached := len(t.places), 0, 0
	for i := range length {
		if i < len(t.prints) && other.has(t.prints[i]) {
			reached = i + run
		} else if i >= reached {
			if missed++; 100*(length-missed) < least*length {
				return 0
			}
		}
	}
	return length - missed
}

// Lines returns, for each of the solution's files by its index, the lines that
// hold code which other has too. It may end before the last file.
func (t *Text) Lines(other *Text) (lines [][]int) {
	for i, covered := range cover(t.prints, other.has) {
		if at := t.places[i]; covered && at.line > 0 {
			for len(lines) <= int(at.file) {
				lines = append(lines, nil)
			}
			lines[at.file] = append(lines[at.file], int(at.line))
		}
	}
	for i := range lines {
		slices.Sort(lines[i])
		lines[i] = slices.Clone(slices.Compact(lines[i]))
	}
	return lines
}

// A Match is two texts that are alike, by their indexes.
type Match struct {
	A, B    int
	Percent int
	Same    bool // they have one normal form
	// Alike is the number of solutions that are the same as A or B.
	Alike int
	// Weight is the number of runs in common, where one that many solutions have counts for little.
	Weight float64
}

// Find returns the pairs of solutions that are alike, and the solutions (A)
// that are like a published text (B).
func Find(solutions, published []*Text) (pairs, copies []Match) {
	index := newIndex(solutions)
	for f, family := range index.families {
		if len(family.members) > 1 {
			pairs = append(pairs, family.pairs(Match{Percent: 100, Same: true, Alike: len(family.members), Weight: index.weight(f, family.Text)})...)
		}
		for _, g := range index.neighbours(f) {
			other := index.families[g]
			if share := percent(family.Text, other.Text); share > 0 {
				match := Match{Percent: share, Alike: len(family.members) + len(other.members), Weight: index.weight(f, other.Text)}
				pairs = append(pairs, family.pairsWith(other, match)...)
			}
		}
		for p, text := range published {
			if share := percent(family.Text, text); share > 0 {
				weight := index.weight(f, text)
				for _, member := range family.members {
					copies = append(copies, Match{A: member, B: p, Percent: share, Alike: len(family.members), Weight: weight})
				}
				break
			}
		}
	}
	sorting.Sort(pairs, func(a, b Match) int { return cmp.Or(a.A-b.A, a.B-b.B) })
	return pairs, copies
}
