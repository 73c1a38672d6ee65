// Package report shows results to people and to the platforms that grade a class.
//
// [Write] and [Save] give one submission's Result in a [Format]. Each format is
// a view of the same Result, so all agree on the score. Text that came from a
// student is escaped for wherever the format is shown, and of a hidden group
// only the name, verdict and score are written.
package report

import (
	"io"

	"github.com/judge/judge/judge"
)

// A Format is a way to write a Result for another program.
type Format string

// The formats.
const (
	JSON        Format = "json"
	JUnit       Format = "junit"       // XML, as GitLab and Jenkins read it
	GitHub      Format = "github"      // the log of a GitHub Actions step
	Gradescope  Format = "gradescope"  // its results.json
	Classroom50 Format = "classroom50" // its result.json
)

// Formats lists the formats.
func Formats() []Format { return []Format{JSON, JUnit, GitHub, Gradescope, Classroom50} }

// IsGrade reports whether a platform records the format's score. Such a
// platform takes a failing exit code to mean that no grading took place.
func (f Format) IsGrade() bool { return f == Gradescope || f == Classroom50 }

// Options connect a report to the platform that it is written on.
// The zero Options reads no variable and writes no second file.
type Options struct {
	// Getenv reads the platform's variables. A command passes os.Getenv.
	Getenv func(name string) string
}

// Write writes result to w.
func Write(w io.Writer, format Format, result judge.Result, options Options) error {
	panic("being written")
}

// Save writes result to the file at path.
func Save(path string, format Format, result judge.Result, options Options) error {
	panic("being written")
}
