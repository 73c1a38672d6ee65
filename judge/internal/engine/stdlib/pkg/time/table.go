// Package time offers Go's own time, on the virtual clock and with no time zones.
package time

import (
	"errors"
	"time"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:all

func table(r bind.Runtime) bind.Table {
	return bind.Table{
		Funcs: map[string]any{
			"Now":          r.Now,
			"Sleep":        r.Sleep,
			"LoadLocation": loadLocation,
			"schedule":     r.AfterFunc,
			"engineReveal": r.Reveal,
			"newChannel":   r.NewTimerChan,
			"offer":        bind.TimerChan.Offer,
			"cancel": func(alarm int, c bind.TimerChan, misuse string) bool {
				if alarm == 0 && misuse != "" {
					panic(misuse)
				}
				r.CancelAlarm(alarm)
				return c.Drain() || alarm > 0
			},
		},
		Costs: map[string]bind.Cost{"Time.AppendFormat": bind.Appended()},
	}
}

func loadLocation(name string) (*time.Location, error) {
	if name == "" || name == "UTC" || name == "Local" {
		return time.LoadLocation(name)
	}
	return nil, errors.New("unknown time zone " + name)
}
