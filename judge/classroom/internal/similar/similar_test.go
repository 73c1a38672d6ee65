package similar

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

const original = `package solution

import "slices"

func Mode(values []int) int {
	counts := map[int]int{}
	for _, v := range values {
		counts[v]++
	}
	best, most := 0, 0
	for v, n := range counts {
		if n > most || n == most && v < best {
			best, most = v, n
		}
	}
	return slices.Max([]int{best, -1})
}
`

const disguised = `// My own work.
package main
import (
	"slices"
)
func Mode(xs []int) int { seen := map[int]int{}
	for _, x := range xs { seen[x]++ } /* count them */
	answer, max := 0, 0
	for key, times := range seen { if times > max ||
		times == max && key < answer { answer, max = key, times } }
	return slices.Max([]int{
		answer,
		-1,
	})
}`

const unrelated = `package solution

import "sort"

func Mode(values []int) int {
	sort.Ints(values)
	best, longest := 0, 0
	for start := 0; start < len(values); {
		end := sort.SearchInts(values, values[start]+1)
		if end-start > longest {
			best, longest = values[start], end-start
		}
		start = end
	}
	return best
}
`

func read(starter string, sources ...string) (texts []*Text) {
	for _, source := range sources {
		texts = append(texts, NewStarter(starter).Read(source))
	}
	return texts
}

func found(matches []Match) (pairs [][2]int) {
	for _, match := range matches {
		pairs = append(pairs, [2]int{match.A, match.B})
	}
	return pairs
}

func TestDisguises(t *testing.T) {
	padding := "\nfunc unused(text string) (n int) {\n" + strings.Repeat("\tn += len(text[1:]) * 3\n", 20) + "\treturn n\n}\n"
	for name, copied := range map[string]string{
		"names, comments and layout": disguised,
		"a statement put in":         strings.Replace(disguised, "answer, max := 0, 0", "println(len(xs))\nanswer, max := 0, 0", 1),
		"dead code":                  disguised + padding,
	} {
		pairs, _ := Find(read("", original, unrelated, "", copied), nil)
		if !slices.Equal(found(pairs), [][2]int{{0, 3}}) || pairs[0].Percent < 90 {
			t.Errorf("%s: got %+v", name, pairs)
		}
	}
}

func TestPublishedCode(t *testing.T) {
	_, copies := Find(read("", unrelated, disguised), read("", "func other() {}", original+"func more(a int) int { return a }"))
	if !slices.Equal(found(copies), [][2]int{{1, 1}}) {
		t.Errorf("got %+v", copies)
	}
}

// Two unrelated solutions that keep a long starter are mostly the same text.
func TestTheStarterIsNoEvidence(t *testing.T) {
	starter := strings.ReplaceAll(original, "Mode", "given")
	for i := range 6 {
		starter += fmt.Sprintf("func helper%d(a, b []int) bool { return len(a) > %[1]d && slices.Equal(a[%[1]d:], b) || len(b) == %[1]d }\n", i)
	}
	a := starter + "func Solve(s string) (n int) { for _, r := range s { if r == 'a' || r == 'b' { n++ } }; return n * 2 }"
	b := starter + "func Solve(s string) int { switch { case s == \"\": return 0; default: return Solve(s[1:]) + int(s[0]&1) } }"
	if pairs, _ := Find(read("", a, b), nil); len(pairs) != 1 {
		t.Fatalf("with no starter known, got %+v", pairs)
	}
	if pairs, _ := Find(read(starter, a, b, starter, starter), nil); pairs != nil {
		t.Errorf("got %+v", pairs)
	}
}

func TestShortSolutionsAreAlikeByNature(t *testing.T) {
	const total = "func Total(powers []int) int { sum := 0; for _, p := range powers { sum += p }; return sum }"
	if pairs, _ := Find(read(`func Total(powers []int) int { panic("") }`, total, total), nil); pairs != nil {
		t.Errorf("got %+v", pairs)
	}
}

func TestLines(t *testing.T) {
	starter := NewStarter("func Mode(values []int) int {")
	if got, want := starter.Lines(starter.Read(disguised), original)[0], []int{6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := starter.Lines(starter.Read(original), "//line x.go:90\n"+disguised)[0]; got[0] != 7 {
		t.Errorf("a line directive moved the lines to %v", got)
	}
}

// In a large class a pair is found far apart, and so is each member of a ring
// too large for all its fingerprints to be rare. Nobody else is, and the pairs stay few.
func TestALargeClass(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	sources := make([]string, 2000)
	for i := range sources {
		sources[i] = "func Mode(values []int) (n int) {\nfor _, v := range values {\n"
		for range 12 {
			sources[i] += fmt.Sprintf("n %c= v %c %d\n", "+-*"[random.IntN(3)], "+-*&"[random.IntN(4)], random.IntN(50))
		}
	}
	want := map[int]bool{3: true, 1999: true}
	sources[1999] = sources[3] + "println()"
	for i := 10; i < 1990; i += 30 {
		sources[i], want[i] = original+fmt.Sprintf("var mine = %d", i), true
		sources[i+1], want[i+1] = unrelated, true
	}
	pairs, _ := Find(read("", sources...), nil)
	got := map[int]bool{}
	for _, pair := range pairs {
		if got[pair.A], got[pair.B] = true, true; !want[pair.A] || !want[pair.B] {
			t.Errorf("%d and %d are not alike", pair.A, pair.B)
		}
	}
	if len(got) != len(want) || len(pairs) > candidates*len(want) {
		t.Errorf("%d pairs name %d students, want %d", len(pairs), len(got), len(want))
	}
	if strongest := slices.MaxFunc(pairs, func(a, b Match) int { return int(a.Weight - b.Weight) }); strongest.A != 3 {
		t.Errorf("the strongest is %+v, and not the pair whose code nobody else has", strongest)
	}
}
