package classroom

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/judge/judge/internal/atomicfile"
	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge/classroom/internal/roster"
	"github.com/judge/judge/judge/classroom/internal/terms"
)

const termFile = "term.json"

// TermOptions say how to add up a term. Only Out is required.
type TermOptions struct {
	Out string
	// Weights are "hw1=2", which multiplies an assignment's points, or "hw1=30%", its share of the total.
	Weights []string
	// DropLowest is the number of each student's assignments that do not count. Those in Keep always do.
	DropLowest int
	Keep       []string
	// Absent is "0" or "EX", for a student who is not in one of the folders. Empty leaves their total blank.
	Absent string
	// Roster is the path of a class list, which tells who is who.
	Roster    string
	Gradebook Gradebook
}

// A TermSummary tells the teacher what WriteTerm did.
type TermSummary struct {
	Students int
	Notes    []Note
	Imports  Imports
}

// WriteTerm adds up the results in the output folders dirs, and writes grades.csv,
// term.json and the imports of the totals. It writes nothing if it finds a mistake.
func WriteTerm(dirs []string, options TermOptions) (*TermSummary, error) {
	class, warnings, err := readRoster(options.Roster)
	if err != nil {
		return nil, err
	}
	to, err := options.read()
	if err != nil {
		return nil, err
	}
	folders, notCounted, err := readTerm(dirs, options.Out)
	if err != nil {
		return nil, err
	}
	if to.export != nil && !to.export.IsWorksheet() {
		for _, folder := range folders {
			to.export.Recall(folder.Book)
		}
	}
	rules := terms.Rules{Weights: options.Weights, DropLowest: options.DropLowest, Keep: options.Keep, Absent: options.Absent}
	var listed []roster.Person
	if options.Gradebook.Export != "" {
		listed = to.export.People()
	}
	t, err := terms.AddUp(folders, class, listed, rules)
	if err != nil {
		return nil, err
	}
	summary := &TermSummary{Students: len(t.Students), Notes: notes("", t.Notes), Imports: to.imports(t.Book(), options.Out)}
	if warnings != nil {
		summary.Notes = append(summary.Notes, Note{"Check the spelling of names", warnings})
	}
	if notCounted != nil {
		summary.Notes = append(summary.Notes, Note{"In no assignment, so not counted", notCounted})
	}
	data, err := json.MarshalIndent(t, "", "  ")
	if err == nil {
		err = os.MkdirAll(options.Out, 0o777)
	}
	for _, file := range []Import{{Name: "grades.csv", Data: safetext.CSV(t.Rows())}, summary.Imports.Canvas, summary.Imports.Moodle, {Name: termFile, Data: append(data, '\n')}} {
		if err == nil {
			err = atomicfile.Write(filepath.Join(options.Out, file.Name), file.Data, 0o666)
		}
	}
	return summary, err
}

// read reads the teacher's gradebook, and checks the output folder.
func (o TermOptions) read() (to destination, err error) {
	if _, err := os.Stat(filepath.Join(o.Out, resultsFile)); err == nil {
		return to, fmt.Errorf("%s holds the results of judge grade; put the term in a folder of its own", o.Out)
	}
	if to, err = to.with(o.Gradebook, o.Roster, terms.Columns()); err != nil {
		return to, err
	}
	return to, to.checkOut(o.Out)
}

// readTerm reads the folders, and lists what their totals have and their assignments do not.
func readTerm(dirs []string, out string) (folders []terms.Folder, notCounted []string, err error) {
	byName, byLevels := map[string]string{}, map[string]string{} // the folder of each assignment
	unnamed := map[string]bool{}
	for _, dir := range dirs {
		if inside, _ := within(dir, out); inside == "." && len(dirs) > 1 {
			continue // a wildcard has matched the last run's output
		}
		results, err := readGraded(dir)
		if err != nil {
			return nil, nil, err
		}
		book := results.book(time.Now())
		for i, part := range results.parts() {
			column, levels := &book.Columns[i], english.List(slices.Sorted(slices.Values(part.Levels)))
			if results.Assignments == nil {
				column.Name = folderName(dir, dirs)
			}
			name := strings.ToLower(column.Name)
			switch other := byLevels[levels]; {
			case column.Skip != "":
				continue
			case byName[name] != "":
				return nil, nil, fmt.Errorf("%s and %s both have the assignment %s; give each assignment once", byName[name], dir, column.Name)
			case other != "" && (results.Assignments == nil || unnamed[levels]):
				return nil, nil, fmt.Errorf("%s and %s are the same assignment, with the same levels; give each assignment once", other, dir)
			}
			byName[name], byLevels[levels], unnamed[levels] = dir, dir, results.Assignments == nil
		}
		for _, item := range results.outsideParts() {
			notCounted = append(notCounted, dir+": "+item)
		}
		folders = append(folders, terms.Folder{Path: dir, Book: book})
	}
	return folders, notCounted, nil
}

// folderName names the results of a course with no assignments: by the last
// element of dir, unless another of dirs has the same.
func folderName(dir string, dirs []string) string {
	name := filepath.Base(dir)
	if slices.ContainsFunc(dirs, func(other string) bool { return other != dir && filepath.Base(other) == name }) {
		return filepath.ToSlash(filepath.Clean(dir))
	}
	return name
}

// readGraded reads the grades of a whole class.
func readGraded(dir string) (*Results, error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file; give the whole output folder of each judge grade", dir)
	}
	results, err := readResults(dir, func(student *Student) {
		for i := range student.Levels {
			student.Levels[i].Groups = nil
		}
	})
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s has no %s; give the folders that judge grade or judge merge wrote", dir, resultsFile)
	case err != nil:
		return nil, err
	case results.Shard.Count > 1:
		return nil, fmt.Errorf("%s is only shard %s of a class; join the shards first, with judge merge", dir, results.Shard)
	}
	return results, nil
}
