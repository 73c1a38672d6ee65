package engine

import (
	"testing"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// Steps decide verdicts, so they must stay as the first release counted them.
func TestStepsOfSynchronising(t *testing.T) {
	t.Parallel()
	tests := []struct {
		body  string
		steps int64
	}{
		{"mu.Lock()", 17},
		{"mu.TryLock(); mu.Unlock()", 43},
		{"mu.Lock(); go mu.Unlock(); mu.Lock(); go mu.Unlock(); mu.Lock()", 381},
		{"rw.Lock(); rw.TryLock(); rw.TryRLock(); rw.Unlock()", 116},
		{"rw.RLock(); rw.RLock(); rw.RUnlock(); rw.RUnlock()", 123},
		{"rw.RLock(); go rw.RUnlock(); rw.Lock(); go rw.Unlock(); rw.RLocker().Lock()", 500},
		{"rw.RLock(); go rw.Lock(); time.Sleep(1e6); rw.TryRLock(); rw.RUnlock()", 267},
		{"wg.Add(1)", 25},
		{"wg.Add(1); wg.Done(); wg.Wait()", 88},
		{"wg.Go(func() {}); wg.Wait()", 270},
		{"c := sync.NewCond(&mu); mu.Lock(); go c.Signal(); c.Wait(); go c.Broadcast(); c.Wait()", 487},
		{"var once sync.Once; once.Do(func() {}); once.Do(nil); sync.OnceFunc(func() {})()", 265},
		{"var m sync.Map; m.Store(1, 2); m.Swap(1, 3); m.LoadOrStore(2, 2); m.CompareAndSwap(1, 3, 4); m.Load(1); m.Delete(1)", 210},
		{"var p sync.Pool; p.Put(1); p.Get()", 53},
		{"var n atomic.Int64; n.Add(1); var p atomic.Pointer[int]; p.Store(nil); p.Load()", 32},
		{"time.AfterFunc(1, func() {}); <-time.After(1e6)", 378},
		{"next, stop := iter.Pull(func(yield func(int) bool) { yield(1) }); next(); stop()", 324},
	}
	for _, test := range tests {
		program := compile(t, `package main; import ("iter"; "sync"; "sync/atomic"; "time")
			var (mu sync.Mutex; rw sync.RWMutex; wg sync.WaitGroup; _ atomic.Bool; _ iter.Seq[int]; _ time.Month)
			func F() { `+test.body+" }")
		if got := program.Call(protocol.Call{Func: "F"}); got.Steps != test.steps || got.Fault != nil {
			t.Errorf("%s: %d steps, want %d; fault: %v", test.body, got.Steps, test.steps, got.Fault)
		}
	}
}
