// Package store keeps values on disk by key, so that they outlive a run that is
// killed and need not be held in memory.
//
// Each run appends lines of JSON to a file of its own. Nothing is ever
// rewritten, so runs need no lock, and a line that was cut short is skipped.
package store

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
)

const (
	version = 1
	suffix  = ".jsonl"

	// A line is {"key":"KEY","value":VALUE}.
	beforeKey   = `{"key":"`
	beforeValue = `","value":`
	afterValue  = "}\n"
)

// A Store is a folder of values. It is safe for concurrent use.
type Store struct {
	dir string

	mu     sync.Mutex
	places map[string]place
	files  []*os.File
	own    *os.File // nil until something is put
	size   int64    // of own
}

// A place is where a value's JSON is.
type place struct {
	file   *os.File
	offset int64
	length int
}

// Open indexes the values in dir, which is made when the first one is put.
func Open(dir string) (*Store, error) {
	s := &Store{dir: dir, places: map[string]place{}}
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return nil, err
	}
	for _, entry := range entries {
		if !entry.Type().IsRegular() || !strings.HasSuffix(entry.Name(), suffix) {
			continue
		}
		if err := s.index(filepath.Join(dir, entry.Name())); err != nil {
			return nil, errors.Join(err, s.Close())
		}
	}
	return s, nil
}

func (s *Store) index(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	s.files = append(s.files, file)
	reader := bufio.NewReaderSize(file, 1<<16)
	for offset := int64(0); ; {
		line, err := reader.ReadBytes('\n')
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		var head struct{ Version int }
		if offset == 0 && json.Unmarshal(line, &head) == nil && head.Version > version {
			return fmt.Errorf("%s was written by a newer judge; update this one, or use another folder", path)
		}
		key, value, _ := bytes.Cut(bytes.TrimPrefix(line, []byte(beforeKey)), []byte(beforeValue))
		start := offset + int64(len(line)-len(value))
		if value = bytes.TrimSuffix(value, []byte(afterValue)); json.Valid(value) {
			s.places[string(key)] = place{file, start, len(value)}
		}
		offset += int64(len(line))
	}
}

// Get decodes the value of key, and reports whether there was one.
func (s *Store) Get(key string, value any) bool {
	s.mu.Lock()
	place, ok := s.places[key]
	s.mu.Unlock()
	if !ok {
		return false
	}
	data := make([]byte, place.length)
	_, err := place.file.ReadAt(data, place.offset)
	return err == nil && json.Unmarshal(data, value) == nil
}

// Put saves value, unless key has one already. A key must need no escaping in JSON.
func (s *Store) Put(key string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, ok := s.places[key]; ok {
		return nil
	}
	if s.own == nil {
		if err := s.begin(); err != nil {
			return err
		}
	}
	head := beforeKey + key + beforeValue
	start := s.size + int64(len(head))
	if err := s.append(head + string(data) + afterValue); err != nil {
		return err
	}
	s.places[key] = place{s.own, start, len(data)}
	return nil
}

// begin makes this run's file.
func (s *Store) begin() error {
	if err := os.MkdirAll(s.dir, 0o777); err != nil {
		return err
	}
	path := filepath.Join(s.dir, strings.ToLower(rand.Text()[:12])+suffix)
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	s.own = file
	if err := s.append(fmt.Sprintf("{\"version\":%d}\n", version)); err != nil {
		s.own = nil
		return errors.Join(err, file.Close(), os.Remove(path))
	}
	s.files = append(s.files, file)
	return nil
}

// append writes the whole of line, or on a full disk none of it.
func (s *Store) append(line string) error {
	if _, err := s.own.WriteAt([]byte(line), s.size); err != nil {
		return errors.Join(err, s.own.Truncate(s.size))
	}
	s.size += int64(len(line))
	return nil
}

// Close closes the store's files.
func (s *Store) Close() error {
	var errs []error
	for _, file := range s.files {
		errs = append(errs, file.Close())
	}
	return errors.Join(errs...)
}

// Add copies in every value of other.
func (s *Store) Add(other *Store) error {
	for key := range other.places {
		var value json.RawMessage
		if other.Get(key, &value) {
			if err := s.Put(key, value); err != nil {
				return err
			}
		}
	}
	return nil
}
