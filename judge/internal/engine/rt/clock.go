package rt

import (
	"cmp"
	"container/heap"
	"math"
	"reflect"
	"time"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

// A clock is virtual time. A step takes a nanosecond, about as in compiled
// code, and when every goroutine waits the clock jumps to the next alarm.
type clock struct {
	skipped time.Duration
	// asked is the time as it would be if only sleeping took any.
	asked  time.Duration
	alarms heapOf[*alarm]
	byID   map[int]*alarm
	lastID int
}

type alarm struct {
	heapIndex
	at, asked time.Duration
	id        int
	bubble    *bubble // whose clock it is on, or nil
	// It wakes a sleeper, or else starts a goroutine.
	sleeper *goroutine
	start   func()
	origin  int
	racer   racer
}

func (a *alarm) before(other *alarm) bool {
	return cmp.Or(cmp.Compare(a.at, other.at), a.id-other.id) < 0
}

func (m *Machine) uptime() time.Duration { return m.skipped + time.Duration(m.elapsed()) }

// Now is time.Now.
func (m *Machine) Now() time.Time {
	if b := m.bubble(); b != nil {
		return b.time()
	}
	// Reading the clock takes time, so that a loop which watches it ends soon.
	m.skipped += time.Microsecond
	const year = 365 * 24 * time.Hour
	start := time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC).Add(time.Duration(m.env.Seed % uint64(year)))
	return start.Add(m.uptime()).Local()
}

func (m *Machine) setAlarm(after time.Duration, a *alarm) (id int) {
	m.lastID++
	now := m.uptime()
	if a.bubble = m.bubble(); a.bubble != nil {
		now = a.bubble.now
	}
	after = min(max(after, 0), math.MaxInt64-now)
	a.at, a.asked, a.id = now+after, m.asked+after, m.lastID
	if m.byID == nil {
		m.byID = map[int]*alarm{}
	}
	m.byID[a.id] = a
	heap.Push(m.heapFor(a), a)
	return a.id
}

func (m *Machine) heapFor(a *alarm) *heapOf[*alarm] {
	if a.bubble != nil {
		return &a.bubble.alarms
	}
	return &m.alarms
}

// AfterFunc runs f in a hidden goroutine after d, unless the alarm is cancelled first.
func (m *Machine) AfterFunc(d time.Duration, f func()) (id int) {
	return m.setAlarm(d, &alarm{start: f, origin: m.here(), racer: m.fork()})
}

// CancelAlarm undoes AfterFunc.
func (m *Machine) CancelAlarm(id int) {
	if a := m.byID[id]; a != nil {
		heap.Remove(m.heapFor(a), a.index)
		delete(m.byID, id)
	}
}

func (m *Machine) ringAlarms() {
	for len(m.alarms) > 0 && m.alarms[0].at <= m.uptime() {
		a := m.alarms[0]
		m.CancelAlarm(a.id)
		m.asked = max(m.asked, a.asked)
		m.ring(a)
	}
	if b := m.bubble(); b != nil {
		m.ringInBubble(b)
	}
}

func (m *Machine) ring(a *alarm) {
	if a.sleeper != nil {
		m.wake(a.sleeper)
	} else {
		m.spawnHidden(&goroutine{ringer: true, origin: a.origin, start: a.start, racer: a.racer, bubble: a.bubble})
	}
}

// skipToAlarm reports whether there was an alarm to wait for.
func (m *Machine) skipToAlarm() bool {
	if len(m.alarms) == 0 {
		return false
	}
	// Goroutines that sleep for equally long have their alarms a few steps apart.
	// No real timer is that exact, so a schedule may ring them together.
	const slack = 100 * time.Microsecond
	first := m.alarms[0]
	hasTie := func() bool {
		return len(m.alarms) > 0 && m.alarms[0].asked == first.asked && m.alarms[0].at-first.at < slack
	}
	if m.ringFirst(); hasTie() && m.chooseTogether() {
		for hasTie() {
			m.ringFirst()
		}
	}
	return true
}

func (m *Machine) ringFirst() {
	m.skipped += max(0, m.alarms[0].at-m.uptime())
	m.ringAlarms()
}

// Sleep is time.Sleep.
func (m *Machine) Sleep(d time.Duration) {
	m.setAlarm(d, &alarm{sleeper: m.current})
	m.beginWait(wait{operation: protocol.Sleep})
	m.ringAlarms()
	m.park()
	m.Did(protocol.Sleep, nil)
}

// NewTimerChan makes the channel of a timer or a ticker.
func (m *Machine) NewTimerChan() bind.TimerChan {
	return &Chan{capacity: 1, timer: m, bubble: m.bubble()}
}

// Offer sends the time on a timer's channel, if that is empty.
func (c *Chan) Offer() {
	if len(c.buffer) == 0 {
		c.timer.complete(&offer{channel: c, send: true, value: reflect.ValueOf(c.timer.Now())})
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
