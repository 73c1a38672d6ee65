// Package report shows results to people and to the platforms that grade a class.
//
// [Write] and [Save] give one submission's Result in a [Format]. Each format is
// a view of the same Result, so all agree on the score. Text that came from a
// student is escaped for wherever the format is shown, and of a hidden group
// only the name, verdict and score are written.
//
// [Replay] writes a match of a game as a page for a browser.
package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/judge/judge/internal/atomicfile"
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

// Options hold what a report needs besides the Result.
// The zero Options stands for no platform.
type Options struct {
	// Getenv reads the platform's variables. A command passes os.Getenv.
	Getenv func(name string) string
	// Untouched lists the levels whose solution is still the starter. Logs and
	// summaries leave their failures out, so that the student's own work is seen.
	Untouched []string
}

func (o Options) getenv(name string) string {
	if o.Getenv == nil {
		return ""
	}
	return o.Getenv(name)
}

// worthReading shows each untouched level that failed as having no solution.
// No score changes.
func (o Options) worthReading(result judge.Result) judge.Result {
	result.Levels = slices.Clone(result.Levels)
	for i, level := range result.Levels {
		if level.Verdict != judge.Passed && level.Verdict != judge.JudgeError && slices.Contains(o.Untouched, level.ID) {
			result.Levels[i].Verdict = judge.Missing
		}
	}
	return result
}

// Write writes result to w. In a GitHub Actions step, the formats GitHub and
// Classroom50 also add to the files that the step's variables name.
func Write(w io.Writer, format Format, result judge.Result, options Options) error {
	result = forStudent(result)
	switch format {
	case JSON:
		return writeJSON(w, result)
	case JUnit:
		return writeJUnit(w, result)
	case GitHub:
		return writeGitHub(w, options.worthReading(result), options)
	case Gradescope:
		return writeJSON(w, newGradescopeResult(result))
	case Classroom50:
		return writeClassroom50(w, result, options)
	}
	return fmt.Errorf("there is no format %q; the formats are %v", format, Formats())
}

// Save is Write to the file at path, which is written whole or not at all. A
// link at path is replaced, and its target left alone. For Classroom50, the
// feedback that students read is saved beside it, as release-body.md.
func Save(path string, format Format, result judge.Result, options Options) error {
	var report bytes.Buffer
	if err := Write(&report, format, result, options); err != nil {
		return err
	}
	if format == Classroom50 {
		body := summary(options.worthReading(forStudent(result)), maxReleaseBytes)
		if err := atomicfile.Write(filepath.Join(filepath.Dir(path), releaseFile), []byte(body), 0o666); err != nil {
			return err
		}
	}
	return atomicfile.Write(path, report.Bytes(), 0o666)
}

func forStudent(result judge.Result) judge.Result {
	levels := make([]judge.LevelResult, len(result.Levels))
	for i, level := range result.Levels {
		levels[i] = level.ForStudent()
	}
	result.Levels = levels
	return result
}

func writeJSON(w io.Writer, document any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(document)
}
