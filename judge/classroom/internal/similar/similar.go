// Package similar finds solutions that differ only in names and layout.
//
// A solution is reduced to the fingerprints of its runs of tokens. An index of
// the fingerprints proposes a few neighbours for each solution, and only those
// are compared, so the work is linear in the size of the class.
package similar

import (
	"cmp"
	"slices"

	"github.com/judge/judge/internal/sorting"
)

const (
	run        = 12 // tokens in a fingerprint
	starterRun = 6  // tokens in a row that are taken for the starter's
	minTokens  = 25 // of the student's own; anything shorter is always alike
	minPercent = 75 // of the shorter text, for a pair to be reported
)

// A Starter is the code that every student was given.
type Starter struct{ prints map[uint64]bool }

// NewStarter reads the given files.
func NewStarter(files ...string) Starter {
	s := Starter{map[uint64]bool{}}
	for _, file := range files {
		for _, fingerprint := range fingerprints(words([]string{file}), starterRun) {
			s.prints[fingerprint] = true
		}
	}
	return s
}

// own returns the words of a solution that are not the starter's.
func (s Starter) own(files []string) []word {
	all := words(files)
	given := cover(fingerprints(all, starterRun), starterRun, func(p uint64) bool { return s.prints[p] })
	own := all[:0]
	for i, w := range all {
		if i >= len(given) || !given[i] {
			own = append(own, w)
		}
	}
	return own
}

// A Text is the fingerprints of a solution without its starter. One that is too short has none.
type Text struct {
	prints []uint64 // of the run that begins at each word
	set    []uint64 // the same, sorted, each once
}

// Read returns the Text of a solution's files.
func (s Starter) Read(files ...string) *Text {
	own := s.own(files)
	if len(own) < minTokens {
		return &Text{}
	}
	prints := fingerprints(own, run)
	set := slices.Clone(prints)
	slices.Sort(set)
	return &Text{prints, slices.Compact(set)}
}

// cover marks the words that lie in a run whose fingerprint is shared.
func cover(prints []uint64, length int, shared func(uint64) bool) []bool {
	if len(prints) == 0 {
		return nil
	}
	covered := make([]bool, len(prints)+length-1)
	for start, fingerprint := range prints {
		if shared(fingerprint) {
			for i := range length {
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
	if len(a.prints) == 0 {
		return 0
	}
	// A word is missed if no shared run reaches it. Most pairs are given up early.
	length := len(a.prints) + run - 1
	missed, reached := 0, 0
	for i := range length {
		if i < len(a.prints) && b.has(a.prints[i]) {
			reached = i + run
		} else if i >= reached {
			if missed++; 100*(length-missed) < minPercent*length {
				return 0
			}
		}
	}
	return 100 * (length - missed) / length
}

// Lines returns, for each of a solution's files by its index, the lines that
// hold code which other has too.
func (s Starter) Lines(other *Text, files ...string) map[int][]int {
	own, lines := s.own(files), map[int][]int{}
	for i, covered := range cover(fingerprints(own, run), run, other.has) {
		file, line := int(own[i].file), int(own[i].line)
		if known := lines[file]; covered && (known == nil || known[len(known)-1] != line) {
			lines[file] = append(known, line)
		}
	}
	return lines
}

// A Match is two texts that are alike, by their indexes.
type Match struct {
	A, B    int
	Percent int
	// Alike is the number of solutions that are token for token the same as A or B.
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
			pairs = append(pairs, family.pairs(Match{Percent: 100, Alike: len(family.members), Weight: index.weight(f, family.Text)})...)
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
					copies = append(copies, Match{member, p, share, len(family.members), weight})
				}
				break
			}
		}
	}
	sorting.Sort(pairs, func(a, b Match) int { return cmp.Or(a.A-b.A, a.B-b.B) })
	return pairs, copies
}
