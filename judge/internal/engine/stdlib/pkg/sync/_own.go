// What waits is native. What is interpreted here is not interrupted, but in the
// native functions and in the program's own.
package sync

type Locker interface {
	Lock()
	Unlock()
}

type Mutex struct{ restOfMutex int }

func (*Mutex) Lock()
func (*Mutex) TryLock() bool
func (*Mutex) Unlock()

type RWMutex struct{ restOfRWMutex int }

func (*RWMutex) Lock()
func (*RWMutex) TryLock() bool
func (*RWMutex) Unlock()
func (*RWMutex) RLock()
func (*RWMutex) TryRLock() bool
func (*RWMutex) RUnlock()

func (rw *RWMutex) RLocker() Locker { return readSide{rw} }

type readSide struct{ of *RWMutex }

func (r readSide) Lock()   { r.of.RLock() }
func (r readSide) Unlock() { r.of.RUnlock() }

type WaitGroup struct{ restOfWaitGroup int }

func (*WaitGroup) Add(delta int)
func (*WaitGroup) Done()
func (*WaitGroup) Wait()
func (*WaitGroup) Go(f func())

type Cond struct {
	L        Locker
	sleepers sleepers
}

type sleepers struct{ restOfSleepers int }

// engineJoin makes the goroutine a sleeper, so that it misses no signal on its way to sleep.
func engineJoin(*sleepers)
func (*sleepers) sleep()
func (*sleepers) signal()
func (*sleepers) broadcast()

func NewCond(l Locker) *Cond { return &Cond{L: l} }
func (c *Cond) Signal()      { c.sleepers.signal() }
func (c *Cond) Broadcast()   { c.sleepers.broadcast() }

func (c *Cond) Wait() {
	engineJoin(&c.sleepers)
	c.L.Unlock()
	c.sleepers.sleep()
	c.L.Lock()
}

type Once struct {
	started bool
	running turnstile
}

type turnstile struct{ restOfTurnstile int }

func (*turnstile) enter()
func (*turnstile) leave()

func (o *Once) Do(f func()) {
	o.running.enter()
	defer o.running.leave()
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

// These come before each use of a Pool or a Map, which is atomic from there on.
func engineLoad(place *bool)
func engineStore(place *bool)

type Pool struct {
	place bool // gives it an address of a type that the engine knows
	spare []any
	New   func() any
}

func (p *Pool) Put(x any) {
	engineStore(&p.place)
	if x != nil {
		p.spare = append(p.spare, x)
	}
}

func (p *Pool) Get() (x any) {
	engineLoad(&p.place)
	if last := len(p.spare) - 1; last >= 0 {
		x, p.spare = p.spare[last], p.spare[:last]
	} else if p.New != nil {
		x = p.New()
	}
	return x
}

type Map struct {
	place   bool
	entries map[any]any
}

func (m *Map) Clear() {
	engineStore(&m.place)
	clear(m.entries)
}

func (m *Map) Delete(key any) {
	engineStore(&m.place)
	delete(m.entries, key)
}

func (m *Map) Load(key any) (value any, ok bool) {
	engineLoad(&m.place)
	value, ok = m.entries[key]
	return value, ok
}

func (m *Map) Store(key, value any) {
	engineStore(&m.place)
	if m.entries == nil {
		m.entries = map[any]any{}
	}
	m.entries[key] = value
}

func (m *Map) put(key, value any) {
	if m.entries == nil {
		m.entries = map[any]any{}
	}
	m.entries[key] = value
}

func (m *Map) Swap(key, value any) (previous any, loaded bool) {
	engineStore(&m.place)
	previous, loaded = m.entries[key]
	m.put(key, value)
	return previous, loaded
}

func (m *Map) LoadOrStore(key, value any) (actual any, loaded bool) {
	engineStore(&m.place)
	if actual, loaded = m.entries[key]; loaded {
		return actual, true
	}
	m.put(key, value)
	return value, false
}

func (m *Map) LoadAndDelete(key any) (value any, loaded bool) {
	engineStore(&m.place)
	value, loaded = m.entries[key]
	delete(m.entries, key)
	return value, loaded
}

func (m *Map) holds(key, value any) bool {
	current, present := m.entries[key]
	return present && current == value
}

func (m *Map) CompareAndSwap(key, old, new any) (swapped bool) {
	engineStore(&m.place)
	if swapped = m.holds(key, old); swapped {
		m.entries[key] = new
	}
	return swapped
}

func (m *Map) CompareAndDelete(key, old any) (deleted bool) {
	engineStore(&m.place)
	if deleted = m.holds(key, old); deleted {
		delete(m.entries, key)
	}
	return deleted
}

func (m *Map) Range(f func(key, value any) bool) {
	engineLoad(&m.place)
	for key, value := range m.entries {
		if !f(key, value) {
			break
		}
		engineLoad(&m.place)
	}
}
