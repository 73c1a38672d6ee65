package author

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// checkedQuickly leaves out the mutants and the wrong solutions.
func checkedQuickly(t *testing.T, level string) Report {
	t.Helper()
	return checkedBy(t, level+"\nsearch: false", func(c *checker) [][]step {
		return [][]step{{c.makeCases, c.checkUnstated, c.checkPromises, c.checkUnjudged, c.checkTwins}, {c.checkVariety}}
	})
}

func warningsOf(t *testing.T, level string) []Finding {
	t.Helper()
	return slices.DeleteFunc(checkedQuickly(t, level).Findings, func(f Finding) bool { return f.Severity != Warning })
}

func TestPastingALineSilencesItsWarning(t *testing.T) {
	const sum = "reference: func Sum(xs []int) (s int) { for _, x := range xs { s += x }; return }\n"
	for name, test := range map[string]struct{ level, replaced, says, line string }{
		"a range": {
			"statement: n is from 1 to 100.\nreference: func Twice(n int) int { return 2 * n }\n", "", `such as Twice\(-?\d+\)`, "inputs: {n: 1..100}",
		},
		"open ends":   {"statement: Given a non-empty list of positive numbers, add them.\n" + sum, "", "rules out", "inputs: {xs: {len: 1..8, each: 1..20}}"},
		"a long list": {"statement: 2 <= len(xs) <= 10^9\n" + sum, "", "rules out", "inputs: {xs: {len: 2..32}}"},
		"a gap beside what is stated": {
			"statement: The word consists of lower-case letters.\nreference: func Join(word, end string) string { return word + end }\n",
			"inputs:\n  Word: {len: 1..4}\n  end:\n    - 'a, b' # two\n    - \"\\n\"\n", "in place of", `inputs: {end: ["a, b", "\n"], word: {len: 1..4, chars: "a..z"}}`,
		},
		"a grid stays a rectangle": {
			"statement: Each cell is 0 to 9.\nreference: func Corner(g [][]int) int { return g[len(g)-1][len(g[0])-1] }\n", "", "rules out", "inputs: {g: {rows: 1..5, each: 0..9}}",
		},
		"a reference that fails outside the statement": {
			"statement: n is from 1 to 9.\nreference: func Share(n int) int { return 60 / n }\n", "", "rules out", "inputs: {n: 1..9}",
		},
		"an overflow": {
			"statement: Return n!. n is never negative.\nreference: func F(n int) int { if n < 1 { return 1 }; return n * F(n-1) }\n", "", "rules out", "inputs: {n: 0..20}",
		},
		"an overflow that the statement is silent on": {
			"statement: Double 1 n times.\nreference: func F(n int) int { x := 1; for range n { x += x }; return x }\n", "", `overflows on F\(63\)`, "inputs: {n: -20..62}",
		},
		"a panic": {
			"statement: Name it.\nreference: func F(n int) byte { return \"abcdefghijklmnopqrstuvwxyz\"[max(n, -n)] }\n", "", `panics on F\(26\)`, "inputs: {n: -20..25}",
		},
		"a twin": {"statement: Add.\n" + sum, "forbid: [max]\n", "can still use", "forbid: [max, math.Max, slices.Max, slices.MaxFunc]"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got := warningsOf(t, test.level+test.replaced)
			if len(got) != 1 || !regexp.MustCompile(test.says).MatchString(got[0].Message) || got[0].Detail != test.line {
				t.Fatalf("got %+v, want %s", got, test.line)
			}
			if fixed := checkedQuickly(t, test.level+got[0].Detail); fixed.Count(Fault)+fixed.Count(Warning) > 0 {
				t.Errorf("after pasting:\n%s", findings(fixed))
			}
		})
	}
}

