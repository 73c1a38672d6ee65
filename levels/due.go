package levels

import (
	"fmt"
	"strings"
	"time"

	"github.com/judge/judge/internal/zones"
)

// ParseDue reads a due date, which must have a time zone: "2026-10-01 23:59
// Europe/Paris", "2026-10-01 23:59 +02:00" or "2026-10-01T21:59:00Z".
func ParseDue(text string) (time.Time, error) {
	clock, zone := strings.Join(strings.Fields(text), " "), ""
	const date = len("2006-01-02")
	if len(clock) > date && strings.ContainsRune("Tt ", rune(clock[date])) {
		rest := strings.TrimLeft(clock[date+1:], "0123456789:.")
		clock, zone = clock[:date]+" "+clock[date+1:len(clock)-len(rest)], strings.TrimSpace(rest)
	}
	if location, ok := parseZone(zone); ok {
		for _, layout := range []string{"2006-01-02 15:04", time.DateTime} {
			if due, err := time.ParseInLocation(layout, clock, location); err == nil {
				return due, nil
			}
		}
	}
	return time.Time{}, fmt.Errorf(`%q is not a date with a time and a time zone; write it like "2026-10-01 23:59 Europe/Paris" or "2026-10-01 23:59 +02:00"`, text)
}

// parseZone refuses abbreviations such as CST, which name several zones.
func parseZone(zone string) (*time.Location, bool) {
	switch strings.ToUpper(zone) {
	case "Z", "UTC", "GMT":
		return time.UTC, true
	}
	for _, layout := range []string{"-07:00", "-0700", "-07"} {
		if t, err := time.Parse(layout, zone); err == nil {
			_, offset := t.Zone()
			return time.FixedZone("", offset), true
		}
	}
	location, err := time.LoadLocation(zone) // the machine's rules may be newer
	if err != nil {
		location, err = zones.Load(zone) // Windows and small containers have none
	}
	return location, err == nil && strings.Contains(zone, "/")
}
