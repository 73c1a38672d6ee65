package main

import (
	"fmt"
	"os"
	"syscall"
)

func peakMB(state *os.ProcessState) int64 {
	return state.SysUsage().(*syscall.Rusage).Maxrss * 1024 / 1e6
}

// processorTicks returns how long all the cores have been busy and idle, or zeros.
// Time that the host of a virtual machine gave to others counts as neither.
func processorTicks() (busy, idle int64) {
	stat, _ := os.ReadFile("/proc/stat")
	var user, nice, system, waiting, interrupts, softInterrupts int64
	if _, err := fmt.Sscanf(string(stat), "cpu %d %d %d %d %d %d %d", &user, &nice, &system, &idle, &waiting, &interrupts, &softInterrupts); err != nil {
		return 0, 0
	}
	return user + nice + system + interrupts + softInterrupts, idle + waiting
}
