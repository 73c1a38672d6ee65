package launch

import (
	"runtime"
	"syscall"
	"time"
)

// Go's runtime looks over a process every 20 µs for a while after each wait. The judge and its workers
// wait for each other all the time, so that would take a tenth of their processor time.
const timerSlack = time.Millisecond

// SlackenTimers lets the timers of this process ring a little late. A build with cgo cannot do that.
func SlackenTimers() {
	_, _, _ = syscall.AllThreadsSyscall(syscall.SYS_PRCTL, syscall.PR_SET_TIMERSLACK, uintptr(timerSlack), 0) // it only saves time
}

// withTimerSlack does that for the child that start makes, which inherits the slack of the thread that starts it.
func withTimerSlack(start func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	defer prctl(syscall.PR_SET_TIMERSLACK, prctl(syscall.PR_GET_TIMERSLACK, 0))
	prctl(syscall.PR_SET_TIMERSLACK, uintptr(timerSlack))
	start()
}

// prctl returns 0 if it fails.
func prctl(option, argument uintptr) uintptr {
	result, _, errno := syscall.RawSyscall(syscall.SYS_PRCTL, option, argument, 0)
	if errno != 0 {
		return 0
	}
	return result
}
