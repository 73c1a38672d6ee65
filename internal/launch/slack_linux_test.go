package launch

import (
	"runtime"
	"syscall"
	"testing"
)

func TestStartingAChildLeavesTheThreadsSlackAsItWas(t *testing.T) {
	runtime.LockOSThread() // and so it ends with the test
	const own = 123_000
	if prctl(syscall.PR_SET_TIMERSLACK, own); prctl(syscall.PR_GET_TIMERSLACK, 0) != own {
		t.Skip("this kernel has no timer slack")
	}
	var during uintptr
	withTimerSlack(func() { during = prctl(syscall.PR_GET_TIMERSLACK, 0) })
	if after := prctl(syscall.PR_GET_TIMERSLACK, 0); during != uintptr(timerSlack) || after != own {
		t.Errorf("it was %d ns, and is now %d", during, after)
	}
}
