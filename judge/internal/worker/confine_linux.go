package worker

import (
	"os"

	seccomp "github.com/elastic/go-seccomp-bpf"
	"golang.org/x/sys/unix"
)

// runtimeMemory is room for what Go maps before the program has any data.
const runtimeMemory = 64 << 20

func limitMemory(memory int64) error {
	limit := uint64(memory + runtimeMemory)
	return unix.Setrlimit(unix.RLIMIT_DATA, &unix.Rlimit{Cur: limit, Max: limit})
}

// allowedCalls are what Go's runtime needs, and the use of open pipes.
func allowedCalls() seccomp.SyscallGroup {
	return seccomp.SyscallGroup{
		Action: seccomp.ActionAllow,
		Names: []string{
			"read", "write", "exit", "exit_group", "getpid", "gettid", "getrandom",
			"mmap", "munmap", "mprotect", "madvise", "brk",
			"futex", "nanosleep", "clock_nanosleep", "clock_gettime", "sched_yield", "sched_getaffinity",
			"rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "sigaltstack", "restart_syscall",
			"epoll_create1", "epoll_ctl", "epoll_pwait", "eventfd2", "set_robust_list", "rseq",
		},
		NamesWithCondtions: []seccomp.NameWithConditions{
			// Threads but no processes, and signals to itself alone.
			{Name: "clone", Conditions: seccomp.ArgumentConditions{{Argument: 0, Operation: seccomp.BitsSet, Value: unix.CLONE_THREAD}}},
			{Name: "tgkill", Conditions: seccomp.ArgumentConditions{{Argument: 0, Operation: seccomp.Equal, Value: uint64(os.Getpid())}}},
		},
	}
}

// filterSystemCalls makes all other calls fail with an error: under gVisor, killing ends one thread only.
func filterSystemCalls() error {
	// The flags of clone3 cannot be inspected. Told that it does not exist, the C library uses clone.
	absent := seccomp.SyscallGroup{Action: seccomp.ActionErrno | seccomp.Action(unix.ENOSYS), Names: []string{"clone3"}}
	return seccomp.LoadFilter(seccomp.Filter{
		NoNewPrivs: true,
		Flag:       seccomp.FilterFlagTSync,
		Policy:     seccomp.Policy{DefaultAction: seccomp.ActionErrno, Syscalls: []seccomp.SyscallGroup{absent, allowedCalls()}},
	})
}
