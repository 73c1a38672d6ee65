package adjust

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestParse(t *testing.T) {
	got, err := Parse([]byte("\ufeffLate work;;\r\n\r\nStudent;Level;Due date;Score;Reason;Approved by\r\n" +
		"ada;;2026-10-03 23:59 +02:00;;ill, with a note;me\r\n;;;;\r\nbob;total;+3 Days;8,00;\"a; b\"\r\ncy;total;;0;copied\r\n"))
	want := []Row{
		{Line: 4, Student: "ada", Reason: "ill, with a note", Due: time.Date(2026, 10, 3, 21, 59, 0, 0, time.UTC)},
		{Line: 6, Student: "bob", Level: "total", Reason: "a; b", Delay: 72 * time.Hour, HasScore: true, Score: 8},
		{Line: 7, Student: "cy", Level: "total", Reason: "copied", HasScore: true},
	}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestFaults(t *testing.T) {
	for text, want := range map[string]string{
		"ada,8,ill":                             "begin with the row",
		"student,score\nada,8":                  "needs the columns",
		"student,lvel,score,reason\nada,a,8,b":  `no column "lvel"`,
		"student,task,score,reason\nada,a,8,b":  `no column "task"`,
		"student,level,due,scroe,reason":        `no column "scroe"`,
		header + "\nada,,,8,":                   "line 2: it gives no reason",
		header + "\nada,,,,ill":                 "neither a due date nor a score",
		header + "\n,,,8,ill":                   "names no student",
		header + "\nada,,,4.5,ill":              "not a whole number",
		header + "\nada,,,1.000,ill":            "not a whole number",
		header + "\nada,,,-1,ill":               "not a whole number",
		header + "\nada,,01/02/2026,,ill":       "time zone",
		header + "\nada,,2026-01-02 10:00,,ill": "time zone",
		header + "\nada,,3,,ill\nbob,,,x,ill":   "line 3: the score",
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
