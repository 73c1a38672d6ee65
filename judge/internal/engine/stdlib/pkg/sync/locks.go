package sync

import (
	"unsafe"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

func (e engine) lock(m *Mutex) { e.acquire(m, protocol.Lock) }

func (e engine) acquire(m *Mutex, as protocol.Operation) {
	e.Choice()
	if e.spend(7); m.held {
		e.wait(&m.next, as, unsafe.Pointer(m))
	}
	m.held = true
	e.Did(as, unsafe.Pointer(m))
}

func (e engine) tryLock(m *Mutex) bool {
	e.Choice()
	if e.spend(7); m.held {
		return false
	}
	m.held = true
	e.Did(protocol.Lock, unsafe.Pointer(m))
	return true
}

func (e engine) unlock(m *Mutex) {
	e.Choice()
	e.Did(protocol.Unlock, unsafe.Pointer(m))
	e.release(m)
	e.Choice()
}

// release hands the mutex straight to the next in line, so that nobody starves.
func (e engine) release(m *Mutex) {
	if e.spend(14); !m.held {
		e.Fatal(protocol.NotLocked, "sync: unlock of unlocked mutex")
	}
	m.held = e.wakeOne(&m.next)
}

func (e engine) enter(t *turnstile) { e.acquire(&t.lock, protocol.Once) }

func (e engine) leave(t *turnstile) {
	if !t.done {
		t.done = true
		e.Did(protocol.OnceDone, unsafe.Pointer(&t.lock))
	}
	e.release(&t.lock)
	e.Choice()
}

func (e engine) tryWriteLock(rw *RWMutex) bool {
	e.Choice()
	if e.spend(10); rw.writing {
		return false
	}
	if e.spend(3); rw.reading > 0 {
		return false
	}
	rw.writing = true
	e.Did(protocol.Lock, unsafe.Pointer(rw))
	return true
}

// tryReadLock fails while a writer waits, as in Go.
func (e engine) tryReadLock(rw *RWMutex) bool {
	e.Choice()
	if e.spend(5); rw.writing {
		return false
	}
	if e.spend(5); rw.writers.len() > 0 {
		return false
	}
	e.spend(5)
	rw.reading++
	e.Did(protocol.ReadLock, unsafe.Pointer(rw))
	return true
}

func (e engine) writeLock(rw *RWMutex) {
	if e.spend(9); !e.tryWriteLock(rw) {
		e.wait(&rw.writers, protocol.Lock, unsafe.Pointer(rw))
		e.Did(protocol.Lock, unsafe.Pointer(rw))
	}
}

func (e engine) readLock(rw *RWMutex) {
	if e.spend(9); !e.tryReadLock(rw) {
		e.wait(&rw.readers, protocol.ReadLock, unsafe.Pointer(rw))
		e.Did(protocol.ReadLock, unsafe.Pointer(rw))
	}
}

func (e engine) writeUnlock(rw *RWMutex) {
	e.Choice()
	e.Did(protocol.Unlock, unsafe.Pointer(rw))
	if e.spend(23); !rw.writing {
		e.Fatal(protocol.NotLocked, "sync: Unlock of unlocked RWMutex")
	}
	rw.reading = rw.readers.len()
	e.wakeAll(&rw.readers)
	e.admitWriter(rw)
}

func (e engine) readUnlock(rw *RWMutex) {
	e.Choice()
	e.Did(protocol.ReadUnlock, unsafe.Pointer(rw))
	if e.spend(17); rw.reading == 0 {
		e.Fatal(protocol.NotLocked, "sync: RUnlock of unlocked RWMutex")
	}
	rw.reading--
	e.admitWriter(rw)
}

func (e engine) admitWriter(rw *RWMutex) {
	if rw.writing = false; rw.reading == 0 {
		e.spend(callSteps)
		rw.writing = e.wakeOne(&rw.writers)
	}
	e.Choice()
}
