package levels

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// folder writes files into a new folder that has a space in its name.
func folder(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "my course")
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func load(t *testing.T, files map[string]string) *Course {
	t.Helper()
	course, err := Load(folder(t, files))
	if err != nil {
		t.Fatal(err)
	}
	return course
}

func ids(course *Course) string {
	var all []string
	for _, level := range course.Levels {
		all = append(all, level.ID)
	}
	return strings.Join(all, " ")
}

func TestACourseOrdersWeighsAndDivides(t *testing.T) {
	course := load(t, map[string]string{
		"course.yml": `title: Autumn
levels: [c, gems-power, a.yaml]
weights: {a: 2, c: 0}
assignments:
  - {name: week1, levels: [gems-bomb, a], due: 2026-10-01 23:59 Europe/Paris}`,
		"a.yaml": reference, "b.YML": reference, "week 2/c.yaml": reference,
		"notes.txt": "x", "_draft.yaml": "x", ".github/ci.yml": "x",
		"students/course.yaml": "levels: [a]", "students/a.yaml": reference,
	})
	if got := ids(course); got != "c gems-power a b gems-bomb" || len(course.Problems) > 0 {
		t.Errorf("levels %s, problems %v", got, course.Problems)
	}
	if got := []int{course.Weight("a"), course.Weight("b"), course.Weight("c")}; !slices.Equal(got, []int{2, 1, 0}) {
		t.Errorf("weights %v", got)
	}
	week, err := course.Assignment("week1")
	if err != nil {
		t.Fatal(err)
	}
	due := time.Date(2026, 10, 1, 21, 59, 0, 0, time.UTC)
	if ids(week) != "a gems-bomb" || week.Weight("a") != 2 || !week.Assignments[0].Due.Equal(due) {
		t.Errorf("week1 is %s, %+v", ids(week), week)
	}
	if _, err := course.Assignment("week 1"); !strings.Contains(fmt.Sprint(err), `did you mean "week1"?`) {
		t.Error(err)
	}
	if _, err := course.Level("gems-powr"); !strings.Contains(fmt.Sprint(err), `did you mean "gems-power"?`) {
		t.Error(err)
	}
}

func TestABrokenLevelBlocksNoOther(t *testing.T) {
	course := load(t, map[string]string{
		"bad.yaml": reference + "titel: x", "binary.yaml": "\x00\x00\x00", "good.yaml": reference,
		"huge.yaml": strings.Repeat("#", MaxFileSize+1), "twin.yaml": reference, "z/Twin.yml": reference,
	})
	if got := ids(course); got != "good" {
		t.Errorf("levels %s", got)
	}
	for id, want := range map[string]string{
		"bad":    "bad.yaml:3:1: unknown key",
		"binary": "binary.yaml:1:1: this is not a text file",
		"huge":   "huge.yaml:1:1: the file is larger than the limit of 4 MB",
		"twin":   `Twin.yml:1:1: duplicate id "twin"`,
	} {
		if _, err := course.Level(id); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", id, err, want)
		}
	}
}

func TestAFaultyCourseFileIsAnError(t *testing.T) {
	for text, want := range map[string]string{
		"levels: [totl]":           `course.yaml:1:10: there is no file totl.yaml, and no built-in level of that name; did you mean "total"?`,
		"levels: [total, total]":   `course.yaml:1:17: duplicate id "total"`,
		"weights: {total: 1.5}":    "course.yaml:1:18: a weight must be a whole number",
		"weight: {total: 1}":       `course.yaml:1:1: unknown key "weight" in a course; did you mean "weights"?`,
		"version: 7":               "install a newer judge",
		"assignments: [{name: a}]": "needs a name and at least one level",
		"assignments: [{name: a, levels: [total], due: 2026-10-01}]": "course.yaml:1:47: \"2026-10-01\" is not a date with a time and a time zone",
	} {
		course, err := Load(folder(t, map[string]string{"course.yaml": text, "total.yaml": reference}))
		if !strings.Contains(fmt.Sprint(err), want) || ids(course) != "total" {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func TestALevelIsTheSameHoweverItIsSaved(t *testing.T) {
	const level, source = "title: Élan à deux\nreference: f.go\nsolution: |\n  func F() {}\n", "// café\nfunc F() {}\n"
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	clean := load(t, map[string]string{"a.yaml": level, "f.go": source}).Levels[0]
	for name, save := range map[string]func(string) (string, error){
		"BOM":          func(s string) (string, error) { return "\ufeff" + s, nil },
		"CRLF":         func(s string) (string, error) { return strings.ReplaceAll(s, "\n", "\r\n"), nil },
		"UTF-16":       utf16.NewEncoder().String,
		"Windows-1252": charmap.Windows1252.NewEncoder().String,
	} {
		savedLevel, _ := save(level)
		savedSource, _ := save(source)
		got := load(t, map[string]string{"a.yml": savedLevel, "f.go": savedSource}).Levels[0]
		if got.Hash != clean.Hash || got.Title != "Élan à deux" || got.Reference.Source != source {
			t.Errorf("%s: %+v", name, got)
		}
	}
	if edited := load(t, map[string]string{"a.yaml": level, "f.go": source + "\n"}).Levels[0]; edited.Hash == clean.Hash {
		t.Error("the hash does not cover the Go file")
	}
}

func TestParseDue(t *testing.T) {
	want := time.Date(2026, 10, 1, 21, 59, 0, 0, time.UTC)
	for _, text := range []string{
		"2026-10-01T21:59:00Z", "2026-10-01T23:59+02:00", "2026-10-01  23:59 +0200", "2026-10-01 21:59 utc",
		"2026-10-01 17:59:00 America/New_York",
	} {
		if got, err := ParseDue(text); err != nil || !got.Equal(want) {
			t.Errorf("ParseDue(%q) = %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "2026-10-01", "2026-10-01 23:59", "2026-10-01 23:59 CST", "2026-10-01 23:59 Local", "01/10/2026 23:59 UTC", "2026-02-30 10:00 UTC"} {
		if got, err := ParseDue(text); err == nil {
			t.Errorf("ParseDue(%q) = %v, want an error", text, got)
		}
	}
}

func TestTheBuiltinCourseListsEveryFile(t *testing.T) {
	course, err := Load(AllBuiltin)
	if err != nil || len(course.Problems) > 0 {
		t.Fatal(err, course.Problems)
	}
	files, _ := fs.Glob(builtinFiles, "builtin/*-*.yaml")
	if len(course.Levels) != len(files) {
		t.Errorf("the course has %d levels, and there are %d files", len(course.Levels), len(files))
	}
	for _, level := range course.Levels {
		if one, err := BuiltinLevel(level.ID); err != nil || one.Hash != level.Hash || !one.Builtin {
			t.Errorf("BuiltinLevel(%q) = %+v, %v", level.ID, one, err)
		}
	}
	if _, err := BuiltinLevel("course"); err == nil {
		t.Error("the course file was taken for a level")
	}
}
