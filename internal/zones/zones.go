// Package zones holds the world's time zones, so that every machine has the same ones.
// Package time/tzdata gives way to those of the machine.
package zones

import (
	"archive/zip"
	_ "embed" // for database
	"errors"
	"io/fs"
	"strings"
	"sync"
	"time"
)

//go:generate go run ./gen

// database is generated. It is IANA's Time Zone Database, which is in the public domain.
//
//go:embed zones.zip
var database string

var files = sync.OnceValues(func() (*zip.Reader, error) {
	return zip.NewReader(strings.NewReader(database), int64(len(database)))
})

// Load is time.LoadLocation with no use of the machine's files.
func Load(name string) (*time.Location, error) {
	switch {
	case name == "" || name == "UTC":
		return time.UTC, nil
	case name == "Local":
		return time.Local, nil
	case strings.Contains(name, "..") || name[0] == '/' || name[0] == '\\':
		return nil, errors.New("time: invalid location name")
	}
	all, err := files()
	if err != nil {
		return nil, err
	}
	data, err := fs.ReadFile(all, name)
	if err != nil {
		return nil, errors.New("unknown time zone " + name)
	}
	return time.LoadLocationFromTZData(name, data)
}
