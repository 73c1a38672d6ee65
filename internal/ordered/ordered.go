// Package ordered keeps the output of jobs that run at once in the order of the jobs.
package ordered

import (
	"io"
	"slices"
	"sync"
)

// A Queue has a Turn for each job. Its zero value is ready for use.
type Queue struct {
	mutex sync.Mutex
	turns []*Turn // the first writes at once
}

// A Turn holds a job's output back until all the jobs before it are done.
type Turn struct {
	queue *Queue
	held  []write
	done  bool
}

type write struct {
	to   io.Writer
	data []byte
}

// Next adds a job to the end of the queue.
func (q *Queue) Next() *Turn {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.turns = append(q.turns, &Turn{queue: q})
	return q.turns[len(q.turns)-1]
}

// Writer returns a writer that passes on to w in the job's turn. It reports no errors, so w must keep its own.
func (t *Turn) Writer(w io.Writer) io.Writer { return writer{t, w} }

// Done ends the job's output.
func (t *Turn) Done() { t.queue.change(func() { t.done = true }) }

type writer struct {
	turn *Turn
	to   io.Writer
}

func (w writer) Write(b []byte) (int, error) {
	w.turn.queue.change(func() { w.turn.held = append(w.turn.held, write{w.to, slices.Clone(b)}) })
	return len(b), nil
}

// change calls f, and then writes all whose turn has come.
func (q *Queue) change(f func()) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	for f(); len(q.turns) > 0; q.turns = q.turns[1:] {
		first := q.turns[0]
		for _, w := range first.held {
			_, _ = w.to.Write(w.data) // see Writer
		}
		if first.held = nil; !first.done {
			break
		}
	}
}
