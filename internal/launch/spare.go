package launch

import (
	"sync"
	"sync/atomic"
)

// A spare is a process that was started ahead of need. It has seen no source.
type spare struct {
	memory  int64
	process func() *Process // waits until it has been started, and gives nil if that failed
}

// waiting is the spare, or nil.
var waiting atomic.Pointer[spare]

// Spare starts a process for a later Start to take, unless one is waiting. It returns at once.
func Spare(memory int64) {
	s := &spare{memory, sync.OnceValue(func() *Process {
		p, _ := start(memory) // Start tries again, and reports the error
		return p
	})}
	if waiting.CompareAndSwap(nil, s) {
		go s.process()
	}
}

// takeSpare returns nil unless there is a spare with that much memory.
func takeSpare(memory int64) *Process {
	if s := waiting.Load(); s != nil && s.memory == memory && waiting.CompareAndSwap(s, nil) {
		return s.process()
	}
	return nil
}

func endSpare() {
	if s := waiting.Swap(nil); s != nil && s.process() != nil {
		s.process().End()
	}
}
