package api

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func check(tb testing.TB, ok bool) {
	tb.Helper()
	func() {
		tb.Helper()
		if !ok {
			tb.Errorf("not ok in %s", tb.Name())
		}
	}()
}

func runCase(t *testing.T) {
	t.Helper()
	t.Cleanup(func() { t.Helper(); t.Log("from a helper's cleanup") })
	t.Run("inner", func(t *testing.T) {
		t.Helper()
		t.Log("from a helper's subtest")
	})
}

func TestHelpers(t *testing.T) {
	check(t, true)
	check(t, false)
	runCase(t)
}

func TestLogs(t *testing.T) {
	t.Log("two\nlines", 1, nil)
	t.Logf("%v\n", struct{ A []int }{[]int{1}})
	fmt.Println("printed")
	fmt.Fprint(t.Output(), "a\nb")
	t.Attr("key", "a value")
	t.Run("fails", func(t *testing.T) { t.Run("deep", func(t *testing.T) { t.Error("x\n\ny") }) })
	t.Log("after", testing.Short(), testing.Verbose(), testing.Testing())
}

func TestNames(t *testing.T) {
	for _, name := range []string{"a b", "a b", "a_b#01", "", "", "#00", "x/y", "é\t\x00\u00a0\u200b", "'"} {
		t.Run(name, func(t *testing.T) { t.Log(t.Name()) })
	}
}

func TestFatal(t *testing.T) {
	defer func() { t.Log("deferred") }()
	t.Cleanup(func() { t.Log("last", t.Failed(), t.Context().Err()) })
	t.Cleanup(func() { t.Fatal("in a cleanup") })
	t.Log(t.Context().Err())
	func() {
		defer func() { t.Log("recovered", recover()) }()
		t.Fatalf("stop %d", 1)
	}()
	t.Log("never")
}

func TestSkips(t *testing.T) {
	t.Log(t.Run("skipped", func(t *testing.T) { t.Skipf("not %s", "today"); t.Fail() }))
	t.Log(t.Run("failed first", func(t *testing.T) { t.Fail(); t.SkipNow() }))
}

func TestSkipped(t *testing.T) { t.Skip() }

func TestParentsFatal(t *testing.T) {
	t.Run("sub", func(*testing.T) { t.Fatal("wrong t") })
	t.Log("never")
}

func TestParallel(t *testing.T) {
	var order []string
	t.Cleanup(func() { t.Log(order) })
	t.Run("later", func(t *testing.T) {
		t.Parallel()
		order = append(order, "sub")
	})
	order = append(order, "parent")
}

func TestMock(t *testing.T) {
	mock := new(testing.T)
	check(mock, false)
	t.Log(mock.Failed(), t.Failed())
}

func TestSystem(t *testing.T) {
	var dir string
	t.Run("changes", func(t *testing.T) {
		dir = t.TempDir()
		t.Setenv("COURSE", "go")
		t.Chdir(dir)
		t.Log(os.WriteFile("note", nil, 0o600), os.Getenv("COURSE"), dir != t.TempDir())
		_, err := os.Stat(filepath.Join(dir, "note"))
		t.Log(err)
	})
	_, err := os.Stat(dir)
	_, set := os.LookupEnv("COURSE")
	_, hasDeadline := t.Deadline()
	seed, _ := os.ReadFile("testdata/fuzz/FuzzSeeds/saved")
	module, _ := os.ReadFile("../go.mod")
	t.Log(os.IsNotExist(err), set, hasDeadline, len(seed) > 0, strings.Fields(string(module)))
}

func Testify(t *testing.T) { t.Fatal("this is no test") }

func FuzzSeeds(f *testing.F) {
	f.Add("a", []byte{1}, 'x', 1.5, uint8(3), true)
	f.Fuzz(func(t *testing.T, s string, b []byte, r rune, x float64, n byte, ok bool) {
		if t.Log(s, b, r, x, n, ok); !ok {
			t.Fail()
		}
	})
}

func Example() {
	fmt.Println("  right  ")
	// Output: right
}

func Example_wrong() {
	fmt.Println("a")
	// Output:
	// b
}

func Example_unordered() {
	fmt.Println("b\na")
	// Unordered output:
	// a
	// b
}

func Example_silent() { panic("an example with no output does not run") }

func BenchmarkUnasked(b *testing.B) { b.Fatal("no -bench") }
