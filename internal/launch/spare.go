package launch

import (
	"sync"
	"sync/atomic"
)

// A spare is a process that was started ahead of need, and has been sent nothing.
// It waits until that has been started, and gives nil if that failed.
type spare func() *Process

// waiting is the spare, or nil.
var waiting atomic.Pointer[spare]

// Spare starts a process for the next Start to take, unless one is waiting. It returns at once.
func Spare() {
	s := spare(sync.OnceValue(func() *Process {
		p, _ := start() // Start tries again, and reports the error
		return p
	}))
	if waiting.CompareAndSwap(nil, &s) {
		go s()
	}
}

// takeSpare returns nil if there is none.
func takeSpare() *Process {
	if s := waiting.Swap(nil); s != nil {
		return (*s)()
	}
	return nil
}
