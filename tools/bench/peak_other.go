//go:build !linux

package main

import "os"

func peakMB(*os.ProcessState) int64 { return 0 }
