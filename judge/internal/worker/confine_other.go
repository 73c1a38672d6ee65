//go:build !linux

package worker

import "errors"

var errLinuxOnly = errors.New("only on Linux")

func limitMemory(int64) error { return errLinuxOnly }

func filterSystemCalls() error { return errLinuxOnly }
