package gradebook

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/judge/classroom/internal/roster"
)

var names = []string{"ada", "bob", "cy", "dee", "eve", "fay", "gus"}

// book has a student of each kind, on an assignment of 30 points.
func book() *Book {
	b := &Book{Columns: []Column{{Name: "hw1", Max: 30}}}
	for i, grade := range []Grade{{Points: 20}, {Held: "ungraded"}, {Excused: true}, {NoWork: true}, {NoWork: true}, {Points: 33}, {Points: 15}} {
		person := roster.Person{Label: names[i], Login: names[i], Email: names[i] + "@example.edu"}
		b.Students = append(b.Students, Student{Person: person, ID: names[i], Grades: []Grade{grade}})
	}
	return b
}

func platform() course {
	c := course{map[string]string{}, map[string]string{"hw1": "hw1", "71": "hw1", "70": "hw0", "Assignment: HW 1 (Real)": "hw1", "Quiz: HW 0 (Real)": "hw0"}, 50}
	for i, name := range names {
		c.students[name+"@example.edu"], c.students[fmt.Sprint(101+i)], c.students[fmt.Sprint("Participant ", 1+i)] = name, name, name
	}
	return c
}

const canvasCSV = "\ufeff" + `Student,ID,SIS User ID,SIS Login ID,Section,Notes,HW 0 (70),HW 1 (71),Current Score
,,,,,,,Manual Posting,
    Points Possible,,,,,,10.00,50.00,(read only)
"Lovelace, Ada",101,,ada@example.edu,A,"two
lines, ""quoted""",9.00,,90.00
Bob,102,,bob@example.edu,A,,8.00,41.00,
Cy,103,,cy@example.edu,A,,EX,,
Dee,104,,dee@example.edu,A,,,,
Eve,105,,eve@example.edu,A,,7.00,45.00,
Fay,106,,fay@example.edu,A,,6.00,12.00,
Gus,107,,gus@example.edu,A,,5.00,EX,
"Student, Test",999,,abc,A,,,,
`

const moodleCSV = `"First name","Last name","Email address","Quiz: HW 0 (Real)","Assignment: HW 1 (Real)","Assignment: HW 1 (Percentage)","Course total (Real)","Last downloaded from this course"
Ada,L,ada@example.edu,9.00,-,-,9.00,1790000000
Bob,B,bob@example.edu,8.00,41.00,"82.00 %",49.00,1790000000
Cy,C,cy@example.edu,-,3.00,"6.00 %",3.00,1790000000
Dee,D,dee@example.edu,-,-,-,-,1790000000
Eve,E,eve@example.edu,7.00,45.00,"90.00 %",52.00,1790000000
Fay,F,fay@example.edu,6.00,-,-,6.00,1790000000
`

const worksheetCSV = `Identifier,"Full name","Email address",Status,Grade,"Maximum grade","Grade can be changed","Last modified (grade)","Feedback comments"
"Participant 1","Ada L",ada@example.edu,Submitted,,50.00,Yes,-,
"Participant 2","Bob B",bob@example.edu,Submitted,41.00,50.00,Yes,-,"Good, but late"
"Participant 6","Fay F",fay@example.edu,Submitted,,50.00,Yes,-,
"Participant 7","Gus G",gus@example.edu,Submitted,,50.00,No,-,
`

func read(t *testing.T, text string) *Export {
	t.Helper()
	list, err := roster.Read([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	export, err := Read("export.csv", []byte(text), list)
	if err != nil {
		t.Fatal(err)
	}
	return export
}

func wantNotes(t *testing.T, made Import, want ...string) {
	t.Helper()
	for _, text := range want {
		if notes := fmt.Sprint(made.Notes); !strings.Contains(notes, text) {
			t.Errorf("%q is not in the notes: %s", text, notes)
		}
	}
}

func wantGrades(t *testing.T, want, got grades, err error) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Error(err, diff)
	}
}

