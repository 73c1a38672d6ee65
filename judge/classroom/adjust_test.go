package classroom_test

import (
	"testing"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom"
)

const adjustHeader = "student,level,assignment,due,score,reason"

func TestOverridesSurviveARegrade(t *testing.T) {
	t.Parallel()
	dir := files{"ada/total.go": firstThree, "bob/total.go": firstThree, "bob/larger.go": larger}.write(t, t.TempDir())
	options := classroom.Options{Out: t.TempDir(), Adjustments: table(t, adjustHeader, "ADA,total,,,9,unclear statement", "bob,,hw1,,25,oral exam")}
	class := grade(t, dir, options)
	wantScores(t, class, "ada=9 bob=95")
	wantRemark(t, class, 0, "Score set to 9 by the teacher, in place of 4 (unclear statement): total.")
	wantRemark(t, class, 1, "in place of 4 (oral exam): hw1.")

	files{"ada/double.go": double}.write(t, dir)
	options.Adjustments = ""
	wantScores(t, grade(t, dir, options), "ada=29 bob=95")
	options.Assignment = "hw2"
	wantScores(t, grade(t, dir, options), "ada=0 bob=70")
	options.Assignment, options.Adjustments = "", table(t, adjustHeader)
	wantScores(t, grade(t, dir, options), "ada=24 bob=74")
}

func TestAnOverrideSettlesAJudgeError(t *testing.T) {
	t.Parallel()
	dir := files{"ada/total.go": total, "bob/total.go": total, "cy/total.go": total}.write(t, t.TempDir())
	options := classroom.Options{Adjustments: table(t, adjustHeader, "ada,total,,,7,read by hand", "bob,hw1,,,0,read by hand")}
	broken := func(level string, _ judge.Solution) judge.LevelResult { return verdictOnly(level, judge.JudgeError, 0) }
	wantScores(t, grade(t, dir, options.JudgeWith(broken)), "ada=7 bob=0 cy=")
}

func TestAdjustmentsThatCannotBeMeant(t *testing.T) {
	t.Parallel()
	dir := files{"grace/": ""}.write(t, t.TempDir())
	for row, want := range map[string]string{
		"grase,total,,,1,x":                    `line 2: there is no student "grase"; did you mean "grace"?`,
		"grace,totl,,,1,x":                     `did you mean "total"?`,
		"grace,double,,,21,x":                  "above the maximum, 20",
		"grace,,,,1,x":                         "say which level or assignment",
		"grace,total,,,1,x\ngrace,TOTAL,,,2,y": "line 3: line 2 already adjusts this",
	} {
		_, err := classroom.Grade(t.Context(), dir, classroom.Options{Course: course(t), Adjustments: table(t, adjustHeader, row)})
		wantError(t, err, want)
	}
}
