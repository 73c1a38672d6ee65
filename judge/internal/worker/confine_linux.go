package worker

import "golang.org/x/sys/unix"

// runtimeMemory is room for what Go maps before the program has any data.
const runtimeMemory = 64 << 20

func limitMemory(memory int64) error {
	limit := uint64(memory + runtimeMemory)
	return unix.Setrlimit(unix.RLIMIT_DATA, &unix.Rlimit{Cur: limit, Max: limit})
}
