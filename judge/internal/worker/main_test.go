package worker

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestAWorkerReachesMainOnlyIfMainServes(t *testing.T) {
	t.Parallel()
	program := filepath.Join(t.TempDir(), "embedder.exe")
	if output, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", program, "./testdata/embedder").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	for how, want := range map[string]bool{"direct": true, "indirect": false, "never": false} {
		cmd := exec.Command(program, how)
		cmd.Dir = t.TempDir()
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", how, err, output)
		}
		if _, err := os.Stat(filepath.Join(cmd.Dir, "reached-main")); (err == nil) != want {
			t.Errorf("%s: the worker reached main: %t, want %t", how, err == nil, want)
		}
	}
}
