package classroom_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/internal/archive"
	"github.com/judge/judge/judge/classroom"
	"github.com/judge/judge/levels"
)

func TestWhichFilesAreGraded(t *testing.T) {
	t.Parallel()
	zipped, err := archive.Files{"hw/mine.go": {Data: []byte(total)}}.Zip()
	check(t, err)
	const olderStarter = "package solution\n\nfunc Total(p []int) int {\n\tprintln(len(p))\n\treturn 12345\n}\n"
	dir := files{
		"ada/total/solution.go": totalStarter, "ada/my_total.go": total,
		"bob/total.go":         total + "\nfunc Double(n int) int { return n + n }\n",
		"cy/total/solution.go": totalStarter, "cy/work.rar": "Rar!", "cy/double.go": double,
		"dee/total/solution.go": olderStarter, "dee/mine.go": total,
		"eve/total/solution.go": firstThree, "eve/mine.go": total,
		"fay/total/solution.go": totalStarter, "fay/essay.txt": "None.",
	}.write(t, t.TempDir())
	newClone(t, dir, "gus").commit(early, files{"hw1.zip": string(zipped)})

	class := grade(t, dir, classroom.Options{Assignment: "hw1"})
	wantScores(t, class, "ada=10 bob=30 cy= dee=10 eve=4 fay=0 gus=10")
	wantDoubt(t, class, 2, "the work may be in work.rar")
	wantRemark(t, class, 3, "mine.go was graded, since total/solution.go earns no points.")
	wantRemark(t, class, 4, "total/solution.go was graded, and mine.go was not. It would score 10/10.")
	for i, want := range [][]string{{"total/solution.go"}, nil, {"work.rar"}, {"total/solution.go"}, {"mine.go"}, {"essay.txt"}, nil} {
		var got []string
		for _, file := range class.Students[i].Unmatched {
			got = append(got, file.Path)
		}
		if s := class.Students[i]; !slices.Equal(got, want) || s.Levels[0].Untouched != (s.ID == "cy" || s.ID == "fay") {
			t.Errorf("%s: %q are listed, want %q; untouched is %v", s.ID, got, want, s.Levels[0].Untouched)
		}
	}
	if got := class.Students[2].Levels[1]; got.Total().Ungraded || got.Score != 20 {
		t.Errorf("the level that passed has %+v", got.Total())
	}
}

func TestMoodlesWorksheetGivesTheTimes(t *testing.T) {
	t.Parallel()
	dir := files{"Ada A_1_assignsubmission_file/total.go": total, "Bob B_2_assignsubmission_file/total.go": total}.write(t, t.TempDir())
	roster := table(t, "Identifier,Full name,Last modified (submission)",
		`Participant 1,Ada A,"Saturday, 24 October 2026, 11:59 PM"`, `Participant 2,Bob B,"Sunday, 25 October 2026, 12:01 AM"`)
	class := grade(t, dir, classroom.Options{Assignment: "hw1", Roster: roster, Late: &levels.LatePolicy{PerDay: 10, Days: 3}})
	wantScores(t, class, "Ada A=10 Bob B=9")
	if !strings.Contains(strings.Join(class.Warnings, ""), "read in the due date's (+02:00)") {
		t.Errorf("got the warnings %q", class.Warnings)
	}
}

func TestAnUnknownTimeIsNoDoubtWhereTheWorkEarnsNothing(t *testing.T) {
	t.Parallel()
	dir := files{"ada_LATE_1_11_total.go": total, "bob_LATE_2_12_total.go": totalStarter}.write(t, t.TempDir())
	wantScores(t, grade(t, dir, classroom.Options{Assignment: "hw1", Late: &levels.LatePolicy{PerDay: 10, Days: 3}}), "ada= bob=0")
}

func TestAShortSolutionInAnotherLevelsFileBeatsTheStarter(t *testing.T) {
	t.Parallel()
	course, err := levels.Load(files{
		"neg.yaml":  "reference: 'func Neg(n int) int { return 0 - n }'\n",
		"same.yaml": "reference: 'func Same(n int) int { return n + 0 }'\nstarter: 'func Same(n int) int { return 0 }'\n",
	}.write(t, t.TempDir()))
	check(t, err)
	const both = "package solution\n\nfunc Neg(n int) int { return -n }\n\nfunc Same(n int) int { return n }\n"
	dir := files{
		"ada/same.go": both, "ada/neg/solution.go": "package solution\n\nfunc Neg(n int) int { return 0 }\n",
		"bob/neg.go": both, "bob/same/solution.go": "package solution\n\nfunc Same(n int) int { return 0 }\n",
	}.write(t, t.TempDir())
	wantScores(t, grade(t, dir, classroom.Options{Course: course}), "ada=20 bob=20")
}

func TestLateWorkThatIsNotWhereItIsExpected(t *testing.T) {
	t.Parallel()
	const aDayLate = "2026-10-25T12:00:00+01:00"
	dir := t.TempDir()
	ada, bob := newClone(t, dir, "ada"), newClone(t, dir, "bob")
	ada.commit(early, files{"total/solution.go": "package solution\n\nfunc Total(p []int) int { return len(p) + 12345 }\n"})
	ada.commit(aDayLate, files{"mine.go": total})
	bob.commit(early, files{"total.go": totalStarter})
	bob.git(early, "checkout", "--quiet", "-b", "work")
	bob.commit(aDayLate, files{"total.go": total})
	bob.git(early, "checkout", "--quiet", "-")
	class := grade(t, dir, classroom.Options{Assignment: "hw1", Late: &levels.LatePolicy{PerDay: 10, Days: 3}})
	wantScores(t, class, "ada=9 bob=")
	wantDoubt(t, class, 1, "the branch work")
}