func TestWithoutAnExportADoubtErasesNothing(t *testing.T) {
	b, before := book(), grades{"bob hw1": "41", "cy hw1": "3", "ada hw0": "9"}
	b.Columns = append(b.Columns, Column{Name: "70", Max: 10, Skip: "no work"})
	for i := range b.Students {
		b.Students[i].Grades = append(b.Students[i].Grades, Grade{NoWork: true})
	}
	canvas, moodle := b.Imports(nil)
	got, err := platform().importCanvas(before, canvas.Data)
	want := grades{"ada hw0": "9", "ada hw1": "20", "bob hw1": "41", "cy hw1": "EX", "dee hw1": "0", "eve hw1": "0", "fay hw1": "33", "gus hw1": "15"}
	wantGrades(t, want, got, err)
	wantNotes(t, canvas, "hw1 is out of 30. Canvas keeps the maximum", "bob, hw1: ungraded")

	got, err = platform().importMoodle(before, moodle.Data, "email")
	want["cy hw1"] = "3"
	wantGrades(t, want, got, err)
	wantNotes(t, moodle, "Moodle stops the whole import at a grade above", "cy, hw1: excused", "fay, hw1: 33 of 30")

	b.Columns[1].Skip = ""
	canvas, _ = b.Imports(nil)
	wantNotes(t, canvas, "6 of the 6 students have no work for 70")

	b.Columns[0].OutOf, b.Columns[1].Skip = 50, "no work"
	_, moodle = b.Imports(nil)
	got, err = platform().importMoodle(before, moodle.Data, "email")
	want["ada hw1"], want["fay hw1"], want["gus hw1"] = "33.33", "50", "25"
	wantGrades(t, want, got, err)
	wantNotes(t, moodle, "fay, hw1: 55 -> 50")
}

func TestNobodyGetsANamesakesGrade(t *testing.T) {
	b := book()
	b.Students[0].Person, b.Students[3].Person = roster.Person{Name: "Al Li"}, roster.Person{Name: "al li"}
	b.Students[5].Email = "GUS@example.edu"
	canvas, moodle := b.Imports(nil)
	if got := fmt.Sprint(canvas.Omitted, moodle.Omitted); got != "[ada dee] [ada dee fay gus]" {
		t.Errorf("it left out %s", got)
	}
}

func TestCanvasExport(t *testing.T) {
	canvas, _ := book().Imports(read(t, canvasCSV))
	want := strings.NewReplacer("9.00,,90", "9.00,33.33,90", "EX,,", "EX,EX,", "dee@example.edu,A,,,,", "dee@example.edu,A,,,0,", "12.00", "55").Replace(canvasCSV)
	if diff := cmp.Diff(want, string(canvas.Data)); diff != "" {
		t.Error(diff)
	}
	before, _ := platform().importCanvas(grades{}, []byte(canvasCSV))
	got, err := platform().importCanvas(before, canvas.Data)
	before["ada hw1"], before["cy hw1"], before["dee hw1"], before["fay hw1"] = "33.33", "EX", "0", "55"
	wantGrades(t, before, got, err)
	wantNotes(t, canvas, "scaled from 30 points to 50", "bob, hw1: ungraded", "eve, hw1: no work was found, but the grade there is 45.00",
		"gus, hw1: excused there", "fay, hw1: 12.00 -> 55")

	again, _ := book().Imports(read(t, want))
	if string(again.Data) != want || strings.Contains(fmt.Sprint(again.Notes), "replaces") {
		t.Errorf("a second filling changes it: %v\n%s", again.Notes, again.Data)
	}
}

