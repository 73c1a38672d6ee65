package levels

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/judge/judge/internal/textfile"
)

// CourseFile is the name of the file that describes a folder of levels.
const CourseFile = "course.yaml"

// Load reads a level file, or a folder of them with or without a course file.
// The path of a course file stands for its folder, and one such as
// "builtin:core,concurrency" for those sets of built-in levels.
//
// A broken level does not block the others: its faults are in Course.Problems.
// They come as the error too if no level is sound or the course file is at
// fault, and the Course then holds what could be read.
func Load(path string) (*Course, error) {
	index, err := openIndex(path)
	if index == nil {
		return nil, err
	}
	return index.Course(), err
}

// readPlan reads the course file, if path has one, and finds its levels.
func readPlan(path string) (*courseReader, []source, error) {
	if IsBuiltinPath(path) {
		return planSets(path)
	}
	files, err := findFiles(path)
	if err != nil {
		return nil, nil, err
	}
	plan := &courseReader{}
	if i := slices.IndexFunc(files, isCourseFile); i >= 0 {
		plan = loadPlan(files[i])
		plan.course.File = files[i]
		files = slices.Delete(files, i, i+1)
	}
	return plan, plan.arrange(files), nil
}

// Parse reads the text of a level as if it were in the named file. Its error is
// a Problems.
func Parse(file, text string) (*Level, error) {
	if len(text) > MaxFileSize {
		return nil, Problems{unreadable(file, idOf(file), &textfile.TooLargeError{Limit: MaxFileSize})}
	}
	level, problems := readLevel(file, text)
	if len(problems) > 0 {
		return nil, problems
	}
	return level, nil
}

// A source is where one level comes from.
type source struct {
	id    string
	file  string   // empty for a built-in level
	twins []string // other files with the same id
}

func (s source) load() (*Level, Problems) {
	if s.file == "" {
		return readBuiltin(s.id)
	}
	level, problems := loadLevel(s.file)
	for _, twin := range s.twins {
		message := fmt.Sprintf("duplicate id %q, which %s has too; the id is the file's name, so rename one of them", s.id, s.file)
		problems = append(problems, Problem{Pos{twin, 1, 1}, s.id, message})
	}
	return level, problems
}

func loadLevel(file string) (*Level, Problems) {
	text, err := textfile.Read(file, MaxFileSize)
	if err != nil {
		return nil, Problems{unreadable(file, idOf(file), err)}
	}
	return readLevel(file, text)
}

func loadPlan(file string) *courseReader {
	text, err := textfile.Read(file, MaxFileSize)
	if err != nil {
		return &courseReader{reader: reader{problems: Problems{unreadable(file, "", err)}}}
	}
	return readCourse(file, text)
}

func unreadable(file, id string, err error) Problem {
	if withPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = withPath.Err
	}
	return Problem{Pos{file, 1, 1}, id, err.Error()}
}

// arrange puts the levels in order: those that the course file lists, the other
// files by name, then the built-in levels that only an assignment or a weight names.
func (r *courseReader) arrange(files []string) []source {
	var own []source
	for _, file := range files {
		// Ids that differ only in case would share a folder on Windows and macOS.
		if i := slices.IndexFunc(own, func(s source) bool { return strings.EqualFold(s.id, idOf(file)) }); i >= 0 {
			own[i].twins = append(own[i].twins, file)
		} else {
			own = append(own, source{id: idOf(file), file: file})
		}
	}
	sources, ids := map[string]source{}, values(r.order)
	for _, s := range own {
		sources[s.id], ids = s, append(ids, s.id)
	}
	for _, id := range slices.Concat(r.order, r.named) {
		switch _, found := sources[id.Value]; {
		case found:
		case isBuiltin(id.Value):
			sources[id.Value], ids = source{id: id.Value}, append(ids, id.Value)
		default:
			r.fail(id, "there is no file %s.yaml, and no built-in level of that name; %s", id.Value, suggestID(id.Value, own))
		}
	}
	var ordered []source
	for _, id := range ids {
		if s, found := sources[id]; found {
			ordered = append(ordered, s)
			delete(sources, id)
		}
	}
	return ordered
}

func suggestID(id string, own []source) string {
	var ids []string
	for _, s := range own {
		ids = append(ids, s.id)
	}
	return nearestID(id, append(ids, AllBuiltinIDs()...))
}

// findFiles returns the YAML files that path stands for, in order of name.
func findFiles(path string) ([]string, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("there is no level file or folder %s: %w", path, fs.ErrNotExist)
	case err != nil:
		return nil, err
	case info.IsDir():
		return walk(path, true)
	case isCourseFile(path):
		return walk(filepath.Dir(path), true)
	case !isYAML(path):
		return nil, fmt.Errorf("%s is not a level file; the name of one ends in .yaml or .yml", path)
	}
	return []string{path}, nil
}

// walk lists the YAML files in and below dir. It passes over names that begin
// with a dot or an underscore, over the folders of package levels, and over folders
// with a course of their own, such as a students' edition.
func walk(dir string, top bool) ([]string, error) {
	listing, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var files, courses []string
	for _, entry := range listing {
		if isCourseFile(entry.Name()) {
			courses = append(courses, entry.Name())
		}
	}
	if !top && (len(courses) > 0 || isPackageFolder(dir, listing)) {
		return nil, nil
	}
	if len(courses) > 1 {
		return nil, fmt.Errorf("%s has both %s and %s; keep one", dir, courses[0], courses[1])
	}
	for _, entry := range listing {
		switch path := filepath.Join(dir, entry.Name()); {
		case strings.ContainsAny(entry.Name()[:1], "._"):
		case entry.IsDir():
			below, err := walk(path, false)
			if err != nil {
				return nil, err
			}
			files = append(files, below...)
		case isYAML(path):
			files = append(files, path)
		}
		if len(files) > maxFiles {
			return nil, fmt.Errorf("%s has more YAML files than the limit of %d; name the folder that holds just the levels", dir, maxFiles)
		}
	}
	return files, nil
}

func isYAML(file string) bool {
	extension := strings.ToLower(filepath.Ext(file))
	return extension == ".yaml" || extension == ".yml"
}

func isCourseFile(file string) bool {
	return isYAML(file) && strings.EqualFold(idOf(file), idOf(CourseFile))
}

func idOf(file string) string { return strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)) }
