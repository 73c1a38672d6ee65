package author

import (
	"strings"
	"testing"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

func block(key, code string) string {
	return key + ": |\n  " + strings.ReplaceAll(code, "\n", "\n  ") + "\n"
}

func TestStartersDeclareWhatTheDriverUses(t *testing.T) {
	const box = "type Box struct{ n, secret int }\nfunc (b *Box) Add(n int) int { return n }\n"
	for name, test := range map[string]struct {
		reference, use string
		has            []string
	}{
		"an error and a constant": {
			"import \"errors\"\nvar (\n// ErrEmpty is for nothing.\nErrEmpty = errors.New(\"empty\")\nsecrets = 1\n)\nconst (half = 2; Max = 2 * half; secretive = 3)\nfunc New() int { return 1 }\n" + box,
			"_, _, _ = ErrEmpty, Max, New", []string{"// ErrEmpty is for nothing.\nvar ErrEmpty = errors.New(\"empty\")", "const Max = 2 * half", "const half = 2"},
		},
		"constants of the student's type": {
			"type Color int\nconst (Red Color = iota; Blue)\nfunc (c Color) Next() Color { return c + 1 }\n" + box, "_ = Blue.Next()", []string{"Red Color = iota"},
		},
		"a variable that code makes": {
			"type secretError string\nfunc (secretError) Error() string { return \"\" }\nvar ErrFull = secretError(\"\")\nvar Shared = secretBox()\nfunc secretBox() *Box { return nil }\n" + box,
			"_, _ = ErrFull, Shared", []string{"var ErrFull error", "var Shared *Box"},
		},
		"fields by position": {"type Point struct{ x, y int }\nfunc (p Point) Sum() int { return p.x }\n" + box, "_ = []*Point{{1, 2}}[0].Sum()", []string{"struct{ x, y int }"}},
		"fields by key and by selector": {
			"type node struct{ v int }\ntype List[T any] struct {\nsize int\nsecret T\nhead *node\n}\nfunc (List[T]) Walk() {}\n" + box,
			"l := List[int]{size: 1}; l.Walk(); _ = l.head == nil || l.head.v > 0", []string{"size int", "head *node", "Add the fields"},
		},
		"an embedded field": {
			"import \"sync\"\ntype Safe struct {\nsync.Mutex\nsecret int\n}\nfunc (*Safe) Get() {}\n" + box, "var s Safe; s.Lock(); s.Get()", []string{"sync.Mutex"},
		},
		"a list of a private type": {"type item int\ntype Bag []item\nfunc (Bag) Get() {}\n" + box, "Bag{1}.Get()", []string{"type Bag []item"}},
		"what is not exported": {
			"func newBox() *Box { return &Box{} }\nfunc (b *Box) peek() int { return 0 }\n" + box, "newBox().peek()", []string{"func newBox() *Box", "func (b *Box) peek() int"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			level := "statement: Add.\nsearch: false\ntests: [{count: 5}]\n" + block("reference", test.reference) +
				block("driver", "func Use(n int) int {\n"+test.use+"\nreturn new(Box).Add(n)\n}")
			course := courseOf(t, map[string]string{"a.yaml": level})
			edition, err := Export(t.Context(), course, "seed")
			if err != nil {
				t.Fatal(err)
			}
			students, err := levels.Parse("a.yaml", string(edition.Files["a.yaml"]))
			if err != nil {
				t.Fatal(err)
			}
			starter := compiledStarter(t, course.Levels[0])
			if other := compiledStarter(t, students); other != starter {
				t.Errorf("the teacher has\n%s\nand students have\n%s", starter, other)
			}
			for _, text := range test.has {
				if !strings.Contains(starter, text) || strings.Contains(starter, "secret") {
					t.Errorf("want %q and no secret in\n%s", text, starter)
				}
			}
		})
	}
}

// compiledStarter returns a level's starter, which must get as far as its first panic.
func compiledStarter(t *testing.T, level *levels.Level) string {
	t.Helper()
	task, err := judge.Prepare(level, "seed")
	if err != nil {
		t.Fatal(err)
	}
	defer task.Close()
	result, err := task.Judge(t.Context(), judge.Solution{Files: []judge.File{{Name: "solution.go", Text: task.Starter()}}})
	if err != nil || result.Verdict != judge.RuntimeError {
		t.Errorf("%v: %+v in\n%s", err, result.FirstFailed().Failure, task.Starter())
	}
	return task.Starter()
}