func TestMoodleExport(t *testing.T) {
	b, export := book(), read(t, moodleCSV)
	_, moodle := b.Imports(export)
	wantNotes(t, moodle, "does not give the item's maximum", "fay, hw1: 33 of 30")

	b.Columns[0].OutOf = 50
	_, moodle = b.Imports(export)
	before, _ := platform().importMoodle(grades{}, []byte(moodleCSV), "Email address")
	got, err := platform().importMoodle(before, moodle.Data, "Email address")
	before["ada hw1"], before["dee hw1"], before["fay hw1"] = "33.33", "0", "50"
	wantGrades(t, before, got, err)
	wantNotes(t, moodle, "fay, hw1: 55 -> 50", "cy, hw1: excused")
	if fmt.Sprint(moodle.Omitted) != "[gus]" {
		t.Errorf("it left out %v", moodle.Omitted)
	}
}

func TestWorksheet(t *testing.T) {
	_, moodle := book().Imports(read(t, worksheetCSV))
	got, err := platform().importWorksheet(grades{"bob hw1": "41"}, moodle.Data)
	wantGrades(t, grades{"ada hw1": "33.33", "bob hw1": "41", "fay hw1": "50"}, got, err)
	wantNotes(t, moodle, "gus, hw1: the grade is locked")
}

func TestTheExportsOwnWayOfWriting(t *testing.T) {
	for _, test := range [][2]string{
		{"Student;ID;SIS Login ID;Section;hw1 (7)\r\nPoints Possible;;;;12,50\r\nAda;1;ada@example.edu;A;%s\r\n", "8,33"},
		{"Student,ID,SIS Login ID,Section,hw1 (7)\nPoints Possible,,,,\"1.000,00\"\nAda,1,ada@example.edu,A,%s", `"666,67"`},
		{"LastName,FirstName,ID,SIS Login ID,Section,hw1 (7)\n    Points Possible,,,,,3.00E+00\nL,Ada,1,ada@example.edu,A,%s\n", "2"},
		{"Student,ID,SIS Login ID,Section,hw1 (7)\nPoints Possible,,,,0.00\nAda,1,ada@example.edu,A,%s\n", "20"},
		{"Identifier,Email,Stav,Známka,Nejvyšší známka,Lze změnit,Změněno\nÚčastník 1,ada@example.edu,x,%s,\"100,00\",Ano,-\n", `"66,67"`},
		{"Email,Úkol: hw1 (Skutečná),Staženo\nada@example.edu,%s,1790000000\n", "20"},
	} {
		canvas, moodle := book().Imports(read(t, fmt.Sprintf(test[0], "")))
		if want := fmt.Sprintf(test[0], test[1]); string(canvas.Data) != want && string(moodle.Data) != want {
			t.Errorf("want\n%s\ngot\n%s\nand\n%s", want, canvas.Data, moodle.Data)
		}
	}
}

func TestRowsThatAreLeftAlone(t *testing.T) {
	const head = "Student,ID,SIS Login ID,Section,hw1 (7)\nPoints Possible,,,,30\n"
	for rows, want := range map[string]string{
		"Ada,1,ada@example.edu,A,N/A\n":                       "ada, hw1: N/A there",
		"Ada,1,ada@example.edu,A,Excused\n":                   "ada, hw1: excused there",
		"Ada,1,ada@example.edu,A,\nAl,2,ada@example.edu,A,\n": "ada: lines 3 and 4 could both be theirs",
		"Ada,1,ada@other.example,A,\nZed,2,z,A,\n":            "rows of no student who was graded [line 3: Ada line 4: Zed]",
	} {
		b := book()
		b.Students[0].Login, b.Students[0].SISLoginID = "", "ada@example.edu"
		canvas, _ := b.Imports(read(t, head+rows))
		if wantNotes(t, canvas, want); string(canvas.Data) != head+rows {
			t.Errorf("it wrote\n%s", canvas.Data)
		}
	}
}

