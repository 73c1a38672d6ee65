package adjust

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestParse(t *testing.T) {
	got, err := parse([]byte("\ufeffLate work;;\r\n\r\nStudent;Level;Due date;Score;Reason;Approved by\r\n" +
		"ada;;2026-10-03 23:59 +02:00;;ill, with a note;me\r\n;;;;\r\nbob;total;+3 Days;8,00;\"a; b\"\r\ncy;total;;0;copied\r\n"))
	want := []Row{
		{Line: 4, Student: "ada", Reason: "ill, with a note", Due: time.Date(2026, 10, 3, 21, 59, 0, 0, time.UTC)},
		{Line: 6, Student: "bob", Level: "total", Reason: "a; b", Delay: 72 * time.Hour, Score: &Amount{Hundredths: 800}},
		{Line: 7, Student: "cy", Level: "total", Reason: "copied", Score: &Amount{}},
	}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestNumbersAsSpreadsheetsWriteThem(t *testing.T) {
	for want, texts := range map[Amount][]string{
		{200, false}:  {"+2", "2", "'+2", "’+2", "=+2", "＋2", "+ 2", "2,00", "2."},
		{-50, false}:  {"-0.5", "-0,5", "−0,50", "–.5", "'-0.500", "\u200e-0.5", "-0.495"},
		{667, false}:  {"6.666666667", "6,67"},
		{-1000, true}: {"-10%", "-10.00%", "−10,00\u00a0%", "-10\u202f%", "'-10%", "-%10", "－10％"},
	} {
		for _, text := range texts {
			rows, err := parse([]byte("student;level;change;reason\nada;a;" + text + ";why"))
			if err != nil || *rows[0].Change != want {
				t.Errorf("%q: got %+v, %v", text, rows, err)
			}
		}
	}
}

func TestExcusesCommentsAndTeams(t *testing.T) {
	got, err := parse([]byte("Student,Team,Level,Score,Handed in,Reason,Ticket,Change\n" +
		"ada,red,,ex,,ill\n,red,a,,,Well done,17\nbob,,,,2026-10-03 10:00 UTC,by mail\n"))
	want := []Row{
		{Line: 2, Student: "ada", Reason: "ill", Excused: true},
		{Line: 3, Student: "red", Level: "a", Reason: "Well done"},
		{Line: 4, Student: "bob", Reason: "by mail", HandedIn: time.Date(2026, 10, 3, 10, 0, 0, 0, time.UTC)},
	}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestFaults(t *testing.T) {
	for text, want := range map[string]string{
		"ada,8,ill":                                                    "begin with the row",
		"student,score\nada,8":                                         "needs the columns",
		"student,lvel,score,reason\nada,a,8,b":                         `no column "lvel"`,
		"student,task,score,reason\nada,a,8,b":                         `no column "task"`,
		"student,level,due,scroe,reason":                               `no column "scroe"`,
		"student,level,bonus,reason\nada,a,2,b":                        `line 2: "2" is in the column "bonus", which is not read; name that column change`,
		"student,level,score,chnage,reason\nada,a,1,2,b":               "name that column change",
		"student,level,status,reason\nada,a,EX,b":                      "name that column score",
		"student,level,extra time,reason\nada,a,3 days,b":              "name that column due",
		"student,level,submitted,reason\nada,a,2026-10-03 10:00 UTC,b": "name that column handed_in",
		"student,handed_in,reason\nada,2026-10-03 10:00,b":             "time zone",
		header + "\nada,,,8,,":                                         "line 2: it gives no reason",
		header + "\nada,,,,,+2":                                        "looks like a score or a change",
		header + "\n,,,8,,ill":                                         "names no student",
		header + "\nada,,,1.000,,ill":                                  "not a number of points",
		header + "\nada,,,NaN,,ill":                                    "not a number of points",
		header + "\nada,,,8/10,,ill":                                   "not a number of points",
		header + "\nada,,,-1,,ill":                                     "put it in a column named change",
		header + "\nada,,,+1,,ill":                                     "put it in a column named change",
		header + "\nada,,,,EX,ill":                                     "put it in a column named score",
		header + "\nada,,,EX,+2,ill":                                   "no grade to change",
		header + "\nada,,,8,+2,ill":                                    "both a score and a change",
		header + "\nada,,,,1 5,ill":                                    "not a number of points or a percentage",
		header + "\nada,,,,+-2,ill":                                    "not a number of points or a percentage",
		header + "\nada,,,,-,ill":                                      "not a number of points or a percentage",
		header + "\nada,,,,1e99,ill":                                   "not a number of points or a percentage",
		header + "\nada,,,,99999999999,ill":                            "not a number of points or a percentage",
		header + "\nada,,,,#NAME?,ill":                                 "not a number of points or a percentage",
		header + "\nada,,01/02/2026,,,ill":                             "time zone",
		header + "\nada,,2026-01-02 10:00,,,ill":                       "time zone",
		header + "\nada,,3,,,ill\nbob,,,x,,ill":                        "line 3: the score",
	} {
		if _, err := parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func parse(data []byte) ([]Row, error) {
	rows, _, err := Parse(data, Options{LatePolicy: true})
	return rows, err
}

func TestOwnColumnsWithOurNames(t *testing.T) {
	for _, test := range []struct {
		column, rows string
		options      Options
		isOwn        bool
	}{
		{"change", "ada,a,,8,why,raised after appeal", Options{}, true},
		{"change", "ada,a,,8,why,4 -> 8\nbob,a,3 days,,why,asked on 3 May\ncy,a,,8,why,", Options{}, true},
		{"change", "ada,a,,8,why,+4", Options{Accepted: true}, true},
		{"change", "ada,a,,8,why,+4", Options{}, false},
		{"change", "ada,a,3 days,,why,+2 pts", Options{}, false},
		{"change", "ada,a,3 days,,why,1O", Options{}, false},
		{"change", "ada,a,3 days,,why,EX", Options{}, false},
		{"change", "ada,a,,,why,two", Options{}, false},
		{"change", "ada,a,3 days,,why,two\nbob,a,3 days,,why,+2", Options{}, false},
		{"handed_in", "ada,a,,8,why,by email", Options{LatePolicy: true}, true},
		{"handed_in", "ada,a,,8,why,2026-10-03", Options{}, true},
		{"handed_in", "ada,a,,8,why,2026-10-03", Options{LatePolicy: true}, false},
		{"handed_in", "ada,a,,8,why,Oct 3 10:00", Options{LatePolicy: true}, false},
	} {
		rows, warnings, err := Parse([]byte("student,level,due,score,reason,"+test.column+"\n"+test.rows), test.options)
		if (err == nil) != test.isOwn || (warnings != nil) != test.isOwn || test.isOwn && (rows[0].Score == nil || rows[0].Change != nil) {
			t.Errorf("%+v: got %+v, %q, %v", test, rows, warnings, err)
		}
	}
	if _, err := parse([]byte("student,level,score,reason,changed,team,group\nada,a,8,why,+4,owls,B")); err != nil {
		t.Errorf("other columns beside a score: %v", err)
	}
}
