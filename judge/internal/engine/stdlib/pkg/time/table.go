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
		Funcs: map[string]any{"Now": r.Now, "Sleep": r.Sleep, "schedule": r.AfterFunc, "cancel": r.CancelAlarm, "LoadLocation": loadLocation},
		Costs: map[string]bind.Cost{"Time.AppendFormat": bind.Appended()},
	}
}

func loadLocation(name string) (*time.Location, error) {
	if name == "" || name == "UTC" || name == "Local" {
		return time.LoadLocation(name)
	}
	return nil, errors.New("unknown time zone " + name)
}
