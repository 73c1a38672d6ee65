//go:build !linux || !(amd64 || arm64)

package worker

import "errors"

func filterSystemCalls() error { return errors.New("only on Linux for amd64 and arm64") }