func TestFindingTheColumn(t *testing.T) {
	const canvas, moodle = "Student,ID,SIS Login ID,Section,", "Email,Last downloaded from this course,"
	for _, test := range []struct{ header, cells, flag, want string }{
		{canvas + "HW 10 (5),HW 01 (6),hw1 Current Score", "", "", "HW 01 (6)"},
		{canvas + "HW 1: Loops (5),HW 1 quiz (6)", "", "", "HW 1: Loops (5)"},
		{canvas + "HW 1: Loops (5),hw-1 (6)", "", "", "hw-1 (6)"},
		{canvas + "HW 1 quiz (6),HW 1.1 (7)", "", "", `error: there is no column for "hw1" among "HW 1 quiz (6)" and "HW 1.1 (7)"; name it with --column`},
		{canvas + "hw1 (5),HW 1 (6)", "", "", `error: fits the columns "hw1 (5)" and "HW 1 (6)"; choose one, as in: --column "hw1 (5)"`},
		{canvas + "hw1 (5),HW 1 (6)", "", "hw 1 (6)", "HW 1 (6)"},
		{canvas + "hw1 (5),Loops (6)", "", "hw1=loops", "Loops (6)"},
		{canvas + "hw1 (5),Loops (6)", "", "6", "Loops (6)"},
		{canvas + "hw1 (5),Final Score", "", "Final Score", "error: there is no column"},
		{canvas + "hw1 (5)", "A,1,a,S,B+", "", `error: line 2: "B+" in the column "hw1 (5)" is not a number`},
		{canvas + "hw1 (5)", "Points Possible,,,,\"1,000\"\nA,1,a,S", "", `error: line 2: the Points Possible of "hw1 (5)" is "1,000"`},
		{moodle + "Aufgabe: hw1 (Punkte),Aufgabe: hw1 (Feedback)", "", "", "Aufgabe: hw1 (Punkte)"},
		{moodle + "Devoir : HW 1 : boucles (Brut)", "", "", "Devoir : HW 1 : boucles (Brut)"},
		{moodle + "hw1 (Real),Course total (Real)", "", "", "hw1 (Real)"},
		{moodle + "Assignment: hw1 (Real),Quiz: hw1 (Real)", "", "", "error: fits the columns"},
		{moodle + "Assignment: hw1 (Real),Quiz: hw1 (Real)", "", "Quiz: hw1", "Quiz: hw1 (Real)"},
		{moodle + "Assignment: hw1 (Percentage),Assignment: hw1 (Letter)", "", "", "error: is not in points"},
		{"Identifier,Email,Grade,Scale,Grade can be changed", "Participant 1,a@b,,\"bad\ngood\",Yes", "", "error: graded on a scale"},
	} {
		if test.cells == "" {
			test.cells = "a@b,1"
		}
		export, columns := read(t, test.header+"\n"+test.cells), book().Columns
		if test.flag != "" {
			if err := Choose(columns, []string{test.flag}, nil); err != nil {
				t.Fatal(err)
			}
		}
		err := export.Check(columns)
		if want, fails := strings.CutPrefix(test.want, "error: "); fails != (err != nil) || fails && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", test.header, err, test.want)
		} else if !fails && export.targets(columns)[0].heading != want {
			t.Errorf("%s: got %s, want %s", test.header, export.targets(columns)[0].heading, want)
		}
	}
}

// A file that named its column "hw1" would put unscaled grades in the first of the two.
func TestAnAmbiguousColumnIsNotGuessed(t *testing.T) {
	text := strings.Replace(canvasCSV, "HW 0", "hw1", 1)
	canvas, _ := book().Imports(read(t, text))
	if wantNotes(t, canvas, "hw1 was not filled in"); string(canvas.Data) != text {
		t.Errorf("it wrote\n%s", canvas.Data)
	}
}

func TestARosterIsNoExport(t *testing.T) {
	for _, text := range []string{
		"username,name,email\nada1,Ada,a@b\n", "name,email,phone (mobile)\nAda,a@b,555\n", "Student,ID,SIS Login ID,Section\nAda,1,a,S\n",
		"identifier,github_username,github_id,name\ns1,ada,77,Ada\n",
	} {
		list, err := roster.Read([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		if export, _ := Read("", []byte(text), list); export != nil {
			t.Errorf("%q is taken for an export", text)
		}
	}
}
