//go:build !linux

package launch

// SlackenTimers does nothing on this system.
func SlackenTimers() {}

func withTimerSlack(start func()) { start() }
