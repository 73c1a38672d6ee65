// Package zones holds the world's time zones, so that every machine has the same ones.
// Package time/tzdata gives way to those of the machine.
package zones

import (
	_ "embed" // for database
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"
)

//go:generate go run ./gen

// database is generated. It is IANA's Time Zone Database, which is in the public domain.
// After a comment, each zone has a line with its size and its names, and then its data.
//
//go:embed zones.bin
var database string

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
	for _, rest, _ := strings.Cut(database, "\n"); rest != ""; {
		line, after, _ := strings.Cut(rest, "\n")
		digits, names, _ := strings.Cut(line, " ")
		size, err := strconv.Atoi(digits)
		if err != nil {
			return nil, err
		}
		if strings.Contains(names, name) && slices.Contains(strings.Fields(names), name) {
			return time.LoadLocationFromTZData(name, []byte(after[:size]))
		}
		rest = after[size:]
	}
	return nil, errors.New("unknown time zone " + name)
}
