package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func open(t *testing.T, dir string) *Store {
	t.Helper()
	s, err := Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func TestAFileCutAnywhereKeepsItsWholeLines(t *testing.T) {
	values := []string{"one\n", `","value":`, "three"}
	first := open(t, t.TempDir())
	for i, value := range values {
		if err := first.Put(string(rune('a'+i)), value); err != nil {
			t.Fatal(err)
		}
	}
	whole, err := os.ReadFile(first.own.Name())
	if err != nil {
		t.Fatal(err)
	}
	for length := range len(whole) + 1 {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "cut"+suffix), whole[:length], 0o666); err != nil {
			t.Fatal(err)
		}
		resumed := open(t, dir)
		lines := strings.Count(string(whole[:length]), "\n")
		for i, want := range values {
			key, got := string(rune('a'+i)), ""
			if found := resumed.Get(key, &got); found != (i+1 < lines) {
				t.Fatalf("cut at %d: %s found is %v", length, key, found)
			}
			if err := resumed.Put(key, want); err != nil {
				t.Fatal(err)
			}
			if !open(t, dir).Get(key, &got) || got != want {
				t.Fatalf("cut at %d: %s is %q, want %q", length, key, got, want)
			}
		}
	}
}

func TestANewerVersionIsRefused(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "new"+suffix), []byte("{\"version\":2}\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	if _, err := Open(dir); err == nil || !strings.Contains(err.Error(), "newer judge") {
		t.Errorf("got %v", err)
	}
}
