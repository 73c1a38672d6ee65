package classroom_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom"
	"github.com/judge/judge/levels"
)

const changeHeader = "student,level,score,change,reason"

// asWritten stands in for the judge. A solution is its score out of 10, or else gets a judge-error.
func asWritten(level string, solution judge.Solution) judge.LevelResult {
	score, err := strconv.Atoi(solution.Files[0].Text)
	if err != nil {
		return verdictOnly(level, judge.JudgeError, 0)
	}
	return verdictOnly(level, judge.WrongAnswer, score)
}

// cells returns a student's levels, assignments and total, as "4 20 70 | 24 70 | 94". A blank is "?".
func cells(s classroom.Student) string {
	var text strings.Builder
	write := func(total classroom.Total) {
		if total.Cell() == "" {
			text.WriteString("?")
		}
		text.WriteString(total.Cell() + " ")
	}
	for _, level := range s.Levels {
		write(level.Total())
	}
	text.WriteString("| ")
	for _, total := range s.Assignments {
		write(total)
	}
	text.WriteString("| ")
	write(s.Total)
	return strings.TrimSpace(text.String())
}

func TestAdjustedGrades(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		larger string // the solution; the others score 4 and 10
		shared bool   // hw2 has double too
		rows   string
		want   string
		score  int
	}{
		{rows: "total,,,Well done", want: "4 10 35 | 14 35 | 49", score: 49},
		{rows: "total,7.5,,x", want: "7.5 10 35 | 17.5 35 | 52.5", score: 52},
		{rows: "double,85%,,x", want: "4 17 35 | 21 35 | 56", score: 56},
		{rows: "total,,0.1,x;total,,0.2,x", want: "4.3 10 35 | 14.3 35 | 49.3", score: 49},
		{rows: "hw1,,-10%,x", want: "4 10 35 | 11 35 | 46", score: 49},
		{rows: "total,,+2,x;total,10,,x;hw2,70,,x;hw2,,+40,x", want: "12 10 35 | 22 110 | 132", score: 90},
		{rows: "total,,-9,x", want: "0 10 35 | 10 35 | 45", score: 49},
		{rows: "total,,-5,x;total,,+2,x", want: "1 10 35 | 11 35 | 46", score: 49},
		{rows: "total,,+2,x;hw1,25,,x", want: "6 10 35 | 25 35 | 60", score: 60},
		{rows: "total,EX,,x", want: "EX 10 35 | 15 35 | 50", score: 49},
		{rows: "total,EX,,x;total,,+2,x;hw1,,+1,x", want: "EX 10 35 | 16 35 | 51", score: 49},
		{rows: "hw2,EX,,x", want: "4 10 EX | 14 EX | 46.67", score: 49},
		{rows: "larger,EX,,x", want: "4 10 EX | 14 EX | 46.67", score: 49},
		{rows: "larger,EX,,x;hw2,60,,x", want: "4 10 EX | 14 60 | 74", score: 74},
		{rows: ",EX,,x;hw1,3,,x", want: "EX EX EX | EX EX | EX", score: 38},
		{larger: "error", rows: "larger,,+2,x;hw2,,+2,x", want: "4 10 ? | 14 ? | ?", score: 14},
		{larger: "error", rows: "larger,EX,,x", want: "4 10 EX | 14 EX | 46.67", score: 14},
		{larger: "error", rows: "hw2,0.5,,x;hw2,,+1,x", want: "4 10 ? | 14 1.5 | 15.5", score: 14},
		{shared: true, rows: "double,,+2,x", want: "4 12 35 | 16 47 | 51", score: 49},
		{shared: true, rows: "hw1,EX,,x", want: "EX 10 35 | EX 45 | 50", score: 49},
		{shared: true, rows: "hw1,30,,x;hw2,90,,x", want: "4 10 35 | 30 90 | 100", score: 100},
		{shared: true, rows: "hw1,0,,x;hw2,0,,x", want: "4 10 35 | 0 0 | 0", score: 0},
		{shared: true, larger: "error", rows: "hw2,80,,x;hw2,,+1,x", want: "4 10 ? | 14 81 | 85", score: 84},
	} {
		options := classroom.Options{Course: course(t), Adjustments: table(t, changeHeader, "ada,"+strings.ReplaceAll(test.rows, ";", "\nada,"))}
		if test.shared {
			options.Course.Assignments[1] = levels.Assignment{Name: "hw2", Levels: []string{"double", "larger"}}
		}
		dir := files{"ada/total.go": "4", "ada/double.go": "5", "ada/larger.go": "5" + test.larger}.write(t, t.TempDir())
		class := grade(t, dir, options.JudgeWith(asWritten))
		if s := class.Students[0]; cells(s) != test.want || s.Score != test.score {
			t.Errorf("%+v: got %s, and the score %d\n%s", test, cells(s), s.Score, strings.Join(class.Sum(&s), "\n"))
		}
	}
}

