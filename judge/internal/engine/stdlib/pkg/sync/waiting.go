package sync

import (
	"unsafe"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

func (e engine) add(wg *WaitGroup, delta int) {
	e.Choice()
	if delta < 0 {
		e.Did(protocol.GroupDone, unsafe.Pointer(wg))
	} else {
		e.Did(protocol.GroupAdd, unsafe.Pointer(wg))
		e.touchIfFirst(wg, delta)
	}
	e.spend(15)
	switch wg.pending += delta; {
	case wg.pending < 0:
		e.Raise(protocol.LibraryPanic, "sync: negative WaitGroup counter")
	case wg.pending == 0:
		e.spend(callSteps)
		e.wakeAll(&wg.idle)
		e.Choice()
	}
}

func (e engine) touchIfFirst(wg *WaitGroup, delta int) {
	if wg.pending == 0 && delta > 0 {
		e.TouchGroup(unsafe.Pointer(wg), false)
	}
}

func (e engine) done(wg *WaitGroup) {
	e.spend(8)
	e.add(wg, -1)
}

func (e engine) waitForGroup(wg *WaitGroup) {
	e.Choice()
	if e.spend(6); wg.pending > 0 {
		if wg.idle.len() == 0 {
			e.TouchGroup(unsafe.Pointer(wg), true)
		}
		e.wait(&wg.idle, protocol.GroupWait, unsafe.Pointer(wg))
	}
	e.Did(protocol.GroupWait, unsafe.Pointer(wg))
}

func (e engine) goInGroup(wg *WaitGroup, f func()) {
	e.Choice()
	e.spend(24)
	e.touchIfFirst(wg, 1)
	wg.pending++
	e.Start(f, func() {
		e.spend(16)
		e.done(wg)
	})
	e.Choice()
}

func (e engine) joinSleepers(s *sleepers) {
	e.Choice()
	e.join(&s.queue, false)
}

func (e engine) sleep(s *sleepers) {
	e.sleepIfQueued(&s.queue, protocol.CondWait, unsafe.Pointer(s))
	e.Did(protocol.CondWait, unsafe.Pointer(s))
}

func (e engine) signal(s *sleepers) {
	e.Choice()
	e.Did(protocol.CondSignal, unsafe.Pointer(s))
	e.wakeOne(&s.queue)
	e.Choice()
}

func (e engine) broadcast(s *sleepers) {
	e.Choice()
	e.Did(protocol.CondSignal, unsafe.Pointer(s))
	e.wakeAll(&s.queue)
	e.Choice()
}
