package launch

import (
	"runtime"
	"syscall"
	"time"
)

// withTimerSlack lets the timers of the child that start makes ring a little late.
// Go's runtime looks over a process every 20 µs for a while after each wait, and a
// worker waits all the time, so that would take a tenth of its processor time.
// A child inherits the slack of the thread that starts it.
func withTimerSlack(start func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	setTimerSlack(time.Millisecond)
	defer setTimerSlack(0) // the thread's default
	start()
}

func setTimerSlack(slack time.Duration) {
	_, _, _ = syscall.RawSyscall(syscall.SYS_PRCTL, syscall.PR_SET_TIMERSLACK, uintptr(slack), 0) // it only saves time
}
