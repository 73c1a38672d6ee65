package classroom

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/judge/judge/internal/atomicfile"
)

var errNewer = errors.New("it was written by a newer judge; update this one")

// Save writes results.json into the output folder.
func (c *Class) Save() error {
	if err := os.MkdirAll(c.out, 0o777); err != nil {
		return err
	}
	return atomicfile.Stream(filepath.Join(c.out, resultsFile), 0o666, c.write)
}

// write encodes one student at a time, since a large class is a hundred megabytes.
func (r *Results) write(w io.Writer) error {
	head := *r
	head.Students = []Student{}
	data, err := json.MarshalIndent(head, "", "  ")
	if err != nil {
		return err
	}
	if _, err := w.Write(bytes.TrimSuffix(data, []byte("]\n}"))); err != nil {
		return err
	}
	separator := ""
	for _, student := range r.Students {
		// The outer Outcome hides the inner, which would come between score and max_score.
		row := struct {
			Student
			Outcome
		}{student, student.Outcome}
		if data, err = json.MarshalIndent(row, "    ", "  "); err != nil {
			return err
		}
		if _, err := fmt.Fprintf(w, "%s\n    %s", separator, data); err != nil {
			return err
		}
		separator = ","
	}
	_, err = io.WriteString(w, "\n  ]\n}\n")
	return err
}

// readResults reads the results.json in dir. Each student goes through trim,
// which may drop what is not needed.
func readResults(dir string, trim func(*Student)) (*Results, error) {
	path := filepath.Join(dir, resultsFile)
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // it was only read
	results := &Results{}
	err = results.decode(json.NewDecoder(file), trim)
	switch {
	case results.Version > ResultsVersion:
		return nil, fmt.Errorf("%s: %w", path, errNewer)
	case err != nil || !results.whole():
		return nil, fmt.Errorf("%s is damaged, or was not written by judge grade", path)
	}
	return results, nil
}

func (r *Results) decode(decoder *json.Decoder, trim func(*Student)) error {
	if _, err := decoder.Token(); err != nil {
		return err
	}
	for decoder.More() {
		key, err := decoder.Token()
		if err != nil {
			return err
		}
		if key == "students" {
			err = r.decodeStudents(decoder, trim)
		} else {
			var value json.RawMessage
			if err = decoder.Decode(&value); err == nil {
				err = json.Unmarshal(fmt.Appendf(nil, "{%q:%s}", key, value), r)
			}
		}
		if err != nil {
			return err
		}
	}
	_, err := decoder.Token()
	return err
}

func (r *Results) decodeStudents(decoder *json.Decoder, trim func(*Student)) error {
	if _, err := decoder.Token(); err != nil {
		return err
	}
	for decoder.More() {
		var student Student
		if err := decoder.Decode(&student); err != nil {
			return err
		}
		student.gradeAsScored()
		trim(&student)
		r.Students = append(r.Students, student)
	}
	_, err := decoder.Token()
	return err
}

// whole reports whether every student has a result for every level and assignment.
func (r *Results) whole() bool {
	for _, student := range r.Students {
		if len(student.Levels) != len(r.Levels) || len(student.Assignments) != len(r.Assignments) {
			return false
		}
	}
	return r.Version > 0 && len(r.Levels) > 0 && (r.Shard == Shard{} || r.Shard.valid())
}
