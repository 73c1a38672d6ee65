package worker

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	seccomp "github.com/elastic/go-seccomp-bpf"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A solution has no way to make a system call. So these tests start the test
// binary again, confine it as a worker is, and let it try from native code.
const (
	roleVariable   = "JUDGE_TEST_ROLE"
	targetVariable = "JUDGE_TEST_TARGETS"
)

func TestMain(m *testing.M) {
	switch os.Getenv(roleVariable) {
	case "idle":
	case "free":
		attemptAll()
	case "confined":
		fmt.Println("missing:", confine(DefaultMemory).Missing)
		attemptAll()
	case "refused":
		judgeWithoutSeccomp()
	default:
		os.Exit(m.Run())
	}
}

func attemptAll() {
	file, address, _ := strings.Cut(os.Getenv(targetVariable), "\n")
	report := func(what string, err error) { fmt.Printf("%s: %t\n", what, err == nil) }
	_, err := os.ReadFile(file)
	report("read", err)
	report("write", os.WriteFile(file+".new", nil, 0o600))
	_, err = net.Dial("tcp", address)
	report("connect", err)
	_, err = syscall.ForkExec("/proc/self/exe", []string{"idle"}, &syscall.ProcAttr{Env: []string{roleVariable + "=idle"}})
	report("start", err)
	report("signal", syscall.Kill(os.Getpid(), 0))
	_, err = syscall.Mmap(-1, 0, 2*DefaultMemory, syscall.PROT_WRITE, syscall.MAP_PRIVATE|syscall.MAP_ANON)
	report("allocate", err)
}

// as runs the test binary in a role, as the user nobody if we are root.
func as(t *testing.T, role, targets string) string {
	t.Helper()
	cmd := exec.Command("/proc/self/exe")
	cmd.Dir, cmd.Env = "/", []string{roleVariable + "=" + role, targetVariable + "=" + targets}
	if os.Getuid() == 0 {
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
	}
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return string(output)
}

func TestAConfinedProcessCanOpenConnectAndStartNothing(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	folder := t.TempDir()
	file := filepath.Join(folder, "answers")
	if err := errors.Join(os.WriteFile(file, nil, 0o644), os.Chmod(folder, 0o777), os.Chmod(filepath.Dir(folder), 0o755)); err != nil {
		t.Fatal(err)
	}
	targets := file + "\n" + listener.Addr().String()

	const all = "read: true\nwrite: true\nconnect: true\nstart: true\nsignal: true\nallocate: true\n"
	if got := as(t, "free", targets); got != all {
		t.Fatalf("even a free process cannot do it all, so the test would prove nothing:\n%s", got)
	}
	got := as(t, "confined", targets)
	if strings.Contains(got, "seccomp (") {
		t.Skip("this kernel refuses seccomp: " + got)
	}
	if want := "missing: []\n" + strings.ReplaceAll(all, "true", "false"); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

// judgeWithoutSeccomp first takes seccomp away from itself and its workers.
func judgeWithoutSeccomp() {
	err := seccomp.LoadFilter(seccomp.Filter{NoNewPrivs: true, Flag: seccomp.FilterFlagTSync, Policy: seccomp.Policy{
		DefaultAction: seccomp.ActionAllow,
		Syscalls:      []seccomp.SyscallGroup{{Action: seccomp.ActionErrno, Names: []string{"seccomp"}}},
	}})
	if err != nil {
		fmt.Println("no filter can be loaded, so workers have none either:", err)
	}
	ctx := context.Background()
	active, missing, err := Protections(ctx)
	fmt.Println(slices.Contains(active, "seccomp"), missing, err)
	fmt.Println(Run(ctx, solution(`func main() { println("judged") }`).Files, protocol.Streams{Stdout: os.Stdout, Stderr: os.Stdout}, noAdvice{}))
}

func TestJudgingGoesOnWhereSeccompIsRefused(t *testing.T) {
	if got := as(t, "refused", ""); !strings.Contains(got, "false [seccomp (") || !strings.HasSuffix(got, "judged\n0 <nil>\n") {
		t.Errorf("got:\n%s", got)
	}
}

func TestWorkersAreConfinedAndSeeNoEnvironment(t *testing.T) {
	t.Setenv("SECRET", "answers")
	w := loaded(t, "")
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", w.child.Pid))
	environment, err := os.ReadFile(fmt.Sprintf("/proc/%d/environ", w.child.Pid))
	if err != nil || strings.Contains(string(environment), "SECRET") {
		t.Errorf("its environment is %q, %v", environment, err)
	}
	active, _, err := Protections(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if slices.Contains(active, "seccomp") && !strings.Contains(string(status), "NoNewPrivs:\t1\nSeccomp:\t2") {
		t.Errorf("seccomp is said to be in force, but:\n%s", status)
	}
}
