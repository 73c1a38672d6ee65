package main

import (
	"archive/zip"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
)

// smallRelease is a release of a stand-in for the judge, which builds in a moment.
func smallRelease(t *testing.T, targets ...string) release {
	t.Helper()
	root := t.TempDir()
	err := os.CopyFS(root, fstest.MapFS{
		"go.mod":            {Data: []byte("module " + module + "\n\ngo 1.26\n")},
		"README.md":         {Data: []byte("# judge\n")},
		"docs/install.md":   {Data: []byte("# Installing\n")},
		"judge/version.go":  {Data: []byte("package judge\nvar version string\nfunc Version() string { return version }\n")},
		"cmd/judge/main.go": {Data: []byte("package main\nimport \"" + module + "/judge\"\nfunc main() { print(judge.Version()) }\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	return release{root: root, out: filepath.Join(root, "dist"), version: "v1.2.3", targets: targets, maxLinux: maxLinuxBytes}
}

func (r release) read(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(r.out, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestTwoCheckoutsGiveTheSameArchives(t *testing.T) {
	first, second := smallRelease(t, "linux/amd64", "windows/amd64"), smallRelease(t, "linux/amd64", "windows/amd64")
	want := ""
	for _, r := range []release{first, second} {
		if err := r.run(io.Discard); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range []string{"judge_v1.2.3_linux_amd64.tar.gz", "judge_v1.2.3_windows_amd64.zip"} {
		want += fmt.Sprintf("%x  %s\n", sha256.Sum256(first.read(t, name)), name)
	}
	if got := string(second.read(t, checksumFile)); got != want {
		t.Errorf("the second checkout's checksums are\n%swant\n%s", got, want)
	}

	windows, err := zip.OpenReader(filepath.Join(first.out, "judge_v1.2.3_windows_amd64.zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = windows.Close() }()
	for name, start := range map[string]string{"judge.exe": "MZ", "README.md": "# judge", "docs/install.md": "# Installing"} {
		if data, err := fs.ReadFile(windows, name); err != nil || !strings.HasPrefix(string(data), start) {
			t.Errorf("%s does not begin with %q (%v)", name, start, err)
		}
	}
}

func TestAnUnpackedArchiveRunsAndKnowsItsVersion(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it unpacks a .tar.gz")
	}
	r := smallRelease(t, runtime.GOOS+"/"+runtime.GOARCH)
	if err := r.run(io.Discard); err != nil {
		t.Fatal(err)
	}
	unpack := exec.Command("sh", "-c", "tar -xzf judge_v1.2.3_*.tar.gz && ./judge")
	unpack.Dir = r.out
	if output, err := unpack.CombinedOutput(); err != nil || string(output) != "v1.2.3" {
		t.Errorf("got %q, %v", output, err)
	}
}

func TestARefusedReleaseWritesNothing(t *testing.T) {
	for want, change := range map[string]func(*release){
		"must gzip to under":         func(r *release) { r.maxLinux = 1000 },
		`no target "plan9/386"`:      func(r *release) { r.targets = append(r.targets, "plan9/386") },
		"part of each file's name":   func(r *release) { r.version = "v1 -X a=b" },
		"the root of the repository": func(r *release) { r.root = r.out },
	} {
		r := smallRelease(t, "linux/amd64")
		change(&r)
		if err := r.run(io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if _, err := os.Stat(r.out); err == nil {
			t.Errorf("%q: %s was made", want, r.out)
		}
	}
}
