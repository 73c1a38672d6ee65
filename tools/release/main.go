// Release builds the archives that are handed out, and their checksums.
//
// Usage, from the root of the repository:
//
//	go run ./tools/release [-version V] [-out DIR] [OS/ARCH...]
//
// The same commit, version and Go toolchain give the same bytes on any machine.
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/judge/judge/internal/archive"
	"github.com/judge/judge/internal/atomicfile"
)

const (
	module       = "github.com/judge/judge"
	checksumFile = "SHA256SUMS"
	// maxLinuxBytes is the largest Classroom 50 bundle, with the judge inside.
	maxLinuxBytes = 10 << 20
)

var allTargets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

// A release is one run of this command.
type release struct {
	root     string // of the repository
	out      string
	version  string
	targets  []string
	maxLinux int // the size that a gzipped Linux binary must stay under
}

func main() {
	r := release{root: ".", targets: allTargets, maxLinux: maxLinuxBytes}
	flag.StringVar(&r.out, "out", "dist", "write the archives to `DIR`")
	flag.StringVar(&r.version, "version", "", "what \"judge version\" says (default: from git describe)")
	flag.Parse()
	if flag.NArg() > 0 {
		r.targets = flag.Args()
	}
	if err := r.run(os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

// run writes nothing until every archive has been built and found small enough.
func (r release) run(log io.Writer) error {
	if err := r.prepare(); err != nil {
		return err
	}
	made := archive.Files{}
	for _, target := range r.targets {
		name, data, err := r.pack(target, log)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		made[name] = archive.File{Data: data}
	}
	var sums []byte
	for _, name := range made.Names() {
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(made[name].Data), name)
	}
	made[checksumFile] = archive.File{Data: sums}

	if err := os.MkdirAll(r.out, 0o777); err != nil {
		return err
	}
	for name, file := range made {
		if err := atomicfile.Write(filepath.Join(r.out, name), file.Data, file.Mode()); err != nil {
			return err
		}
	}
	fmt.Fprintf(log, "The archives of %s and their %s are in %s.\n", r.version, checksumFile, r.out)
	return nil
}

func (r *release) prepare() error {
	if _, err := os.Stat(filepath.Join(r.root, "cmd", "judge")); err != nil {
		return errors.New("run this from the root of the repository")
	}
	for _, target := range r.targets {
		if !slices.Contains(allTargets, target) {
			return fmt.Errorf("there is no target %q; the targets are %s", target, strings.Join(allTargets, ", "))
		}
	}
	if r.version == "" {
		described, err := exec.Command("git", "-C", r.root, "describe", "--tags", "--always", "--dirty", "--abbrev=12").Output()
		if err != nil {
			return fmt.Errorf("git cannot name this version (%w); give one with -version", err)
		}
		r.version = strings.TrimSpace(string(described))
	}
	if !regexp.MustCompile(`^[\w.+-]+$`).MatchString(r.version) {
		return fmt.Errorf("the version %q is part of each file's name; give one like v1.2.0 with -version", r.version)
	}
	return nil
}

// pack builds one target, checks its size, and returns its archive.
func (r release) pack(target string, log io.Writer) (name string, data []byte, err error) {
	goos, goarch, _ := strings.Cut(target, "/")
	binary, err := r.compile(goos, goarch)
	if err != nil {
		return "", nil, err
	}
	program := archive.File{Data: binary, Executable: true}
	alone, err := archive.Files{"judge": program}.TarGz()
	if err != nil {
		return "", nil, err
	}
	fmt.Fprintf(log, "%-14s %5.2f MiB, %5.2f MiB gzipped\n", target, mebibytes(len(binary)), mebibytes(len(alone)))
	if goos == "linux" && len(alone) >= r.maxLinux {
		return "", nil, fmt.Errorf("the binary must gzip to under %g MiB, to fit in a Classroom 50 bundle", mebibytes(r.maxLinux))
	}
	return r.bundle(goos, goarch, program)
}

// bundle puts the manual and the licence notices beside a program.
func (r release) bundle(goos, goarch string, program archive.File) (name string, data []byte, err error) {
	files, err := r.manual()
	if err != nil {
		return "", nil, err
	}
	notices, err := r.notices(goos, goarch)
	if err != nil {
		return "", nil, err
	}
	files[noticesFile] = archive.File{Data: notices}
	name = fmt.Sprintf("judge_%s_%s_%s", r.version, goos, goarch)
	if goos == "windows" {
		files["judge.exe"] = program
		data, err = files.Zip()
		return name + ".zip", data, err
	}
	files["judge"] = program
	data, err = files.TarGz()
	return name + ".tar.gz", data, err
}

// compile leaves out all that differs between machines: paths, C libraries,
// the state of the checkout, and the builder's own settings.
func (r release) compile(goos, goarch string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "judge-release-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	binary := filepath.Join(dir, "judge")
	_, err = r.goCommand(goos, goarch, "build", "-trimpath", "-buildvcs=false",
		"-ldflags=-s -w -X "+module+"/judge.version="+r.version, "-o", binary, "./cmd/judge")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(binary)
}

// goCommand runs the go command with the settings of a release, and returns its output.
func (r release) goCommand(goos, goarch string, args ...string) ([]byte, error) {
	var stderr strings.Builder
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = r.root, &stderr
	cmd.Env = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch,
		"CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0", "GOFLAGS=-mod=readonly", "GOWORK=off")
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w\n%s", args[0], err, &stderr)
	}
	return output, nil
}

func (r release) manual() (archive.Files, error) {
	files := archive.Files{}
	for _, pattern := range []string{"README.md", "LICENSE*", "docs/*.*"} {
		names, _ := fs.Glob(os.DirFS(r.root), pattern) // the patterns are valid
		for _, name := range names {
			data, err := os.ReadFile(filepath.Join(r.root, name))
			if err != nil {
				return nil, err
			}
			files[name] = archive.File{Data: data}
		}
	}
	return files, nil
}

func mebibytes(bytes int) float64 { return float64(bytes) / (1 << 20) }
