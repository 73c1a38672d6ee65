package cache

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestBuildsOfOneSizeAndTimeAreToldApart(t *testing.T) {
	install := func(buildID string) string {
		path, program := filepath.Join(t.TempDir(), "judge"), make([]byte, 64<<10)
		copy(program[4000:], buildID)
		if err := os.WriteFile(path, program, 0o600); err != nil {
			t.Fatal(err)
		}
		if err := os.Chtimes(path, time.Time{}, time.Unix(1e9, 0)); err != nil {
			t.Fatal(err)
		}
		return buildOf(path)
	}
	if old, same, next := install("one"), install("one"), install("two"); old == "" || old != same || old == next {
		t.Errorf("two copies of a build are %q and %q, and another build is %q", old, same, next)
	}
	if Build() == "" {
		t.Error("the running program has no build")
	}
}
