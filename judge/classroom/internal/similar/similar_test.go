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

const renamed = `// My own work.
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
		"names, comments and layout": renamed,
		"a statement put in":         strings.Replace(renamed, "answer, max := 0, 0", "note(len(xs))\nanswer, max := 0, 0", 1),
		"dead code":                  renamed + padding,
	} {
		pairs, _ := Find(read("", original, unrelated, "", copied), nil)
		if !slices.Equal(found(pairs), [][2]int{{0, 3}}) || pairs[0].Percent < 90 {
			t.Errorf("%s: got %+v", name, pairs)
		}
	}
}

func TestPublishedCode(t *testing.T) {
	_, copies := Find(read("", unrelated, renamed), read("", "func other() {}", original+"func more(a int) int { return a }"))
	if !slices.Equal(found(copies), [][2]int{{1, 1}}) {
		t.Errorf("got %+v", copies)
	}
}

// Two unrelated solutions that keep a long starter are mostly the same text.
func TestTheStarterIsNoEvidence(t *testing.T) {
	starter := strings.ReplaceAll(original, "Mode", "given")
	for i := range 6 {
		starter += fmt.Sprintf("func Helper%d(a, b []int) bool { return len(a) > %[1]d && slices.Equal(a[%[1]d:], b) || len(b) == %[1]d }\n", i)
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
	if got, want := starter.Read(original).Lines(starter.Read(renamed))[0], []int{6, 7, 8, 10, 11, 12, 13, 16}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := starter.Read("//line x.go:90\n" + renamed).Lines(starter.Read(original))[0]; got[0] != 7 {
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
			sources[i] += fmt.Sprintf("n %c= v %c %d\n", "+-*"[random.IntN(3)], "+-*&"[random.IntN(4)], 2+random.IntN(50))
		}
		sources[i] += "}\nreturn n\n}\n"
	}
	want := map[int]bool{3: true, 1999: true}
	sources[1999] = strings.Replace(sources[3], "return n", "return -n", 1)
	for i := 10; i < 1990; i += 30 {
		sources[i], want[i] = strings.Replace(original, "-1", fmt.Sprint(-i), 1), true
		sources[i+1], want[i+1] = unrelated, true
	}
	texts := read("", sources...)
	pairs, _ := Find(texts, nil)
	got := map[int]bool{}
	for _, pair := range pairs {
		if got[pair.A], got[pair.B] = true, true; !want[pair.A] || !want[pair.B] {
			t.Errorf("%d and %d are not alike", pair.A, pair.B)
		}
	}
	if len(got) != len(want) || len(pairs) > candidates*len(want) {
		t.Errorf("%d pairs name %d students, want %d", len(pairs), len(got), len(want))
	}
	if groups := Gather(texts, slices.Clone(pairs)); len(groups) != 3 {
		t.Errorf("got %d groups, want the pair and the two rings", len(groups))
	}
	if strongest := slices.MaxFunc(pairs, func(a, b Match) int { return int(a.Weight - b.Weight) }); strongest.A != 3 {
		t.Errorf("the strongest is %+v, and not the pair whose code nobody else has", strongest)
	}
}

// Each text is like the next, and the last is not like the first.
func TestAChainIsNoGroupButNobodyIsLeftOut(t *testing.T) {
	var sources []string
	for start := 0; start < 20; start += 4 {
		source := "func F() {\n"
		for i := start; i < start+20; i++ {
			source += fmt.Sprintf("step(%d, %[1]d, %[1]d)\n", i)
		}
		sources = append(sources, source+"}")
	}
	texts := read("", sources...)
	pairs, _ := Find(texts, nil)
	named := map[int]bool{}
	for _, group := range Gather(texts, pairs) {
		if slices.Contains(group.Members, 0) && slices.Contains(group.Members, 4) || len(group.Links) != len(group.Members)-1 {
			t.Errorf("got %+v", group)
		}
		for _, member := range group.Members {
			named[member] = true
		}
	}
	if len(named) != len(sources) {
		t.Errorf("only %v are in a group", named)
	}
}
