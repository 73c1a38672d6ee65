// No goroutine is interrupted inside this package.
package time

func Now() Time
func Sleep(d Duration)

// LoadLocation knows only UTC, so that no verdict depends on a machine's zone files.
func LoadLocation(name string) (*Location, error)

// schedule runs f in a new goroutine after d, unless the alarm is cancelled first.
func schedule(d Duration, f func()) (alarm int)
func cancel(alarm int) (wasPending bool)

func Since(t Time) Duration { return Now().Sub(t) }
func Until(t Time) Duration { return t.Sub(Now()) }

// An alarm sends the time on its channel, or calls its function.
type alarm struct {
	id     int // 0 when it is not set
	turn   int // counts the settings, so that a ring from an earlier one is ignored
	period Duration
	c      chan Time
	f      func()
}

func (a *alarm) set(d Duration) {
	turn := a.turn
	a.id = schedule(d, func() {
		if turn != a.turn {
			return
		}
		a.id = 0
		if a.f != nil {
			a.f()
			return
		}
		if len(a.c) == 0 {
			a.c <- Now()
		}
		if a.period > 0 {
			a.set(a.period)
		}
	})
}

// stop also takes back a time that was sent and not yet received.
func (a *alarm) stop() (wasActive bool) {
	wasActive = a.id != 0 || len(a.c) > 0
	cancel(a.id)
	a.id = 0
	a.turn++
	if len(a.c) > 0 {
		<-a.c
	}
	return wasActive
}

type Timer struct {
	C     <-chan Time
	alarm alarm
}

func NewTimer(d Duration) *Timer {
	c := make(chan Time, 1)
	t := &Timer{C: c, alarm: alarm{c: c}}
	t.alarm.set(d)
	return t
}

func AfterFunc(d Duration, f func()) *Timer {
	t := &Timer{alarm: alarm{f: f}}
	t.alarm.set(d)
	return t
}

func After(d Duration) <-chan Time { return NewTimer(d).C }
func (t *Timer) Stop() bool        { return t.alarm.stop() }

func (t *Timer) Reset(d Duration) bool {
	wasActive := t.alarm.stop()
	t.alarm.set(d)
	return wasActive
}

type Ticker struct {
	C     <-chan Time
	alarm alarm
}

func NewTicker(d Duration) *Ticker {
	if d <= 0 {
		panic("non-positive interval for NewTicker")
	}
	c := make(chan Time, 1)
	t := &Ticker{C: c, alarm: alarm{c: c}}
	t.Reset(d)
	return t
}

func Tick(d Duration) <-chan Time {
	if d > 0 {
		return NewTicker(d).C
	}
	return nil
}

func (t *Ticker) Stop() { t.alarm.stop() }

func (t *Ticker) Reset(d Duration) {
	if d <= 0 {
		panic("non-positive interval for Ticker.Reset")
	}
	t.alarm.stop()
	t.alarm.period = d
	t.alarm.set(d)
}
