//go:build !linux

package worker

import "errors"

func limitMemory(int64) error { return errors.New("only on Linux") }
