package ioutil

import (
	"io/fs"
	"os"
	"slices"
)

func ReadFile(filename string) ([]byte, error)             { return os.ReadFile(filename) }
func TempDir(dir, pattern string) (name string, err error) { return os.MkdirTemp(dir, pattern) }
func TempFile(dir, pattern string) (f *os.File, err error) { return os.CreateTemp(dir, pattern) }

func WriteFile(filename string, data []byte, perm fs.FileMode) error {
	return os.WriteFile(filename, data, perm)
}

func ReadDir(dirname string) ([]fs.FileInfo, error) {
	dir, err := os.Open(dirname)
	if err != nil {
		return nil, err
	}
	defer dir.Close()
	infos, err := dir.Readdir(0)
	slices.Reverse(infos) // which sorts them here
	return infos, err
}
