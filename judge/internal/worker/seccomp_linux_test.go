//go:build amd64 || arm64

package worker

import (
	"encoding/binary"
	"strings"
	"testing"

	seccomp "github.com/elastic/go-seccomp-bpf"
	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

// releasedFilter is that of the first release.
func releasedFilter(pid uint64) ([]bpf.Instruction, error) {
	policy := seccomp.Policy{DefaultAction: seccomp.ActionErrno, Syscalls: []seccomp.SyscallGroup{
		{Action: seccomp.ActionErrno | seccomp.Action(unix.ENOSYS), Names: []string{"clone3"}},
		{
			Action: seccomp.ActionAllow,
			Names: strings.Fields(`brk clock_gettime clock_nanosleep epoll_create1 epoll_ctl epoll_pwait eventfd2 exit exit_group futex
				getpid getrandom gettid madvise mmap mprotect munmap nanosleep read restart_syscall rseq rt_sigaction rt_sigprocmask
				rt_sigreturn sched_getaffinity sched_yield set_robust_list sigaltstack write`),
			NamesWithCondtions: []seccomp.NameWithConditions{
				{Name: "clone", Conditions: seccomp.ArgumentConditions{{Argument: 0, Operation: seccomp.BitsSet, Value: unix.CLONE_THREAD}}},
				{Name: "tgkill", Conditions: seccomp.ArgumentConditions{{Argument: 0, Operation: seccomp.Equal, Value: pid}}},
			},
		},
	}}
	return policy.Assemble()
}

// decision runs a filter on the words of a struct seccomp_data.
func decision(t *testing.T, filter *bpf.VM, words ...uint32) int {
	t.Helper()
	var data []byte
	for _, word := range words {
		data = binary.BigEndian.AppendUint32(data, word) // as package bpf loads them
	}
	action, err := filter.Run(data)
	if err != nil {
		t.Fatal(err)
	}
	return action
}

// An offered package must do its work in memory, and never be a reason to allow another call.
func TestTheFilterDecidesAsTheFirstReleasesDid(t *testing.T) {
	const pid, x32 = 4321, 1 << 30
	var instructions []bpf.Instruction
	for _, in := range systemCallFilter(pid) {
		instructions = append(instructions, bpf.RawInstruction{Op: in.Code, Jt: in.Jt, Jf: in.Jf, K: in.K}.Disassemble())
	}
	ours, err := bpf.NewVM(instructions)
	if err != nil {
		t.Fatal(err)
	}
	if instructions, err = releasedFilter(pid); err != nil {
		t.Fatal(err)
	}
	released, err := bpf.NewVM(instructions)
	if err != nil {
		t.Fatal(err)
	}
	allowed := 0
	for _, architecture := range []uint32{unix.AUDIT_ARCH_X86_64, unix.AUDIT_ARCH_AARCH64, unix.AUDIT_ARCH_I386, unix.AUDIT_ARCH_ARM} {
		for call := range uint32(1024) {
			for _, argument := range [][2]uint32{{0, 0}, {pid, 0}, {pid, 1}, {pid + 1, 0}, {unix.CLONE_THREAD | unix.CLONE_VM, 0}, {0, unix.CLONE_THREAD}} {
				data := []uint32{call, architecture, 0, 0, argument[0], argument[1]}
				got, want := decision(t, ours, data...), decision(t, released, data...)
				if got != want {
					t.Fatalf("%#x: got %#x, want %#x", data, got, want)
				}
				if got == unix.SECCOMP_RET_ALLOW {
					allowed++
				}
				if data[0] |= x32; decision(t, ours, data...) == unix.SECCOMP_RET_ALLOW {
					t.Fatalf("%#x is allowed", data)
				}
			}
		}
	}
	if want := 6*len(allowedCalls) + 2; allowed != want {
		t.Errorf("%d calls are allowed, want %d", allowed, want)
	}
}
