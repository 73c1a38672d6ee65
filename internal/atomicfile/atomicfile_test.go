package atomicfile_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/judge/judge/internal/atomicfile"
)

func TestReplacesALinkAndLeavesItsTarget(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	if err := atomicfile.Write(target, []byte("old"), 0o666); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(target, link); err != nil {
		t.Skipf("no symbolic links here: %v", err)
	}
	if err := atomicfile.Write(link, []byte("new"), 0o666); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{target: "old", link: "new"} {
		if got, err := os.ReadFile(path); string(got) != want {
			t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
		}
	}
}

func TestFailureNamesThePathAndLeavesNothing(t *testing.T) {
	dir := t.TempDir()
	folder := filepath.Join(dir, "folder")
	if err := os.Mkdir(folder, 0o777); err != nil {
		t.Fatal(err)
	}
	err := atomicfile.Write(folder, []byte("x"), 0o666)
	if want := "cannot write " + folder + ": it is a folder"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
	err = atomicfile.Write(filepath.Join(dir, "absent", "file"), nil, 0o666)
	if !errors.Is(err, fs.ErrNotExist) || strings.Contains(err.Error(), ".tmp") {
		t.Errorf("got %v, want a missing folder and no temporary name", err)
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 1 {
		t.Errorf("left behind: %v", entries)
	}
}
