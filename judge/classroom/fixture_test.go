package classroom_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/judge/judge/judge/classroom"
	"github.com/judge/judge/levels"
)

// Solutions to testdata/course, whose levels are worth 10, 20 and 70.
const (
	total      = "package solution\n\nfunc Total(p []int) (sum int) {\n\tfor _, n := range p {\n\t\tsum += n\n\t}\n\treturn sum\n}\n"
	firstThree = "package solution\n\nfunc Total(p []int) (sum int) {\n\tfor _, n := range p[:min(len(p), 3)] {\n\t\tsum += n\n\t}\n\treturn sum\n}\n"
	double     = "package solution\n\nfunc Double(n int) int { return n + n }\n"
	larger     = "package solution\n\nfunc Larger(a, b int) int { return max(b, a) }\n"
)

type files map[string]string

// write puts the files in dir, and returns it.
func (f files) write(t testing.TB, dir string) string {
	t.Helper()
	for name, text := range f {
		path := filepath.Join(dir, name)
		check(t, os.MkdirAll(filepath.Dir(path), 0o777))
		if strings.HasSuffix(name, "/") {
			check(t, os.MkdirAll(path, 0o777))
		} else {
			check(t, os.WriteFile(path, []byte(text), 0o777))
		}
	}
	return dir
}

// table writes a CSV file, and returns its path.
func table(t *testing.T, rows ...string) string {
	t.Helper()
	return filepath.Join(files{"table.csv": strings.Join(rows, "\n")}.write(t, t.TempDir()), "table.csv")
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func course(t *testing.T) *levels.Course {
	t.Helper()
	course, err := levels.Load("testdata/course")
	check(t, err)
	return course
}

// grade runs Grade and Save, by default on testdata/course.
func grade(t *testing.T, dir string, options classroom.Options) *classroom.Class {
	t.Helper()
	if options.Course == nil {
		options.Course = course(t)
	}
	class, err := classroom.Grade(t.Context(), dir, options)
	check(t, err)
	t.Cleanup(func() { check(t, class.Close()) })
	check(t, class.Save())
	return class
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got the error %v, want one with %q", err, text)
	}
}

// wantScores takes them as "ada=10 bob=", where bob is ungraded.
func wantScores(t *testing.T, class *classroom.Class, want string) {
	t.Helper()
	var got []string
	for _, student := range class.Students {
		got = append(got, fmt.Sprintf("%s=%s", student.ID, student.Cell()))
	}
	if strings.Join(got, " ") != want {
		t.Fatalf("got the scores %q, want %q", got, want)
	}
}

func wantRemark(t *testing.T, class *classroom.Class, student int, want string) {
	t.Helper()
	if got := strings.Join(class.Remarks(&class.Students[student]), " "); !strings.Contains(got, want) {
		t.Errorf("%s has the remarks %q, want %q among them", class.Students[student].ID, got, want)
	}
}

func resultsIn(t *testing.T, out string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(out, "results.json"))
	check(t, err)
	return string(data)
}