func TestTheSumAndTheRemarks(t *testing.T) {
	t.Parallel()
	dir := files{"ada/total.go": "4", "ada/double.go": "5", "ada/larger.go": "5", "bob/total.go": "4"}.write(t, t.TempDir())
	options := classroom.Options{Out: t.TempDir()}.JudgeWith(asWritten)
	grade(t, dir, options)
	options.Adjustments = table(t, changeHeader,
		"ada,total,EX,,ill", "ada,total,,1,neat", "ada,double,12.5,,no comments", "ada,double,,-10%,style", "ada,hw2,,-40,copied", "bob,hw1,,,See me!")
	class := grade(t, dir, options)
	want := []string{
		"total: excused",
		"double: set to 12.5 by the teacher",
		"double: 12.5 - 2 = 10.5, for the teacher's change of -10% of 20",
		"hw1: 10.5 (double)",
		"hw1: 20 of its 30 points are not excused, so 10.5 × 30 ÷ 20 = 15.75",
		"hw2: 35 (larger)",
		"hw2: 35 - 40 = -5, for the teacher's change of -40",
		"hw2: -5 counts as 0",
		"Total: 15.75 (hw1) + 0 (hw2) = 15.75",
	}
	if diff := cmp.Diff(want, class.Sum(&class.Students[0])); diff != "" {
		t.Error(diff)
	}
	if sum := class.Sum(&class.Students[1]); sum != nil {
		t.Errorf("a plain sum has the steps %q", sum)
	}
	wantRemark(t, class, 0, "Excused (ill): total. Score set to 12.5 by the teacher, in place of 10 (no comments): double.")
	wantRemark(t, class, 0, "The teacher's change of +1 (neat) has no grade to apply to: total.")
	wantRemark(t, class, 0, "Changed by -40 by the teacher (copied): hw2.")
	wantRemark(t, class, 1, "From the teacher, on hw1: See me!")

	var got []string
	for _, change := range class.Regrade.Changes {
		for _, part := range append(change.Levels, change.Assignments...) {
			got = append(got, fmt.Sprint(change.Student, " ", part.ID, " ", part.After.Cell(), ": ", part.Cause))
		}
	}
	if diff := cmp.Diff([]string{"ada total EX: an excuse", "ada double 10.5: an override", "ada hw2 0: the teacher's change"}, got); diff != "" {
		t.Error(diff)
	}
	if again := grade(t, dir, options); again.Regrade.Changes != nil {
		t.Errorf("grades that were read back differ: %+v", again.Regrade.Changes)
	}
}

func TestScaleRoundsHalvesAwayFromZero(t *testing.T) {
	for _, test := range []struct {
		p, to, from classroom.Points
		want        string
	}{
		{1000, 1, 1, "10"}, {0, 1, 1, "0"}, {100, 1, 3, "0.33"}, {200, 1, 3, "0.67"}, {5, 1, 2, "0.03"}, {-5, 1, 2, "-0.03"},
		{1e12, 1e12, 1e12, "10000000000"},
	} {
		if got := test.p.Scale(test.to, test.from).String(); got != test.want {
			t.Errorf("%+v: got %s", test, got)
		}
	}
}
