package launch

import "sync/atomic"

// spare is a process that was started ahead of need and has been sent nothing, or nil.
var spare atomic.Pointer[Process]

// Spare starts a process for the next Start to take, unless one is waiting. If that fails, Start tries again.
func Spare() {
	if spare.Load() != nil {
		return
	}
	if p, err := start(); err == nil && !spare.CompareAndSwap(nil, p) {
		p.End()
	}
}

// EndSpare ends the process that is waiting, if there is one.
func EndSpare() {
	if p := spare.Swap(nil); p != nil {
		p.End()
	}
}
