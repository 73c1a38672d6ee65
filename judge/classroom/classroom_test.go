package classroom_test

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/internal/testkit/classgen"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom"
	"github.com/judge/judge/levels"
)

var classSize = flag.Int("students", 20, "the size of the class in TestNobodysFaultCostsAnother")

func TestNobodysFaultCostsAnother(t *testing.T) {
	t.Parallel()
	dir, options := t.TempDir(), classroom.Options{Course: course(t), Assignment: "hw1"}
	students, err := classgen.Write(dir, classgen.Options{Students: *classSize, Levels: options.Course.Levels[:2], Mistaken: 30, Troubled: true})
	check(t, err)
	class := grade(t, dir, options)
	if len(class.Students) != *classSize {
		t.Fatalf("%d rows, want %d", len(class.Students), *classSize)
	}
	for i, student := range students {
		want := []judge.Verdict{judge.Passed, judge.Passed}
		switch {
		case student.Trouble.Verdict == judge.Missing:
			want = []judge.Verdict{judge.Missing, judge.Missing}
		case student.Trouble.Verdict != "":
			want[0] = student.Trouble.Verdict
		case student.Mistaken != nil:
			want[0] = judge.WrongAnswer
		}
		got := class.Students[i]
		if got.ID != student.Name || got.MaxScore != 30 || got.Levels[0].Verdict != want[0] || got.Levels[1].Verdict != want[1] {
			t.Errorf("%s, with %q: got %+v, want %v", student.Name, student.Trouble.Name, got, want)
		}
		if group := got.Levels[0].FirstFailed(); want[0] != judge.Passed && group.Failure.Message+group.Failure.Got == "" {
			t.Errorf("%s has no reason for failing", student.Name)
		}
	}
}

func TestAStudentsOwnLevelTypesAndProgressAreNotUsed(t *testing.T) {
	t.Parallel()
	dir := files{
		"ada/total/solution.go":      "package solution\n\nfunc Total([]int) int { return 0 }\n",
		"ada/total.yaml":             "title: Easy\nstatement: Zero.\nreference: func Total(p []int) int { return 0 }\n",
		"ada/levels/course.yaml":     "weights: {larger: 100}\n",
		"ada/double/solution.go":     "package solution\n\nfunc Double(n int) int { return twice(n) }\n",
		"ada/double/api.go":          "package solution\n\nfunc twice(n int) int { return 2 * n }\n",
		"ada/.judge/progress.json":   `{"version": 1, "levels": {"total": {"best": 10, "passed": true}}}`,
		"ada/results.json":           `{"version": 1, "score": 100}`,
		"ada/larger/larger_test.go":  larger,
		"ada/saved/0123456789.jsonl": "{\"version\":1}\n",
	}.write(t, t.TempDir())
	class := grade(t, dir, classroom.Options{})
	wantScores(t, class, "ada=0")
	if got := class.Students[0]; got.MaxScore != 100 || got.Levels[1].Verdict != judge.CompileError {
		t.Errorf("got %+v", got)
	}
}

func TestLinksAreNotFollowed(t *testing.T) {
	t.Parallel()
	dir := files{"ada/total/solution.go": total, "bob/": "", "cy/": "", "dee/total/": ""}.write(t, t.TempDir())
	for link, target := range map[string]string{
		"bob/total": "../ada/total", "cy/total.go": filepath.Join(dir, "ada/total/solution.go"),
		"dee/total/solution.go": "../../ada/total/solution.go", "eve": "ada",
	} {
		if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
			t.Skip("links cannot be made here:", err)
		}
	}
	class := grade(t, dir, classroom.Options{})
	wantScores(t, class, "ada=10 bob= cy= dee=")
	for _, unmatched := range [][]classroom.Unmatched{class.Unmatched, class.Students[1].Unmatched, class.Students[2].Unmatched, class.Students[3].Unmatched} {
		if len(unmatched) != 1 || !strings.Contains(unmatched[0].Reason, "link") {
			t.Errorf("got %v, want a link listed", unmatched)
		}
	}
}

func TestTheTeachersOwnFoldersAreNoStudents(t *testing.T) {
	t.Parallel()
	dir := files{"ada/double.go": double}.write(t, t.TempDir())
	check(t, os.CopyFS(filepath.Join(dir, "levels"), os.DirFS("testdata/course")))
	inside, err := levels.Load(filepath.Join(dir, "levels"))
	check(t, err)
	for _, out := range []string{"first", "first", "second"} {
		wantScores(t, grade(t, dir, classroom.Options{Course: inside, Out: filepath.Join(dir, out)}), "ada=20")
	}
	_, err = classroom.Grade(t.Context(), dir, classroom.Options{Course: inside, Out: dir})
	wantError(t, err, "would be mistaken for a student's work")
}

