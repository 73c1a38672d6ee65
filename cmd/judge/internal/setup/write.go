package setup

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/judge/judge/internal/archive"
	"github.com/judge/judge/internal/atomicfile"
	"github.com/judge/judge/internal/textfile"
)

const (
	manifestFile    = ".judge-setup.json"
	manifestVersion = 1
)

// A manifest records what a setup wrote, so that a later one can tell an
// outdated file from one that the teacher has changed.
type manifest struct {
	Version  int               `json:"version"`
	Platform string            `json:"platform"`
	Written  map[string]string `json:"written"` // fingerprints, by path
}

// checkOut refuses a place that the setup cannot go, before any work is done.
func (p Platform) checkOut(o Options) error {
	if p.Zipped {
		if !strings.EqualFold(filepath.Ext(o.Out), ".zip") {
			return fmt.Errorf("%s takes a zip, so give --out a name such as autograder.zip", p.Name)
		}
		return nil
	}
	if _, err := os.Stat(o.Out); err == nil && !isDir(o.Out) {
		return fmt.Errorf("%s is a file, and this setup is a folder; give --out another name", o.Out)
	}
	for _, file := range courseFiles(o.Course) {
		if !p.Private && holds(o.Out, file) {
			return fmt.Errorf("students will read all of %s, and it holds your own %s; give --out a new folder", o.Out, file)
		}
	}
	_, err := readManifest(o.Out, p.Name)
	return err
}

// holds reports whether file lies in dir, even through links or in another spelling.
func holds(dir, file string) bool {
	want, err := os.Stat(dir)
	file, absErr := filepath.Abs(file)
	if resolved, err := filepath.EvalSymlinks(file); err == nil {
		file = resolved
	}
	for err == nil && absErr == nil && filepath.Dir(file) != file {
		file = filepath.Dir(file)
		if info, err := os.Stat(file); err == nil && os.SameFile(info, want) {
			return true
		}
	}
	return false
}

func readManifest(dir, platform string) (manifest, error) {
	var old manifest
	path := filepath.Join(dir, manifestFile)
	text, err := textfile.Read(path, 1<<20)
	if err == nil {
		err = json.Unmarshal([]byte(text), &old)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return old, nil
	case old.Version > manifestVersion:
		return old, fmt.Errorf("%s has version %d, and this judge reads only version %d: install a newer judge", path, old.Version, manifestVersion)
	case err != nil:
		return old, fmt.Errorf("%s is damaged (%w); give --out a new folder", path, err)
	case old.Platform != platform:
		return old, fmt.Errorf("%s holds a setup for %s; give --out another folder for %s", dir, old.Platform, platform)
	}
	return old, nil
}

// writeFolder makes dir hold files, in place of those of an earlier setup. It
// never replaces or removes a file that the teacher wrote or changed.
func writeFolder(dir, platform string, files archive.Files, warn func(string)) error {
	old, err := readManifest(dir, platform)
	if err != nil {
		return err
	}
	record := manifest{manifestVersion, platform, map[string]string{}}
	maps.Copy(record.Written, old.Written)
	names := slices.AppendSeq(files.Names(), maps.Keys(old.Written))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if err = record.update(dir, name, files, warn); err != nil {
			break
		}
	}
	// Even after an error, so that the next run knows which files are ours.
	text, marshalErr := json.MarshalIndent(record, "", "  ")
	return cmp.Or(err, marshalErr, writeFile(dir, manifestFile, archive.File{Data: append(text, '\n')}))
}

// update writes, removes or keeps one file, and records what it did.
func (m manifest) update(dir, name string, files archive.Files, warn func(string)) error {
	if !filepath.IsLocal(name) {
		return fmt.Errorf("%s is damaged, since it names %q; give --out a new folder", filepath.Join(dir, manifestFile), name)
	}
	path := filepath.Join(dir, name)
	file, wanted := files[name]
	present, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if now := fingerprint(present); err == nil && now != m.Written[name] && (!wanted || now != fingerprint(file.Data)) {
		warn(path + " has your changes, so it was kept. To regenerate it, delete it and run this again.")
		return nil
	}
	if !wanted {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		delete(m.Written, name)
		_ = os.Remove(filepath.Dir(path)) // only if it is now empty
		return nil
	}
	if err := writeFile(dir, name, file); err != nil {
		return err
	}
	m.Written[name] = fingerprint(file.Data)
	return nil
}

// fingerprint ignores the line ends that git gives a file on Windows.
func fingerprint(data []byte) string {
	sum := sha256.Sum256(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")))
	return fmt.Sprintf("%x", sum[:8])
}

func writeFile(dir, name string, file archive.File) error {
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return atomicfile.Write(path, file.Data, file.Mode())
}

func writeZip(path string, files archive.Files) error {
	data, err := files.Zip()
	if err != nil {
		return err
	}
	return writeFile(filepath.Dir(path), filepath.Base(path), archive.File{Data: data})
}
