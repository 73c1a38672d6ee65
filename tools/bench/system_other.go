//go:build !linux

package main

import "os"

func peakMB(*os.ProcessState) int64 { return 0 }

func processorTicks() (busy, idle int64) { return 0, 0 }
