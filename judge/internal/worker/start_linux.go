package worker

import (
	"os/exec"
	"runtime"
	"time"

	"golang.org/x/sys/unix"
)

// start lets the child's timers ring a little late. Go's runtime looks over a
// process every 20 µs for a while after each wait, and a worker waits all the
// time: that took a tenth of its processor time. A child inherits the slack of
// the thread that starts it.
func start(cmd *exec.Cmd) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	setTimerSlack(time.Millisecond)
	defer setTimerSlack(0) // the thread's default
	return cmd.Start()
}

func setTimerSlack(slack time.Duration) {
	_ = unix.Prctl(unix.PR_SET_TIMERSLACK, uintptr(slack), 0, 0, 0) // it only saves time
}
