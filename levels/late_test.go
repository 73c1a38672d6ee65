package levels

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestLatePolicies(t *testing.T) {
	validate := validator(t, CourseSchema())
	for text, want := range map[string]LatePolicy{
		"per_day: 10%, days: 3, grace: 10m":       {10, 3, 10 * time.Minute},
		"per_day: 2.5 %, days: 1, grace: 1h30m":   {2.5, 1, 90 * time.Minute},
		"per_day: '33,33%', days: 2, grace: 0":    {33.33, 2, 0},
		"per_day: 0, days: 2, grace: 1 Day 5 min": {0, 2, 24*time.Hour + 5*time.Minute},
		"per_day: 30%":   {30, 4, 0},
		"per_day: 0.01%": {0.01, 366, 0},
		"grace: 604799s": {0, 0, maxGrace - time.Second},
		"days: 0":        {},
	} {
		file := "assignments: [{name: a, levels: [gems-power], due: 2030-10-01 23:59 UTC, late: {" + text + "}}]"
		if got := load(t, map[string]string{"course.yaml": file}).Assignments[0].Late; *got != want {
			t.Errorf("%s is read as %v", text, got)
		}
		if err := validate(file); err != nil {
			t.Errorf("%s: %v", text, err)
		}
		if got, err := ParseLate(want.String()); err != nil || *got != want {
			t.Errorf("%s is read back as %v, %v", want, got, err)
		}
	}
}

func TestFaultyLatePolicies(t *testing.T) {
	const due = "due: 2030-10-01 23:59 UTC, "
	for text, want := range map[string]string{
		"late: {per_day: 10%}":                 "course.yaml:1:47: a late policy needs a due date",
		due + "late: 10%":                      "write a late policy like {per_day: 10%",
		due + "late: {}":                       "write a late policy like",
		due + "late: {per_day: 10}":            `such as 10%, but found "10"`,
		due + "late: {per_day: 0.1}":           "a percentage",
		due + "late: {per_day: -10%}":          "from 0% to 100%",
		due + "late: {per_day: 101%}":          "from 0% to 100%",
		due + "late: {per_day: 1.234%}":        "two decimals",
		due + "late: {per-day: 10%}":           `did you mean "per_day"?`,
		due + "late: {days: 3}":                "say what a late day costs",
		due + "late: {per_day: 0%}":            "say how many there are",
		due + "late: {per_day: 5%, days: 1.5}": "days must be a whole number",
		due + "late: {per_day: 5%, days: 400}": "past the limit of 366",
		due + "late: {grace: 10}":              "with its unit",
		due + "late: {grace: -5m}":             "with its unit",
		due + "late: {grace: 999999d}":         "past the limit of 7 days",
	} {
		_, err := Load(folder(t, map[string]string{"course.yaml": "assignments: [{name: a, levels: [gems-power], " + text + "}]"}))
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}