func TestOneLevelTakesAFileOfAnyName(t *testing.T) {
	t.Parallel()
	dir := files{"ada/homework.go": strings.Replace(larger, "Larger", "Lager", 1), "bob/homework.go": double}.write(t, t.TempDir())
	class := grade(t, dir, classroom.Options{Assignment: "hw2"})
	if ada, bob := class.Students[0].Levels[0].Verdict, class.Students[1].Levels[0].Verdict; ada != judge.CompileError || bob != judge.Missing {
		t.Errorf("a misspelt function is %s, and another level's solution %s", ada, bob)
	}
}

func TestRoster(t *testing.T) {
	t.Parallel()
	dir := files{"GO101-Mary-Jane/double.go": double, "go101-stranger/total.go": total, "template/": ""}.write(t, t.TempDir())
	roster := table(t, "GitHub username;Name", "mary-jane;Mary Jane", "zed;Zed")
	class := grade(t, dir, classroom.Options{Roster: roster, Prefix: "go101-"})
	wantScores(t, class, "mary-jane=20 stranger=10 zed=0")
	wantRemark(t, class, 1, "Not on the roster")
	wantRemark(t, class, 2, "Nothing was handed in")
	if class.Students[0].Name != "Mary Jane" || len(class.Unmatched) != 1 || class.Students[2].MaxScore != 100 {
		t.Errorf("got %+v", class.Results)
	}
}

func TestNamesakesAreKeptApart(t *testing.T) {
	t.Parallel()
	dir := files{"liwei_7_1_total.go": total, "liwei_LATE_8_2_double.go": double}.write(t, t.TempDir())
	class := grade(t, dir, classroom.Options{})
	wantScores(t, class, "liwei_7=10 liwei_8=20")
	wantRemark(t, class, 1, "Canvas marks this upload as late")
}

func verdictOnly(level string, verdict judge.Verdict, score int) judge.LevelResult {
	group := judge.GroupResult{Name: "all", Verdict: verdict, Score: score, MaxScore: 10}
	return judge.LevelResult{ID: level, Verdict: verdict, Score: score, MaxScore: 10, Groups: []judge.GroupResult{group}}
}

func TestTimeAndMemoryLimitsAreTriedOnceMoreAlone(t *testing.T) {
	t.Parallel()
	dir := files{
		"busy/total.go": "time-limit passed", "hog/total.go": "memory-limit memory-limit",
		"loop/total.go": "step-limit", "right/total.go": "passed", "squeezed/total.go": "memory-limit passed",
	}.write(t, t.TempDir())
	var running, calls atomic.Int32
	tries := map[string]*atomic.Int32{}
	for _, text := range []string{"time-limit passed", "memory-limit memory-limit", "step-limit", "passed", "memory-limit passed"} {
		tries[text] = new(atomic.Int32)
	}
	options := classroom.Options{Out: t.TempDir(), Jobs: 4}.JudgeWith(func(level string, solution judge.Solution) judge.LevelResult {
		company, call := running.Add(1), calls.Add(1)
		defer running.Add(-1)
		text := solution.Files[0].Text
		try := tries[text].Add(1)
		if try == 2 && (company > 1 || call <= 5) {
			t.Errorf("%q was not tried again alone", text)
		}
		if verdict := judge.Verdict(strings.Fields(text)[try-1]); verdict != judge.Passed {
			return verdictOnly(level, verdict, 0)
		}
		return verdictOnly(level, judge.Passed, 10)
	})
	for range 2 {
		wantScores(t, grade(t, dir, options), "busy=10 hog=0 loop=0 right=10 squeezed=10")
	}
	if calls.Load() != 8 {
		t.Errorf("judged %d times, want 5 and then 3", calls.Load())
	}
}

