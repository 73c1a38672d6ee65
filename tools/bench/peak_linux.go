package main

import (
	"os"
	"syscall"
)

func peakMB(state *os.ProcessState) int64 {
	return state.SysUsage().(*syscall.Rusage).Maxrss * 1024 / 1e6
}
