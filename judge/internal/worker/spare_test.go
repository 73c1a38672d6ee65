package worker

import (
	"context"
	"errors"
	"testing"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// These tests are not parallel, so that no other takes their spares.

func newSpare(t *testing.T) (c *child, stop func()) {
	stop = StartSpare()
	t.Cleanup(stop)
	return spares.waiting[0].child(), stop
}

func startedWith(ctx context.Context, t *testing.T, memory int64) *Worker {
	t.Helper()
	w, err := Start(ctx, memory)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	return w
}

func TestASpareServesOneWorkerWithItsMemory(t *testing.T) {
	c, stop := newSpare(t)
	if startedWith(t.Context(), t, DefaultMemory/2).child == c {
		t.Error("a worker with less memory took the spare")
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	w := startedWith(ctx, t, 0)
	if w.child != c || startedWith(ctx, t, 0).child == c {
		t.Fatal("the first worker, and no other, should have the spare")
	}
	stop()
	if _, fault, err := w.Load(solution("func F() { for {} }")); fault != nil || err != nil || w.child != c {
		t.Fatalf("stop ended a spare that was taken: %v, %v", fault, err)
	}
	cancel()
	if _, err := w.Call(protocol.Call{Func: "F"}); !errors.Is(err, context.Canceled) {
		t.Errorf("after its context ended, a call gave %v", err)
	}
}

func TestStopEndsASpareThatIsLeft(t *testing.T) {
	c, stop := newSpare(t)
	if stop(); c.cmd.ProcessState == nil || len(spares.waiting) > 0 {
		t.Error("the spare is still there")
	}
}

func TestASpareThatDiedWaitingIsReplaced(t *testing.T) {
	c, _ := newSpare(t)
	c.kill()
	if _, fault, err := startedWith(t.Context(), t, 0).Load(solution("func F() {}")); fault != nil || err != nil {
		t.Errorf("got %v, %v", fault, err)
	}
}
