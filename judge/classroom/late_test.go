package classroom_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/judge/classroom"
	"github.com/judge/judge/levels"
)

// lateOptions grade hw1, which is due at 23:59 in Paris on the night before its clocks go back.
func lateOptions(t *testing.T) classroom.Options {
	t.Helper()
	options := classroom.Options{Course: course(t), Assignment: "hw1"}
	options.Course.Assignments[0].Late = &levels.LatePolicy{PerDay: 10, Days: 3, Grace: 10 * time.Minute}
	return options.JudgeWith(asWritten)
}

func TestLateCommits(t *testing.T) {
	t.Parallel()
	const day1, day2, day3, day4 = "2026-10-25T12:00:00Z", "2026-10-26T12:00:00Z", "2026-10-27T12:00:00Z", "2026-10-28T12:00:00Z"
	dir := t.TempDir()
	for student, commits := range map[string][]string{
		"best-on-time":  {early, "9", day1, "10"},
		"broke-it":      {early, "4", day1, "10", day2, "2", day4, "1"},
		"doubt":         {early, "4", day1, "error"},
		"extended":      {day3, "10"},
		"last-of-a-day": {day1, "10", day1, "6"},
		"no-doubt":      {early, "9", day1, "error"},
		"too-late":      {early, "4", day4, "10"},
		"within-grace":  {"2026-10-24T22:09:00Z", "10"},
	} {
		clone := newClone(t, dir, student)
		for i := 0; i < len(commits); i += 2 {
			clone.commit(commits[i], files{"total.go": commits[i+1]})
		}
	}
	both := newClone(t, dir, "two-levels")
	both.commit(early, files{"total.go": "10"})
	both.commit(day2, files{"double.go": "10"})

	options := lateOptions(t)
	options.Out, options.Adjustments = t.TempDir(), table(t, "student,due,reason", "extended,2 days,ill")
	class := grade(t, dir, options)
	wantScores(t, class, "best-on-time=9 broke-it=9 doubt= extended=9 last-of-a-day=5 no-doubt=9 too-late=4 two-levels=26 within-grace=10")
	s := class.Students[1]
	if level := s.Levels[0]; s.Score != 4 || level.Groups[0].Score != 10 || level.Date.UTC().Format(time.RFC3339) != day1 || level.Later.Score != 1 {
		t.Errorf("the score should be that on time, and the result that of the first late day: %+v", s)
	}
	want := []string{
		"total: late by 1 day, which costs 1 × 10% of 10 = 1",
		"total: the late work is worth 10 - 1 = 9",
		"total: the better of 4 on time and 9 late is 9",
		"hw1: 9 (total) + 0 (double) = 9",
	}
	if diff := cmp.Diff(want, class.Sum(&s)); diff != "" {
		t.Error(diff)
	}
	wantRemark(t, class, 0, "The work of 2026-10-25 13:00 +01:00, 1 day late, is worth no more than the work on time: total.")
	wantRemark(t, class, 2, "Ungraded because the judge failed on late work")
	wantRemark(t, class, 6, "would score 10/30")

	whole, shards := resultsIn(t, options.Out), []string{t.TempDir(), t.TempDir()}
	for i, out := range shards {
		options.Out, options.Shard = out, classroom.Shard{Index: i + 1, Count: 2}
		grade(t, dir, options)
	}
	out := filepath.Join(t.TempDir(), "merged")
	merged, err := classroom.Merge(shards, out)
	check(t, err)
	check(t, merged.Save())
	check(t, merged.Close())
	if resultsIn(t, out) != whole || !cmp.Equal(merged.Sum(&merged.Students[1]), want) {
		t.Error("the merged shards differ from one run")
	}
	options.IgnoreLate = true
	wantScores(t, grade(t, dir, options), "broke-it=4 extended=0 no-doubt=9 two-levels=10")
	_, err = classroom.Merge(shards, out)
	wantError(t, err, "different late policies")
}

func TestDaysLate(t *testing.T) {
	t.Parallel()
	times := [][2]string{
		{"2026-10-25 00:09:00", "10"},
		{"2026-10-25 00:09:01", "9"},
		{"2026-10-26 00:09:00", "9"}, // a day of 25 hours
		{"2026-10-26 00:09:01", "8"},
		{"2026-10-28 00:09:00", "7"},
		{"2026-10-28 00:09:01", "0"},
		{"9999-01-01 00:00:00", "0"},
	}
	work, rows := files{}, []string{"student,handed_in,reason"}
	var want []string
	for i, test := range times {
		work[fmt.Sprintf("s%d/total.go", i)] = "10"
		rows, want = append(rows, fmt.Sprintf("s%d,%s Europe/Paris,by mail", i, test[0])), append(want, fmt.Sprintf("s%d=%s", i, test[1]))
	}
	options := lateOptions(t)
	options.Adjustments = table(t, rows...)
	dir := work.write(t, t.TempDir())
	class := grade(t, dir, options)
	wantScores(t, class, strings.Join(want, " "))
	wantRemark(t, class, 5, "4 days late, which is past the last late day")

	options.Due = time.Date(2026, 10, 27, 12, 0, 0, 0, time.UTC)
	wantScores(t, grade(t, dir, options), "s0=10 s1=10 s2=10 s3=10 s4=9 s5=9 s6=0")
	options.Late = &levels.LatePolicy{PerDay: 33.33, Days: 1}
	wantScores(t, grade(t, dir, options), "s0=10 s1=10 s2=10 s3=10 s4=6.67 s5=6.67 s6=0")
}

func TestAnUploadThatIsMarkedLate(t *testing.T) {
	t.Parallel()
	dir := files{"ada_1_11_total.go": "10", "bob_LATE_2_12_total.go": "10", "cy_LATE_3_13_total.go": "1", "dee_LATE_4_14_total.go": "10"}.write(t, t.TempDir())
	options := lateOptions(t)
	options.Adjustments = table(t, "student,level,handed_in,score,reason", "cy,,2026-10-26 12:00 UTC,,from Canvas", "dee,total,,8,agreed")
	class := grade(t, dir, options)
	wantScores(t, class, "ada=10 bob= cy=0 dee=8")
	wantRemark(t, class, 1, "Ungraded because the upload is marked late, and its time is not known")
	if class.Warnings != nil {
		t.Errorf("got the warnings %q", class.Warnings)
	}
	options.IgnoreLate = true
	wantScores(t, grade(t, dir, options), "ada=10 bob=10 cy=1 dee=8")
}

func TestLatePoliciesThatCannotBeApplied(t *testing.T) {
	t.Parallel()
	dir := files{"ada/total.go": "10"}.write(t, t.TempDir())
	options := lateOptions(t)
	if class := grade(t, dir, options); !strings.Contains(fmt.Sprint(class.Warnings), "has no time, so it counts as on time") {
		t.Errorf("got the warnings %q", class.Warnings)
	}
	hw := options.Course.Assignments
	hw[1].Levels, hw[1].Due, options.Assignment = []string{"total"}, hw[0].Due, ""
	_, err := classroom.Grade(t.Context(), dir, options)
	wantError(t, err, `total has one late policy in "hw1" and another in "hw2"`)
	options.Course.Assignments, options.Late = nil, hw[0].Late
	_, err = classroom.Grade(t.Context(), dir, options)
	wantError(t, err, "needs a due date")
}
