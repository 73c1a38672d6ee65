package worker

import (
	"slices"
	"sync"
)

// spares are the children that were started ahead of need, oldest first. None has seen any source.
var spares struct {
	sync.Mutex
	waiting []*spare
}

// A spare waits for its child to be started. It gives nil if that failed.
type spare struct{ child func() *child }

// StartSpare launches a child with DefaultMemory for a later Start to take, and
// returns at once. stop ends the child, unless it has been taken.
func StartSpare() (stop func()) {
	s := &spare{sync.OnceValue(func() *child {
		c, _ := newChild(DefaultMemory) // Start tries again, and reports the error
		return c
	})}
	go s.child()
	spares.Lock()
	defer spares.Unlock()
	spares.waiting = append(spares.waiting, s)
	return func() {
		if c := takeSpare(func(other *spare) bool { return other == s }); c != nil {
			c.reap()
		}
	}
}

// takeSpare returns the child of the first spare that is wanted, or nil.
func takeSpare(wanted func(*spare) bool) *child {
	spares.Lock()
	i := slices.IndexFunc(spares.waiting, wanted)
	if i < 0 {
		spares.Unlock()
		return nil
	}
	s := spares.waiting[i]
	spares.waiting = slices.Delete(spares.waiting, i, i+1)
	spares.Unlock()
	return s.child()
}
