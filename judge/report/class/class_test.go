package class

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// results has a student of each kind, on one level that is the one assignment.
func results() *classroom.Results {
	due := time.Date(2026, 10, 1, 23, 59, 0, 0, time.UTC)
	student := func(id string, identity classroom.Identity, verdict judge.Verdict, score int) classroom.Student {
		level := classroom.LevelResult{LevelResult: judge.LevelResult{ID: "total", Verdict: verdict, Score: score, MaxScore: 10}}
		return classroom.Student{
			ID: id, Identity: identity, Total: level.Total(), MaxScore: 10,
			Assignments: []classroom.Total{level.Total()}, Levels: []classroom.LevelResult{level},
		}
	}
	r := &classroom.Results{
		Seed:        "the private seed",
		Levels:      []classroom.Level{{ID: "total", MaxScore: 10, Due: due}},
		Assignments: []classroom.Assignment{{Name: "Loops", Levels: []string{"total"}, MaxScore: 10}},
		Students: []classroom.Student{
			student("=cmd|' /c calc'!A1", classroom.Identity{}, judge.Passed, 10),
			student("ada", classroom.Identity{Name: "Lovelace, Ada", Email: "ada@example.edu", CanvasID: "1021"}, judge.WrongAnswer, 4),
			student("bob", classroom.Identity{Email: "bob@example.edu"}, judge.JudgeError, 0),
			student("cy", classroom.Identity{Name: "Cy"}, judge.Missing, 0),
		},
	}
	r.Students[0].NotOnRoster, r.Students[3].NothingHandedIn = true, true
	ada := &r.Students[1].Levels[0]
	ada.Commit = classroom.Commit{Hash: "0123456789abcdef", Date: due.Add(-time.Hour)}
	ada.Groups = []judge.GroupResult{
		{Name: "short", MaxScore: 4, Verdict: judge.WrongAnswer, Failure: &judge.Failure{Call: "Total(nil)", Want: "0", Got: "1", Output: "```\n<img src=x>\n"}},
		{Name: "long", MaxScore: 6, Verdict: judge.RuntimeError, Hidden: true, Failure: &judge.Failure{Call: "Total(7654321)", Message: "panic: 7654321"}},
	}
	r.Students[2].Levels[0].Groups = []judge.GroupResult{{Verdict: judge.JudgeError, Failure: &judge.Failure{Message: "the reference panics on 7654321"}}}
	return r
}

func TestGradebooks(t *testing.T) {
	r := results()
	ada := &r.Students[1]
	ada.Team, ada.Comments = "Owls", []classroom.Adjustment{{Reason: "=see me"}}
	ada.Assignments[0].Override = &classroom.Override{Judged: 3, Reason: "oral"}
	imports := (&classroom.Class{Results: *r}).Imports()
	rows := grades(r)
	rows[2][8] = "..."
	got := []string{string(safetext.CSV(rows)), string(imports.Canvas.Data), string(imports.Moodle.Data), fmt.Sprint(imports.Canvas.Omitted, imports.Moodle.Omitted)}
	want := []string{`student,name,email,score,max_score,Loops,total,later_score,notes,team,adjusted,comments
'=cmd|' /c calc'!A1,,,10,10,10,10,,Not on the roster.,,,
ada,"Lovelace, Ada",ada@example.edu,4,10,4,4,,...,Owls,Loops*,'=see me
bob,,bob@example.edu,,10,,,,Ungraded because of a judge-error.,,,
cy,Cy,,0,10,0,0,,Nothing was handed in.,,,
`, `Student,ID,SIS User ID,SIS Login ID,Section,Loops
Points Possible,,,,,10
"Lovelace, Ada",1021,,ada@example.edu,,4
Cy,,,,,0
`, `email,Loops
ada@example.edu,4
`, "[=cmd|' /c calc'!A1] [=cmd|' /c calc'!A1 cy]"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if notes, want := grades(r)[2][8], "Graded commit 0123456789 of 2026-10-01 22:59 +00:00, the last one by 2026-10-01 23:59 +00:00."; !strings.Contains(notes, want) {
		t.Errorf("the notes are %q", notes)
	}
}

func TestFeedbackGivesNothingAway(t *testing.T) {
	r := results()
	r.Students[1].Unmatched = []classroom.Unmatched{{Path: "<img src=y>\n# [a](b).go", Reason: "no level"}}
	ada, bob := string(feedback(r, &r.Students[1])), string(feedback(r, &r.Students[2]))
	for _, want := range []string{"4/10", "Total(nil)", "long (hidden)", "0123456789", "self-reported", "\n````"} {
		if !strings.Contains(ada, want) {
			t.Errorf("%q is not in:\n%s", want, ada)
		}
	}
	for _, secret := range []string{"7654321", r.Seed, " <img src=y>", "\n# [a]", "[a](b)", "0/10"} {
		if strings.Contains(ada+bob, secret) {
			t.Errorf("%q is in:\n%s%s", secret, ada, bob)
		}
	}
}

func TestFeedbackFiles(t *testing.T) {
	r, dir := results(), t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "covering note.md"), []byte("Dear all"), 0o666))
	check(t, writeFeedback(dir, r))
	student := r.Students[3]
	r.Students = nil
	for _, student.ID = range []string{"../up", "-rf $(x)", "Ada Li", "Bob", "bob", "CON", "Zoe\u0308", strings.Repeat("é", 300)} {
		r.Students = append(r.Students, student)
	}
	check(t, writeFeedback(dir, r))
	entries, err := os.ReadDir(dir)
	check(t, err)
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Name())
	}
	want := []string{"Ada Li.md", "Bob~cd9fb1e1.md", "Zoë.md", "_CON.md", "_._up.md", "_rf __x_.md", "bob~81b637d8.md", "covering note.md", strings.Repeat("é", 61) + ".md"}
	if slices.Sort(want); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestStatistics(t *testing.T) {
	r := results()
	if got := spreadOf(r); got.Graded != 3 || got.Median != "4" || got.Mean != "4.7" || got.Bins[0].Count != 1 || got.Bins[4].Count != 1 || got.Bins[9].Count != 1 {
		t.Errorf("the spread is %+v", got)
	}
	r.Students[0].Levels[0].Groups = []judge.GroupResult{
		{Name: "examples", Verdict: judge.StepLimit}, {Name: "short", MaxScore: 4, Verdict: judge.Passed}, {Name: "long", MaxScore: 6, Verdict: judge.StepLimit},
	}
	want := []hardGroup{{"total", "long", false, 2, 2}, {"total", "short", false, 1, 2}}
	if diff := cmp.Diff(want, hardestGroups(r, 5)); diff != "" {
		t.Error(diff)
	}
}
