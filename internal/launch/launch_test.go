package launch

import (
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
)

// The tests' workers tell their limit, and say a lot as they end.
func TestMain(m *testing.M) {
	if !IsWorker() {
		os.Exit(m.Run())
	}
	memory, err := AwaitLimit()
	fmt.Print(memory, err)
	fmt.Fprint(os.Stderr, strings.Repeat("words ", 100_000))
}

func startAndCheck(t *testing.T) *Process {
	t.Helper()
	p, err := Start(1 << 33)
	if err != nil {
		t.Fatal(err)
	}
	if said, _ := io.ReadAll(p.Replies); string(said) != "8589934592 <nil>" {
		t.Errorf("the worker said %q", said)
	}
	if death := p.Wait(); death.State != "exit status 0" || len(death.Words) != 4<<10 {
		t.Errorf("it ended with %q, and %d bytes were kept", death.State, len(death.Words))
	}
	return p
}

func newSpare() *Process {
	Spare()
	return spare.Load()
}

func TestASpareServesOnce(t *testing.T) {
	p := newSpare()
	if newSpare() != p {
		t.Error("a second spare was started")
	}
	if startAndCheck(t) != p || startAndCheck(t) == p {
		t.Error("the first Start, and no other, should take the spare")
	}
}

func TestASpareThatDiedWaitingIsReplaced(t *testing.T) {
	p := newSpare()
	p.Kill()
	_, _ = io.ReadAll(p.Replies) // until it is gone
	if _, err := p.process.Wait(); err != nil {
		t.Fatal(err)
	}
	startAndCheck(t)
}

func TestFinishLeavesNoProcess(t *testing.T) {
	p := newSpare()
	if Finish(); p.Replies.Close() == nil || spare.Load() != nil {
		t.Error("the spare has not been waited for")
	}
}