func TestAJudgeErrorIsUngradedAndNotSaved(t *testing.T) {
	t.Parallel()
	dir := files{"ada/total.go": total, "ada/larger.go": larger}.write(t, t.TempDir())
	options := classroom.Options{Out: t.TempDir()}
	class := grade(t, dir, options.JudgeWith(func(level string, _ judge.Solution) judge.LevelResult {
		if level == "total" {
			return verdictOnly(level, judge.JudgeError, 0)
		}
		return verdictOnly(level, judge.Passed, 10)
	}))
	wantScores(t, class, "ada=")
	if got := class.Students[0].Assignments; got[0].Cell() != "" || got[1].Cell() != "70" {
		t.Errorf("the assignments are %+v, want only the first ungraded", got)
	}
	wantScores(t, grade(t, dir, options), "ada=80")
}

func TestARegradeJudgesWhatChangedAndSaysWhoseScoreDid(t *testing.T) {
	t.Parallel()
	dir := files{"ada/total.go": firstThree, "ada/double.go": double, "bob/double.go": double, "cy/": ""}.write(t, t.TempDir())
	options := classroom.Options{Out: t.TempDir(), Course: course(t)}
	regrade := func(judged int) *classroom.Regrade {
		t.Helper()
		class := grade(t, dir, options)
		if class.Judged != judged || class.Reused != 2-judged {
			t.Errorf("judged %d and reused %d, want %d of 2 judged", class.Judged, class.Reused, judged)
		}
		return class.Regrade
	}
	regrade(2)
	first := resultsIn(t, options.Out)
	if got := regrade(0); got.Changes != nil || resultsIn(t, options.Out) != first {
		t.Errorf("with nothing changed, got %+v", got)
	}

	files{"ada/total.go": total, "dee/": ""}.write(t, dir)
	check(t, os.Remove(filepath.Join(dir, "cy")))
	scored := func(score int) classroom.Total {
		return classroom.Total{Score: score, Outcome: classroom.Outcome{Grade: new(classroom.Points(score) * classroom.Point)}}
	}
	want := &classroom.Regrade{Added: []string{"dee"}, Gone: []string{"cy"}, Changes: []classroom.Change{{
		Student: "ada", Before: scored(24), After: scored(30),
		Levels: []classroom.LevelChange{{ID: "total", Before: scored(4), After: scored(10), Cause: "another solution"}},
	}}}
	if diff := cmp.Diff(want, regrade(1)); diff != "" {
		t.Error(diff)
	}
	options.Course.Levels[1].Hash = "edited"
	regrade(1)
	options.Seed = "another"
	regrade(2)
	options.Assignment = "hw2"
	if got := grade(t, dir, options); got.Regrade.Changes != nil || !strings.Contains(strings.Join(got.Warnings, " "), "other levels") {
		t.Errorf("another assignment gives the changes %v, and the warnings %q", got.Regrade.Changes, got.Warnings)
	}
}

func TestResultsOfANewerJudgeAreKept(t *testing.T) {
	t.Parallel()
	dir, out := files{"ada/": ""}.write(t, t.TempDir()), files{"results.json": `{"version": 2, "students": 7}`}.write(t, t.TempDir())
	_, err := classroom.Grade(t.Context(), dir, classroom.Options{Course: course(t), Out: out})
	wantError(t, err, "newer judge")

	files{"results.json": `{"version": 1, "stud`}.write(t, out)
	if class := grade(t, dir, classroom.Options{Out: out}); !strings.Contains(class.Warnings[0], "damaged") {
		t.Errorf("got the warnings %q", class.Warnings)
	}
}

func TestSimilarSeesPublishedCode(t *testing.T) {
	t.Parallel()
	builtin, err := levels.Builtin()
	check(t, err)
	level, err := builtin.Level("creeper-flow")
	check(t, err)
	reference, err := os.ReadFile("../../reference/creeper/flow.go")
	check(t, err)
	dir := files{"ada/creeper-flow.go": level.Solution.Source, "bob/creeper-flow.go": string(reference), "cy/creeper-flow.go": total}.write(t, t.TempDir())
	options := classroom.Options{Course: &levels.Course{Levels: []*levels.Level{level}}}
	class := grade(t, dir, options.JudgeWith(func(level string, _ judge.Solution) judge.LevelResult { return verdictOnly(level, judge.Passed, 10) }))
	pairs, _ := class.Similar(10)
	var got []string
	for _, pair := range pairs {
		if pair.B < 0 {
			got = append(got, class.Students[pair.A].ID+" "+pair.Published+" "+pair.Likeness[0].B[0].Name)
		}
	}
	slices.Sort(got)
	if len(got) != 2 || !strings.HasPrefix(got[0], "ada the model solution") || got[1] != "bob the built-in reference reference/creeper/flow.go" {
		t.Errorf("got %q", got)
	}
}
