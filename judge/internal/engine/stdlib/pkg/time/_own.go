// No goroutine is interrupted inside this package.
package time

func Now() Time
func Sleep(d Duration)

// LoadLocation has zones of its own, so that no verdict depends on a machine's zone files.
func LoadLocation(name string) (*Location, error)

// schedule runs f in a hidden goroutine after d, unless the alarm is cancelled first.
func schedule(d Duration, f func()) (alarm int)

// engineReveal makes such a goroutine one of the program's.
func engineReveal()

// cancel also takes back a time that was sent on c and not yet received. It
// reports whether there was an alarm or such a time. For an alarm that has never
// been set it panics with misuse, unless that is empty.
func cancel(alarm int, c chan Time, misuse string) (wasActive bool)

// newChannel makes a channel that holds one time, and yet has no len or cap.
func newChannel() chan Time

// offer sends the time on such a channel, if it is empty.
func offer(c chan Time)

// idle is the number of an alarm that has rung or been stopped.
const idle = -1

func Since(t Time) Duration { return Now().Sub(t) }
func Until(t Time) Duration { return t.Sub(Now()) }

// An alarm sends the time on its channel, or calls its function.
type alarm struct {
	id     int // 0 until it is first set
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
		a.id = idle
		if a.f != nil {
			engineReveal()
			a.f()
			return
		}
		offer(a.c)
		if a.period > 0 {
			a.set(a.period)
		}
	})
}

func (a *alarm) stop(misuse string) (wasActive bool) {
	wasActive = cancel(a.id, a.c, misuse)
	a.id = idle
	a.turn++
	return wasActive
}

type Timer struct {
	C     <-chan Time
	alarm alarm
}

func NewTimer(d Duration) *Timer {
	c := newChannel()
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
func (t *Timer) Stop() bool        { return t.alarm.stop("time: Stop called on uninitialized Timer") }

func (t *Timer) Reset(d Duration) bool {
	wasActive := t.alarm.stop("time: Reset called on uninitialized Timer")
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
	c := newChannel()
	t := &Ticker{C: c, alarm: alarm{c: c, period: d}}
	t.alarm.set(d)
	return t
}

func Tick(d Duration) <-chan Time {
	if d > 0 {
		return NewTicker(d).C
	}
	return nil
}

func (t *Ticker) Stop() { t.alarm.stop("") }

func (t *Ticker) Reset(d Duration) {
	if d <= 0 {
		panic("non-positive interval for Ticker.Reset")
	}
	t.alarm.stop("time: Reset called on uninitialized Ticker")
	t.alarm.period = d
	t.alarm.set(d)
}
