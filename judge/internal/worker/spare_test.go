package worker

import (
	"context"
	"errors"
	"testing"

	"github.com/judge/judge/internal/launch"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// These tests are not parallel, so that no other takes their spares.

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
	launch.Spare(DefaultMemory)
	if startedWith(t.Context(), t, DefaultMemory/2).child.WasSpare {
		t.Error("a worker with less memory took the spare")
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	w := startedWith(ctx, t, 0)
	if !w.child.WasSpare || startedWith(ctx, t, 0).child.WasSpare {
		t.Fatal("the first worker, and no other, should have the spare")
	}
	if _, fault, err := w.Load(solution("func F() { for {} }")); fault != nil || err != nil {
		t.Fatalf("got %v, %v", fault, err)
	}
	cancel()
	if _, err := w.Call(protocol.Call{Func: "F"}); !errors.Is(err, context.Canceled) {
		t.Errorf("after its context ended, a call gave %v", err)
	}
}

func TestFinishEndsASpareThatIsLeft(t *testing.T) {
	launch.Spare(DefaultMemory)
	if launch.Finish(); started(t).child.WasSpare {
		t.Error("the spare is still there")
	}
}

func TestASpareThatDiedWaitingIsReplaced(t *testing.T) {
	launch.Spare(DefaultMemory)
	w := started(t)
	w.child.Kill()
	if _, fault, err := w.Load(solution("func F() {}")); fault != nil || err != nil {
		t.Errorf("got %v, %v", fault, err)
	}
}
