//go:build !linux

package launch

func withTimerSlack(start func()) { start() }
