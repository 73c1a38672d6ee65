package main

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"flag"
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

	"github.com/judge/judge/internal/archive"
)

var slow = flag.Bool("slow", false, "also build for Windows, which compiles its runtime")

// smallRelease is a release of a stand-in for the judge, which builds in a moment.
func smallRelease(t *testing.T, targets ...string) release {
	t.Helper()
	root := t.TempDir()
	err := os.CopyFS(root, fstest.MapFS{
		"go.mod": {Data: []byte("module " + module + "\n\ngo 1.26\n" +
			"require (\nexample.test/linked v1.0.0\nexample.test/unused v1.0.0\n)\n" +
			"replace example.test/linked => ./linked\nreplace example.test/unused => ./unused\n")},
		"linked/go.mod":          {Data: []byte("module example.test/linked\n")},
		"linked/Licence.txt":     {Data: []byte("The terms of linked.\r\n")},
		"linked/NOTICE":          {Data: []byte("A notice of linked.\n")},
		"linked/part/COPYING":    {Data: []byte("The terms of a part.\n")},
		"linked/part/part.go":    {Data: []byte("package part\n")},
		"linked/part/license.go": {Data: []byte("package part // source\n")},
		"unused/go.mod":          {Data: []byte("module example.test/unused\n")},
		"README.md":              {Data: []byte("# judge\n")},
		"docs/install.md":        {Data: []byte("# Installing\n")},
		"judge/version.go":       {Data: []byte("package judge\nimport _ \"example.test/linked/part\"\nvar version string\nfunc Version() string { return version }\n")},
		"cmd/judge/main.go":      {Data: []byte("package main\nimport \"" + module + "/judge\"\nfunc main() { print(judge.Version()) }\n")},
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
	targets, names := []string{"linux/amd64"}, []string{"judge_v1.2.3_linux_amd64.tar.gz"}
	if *slow {
		targets, names = append(targets, "windows/amd64"), append(names, "judge_v1.2.3_windows_amd64.zip")
	}
	first, second := smallRelease(t, targets...), smallRelease(t, targets...)
	for _, r := range []release{first, second} {
		if err := r.run(io.Discard); err != nil {
			t.Fatal(err)
		}
	}
	want := ""
	for _, name := range names {
		want += fmt.Sprintf("%x  %s\n", sha256.Sum256(first.read(t, name)), name)
	}
	if got := string(second.read(t, checksumFile)); got != want {
		t.Errorf("the second checkout's checksums are\n%swant\n%s", got, want)
	}
}

func TestWindowsGetsAZip(t *testing.T) {
	name, data, err := smallRelease(t).bundle("windows", "amd64", archive.File{Data: []byte("MZ")})
	if err != nil || name != "judge_v1.2.3_windows_amd64.zip" {
		t.Fatalf("got %q, %v", name, err)
	}
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	for name, start := range map[string]string{"judge.exe": "MZ", "README.md": "# judge", "docs/install.md": "# Installing", noticesFile: "Third-party"} {
		if data, err := fs.ReadFile(files, name); err != nil || !strings.HasPrefix(string(data), start) {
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
	unpack := exec.Command("sh", "-c", "tar -xzf judge_v1.2.3_*.tar.gz && grep -q linked "+noticesFile+" && ./judge")
	unpack.Dir = r.out
	if output, err := unpack.CombinedOutput(); err != nil || string(output) != "v1.2.3" {
		t.Errorf("got %q, %v", output, err)
	}
}

func TestNoticesCoverWhatIsLinked(t *testing.T) {
	notices, err := smallRelease(t).notices("linux", "amd64")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]bool{
		"Go: LICENSE": true, "The Go Authors": true,
		"example.test/linked v1.0.0: Licence.txt": true, "The terms of linked.\n": true, "A notice of linked.": true,
		"example.test/linked v1.0.0: part/COPYING": true, "The terms of a part.": true,
		"unused": false, "package part": false, module: false,
	} {
		if strings.Contains(string(notices), text) != want {
			t.Errorf("the notices contain %q: got %t, want %t", text, !want, want)
		}
	}
}

func TestEveryDependencyOfTheJudgeHasANotice(t *testing.T) {
	for goos, want := range map[string]string{"linux": "golang.org/x/sys", "windows": "mousetrap"} {
		notices, err := release{root: "../.."}.notices(goos, "amd64")
		if err != nil || !strings.Contains(string(notices), want) || !strings.Contains(string(notices), "traefik/yaegi") {
			t.Errorf("%s: the notices lack %s or yaegi: %v", goos, want, err)
		}
	}
}

func TestARefusedReleaseWritesNothing(t *testing.T) {
	for want, change := range map[string]func(*release){
		"must gzip to under":                             func(r *release) { r.maxLinux = 1000 },
		`no target "plan9/386"`:                          func(r *release) { r.targets = append(r.targets, "plan9/386") },
		"part of each file's name":                       func(r *release) { r.version = "v1 -X a=b" },
		"the root of the repository":                     func(r *release) { r.root = r.out },
		"example.test/linked v1.0.0 has no licence file": func(r *release) { _ = os.Remove(filepath.Join(r.root, "linked", "Licence.txt")) },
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
