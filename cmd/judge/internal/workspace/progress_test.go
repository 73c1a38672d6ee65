package workspace_test

import (
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/judge/judge/cmd/judge/internal/workspace"
	"github.com/judge/judge/judge"
)

// open returns a workspace with the given progress file, and its warnings so far.
func open(t *testing.T, progress string) (*workspace.Workspace, *[]string) {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{"judge.json": `{"version": 1}`, "progress.json": progress} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	w, err := workspace.Find(filepath.Join(dir, "level", "solution.go"))
	if err != nil {
		t.Fatal(err)
	}
	var warnings []string
	w.Warn = func(message string) { warnings = append(warnings, message) }
	return w, &warnings
}

func TestUpdatesAtOnceAreAllKept(t *testing.T) {
	w, _ := open(t, `{"version": 1}`)
	const writers = 20
	var group sync.WaitGroup
	for range writers {
		group.Go(func() {
			own, err := workspace.Find(w.Root)
			if err == nil {
				_, err = own.Update(func(p *workspace.Progress) { p.Levels["a"] = workspace.Record{Hints: p.Levels["a"].Hints + 1} })
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if progress, err := w.Progress(); err != nil || progress.Levels["a"].Hints != writers {
		t.Errorf("got %+v, %v; want %d hints", progress, err, writers)
	}
}

func TestDamagedProgressIsKept(t *testing.T) {
	for _, damaged := range []string{
		"", "null", "[]", "{}", "\x00\x00\x01", `{"version": 1, "levels": {"a": {"be`, "<<<<<<< HEAD\n{}",
		`{"version": 1, "levels": {"a": {"hints": -1}}}`, `{"version": "one"}`,
	} {
		w, warnings := open(t, damaged)
		for range 2 {
			if progress, err := w.Progress(); err != nil || len(progress.Levels) > 0 {
				t.Errorf("%q: got %+v, %v; want a fresh start", damaged, progress, err)
			}
		}
		kept, err := os.ReadFile(filepath.Join(w.Root, "progress.json.1.bak"))
		if err != nil || string(kept) != damaged || len(*warnings) != 1 {
			t.Errorf("%q: kept %q, %v, with warnings %q", damaged, kept, err, *warnings)
		}
	}
}

func TestProgressSavedByNotepadIsRead(t *testing.T) {
	w, warnings := open(t, "\ufeff{\"version\": 1,\r\n\"current\": \"a\"}\r\n")
	if progress, err := w.Progress(); err != nil || progress.Current != "a" || len(*warnings) > 0 {
		t.Errorf("got %+v, %v, with warnings %q", progress, err, *warnings)
	}
}

func TestNoteKeepsTheBest(t *testing.T) {
	progress := workspace.Progress{Levels: map[string]workspace.Record{"a": {Hints: 2}}}
	for _, step := range []struct {
		verdict     judge.Verdict
		score, most int
		want        workspace.Record
	}{
		{judge.WrongAnswer, 4, 10, workspace.Record{Best: 4, MaxScore: 10, Hints: 2}},
		{judge.Passed, 10, 10, workspace.Record{Passed: true, Best: 10, MaxScore: 10, Hints: 2}},
		{judge.CompileError, 0, 10, workspace.Record{Passed: true, Best: 10, MaxScore: 10, Hints: 2}},
		{judge.JudgeError, 0, 0, workspace.Record{Passed: true, Best: 10, MaxScore: 10, Hints: 2}},
		{judge.WrongAnswer, 3, 5, workspace.Record{Best: 3, MaxScore: 5, Hints: 2}}, // the level was changed
	} {
		progress.Note(judge.LevelResult{ID: "a", Verdict: step.verdict, Score: step.score, MaxScore: step.most})
		if got := progress.Levels["a"]; got != step.want {
			t.Errorf("after %s: got %+v, want %+v", step.verdict, got, step.want)
		}
	}
}

func TestNextGoesOnFromTheCurrentLevel(t *testing.T) {
	passed := map[string]workspace.Record{"b": {Passed: true}, "d": {Passed: true}}
	for current, want := range map[string]string{"": "a", "gone": "a", "b": "c", "c": "c", "d": "a"} {
		if got := (workspace.Progress{Current: current, Levels: passed}).Next([]string{"a", "b", "c", "d"}); got != want {
			t.Errorf("from %q: got %q, want %q", current, got, want)
		}
	}
}
