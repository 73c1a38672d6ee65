package gitrepo

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/judge/judge/internal/lazy"
)

// maxRefBytes bounds each file of names that is copied.
const maxRefBytes = 16 << 20

// storage matches the two settings without which a repository cannot be read.
var storage = lazy.Regexp(`(?im)^\s*(objectformat\s*=\s*sha256|refstorage\s*=\s*reftable)\s*$`)

// standIn fills the empty scratch folder with a bare repository that has the same
// HEAD as the clone, and nothing else of it.
func (r *Repo) standIn() error {
	if info, err := os.Lstat(r.gitDir); err != nil || !info.IsDir() {
		return errors.New(".git is not a folder, and a link to another repository is not followed")
	}
	root, err := os.OpenRoot(r.gitDir)
	if err != nil {
		return err
	}
	defer root.Close() //nolint:errcheck // it was only read
	if err := checkObjects(root.FS()); err != nil {
		return err
	}
	files, err := names(root.FS())
	if err != nil {
		return err
	}
	if err := os.Mkdir(filepath.Join(r.scratch, "refs"), 0o700); err != nil {
		return err
	}
	for name, data := range files {
		target := filepath.Join(r.scratch, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(target), 0o700), os.WriteFile(target, data, 0o600)); err != nil {
			return err
		}
	}
	r.hasHead, r.refs = namesCommit(files), readBranches(root.FS())
	return nil
}

// namesCommit tells a repository that has no commits from one that has lost them.
func namesCommit(files map[string][]byte) bool {
	branch, symbolic := strings.CutPrefix(strings.TrimSpace(string(files["HEAD"])), "ref: ")
	return !symbolic || files[branch] != nil || bytes.Contains(files["packed-refs"], []byte(" "+branch+"\n"))
}

// checkObjects refuses every way in which objects could come from outside the clone.
func checkObjects(repo fs.FS) error {
	if info, err := fs.Lstat(repo, "objects"); err != nil || !info.IsDir() {
		return errors.New(".git has no folder of objects")
	}
	return fs.WalkDir(repo, "objects", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case !entry.IsDir() && !entry.Type().IsRegular():
			return fmt.Errorf(".git/%s is not a plain file", name)
		case strings.EqualFold(name, "objects/info/alternates"):
			return errors.New("it borrows objects from another repository; clone it without --shared or --reference")
		}
		return nil
	})
}

// names returns the files that say which commit HEAD is, and our configuration.
func names(repo fs.FS) (map[string][]byte, error) {
	head := readPlain(repo, "HEAD")
	if len(head) == 0 {
		return nil, errors.New(".git has no HEAD")
	}
	config := "[core]\nrepositoryformatversion = 1\nbare = true\ncommitGraph = false\nmultiPackIndex = false\n[extensions]\n"
	for _, setting := range storage().FindAllSubmatch(readPlain(repo, "config"), 2) {
		config += strings.ToLower(string(setting[1])) + "\n"
	}
	files := map[string][]byte{"HEAD": head, "config": []byte(config)}

	wanted := []string{"packed-refs"}
	if branch, ok := bytes.CutPrefix(bytes.TrimSpace(head), []byte("ref: refs/")); ok {
		wanted = append(wanted, "refs/"+string(branch))
	}
	if info, err := fs.Lstat(repo, "reftable"); err == nil && info.IsDir() {
		const list = "reftable/tables.list"
		wanted = append(wanted, list)
		for _, table := range strings.Fields(string(readPlain(repo, list))) {
			wanted = append(wanted, "reftable/"+table)
		}
	}
	for _, name := range wanted {
		if name != path.Clean(name) || strings.ContainsAny(name, `\:`) {
			return nil, errors.New(".git names a branch that cannot exist")
		}
		if data := readPlain(repo, name); data != nil {
			files[name] = data
		}
	}
	return files, nil
}

// readPlain returns nil for anything but a plain file of a reasonable size.
func readPlain(repo fs.FS, name string) []byte {
	if info, err := fs.Lstat(repo, name); err != nil || !info.Mode().IsRegular() || info.Size() > maxRefBytes {
		return nil
	}
	data, _ := fs.ReadFile(repo, name)
	return data
}
