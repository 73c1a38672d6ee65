//go:build amd64 || arm64

package worker

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

// The filter is assembled here because go-seccomp-bpf builds tables of every architecture's
// system calls at each start. The tests check that the two filters decide alike.

// allowedCalls are what Go's runtime needs, and the use of open pipes.
var allowedCalls = []uint32{
	unix.SYS_READ, unix.SYS_WRITE, unix.SYS_EXIT, unix.SYS_EXIT_GROUP, unix.SYS_GETPID, unix.SYS_GETTID, unix.SYS_GETRANDOM,
	unix.SYS_MMAP, unix.SYS_MUNMAP, unix.SYS_MPROTECT, unix.SYS_MADVISE, unix.SYS_BRK,
	unix.SYS_FUTEX, unix.SYS_NANOSLEEP, unix.SYS_CLOCK_NANOSLEEP, unix.SYS_CLOCK_GETTIME, unix.SYS_SCHED_YIELD, unix.SYS_SCHED_GETAFFINITY,
	unix.SYS_RT_SIGACTION, unix.SYS_RT_SIGPROCMASK, unix.SYS_RT_SIGRETURN, unix.SYS_SIGALTSTACK, unix.SYS_RESTART_SYSCALL,
	unix.SYS_EPOLL_CREATE1, unix.SYS_EPOLL_CTL, unix.SYS_EPOLL_PWAIT, unix.SYS_EVENTFD2, unix.SYS_SET_ROBUST_LIST, unix.SYS_RSEQ,
}

// The offsets of the fields of the kernel's struct seccomp_data. An argument is two words, the low one first.
const numberAt, architectureAt, firstArgumentAt = 0, 4, 16

// systemCallFilter makes all other calls fail with an error: under gVisor, killing ends one thread only.
func systemCallFilter(pid uint32) []unix.SockFilter {
	architecture := uint32(unix.AUDIT_ARCH_X86_64)
	if runtime.GOARCH == "arm64" {
		architecture = unix.AUDIT_ARCH_AARCH64
	}
	allow, refuse := decide(unix.SECCOMP_RET_ALLOW), decide(unix.SECCOMP_RET_ERRNO|uint32(unix.EPERM))
	calls := loadWord(numberAt)
	for _, call := range allowedCalls {
		calls = append(calls, when(unix.BPF_JEQ, call, allow)...)
	}
	calls = slices.Concat(calls,
		// Threads but no processes, and signals to itself alone.
		when(unix.BPF_JEQ, unix.SYS_CLONE, loadWord(firstArgumentAt), when(unix.BPF_JSET, unix.CLONE_THREAD, allow), refuse),
		when(unix.BPF_JEQ, unix.SYS_TGKILL, loadWord(firstArgumentAt), when(unix.BPF_JEQ, pid, loadWord(firstArgumentAt+4), when(unix.BPF_JEQ, 0, allow)), refuse),
		// The flags of clone3 cannot be inspected. Told that it does not exist, the C library uses clone.
		when(unix.BPF_JEQ, unix.SYS_CLONE3, decide(unix.SECCOMP_RET_ERRNO|uint32(unix.ENOSYS))),
	)
	return slices.Concat(loadWord(architectureAt), when(unix.BPF_JEQ, architecture, calls), refuse)
}

func loadWord(offset uint32) []unix.SockFilter {
	return []unix.SockFilter{{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}}
}

func decide(action uint32) []unix.SockFilter {
	return []unix.SockFilter{{Code: unix.BPF_RET | unix.BPF_K, K: action}}
}

// when skips the instructions of then, which must be fewer than 256, unless the loaded word passes a test.
func when(test uint16, operand uint32, then ...[]unix.SockFilter) []unix.SockFilter {
	body := slices.Concat(then...)
	return slices.Insert(body, 0, unix.SockFilter{Code: unix.BPF_JMP | test | unix.BPF_K, K: operand, Jf: uint8(len(body))})
}

// filterSystemCalls confines every thread of the process.
func filterSystemCalls() error {
	runtime.LockOSThread() // the first call is for one thread, and the second needs it
	defer runtime.UnlockOSThread()
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return fmt.Errorf("setting no_new_privs: %w", err)
	}
	filter := systemCallFilter(uint32(os.Getpid()))
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	thread, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, unix.SECCOMP_FILTER_FLAG_TSYNC, uintptr(unsafe.Pointer(&program)))
	switch {
	case errno != 0:
		return fmt.Errorf("loading the filter: %w", errno)
	case thread != 0:
		return fmt.Errorf("thread %d cannot take the filter", thread)
	}
	return nil
}
