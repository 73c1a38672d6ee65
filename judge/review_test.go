package judge_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/judge"
)

// reviewed returns the review notes on a solution, and checks that they change nothing else.
func reviewed(t *testing.T, task *judge.Task, solution judge.Solution) (notes []judge.Note) {
	t.Helper()
	result, err := task.JudgeAndReview(t.Context(), solution)
	if err != nil {
		t.Fatal(err)
	}
	result.Notes = slices.DeleteFunc(result.Notes, func(note judge.Note) bool {
		if note.Kind == "review" || note.Kind == "vet" {
			notes = append(notes, note)
			return true
		}
		return false
	})
	if plain := judged(t, task, solution); show(result) != show(plain) {
		t.Errorf("reviewed, the result is\n%s\nand otherwise\n%s", show(result), show(plain))
	}
	return notes
}

func TestReviewNotesSuitTheLevel(t *testing.T) {
	const cases = "search: false\ntests: [{cases: [{args: [[1, 2]]}, {args: [[3]]}]}]\n"
	const level = cases + "reference: 'func Score(xs []int) int { return len(xs) }'\n"
	const helper = "\nfunc has(xs []int) bool {\nfor _, x := range xs {\nif x == 0 { return true }\n}\nreturn false\n}\n"
	const uses = "func Score(xs []int) int { _ = has(xs); return len(xs) }" + helper
	const copies = "func Score(xs []int) int {\nys := make([]int, len(xs))\nfor i := range xs { ys[i] = (func(n int) int { return n })(xs[i]) }\nreturn len(ys) }"
	const sorts = "import \"sort\"\nfunc Score(xs []int) int { return size(map[int]int{}) + len(xs) }\n" +
		"func size(m map[int]int) int {\nvar keys []int\nfor k := range m { keys = append(keys, k) }\nsort.Ints(keys)\nreturn len(keys) }"
	const sorter = cases + "reference: 'import \"sort\"; func Score(xs []int) int { sort.Ints(xs); return len(xs) }'\n"
	for name, test := range map[string]struct{ level, code, want string }{
		"a loop":                 {level, uses, "This loop does what slices.Contains does. Import \"slices\". In place of lines 3 to 6, write:\n\n    return slices.Contains(xs, 0)"},
		"an import that goes":    {sorter, sorts, `Import "slices" and "maps". Delete the import of "sort".`},
		"nothing to say":         {level, copies, ""},
		"a failure":              {level, strings.Replace(uses, "len(xs)", "0", 1), ""},
		"a forbidden package":    {level + "forbid: slices\n", uses, ""},
		"a forbidden function":   {level + "forbid: slices.Contains\n", uses, ""},
		"another is forbidden":   {level + "forbid: slices.Max\n", uses, "slices.Contains"},
		"a required function":    {sorter + "require: sort.Ints\n", sorts, ""},
		"the model does so too":  {level + "solution: |\n  " + strings.ReplaceAll(uses, "\n", "\n  "), uses, ""},
		"the level's own driver": {level + "driver: 'func Run(xs []int) int { n := Score(xs); n = n + 1; n = n; return n }'\n", copies, ""},
		"several functions": {
			"reference: 'func Score(xs []int) int { return len(xs) }; func One() int { return 1 }'\nsearch: false\nfunctions: [Score, One]\n",
			uses + "func One() int { return 1 }", "slices.Contains",
		},
		"a package": {
			"kind: package\npackage: {a_test.go: 'package solution; import \"testing\"; func TestA(t *testing.T) { n := Score(nil); n = n + 1 }'}\n",
			uses, "slices.Contains",
		},
	} {
		notes := reviewed(t, prepare(t, test.level, "seed"), solution(test.code))
		if test.want == "" && notes != nil || test.want != "" && (len(notes) != 1 || !strings.Contains(notes[0].Text, test.want)) {
			t.Errorf("%s: got %s, want %q", name, show(notes), test.want)
		}
	}
}

func TestThereAreThreeReviewNotesAtMostAndTheMostUsefulFirst(t *testing.T) {
	task := prepare(t, "search: false\nreference: 'func Size(xs []int) int { return len(xs) }'\n", "seed")
	notes := reviewed(t, task, solution(`func Size(xs []int) (n int) {
		for i, _ := range xs { n = n + 1 + i - i }
		if empty(xs) == true { return 0 } else { return n }
	}
	func empty(xs []int) bool {
		if len(xs) == 0 { return true } else { return false }
	}
	func same(n int) int {
		n = n
		n = n
		return n
	}`))
	var got []string
	for _, note := range notes {
		got = append(got, note.Kind+" "+note.File+":"+show(note.Line))
	}
	if want := []string{"vet solution.go:9", "review solution.go:6", "review solution.go:3"}; !slices.Equal(got, want) {
		t.Errorf("got %s", show(notes))
	}
}
