package roster

import (
	"testing"
	"time"
)

func TestParseTime(t *testing.T) {
	zone := time.FixedZone("", 2*60*60)
	const evening, unreadable = "2026-10-05 23:58:00", "unreadable"
	for text, want := range map[string]string{
		"Monday, 5 October 2026, 11:58 PM":        evening,
		"Monday, October 5, 2026, 11:58\u202fPM":  evening,
		"Monday, 5 October 2026, 12:07 AM":        "2026-10-05 00:07:00",
		"Monday, 5 October 2026, 12:07 PM":        "2026-10-05 12:07:00",
		"Montag, 5. Oktober 2026, 23:58":          evening,
		"lundi 5 octobre 2026, 23:58":             evening,
		"lunes, 5 de octubre de 2026, 23:58":      evening,
		"2026-10-05 23:58":                        evening,
		"2026-10-05 14:58:00 -0700":               evening,
		"2026-10-05T21:58:00.5Z":                  evening,
		"2026-10-05 21:58:00 UTC":                 evening,
		"-":                                       "0001-01-01 00:00:00",
		"05/10/2026 23:58":                        unreadable,
		"5 October 2026":                          unreadable,
		"31 June 2026, 10:00":                     unreadable,
		"5 October 2026, 23:58 PST":               unreadable,
		"lunes, 5 de octubre de 2026, 11:58 p. m": unreadable,
	} {
		parsed, err := ParseTime(text, zone)
		got := parsed.Format(time.DateTime)
		if err != nil {
			got = unreadable
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
