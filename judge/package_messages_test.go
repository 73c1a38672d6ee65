package judge_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestAMismatchShowsTheStartersSignature(t *testing.T) {
	t.Parallel()
	task := packageTask(t, "", "p.go", `package p
type Jar struct{}
func Open(size int) (*Jar, error) { panic("TODO") }
func (j *Jar) Count() int64 { panic("TODO") }`, "p_test.go", `package p
import "testing"
func TestJar(t *testing.T) {
	jar, err := Open(3)
	if err != nil {
		t.Fatal(err)
	}
	var _ int64 = jar.Count()
}`)
	const jar, open, count = "type Jar int\n", "func Open(int) (*Jar, error) { return nil, nil }\n", "func (Jar) Count() int64 { return 0 }\n"
	for source, want := range map[string]string{
		jar + count: "func Open(size int) (*Jar, error)",
		jar + count + "func Open(int) (*Jar, bool) { return nil, true }": "func Open(size int) (*Jar, error)",
		jar + open + "func (Jar) Count() int { return 0 }":               "func (j *Jar) Count() int64",
	} {
		got := judgePackage(t, task, "a.go", source).FirstFailed().Failure.Message
		if !strings.HasSuffix(got, "\nThe starter has\n\t"+want) {
			t.Errorf("%s\n%s", source, got)
		}
	}
}

func TestANameThatTheLevelHasTooIsShownInTheSolution(t *testing.T) {
	t.Parallel()
	task := packageTask(t, "given: unit.go", "unit.go", "package p\ntype Unit int",
		"p_test.go", "package p\nimport \"testing\"\nfunc same() {}\nfunc TestA(*testing.T) { same() }")
	for source, want := range map[string]string{
		"type Unit int":        "a.go:2 Unit redeclared in this block: The level declares this name in unit.go",
		"\nfunc same() {}":     "a.go:3 same redeclared in this block: The level declares this name in p_test.go",
		"var x = 1\nvar x = 2": "a.go:3 x redeclared in this block\n\ta.go:2:5: other declaration of x: Two things",
	} {
		f := judgePackage(t, task, "a.go", source).FirstFailed().Failure
		if got := fmt.Sprintf("%s:%d %s: %s", f.File, f.Line, f.Message, f.Hint); !strings.HasPrefix(got, want) {
			t.Errorf("%s\n%s", source, got)
		}
	}
}

func TestADeadlockLeavesOutTestsThatWaitForTests(t *testing.T) {
	t.Parallel()
	const source = "import \"sync\"\nfunc Work() { var wg sync.WaitGroup; wg.Add(1); wg.Wait() }"
	for _, body := range []string{
		`Work()`,
		`t.Run("a", func(*testing.T) { Work() })`,
		`t.Run("a", func(*testing.T) {}); Work()`,
		`t.Run("a", func(t *testing.T) { t.Parallel(); Work() })`,
		`t.Run("a", func(t *testing.T) { t.Parallel() }); Work()`,
		`t.Cleanup(Work)`,
	} {
		task := packageTask(t, "", "p_test.go", "package p\nimport \"testing\"\nfunc TestA(t *testing.T) { "+body+" }")
		f := judgePackage(t, task, "a.go", source).FirstFailed().Failure
		if len(f.Goroutines) != 1 || f.Goroutines[0].Line != 3 || !strings.Contains(f.Hint, "a Done for each Add") {
			t.Errorf("%s: %+v\n%s", body, f.Goroutines, f.Hint)
		}
	}
}

func TestAnOrderOfManySwitchesIsNotTold(t *testing.T) {
	t.Parallel()
	task := packageTask(t, "allow: []", "p_test.go", `package p
import ("sync"; "testing")
func TestOrder(t *testing.T) {
	var wg sync.WaitGroup
	var waiting sync.WaitGroup
	start := make(chan bool)
	for i := range 260 { waiting.Add(1); wg.Go(func() { waiting.Done(); <-start; Note(i) }) }
	waiting.Wait()
	close(start)
	if wg.Wait(); Drops > 105 { t.Error("out of order") }
}`)
	result := judgePackage(t, task, "a.go", `import "sync"
var (mu sync.Mutex; last, Drops int)
func Note(i int) { mu.Lock(); if i < last { Drops++ }; last = i; mu.Unlock() }`)
	if result.Score > 0 {
		t.Fatalf("no order fails: %+v", result)
	}
	if f := result.FirstFailed().Failure; f.Message != "out of order" || !f.Rare || f.Story != nil {
		t.Errorf("%+v", f)
	}
}
