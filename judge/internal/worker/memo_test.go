package worker

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
)

const adder = "var sum int\nfunc Add(n int) int { for n < 0 {}; sum += n; return sum }"

// emptyCache gives the test a cache of its own, and returns its folder.
func emptyCache(t *testing.T) string {
	dir := t.TempDir()
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, dir)
	}
	return dir
}

// recalling returns a worker with the stored Memo, and with source loaded.
func recalling(t *testing.T, source string) *Worker {
	t.Helper()
	w := NewMemo("test").Worker(t.Context(), DefaultMemory)
	t.Cleanup(w.Close)
	if problems, fault, err := w.Load(solution(source)); problems != nil || fault != nil || err != nil {
		t.Fatalf("Load: %v, %v, %v", problems, fault, err)
	}
	return w
}

// sums calls Add with each number, on one package state, and saves the Memo.
func sums(t *testing.T, w *Worker, numbers ...int64) (all []int64) {
	t.Helper()
	for i, n := range numbers {
		outcome := mustCall(t, w, protocol.Call{Func: "Add", Args: []value.Value{integer(n)}, Resume: i > 0})
		all = append(all, outcome.Results[0].Int)
	}
	w.memo.Save()
	return all
}

func TestAMemoSparesTheChildOnlyWhatItKnows(t *testing.T) {
	emptyCache(t)
	for _, step := range []struct {
		name, source  string
		forget, warm  bool
		numbers, want []int64
		needsChild    bool
	}{
		{"the first time", adder, false, false, []int64{1, 2}, []int64{1, 3}, true},
		{"again", adder, false, false, []int64{1, 2}, []int64{1, 3}, false},
		{"a call more", adder, false, false, []int64{1, 2, 4}, []int64{1, 3, 7}, true},
		{"a known call after another", adder, false, false, []int64{5, 2}, []int64{5, 7}, true},
		{"other source", adder + "\nfunc init() { sum = 10 }", false, false, []int64{1, 2}, []int64{11, 13}, true},
		{"bypassed", adder, true, false, []int64{8}, []int64{8}, true},
		{"and so not learnt", adder, false, false, []int64{8}, []int64{8}, true},
		{"warmed", adder, false, true, []int64{1, 9}, []int64{1, 10}, true},
	} {
		w := recalling(t, step.source)
		if w.Forget = step.forget; step.warm {
			sums(t, w, step.numbers[0])
			w.Warm()
		}
		if got := sums(t, w, step.numbers...); !slices.Equal(got, step.want) || (w.child != nil) != step.needsChild {
			t.Errorf("%s: got %v, want %v; it has a child: %t", step.name, got, step.want, w.child != nil)
		}
	}
}

func TestAMemoKeepsNothingThatDependsOnTheMachine(t *testing.T) {
	emptyCache(t)
	w := recalling(t, adder)
	known := len(w.memo.known)
	endless := protocol.Call{Func: "Add", Args: []value.Value{integer(-1)}, Limits: protocol.Limits{Time: 20 * time.Millisecond}}
	if fault := mustCall(t, w, endless).Fault; fault == nil || fault.Kind != protocol.TimeLimit || len(w.memo.known) > known {
		t.Errorf("the fault is %v, and the memo went from %d to %d items", fault, known, len(w.memo.known))
	}
}

func TestADamagedMemoOrADeadChildOnlyCostsTime(t *testing.T) {
	dir := emptyCache(t)
	sums(t, recalling(t, adder), 1)
	w := recalling(t, adder)
	sums(t, w, 1)
	w.Warm()
	w.child.Kill()
	if got := sums(t, w, 6); got[0] != 6 {
		t.Errorf("after the warmed child died, got %v", got)
	}
	damaged := 0
	err := filepath.WalkDir(dir, func(path string, entry os.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		damaged++
		return os.Truncate(path, 80)
	})
	if err != nil || damaged != 1 {
		t.Fatalf("damaged %d files: %v", damaged, err)
	}
	if w = recalling(t, adder); sums(t, w, 1)[0] != 1 || w.child == nil {
		t.Error("a damaged memo was used")
	}
}
