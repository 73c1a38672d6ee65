package cache

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

func TestOnlyWhatWasPutIsGot(t *testing.T) {
	entry, other := Entry{filepath.Join(t.TempDir(), "sort", "a")}, Entry{filepath.Join(t.TempDir(), "b")}
	if _, ok := entry.Get(); ok {
		t.Error("an entry is there before it is put")
	}
	entry.Put([]byte("one\ntwo"))
	if data, ok := entry.Get(); !ok || string(data) != "one\ntwo" {
		t.Fatalf("got %q, %v", data, ok)
	}
	whole, err := os.ReadFile(entry.path)
	if err != nil {
		t.Fatal(err)
	}
	for name, damage := range map[string]struct {
		Entry
		text []byte
	}{"empty": {entry, nil}, "cut short": {entry, whole[:len(whole)-1]}, "longer": {entry, append(whole, 'x')}, "moved": {other, whole}} {
		if err := os.WriteFile(damage.path, damage.text, 0o600); err != nil {
			t.Fatal(err)
		}
		if data, ok := damage.Get(); ok {
			t.Errorf("an entry that is %s gives %q", name, data)
		}
	}
}

func TestTheCacheDoesNotGrowForEver(t *testing.T) {
	dir := t.TempDir()
	for i := range mostEntries {
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprint(i)), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	newest := Entry{filepath.Join(dir, "newest")}
	newest.Put([]byte("kept"))
	left, _ := os.ReadDir(dir)
	if _, ok := newest.Get(); !ok || len(left) >= mostEntries {
		t.Errorf("%d entries are left; the newest is among them: %v", len(left), ok)
	}
}
