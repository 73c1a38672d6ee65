// Package sync offers a sync that waits on the engine's scheduler.
//
// The steps that its functions charge are those of the same work written in Go.
package sync

import (
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

// A Mutex is sync.Mutex.
type Mutex struct {
	held bool
	next queue
}

// An RWMutex is sync.RWMutex.
type RWMutex struct {
	writing          bool
	reading          int
	writers, readers queue
}

// A WaitGroup is sync.WaitGroup.
type WaitGroup struct {
	pending int
	idle    queue
}

// sleepers are the goroutines in the Wait of a Cond.
type sleepers struct{ queue queue }

// A turnstile lets one goroutine at a time into the Do of a Once.
type turnstile struct {
	lock Mutex
	done bool
}

// An engine gives the types above their methods.
type engine struct{ bind.Runtime }

func table(r bind.Runtime) bind.Table {
	e := engine{r}
	return bind.Table{Funcs: map[string]any{
		"Mutex.Lock":         e.lock,
		"Mutex.TryLock":      e.tryLock,
		"Mutex.Unlock":       e.unlock,
		"RWMutex.Lock":       e.writeLock,
		"RWMutex.TryLock":    e.tryWriteLock,
		"RWMutex.Unlock":     e.writeUnlock,
		"RWMutex.RLock":      e.readLock,
		"RWMutex.TryRLock":   e.tryReadLock,
		"RWMutex.RUnlock":    e.readUnlock,
		"WaitGroup.Add":      e.add,
		"WaitGroup.Done":     e.done,
		"WaitGroup.Wait":     e.waitForGroup,
		"WaitGroup.Go":       e.goInGroup,
		"engineJoin":         e.joinSleepers,
		"sleepers.sleep":     e.sleep,
		"sleepers.signal":    e.signal,
		"sleepers.broadcast": e.broadcast,
		"turnstile.enter":    e.enter,
		"turnstile.leave":    e.leave,
		"engineLoad":         bind.Access(r, protocol.AtomicLoad),
		"engineStore":        bind.Access(r, protocol.AtomicStore),
	}}
}

func (e engine) spend(steps int) { e.Charge(steps, steps) }
