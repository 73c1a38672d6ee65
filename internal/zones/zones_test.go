package zones

import (
	"testing"
	"time"
)

func TestLoad(t *testing.T) {
	summer := time.Date(2020, time.July, 1, 12, 0, 0, 0, time.UTC)
	for name, want := range map[string]string{
		"":                 "12:00 UTC",
		"America/New_York": "08:00 EDT",
		"Asia/Kathmandu":   "17:45 +0545",
		"EST":              "07:00 EST",
		"US/Eastern":       "08:00 EDT",
		"Zulu":             "12:00 UTC",
		"Mars/Olympus":     "unknown time zone Mars/Olympus",
		"europe/paris":     "unknown time zone europe/paris",
		"Europe":           "unknown time zone Europe",
		"../UTC":           "time: invalid location name",
		"/etc/localtime":   "time: invalid location name",
	} {
		var got string
		if location, err := Load(name); err != nil {
			got = err.Error()
		} else {
			got = summer.In(location).Format("15:04 MST")
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", name, got, want)
		}
	}
}
