// Package time offers Go's own time, on the virtual clock and with the same time zones on every machine.
package time

import (
	"reflect"
	"time"

	"github.com/judge/judge/internal/zones"
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:all

func table(r bind.Runtime) bind.Table {
	return bind.Table{
		Funcs: map[string]any{
			"Now":          r.Now,
			"Sleep":        r.Sleep,
			"LoadLocation": zones.Load,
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
		Costs: map[string]bind.Cost{"Time.AppendFormat": bind.Appended(), "LoadLocation": bind.Items(zoneWork)},
	}
}

// zoneWork is the cost of reading a zone's rules, if LoadLocation did.
func zoneWork(_, results []reflect.Value) int {
	if zone, _ := reflect.TypeAssert[*time.Location](results[0]); zone == nil || zone == time.UTC || zone == time.Local {
		return 0
	}
	return 200
}
