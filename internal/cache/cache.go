// Package cache keeps, in the user's cache folder, results that are slow to make
// and never change. Whatever goes wrong with it only makes it miss.
package cache

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/judge/judge/internal/atomicfile"
	"github.com/judge/judge/internal/sorting"
)

// mostEntries is how many entries of one sort are kept. The oldest go first.
const mostEntries = 1000

// An Entry is a place for one result of this build of the judge. The zero Entry never has any.
type Entry struct{ path string }

// Open returns the entry of a sort, such as "search", that depends on the parts of a key.
func Open(sort string, key ...string) Entry {
	dir, err := os.UserCacheDir()
	if err != nil || Build() == "" {
		return Entry{}
	}
	return Entry{filepath.Join(dir, "judge", sort, fmt.Sprintf("%.16x", sha256.Sum256(fmt.Appendf(nil, "%q %q", key, Build()))))}
}

// Build tells one build of the running program from another. It is empty if that cannot be done.
var Build = sync.OnceValue(func() string {
	program, _ := os.Executable() // without it Open fails
	return buildOf(program)
})

// buildOf goes by more than the size and the time: every release is unpacked with the same
// time, and two may have the same size. The linker puts a hash of the program near its start.
func buildOf(program string) string {
	file, err := os.Open(program)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }() // it was only read
	info, statErr := file.Stat()
	start := make([]byte, 32<<10)
	if _, err := io.ReadFull(file, start); err != nil || statErr != nil {
		return ""
	}
	return fmt.Sprintf("%d %d %x", info.Size(), info.ModTime().UnixNano(), sha256.Sum256(start))
}

// seal is the first line of an entry, and shows that the rest is whole and in its place.
func (e Entry) seal(data []byte) []byte {
	return fmt.Appendf(nil, "%x\n", sha256.Sum256(slices.Concat([]byte(filepath.Base(e.path)), data)))
}

// Get returns what was put, if it is still there and undamaged.
func (e Entry) Get() ([]byte, bool) {
	const largest = 64 << 20
	if info, err := os.Stat(e.path); err != nil || !info.Mode().IsRegular() || info.Size() > largest {
		return nil, false
	}
	text, _ := os.ReadFile(e.path) // without it the seal does not match
	_, data, _ := bytes.Cut(text, []byte("\n"))
	return data, bytes.HasPrefix(text, e.seal(data))
}

// Put stores data, if it can. Only the user may read it, since it may tell of hidden cases.
func (e Entry) Put(data []byte) {
	if e.path != "" && os.MkdirAll(filepath.Dir(e.path), 0o700) == nil && atomicfile.Write(e.path, append(e.seal(data), data...), 0o600) == nil {
		prune(filepath.Dir(e.path))
	}
}

func prune(dir string) {
	listing, _ := os.ReadDir(dir)
	if len(listing) <= mostEntries {
		return
	}
	var files []fs.FileInfo
	for _, entry := range listing {
		if info, err := entry.Info(); err == nil {
			files = append(files, info)
		}
	}
	sorting.Sort(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, file := range files[min(len(files), mostEntries*9/10):] {
		_ = os.Remove(filepath.Join(dir, file.Name())) // another judge may have done so
	}
}
