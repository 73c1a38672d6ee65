package sync

import (
	"slices"
	"unsafe"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A queue holds goroutines in order of arrival. A schedule decides that order,
// so it needs no say in who is woken.
type queue struct{ line *line }

type line struct {
	of      *queue // a copy of a queue is empty
	waiters []waiter
}

type waiter struct {
	goroutine int
	asleep    bool
}

func (q *queue) len() int {
	if q.line == nil || q.line.of != q {
		return 0
	}
	return len(q.line.waiters)
}

// callSteps is the cost of calling a method of a field.
const callSteps = 7

func (e engine) join(q *queue, asleep bool) {
	if e.spend(19); q.line == nil || q.line.of != q {
		e.spend(8)
		q.line = &line{of: q}
	}
	q.line.waiters = append(q.line.waiters, waiter{e.Goroutine(), asleep})
}

func (e engine) wait(q *queue, operation protocol.Operation, object unsafe.Pointer) {
	e.spend(callSteps)
	e.join(q, true)
	e.Wait(operation, object)
}

// sleepIfQueued waits after a join, unless the goroutine has been woken since.
func (e engine) sleepIfQueued(q *queue, operation protocol.Operation, object unsafe.Pointer) {
	if q.len() == 0 {
		return
	}
	for i, w := range slices.Backward(q.line.waiters) {
		if w.goroutine == e.Goroutine() {
			q.line.waiters[i].asleep = true
			e.Wait(operation, object)
			return
		}
	}
}

func (e engine) wakeOne(q *queue) bool {
	if e.spend(6); q.len() == 0 {
		return false
	}
	e.spend(13)
	first := q.line.waiters[0]
	if q.line.waiters = q.line.waiters[1:]; first.asleep {
		e.Wake(first.goroutine)
	}
	return true
}

func (e engine) wakeAll(q *queue) {
	for e.spend(9); e.wakeOne(q); {
		e.spend(8)
	}
}
