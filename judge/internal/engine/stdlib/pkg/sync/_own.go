// No goroutine is interrupted inside this package, so each function here is
// atomic up to the point where it waits.
package sync

// fatal ends the program in a way that recover cannot stop.
func fatal(message string)

// A queue holds waiting goroutines in order of arrival.
type queue struct {
	waiting int
	gate    chan struct{}
}

func (q *queue) wait() {
	if q.gate == nil {
		q.gate = make(chan struct{})
	}
	q.waiting++
	<-q.gate
}

func (q *queue) wakeOne() bool {
	if q.waiting == 0 {
		return false
	}
	q.waiting--
	q.gate <- struct{}{}
	return true
}

func (q *queue) wakeAll() {
	for q.wakeOne() {
	}
}

type Locker interface {
	Lock()
	Unlock()
}

type Mutex struct {
	held bool
	next queue
}

func (m *Mutex) TryLock() bool {
	free := !m.held
	m.held = true
	return free
}

func (m *Mutex) Lock() {
	if m.held {
		m.next.wait()
	}
	m.held = true
}

// Unlock hands the mutex straight to the next in line, so that nobody starves.
func (m *Mutex) Unlock() {
	if !m.held {
		fatal("sync: unlock of unlocked mutex")
	}
	m.held = m.next.wakeOne()
}

type RWMutex struct {
	writing          bool
	reading          int
	writers, readers queue
}

func (rw *RWMutex) TryLock() bool {
	free := !rw.writing && rw.reading == 0
	rw.writing = rw.writing || free
	return free
}

func (rw *RWMutex) TryRLock() bool {
	if rw.writing || rw.writers.waiting > 0 {
		return false
	}
	rw.reading++
	return true
}

func (rw *RWMutex) Lock() {
	if !rw.TryLock() {
		rw.writers.wait()
	}
}

func (rw *RWMutex) RLock() {
	if !rw.TryRLock() {
		rw.readers.wait()
	}
}

func (rw *RWMutex) Unlock() {
	if !rw.writing {
		fatal("sync: Unlock of unlocked RWMutex")
	}
	rw.reading = rw.readers.waiting
	rw.readers.wakeAll()
	rw.writing = rw.reading == 0 && rw.writers.wakeOne()
}

func (rw *RWMutex) RUnlock() {
	if rw.reading == 0 {
		fatal("sync: RUnlock of unlocked RWMutex")
	}
	rw.reading--
	rw.writing = rw.reading == 0 && rw.writers.wakeOne()
}

func (rw *RWMutex) RLocker() Locker { return readSide{rw} }

type readSide struct{ of *RWMutex }

func (r readSide) Lock()   { r.of.RLock() }
func (r readSide) Unlock() { r.of.RUnlock() }

type WaitGroup struct {
	pending int
	idle    queue
}

func (wg *WaitGroup) Add(delta int) {
	wg.pending += delta
	if wg.pending < 0 {
		panic("sync: negative WaitGroup counter")
	}
	if wg.pending == 0 {
		wg.idle.wakeAll()
	}
}

func (wg *WaitGroup) Done() { wg.Add(-1) }

func (wg *WaitGroup) Wait() {
	if wg.pending > 0 {
		wg.idle.wait()
	}
}

func (wg *WaitGroup) Go(f func()) {
	wg.pending++
	go func() {
		f()
		wg.Done()
	}()
}

type Cond struct {
	L        Locker
	sleepers queue
}

func NewCond(l Locker) *Cond { return &Cond{L: l} }
func (c *Cond) Signal()      { c.sleepers.wakeOne() }
func (c *Cond) Broadcast()   { c.sleepers.wakeAll() }

func (c *Cond) Wait() {
	c.L.Unlock()
	c.sleepers.wait()
	c.L.Lock()
}

type Once struct {
	started bool
	running Mutex
}

func (o *Once) Do(f func()) {
	o.running.Lock()
	defer o.running.Unlock()
	if !o.started {
		o.started = true
		f()
	}
}

func OnceFunc(f func()) func() {
	var once Once
	var failure any
	return func() {
		once.Do(func() {
			defer func() { failure = recover() }()
			f()
		})
		if failure != nil {
			panic(failure)
		}
	}
}

func OnceValue[T any](f func() T) func() T {
	var result T
	compute := OnceFunc(func() { result = f() })
	return func() T {
		compute()
		return result
	}
}

func OnceValues[T1, T2 any](f func() (T1, T2)) func() (T1, T2) {
	var first T1
	var second T2
	compute := OnceFunc(func() { first, second = f() })
	return func() (T1, T2) {
		compute()
		return first, second
	}
}

type Pool struct {
	spare []any
	New   func() any
}

func (p *Pool) Put(x any) {
	if x != nil {
		p.spare = append(p.spare, x)
	}
}

func (p *Pool) Get() (x any) {
	if last := len(p.spare) - 1; last >= 0 {
		x, p.spare = p.spare[last], p.spare[:last]
	} else if p.New != nil {
		x = p.New()
	}
	return x
}

type Map struct{ entries map[any]any }

func (m *Map) Clear()         { clear(m.entries) }
func (m *Map) Delete(key any) { delete(m.entries, key) }

func (m *Map) Load(key any) (value any, ok bool) {
	value, ok = m.entries[key]
	return value, ok
}

func (m *Map) Store(key, value any) {
	if m.entries == nil {
		m.entries = map[any]any{}
	}
	m.entries[key] = value
}

func (m *Map) Swap(key, value any) (previous any, loaded bool) {
	previous, loaded = m.entries[key]
	m.Store(key, value)
	return previous, loaded
}

func (m *Map) LoadOrStore(key, value any) (actual any, loaded bool) {
	if actual, loaded = m.entries[key]; loaded {
		return actual, true
	}
	m.Store(key, value)
	return value, false
}

func (m *Map) LoadAndDelete(key any) (value any, loaded bool) {
	value, loaded = m.entries[key]
	delete(m.entries, key)
	return value, loaded
}

func (m *Map) holds(key, value any) bool {
	current, present := m.entries[key]
	return present && current == value
}

func (m *Map) CompareAndSwap(key, old, new any) (swapped bool) {
	if swapped = m.holds(key, old); swapped {
		m.entries[key] = new
	}
	return swapped
}

func (m *Map) CompareAndDelete(key, old any) (deleted bool) {
	if deleted = m.holds(key, old); deleted {
		delete(m.entries, key)
	}
	return deleted
}

func (m *Map) Range(f func(key, value any) bool) {
	for key, value := range m.entries {
		if !f(key, value) {
			break
		}
	}
}
