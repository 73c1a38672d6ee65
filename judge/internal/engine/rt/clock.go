package rt

import (
	"cmp"
	"math"
	"reflect"
	"slices"
	"time"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

// A clock is virtual time. A step takes a nanosecond, about as in compiled
// code, and when every goroutine waits the clock jumps to the next alarm.
type clock struct {
	skipped time.Duration
	alarms  []alarm // the soonest last
	lastID  int
}

type alarm struct {
	at   time.Duration
	id   int
	ring func()
}

func (m *Machine) uptime() time.Duration { return m.skipped + time.Duration(m.elapsed()) }

// Now is time.Now.
func (m *Machine) Now() time.Time {
	// Reading the clock takes time, so that a loop which watches it ends soon.
	m.skipped += time.Microsecond
	const year = 365 * 24 * time.Hour
	start := time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC).Add(time.Duration(m.env.Seed % uint64(year)))
	return start.Add(m.uptime()).Local()
}

func (m *Machine) setAlarm(after time.Duration, ring func()) (id int) {
	m.lastID++
	a := alarm{m.uptime() + min(max(after, 0), math.MaxInt64-m.uptime()), m.lastID, ring}
	i, _ := slices.BinarySearchFunc(m.alarms, a, func(x, y alarm) int {
		return cmp.Or(cmp.Compare(y.at, x.at), y.id-x.id)
	})
	m.alarms = slices.Insert(m.alarms, i, a)
	return a.id
}

// AfterFunc runs f in a new goroutine after d, unless the alarm is cancelled first.
func (m *Machine) AfterFunc(d time.Duration, f func()) (alarm int) {
	return m.setAlarm(d, func() { m.spawn(f) })
}

// CancelAlarm undoes AfterFunc.
func (m *Machine) CancelAlarm(id int) {
	m.alarms = slices.DeleteFunc(m.alarms, func(a alarm) bool { return a.id == id })
}

func (m *Machine) ringAlarms() {
	for last := len(m.alarms) - 1; last >= 0 && m.alarms[last].at <= m.uptime(); last-- {
		ring := m.alarms[last].ring
		m.alarms = m.alarms[:last]
		ring()
	}
}

// skipToAlarm reports whether there was an alarm to wait for.
func (m *Machine) skipToAlarm() bool {
	if len(m.alarms) == 0 {
		return false
	}
	m.skipped += max(0, m.alarms[len(m.alarms)-1].at-m.uptime())
	m.ringAlarms()
	return true
}

// Sleep is time.Sleep.
func (m *Machine) Sleep(d time.Duration) {
	g := m.current
	m.setAlarm(d, func() { m.wake(g) })
	m.ringAlarms()
	m.park()
}

// NewTimerChan makes the channel of a timer or a ticker.
func (m *Machine) NewTimerChan() bind.TimerChan { return &Chan{capacity: 1, timer: m} }

// Offer sends the time on a timer's channel, if that is empty.
func (c *Chan) Offer() {
	if len(c.buffer) == 0 {
		c.timer.try(&offer{channel: c, send: true, value: reflect.ValueOf(c.timer.Now())})
	}
}

// Drain empties a timer's channel, which may be nil, and reports whether it held a time.
func (c *Chan) Drain() bool {
	if c == nil || len(c.buffer) == 0 {
		return false
	}
	c.buffer = nil
	return true
}
