package worker

import (
	"context"
	"crypto/sha256"
	"sync"

	"github.com/judge/judge/internal/cache"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A Memo keeps what calls came to, in the user's cache. Runs are deterministic, so a
// worker with a Memo need not repeat them. It is for a level's own Go, and never
// for a student's. It is safe for concurrent use.
type Memo struct {
	entry func() cache.Entry

	mu      sync.Mutex
	known   map[string]string // encoded outcomes, by key; nil until the entry is read
	size    int
	changed bool
}

// memoSize is the most that a Memo holds, in bytes.
const memoSize = 1 << 20

// A record is an item of a Memo, as it is stored.
type record struct{ Key, Outcome string }

// NewMemo returns the Memo that is stored under a key. It is read when it is first needed.
func NewMemo(key ...string) *Memo {
	return &Memo{entry: sync.OnceValue(func() cache.Entry { return cache.Open("calls", key...) })}
}

// Save writes the Memo to the cache, if it has learnt anything.
func (m *Memo) Save() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.changed {
		return
	}
	records := make([]record, 0, len(m.known))
	for key, outcome := range m.known {
		records = append(records, record{key, outcome})
	}
	m.entry().Put(encode(nil, &records))
	m.changed = false
}

// IsEmpty reports whether the Memo knows nothing yet.
func (m *Memo) IsEmpty() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.read()
	return len(m.known) == 0
}

func (m *Memo) read() {
	if m.known != nil {
		return
	}
	var records []record
	if data, ok := m.entry().Get(); ok && decode(data, &records) != nil {
		records = nil
	}
	m.known = make(map[string]string, len(records))
	for _, r := range records {
		m.known[r.Key], m.size = r.Outcome, m.size+len(r.Key)+len(r.Outcome)
	}
}

func (m *Memo) get(key string) (outcome string, known bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.read()
	outcome, known = m.known[key]
	return outcome, known
}

func (m *Memo) put(key, outcome string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.read()
	if _, known := m.known[key]; !known && m.size+len(key)+len(outcome) <= memoSize {
		m.known[key], m.size, m.changed = outcome, m.size+len(key)+len(outcome), true
	}
}

// Worker is Start for a worker that asks m first. It launches a child only for what m does not know.
func (m *Memo) Worker(ctx context.Context, memory int64) *Worker {
	return &Worker{ctx: ctx, memory: memory, recall: recall{memo: m}}
}

// recall is what a Worker needs to use a Memo.
type recall struct {
	memo *Memo // nil for none
	// sourceKey stands for the source, and stateKey for that and the calls since the package
	// was initialised. stateKey is empty if one of those was not for the Memo.
	sourceKey, stateKey string
	// skipped are the last of those calls, which the child has not run.
	skipped []protocol.Call
	stale   bool // the child, if there is one, has not been sent the source
	warming bool // the reply to Warm has not been read
}

// keyAfter extends a key by what pointer points at.
func keyAfter(key string, pointer any) string {
	sum := sha256.Sum256(encode([]byte(key), pointer))
	return string(sum[:16])
}

// recallSource reports whether the worker's source is known to compile.
func (w *Worker) recallSource() (known bool) {
	if w.memo != nil {
		w.sourceKey, w.stateKey, w.skipped = keyAfter(keyAfter("", &w.memory), &w.source), "", nil
		_, known = w.memo.get(w.sourceKey)
	}
	return known
}

// keyOf returns the key of the next call, or "" if it has none.
func (w *Worker) keyOf(call *protocol.Call) string {
	switch {
	case w.Forget, call.Resume && w.stateKey == "":
		return ""
	case call.Resume:
		return keyAfter(w.stateKey, call)
	}
	return keyAfter(w.sourceKey, call)
}

// recallEach is CallEach for a worker with a Memo.
func (w *Worker) recallEach(calls []protocol.Call) (outcomes []protocol.Outcome, _ error) {
	var outcome protocol.Outcome
	for i := range calls {
		outcome = protocol.Outcome{}
		key := w.keyOf(&calls[i])
		if data, known := w.memo.get(key); !known || decode([]byte(data), &outcome) != nil {
			more, err := w.learnEach(calls[i:])
			if err != nil || i == 0 {
				return more, err
			}
			return append(outcomes, more...), nil
		}
		if i == 0 {
			outcomes = make([]protocol.Outcome, 0, len(calls))
		}
		if !calls[i].Resume {
			w.skipped = w.skipped[:0]
		}
		w.stateKey, w.skipped = key, append(w.skipped, calls[i])
		if outcomes = append(outcomes, outcome); outcome.Fault != nil {
			break
		}
	}
	return outcomes, nil
}

// learnEach runs calls, and tells the Memo what they came to.
func (w *Worker) learnEach(calls []protocol.Call) ([]protocol.Outcome, error) {
	for calls[0].Resume && len(w.skipped) > 0 { // the child must catch up
		repeated, err := w.runEach(w.skipped)
		if err != nil {
			return nil, err
		}
		if w.skipped = w.skipped[len(repeated):]; !isRepeatable(repeated[len(repeated)-1]) {
			w.skipped, w.stateKey = nil, ""
			return repeated[len(repeated)-1:], nil
		}
	}
	w.skipped = nil
	outcomes, err := w.runEach(calls)
	for i := range outcomes {
		if w.stateKey = w.keyOf(&calls[i]); !isRepeatable(outcomes[i]) {
			w.stateKey = ""
		} else if w.stateKey != "" {
			w.memo.put(w.stateKey, string(encode(nil, &outcomes[i])))
		}
	}
	return outcomes, err
}

// isRepeatable is false for an outcome that may depend on the machine.
func isRepeatable(outcome protocol.Outcome) bool {
	f := outcome.Fault
	return f == nil || f.Kind != protocol.TimeLimit && f.Kind != protocol.MemoryLimit && f.Kind != protocol.JudgeError
}