func TestWarningsAreGivenOnlyWhereTheyAreTrue(t *testing.T) {
	const (
		first = "reference: func First(xs []int) int { if len(xs) == 0 { return 0 }; return xs[0] }\n"
		two   = "statement: Do it.\nreference: |\n  func Next(n int) int { return n + 1 }\n  func Last(n int) int { return n - 1 }\n"
	)
	for name, test := range map[string]struct{ level, want string }{
		"sorted":              {"statement: The numbers are sorted in ascending order.\n" + first, "the inputs are sorted, but"},
		"sorted by valid":     {"statement: The list is sorted.\n" + first + "valid: |\n  import \"slices\"\n  func Valid(xs []int) bool { return slices.IsSorted(xs) }", ""},
		"a sorted result":     {"statement: Return the first of the list, once it is sorted. The result is a sorted list.\n" + first, ""},
		"distinct":            {"statement: Given a list of distinct integers, return the first.\n" + first, "are all different, but"},
		"a question":          {"statement: Report whether the numbers are distinct, and whether the list is valid.\n" + first, ""},
		"valid":               {"statement: You may assume that s is a valid date.\nreference: func Same(s string) string { return s }", "the inputs are valid, but"},
		"the same length":     {"statement: a and b have the same length.\nreference: func Join(a, b string) string { return a + b }", "of the same length, but"},
		"ASCII":               {"statement: The text is ASCII.\nreference: func Len(s string) int { return len([]rune(s)) }", "rules out"},
		"a wide statement":    {"statement: n is from -1000 to 1000.\nreference: func Next(n int) int { return n + 1 }", ""},
		"a group's own range": {"statement: n is from 1 to 9.\nreference: func Next(n int) int { return n + 1 }\ntests: [{inputs: {n: 0..9}}]", ""},
		"a hash":              {"statement: Mix.\nreference: func Mix(n int) uint32 { return uint32(n) * 2654435761 }", ""},
		"nearly always false": {
			"statement: Do it.\nreference: func Cube(n int) bool { return n*n%1009 == 4 }\ninputs: {n: 5000..9000}\nexamples: [{args: [2]}]", "have the answer false",
		},
		"nearly always an error": {
			"statement: Do it.\nreference: |\n  import \"time\"\n  func Day(s string) (int, error) { _, err := time.ParseDuration(s + \"x\"); if len(s) > 9 { err = nil }; return len(s), err }\n" +
				"inputs: {s: {len: 0..5}}\nexamples: [{args: [abcdefghijk]}]", "have an error",
		},
		"two functions":          {two, `a solution without Last gets full marks; to judge each for its own points, add "functions: [Next, Last]"`},
		"two that are driven":    {two + "driver: func Use(n int) (int, int) { return Next(n), Last(n) }", ""},
		"one that is not driven": {two + "driver: func Use(n int) int { return Next(n) }", "never calls Last"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got := warningsOf(t, test.level)
			if len(got) != min(1, len(test.want)) || test.want != "" && !strings.Contains(got[0].Message, test.want) {
				t.Errorf("got %+v, want %q", got, test.want)
			}
		})
	}
}

func TestOpenTwins(t *testing.T) {
	const sorts = "slices.SortFunc slices.SortStableFunc slices.Sorted slices.SortedFunc slices.SortedStableFunc"
	for _, test := range []struct{ forbid, model, want string }{
		{"slices.Sort", "", "sort " + sorts},
		{"sort", "", "slices.Sort " + sorts},
		{"sort slices", "", ""},
		{"sort slices.BinarySearch", "", "slices.BinarySearchFunc"},
		{"slices.Max", "", "slices.MaxFunc"},
		{"math.Min", "", "min slices.Min slices.MinFunc"},
		{"max", "math.Max(a, b)", "slices.Max slices.MaxFunc"},
		{"strings.Repeat", "", "bytes.Repeat"},
		{"strings.ReplaceAll", "", "strings.Replace bytes.Replace bytes.ReplaceAll"},
		{"bits.OnesCount", "", "bits.OnesCount16 bits.OnesCount32 bits.OnesCount64 bits.OnesCount8"},
		{"math.Sqrt append", "", ""},
	} {
		forbid := strings.Fields(test.forbid)
		open := openTwins(forbid, test.model)
		if got := strings.Join(open, " "); got != test.want || len(openTwins(append(forbid, open...), test.model)) > 0 {
			t.Errorf("%s leaves %q, want %q", test.forbid, got, test.want)
		}
	}
}

func TestAMistakeThatGivesItselfAway(t *testing.T) {
	const code = "type box struct{ %s int }; func Fill(n int) int { if n < 0 { panic(%q) }; return box{n}.%[1]s + %[3]d }"
	for _, test := range []struct{ field, text, want string }{
		{"n", "negative", ""},
		{"size", "negative", "a test that prints a box"},
		{"n", "too small", `a test that compares the text "too small"`},
	} {
		got := warningsOf(t, fmt.Sprintf("kind: tests\nstatement: Test it.\npanics: true\nreference: %s\nmistakes: [{says: Off., code: '%s'}]",
			fmt.Sprintf(code, "n", "negative", 1), fmt.Sprintf(code, test.field, test.text, 2)))
		if len(got) != min(1, len(test.want)) || len(got) > 0 && !strings.HasPrefix(got[0].Message, test.want) {
			t.Errorf("%+v: %+v", test, got)
		}
	}
}

func TestTheModelMustRunWhatIsRequired(t *testing.T) {
	const level = "reference: func F(n int) int { if n < 0 { return F(-n) }; return n }\nrequire: recursion\nsearch: false\ninputs: {n: %d..9}"
	for least, faults := range map[int]int{0: 1, -9: 0} {
		report := checkedBy(t, fmt.Sprintf(level, least), func(c *checker) [][]step { return [][]step{{c.checkRequired}} })
		if report.Count(Fault) != faults {
			t.Errorf("from %d:\n%s", least, findings(report))
		}
	}
}
