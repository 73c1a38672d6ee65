package classroom_test

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/judge/classroom"
)

// withTemplate returns a student's own files among those of the teacher's template.
func withTemplate(own files) files {
	all := files{
		"Makefile": "all:\n", "docs/task.pdf": "%PDF" + strings.Repeat(".", 300<<10), "total/solution.go": totalStarter,
		"task.html": "<pre>func Total(p []int) int {</pre>", "util/print.go": "package util\n\nfunc Print() {}\n",
	}
	maps.Copy(all, own)
	return all
}

func TestTheTemplatesFilesAreNeitherListedNorDoubts(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for student, own := range map[string]files{
		"ada": {"total/solution.go": total},
		"bob": nil,
		"cy":  {"docs/task.pdf": withTemplate(nil)["docs/task.pdf"] + "my answer"},
		"dee": {"total/solution.go": firstThree, "notes.txt": "Mine."},
	} {
		withTemplate(own).write(t, filepath.Join(dir, student))
	}
	class := grade(t, dir, classroom.Options{})
	wantScores(t, class, "ada=10 bob=0 cy= dee=4")
	wantRemark(t, class, 2, "Ungraded because the work may be in docs/task.pdf")
	for i, want := range []int{0, 0, 1, 1} {
		if s := class.Students[i]; len(s.Unmatched) != want {
			t.Errorf("%s has %v listed, want %d", s.ID, s.Unmatched, want)
		}
	}
	if got := class.Students[1].Template; !slices.Equal(got, []string{"Makefile", "docs/task.pdf", "task.html", "util/print.go"}) {
		t.Errorf("got the template %q", got)
	}
	wantScores(t, grade(t, dir, classroom.Options{Shard: classroom.Shard{Index: 2, Count: 4}}), "bob=0")
}

func TestTheTemplateOfClonesWithNothingCheckedOut(t *testing.T) {
	t.Parallel()
	dir, sources := t.TempDir(), t.TempDir()
	for student, own := range map[string]files{"ada": {"total/solution.go": total}, "bob": nil} {
		clone := newClone(t, sources, student)
		clone.commit(early, withTemplate(own))
		clone.git(early, "clone", "--quiet", "--bare", ".", filepath.Join(dir, student+".git"))
	}
	wantScores(t, grade(t, dir, classroom.Options{Assignment: "hw1"}), "ada=10 bob=0")
}

func TestAFileThatStandsInForAllWorkIsNoTemplate(t *testing.T) {
	t.Parallel()
	dir := files{"ada/work.txt": total, "bob/work.txt": total, "cy/total.go": total}.write(t, t.TempDir())
	wantScores(t, grade(t, dir, classroom.Options{}), "ada= bob= cy=10")
}

func TestTheTemplatesExampleIsNobodysWork(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for student, own := range map[string]string{"ada": firstThree, "bob": totalStarter, "cy": total} {
		files{"examples/total.go": total, "total.go": own}.write(t, filepath.Join(dir, student))
	}
	class := grade(t, dir, classroom.Options{})
	wantScores(t, class, "ada=4 bob=0 cy=10")
	if s := class.Students[0]; s.Unmatched != nil || s.Notes != nil || len(s.Template) != 1 {
		t.Errorf("ada has %v listed, the notes %q and the template %q", s.Unmatched, s.Notes, s.Template)
	}
}
