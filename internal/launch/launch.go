// Package launch starts and ends the processes of workers, which are the running
// executable started again. Package worker says what they do.
//
// It imports nothing that is initialised after os, so that the judge can start a
// worker before most of its own packages are initialised.
package launch

import (
	"errors"
	"io"
	"os"
	"runtime"
	"strconv"
	"sync"
	"sync/atomic"
)

// The usual memory limits of a worker, in bytes.
const (
	JudgingMemory = 512 << 20
	RunningMemory = 1 << 30 // for a program or tests that are not being judged
)

const (
	// MemoryVariable marks a process as a worker, and holds its memory limit.
	MemoryVariable = "JUDGE_WORKER_MEMORY"
	// MainVariable tells a worker that its main function will serve.
	MainVariable = "JUDGE_WORKER_IN_MAIN"
)

// MainServes says that this executable's main function serves as a worker.
var MainServes atomic.Bool

// A Process is a worker's, as its parent sees it.
type Process struct {
	Requests, Replies *os.File // its standard input and output
	Pid               int
	// WasSpare says that it was started ahead of need, and so may have died since.
	WasSpare bool

	process *os.Process
	words   chan string // gives the beginning of its standard error, once that is closed
	reap    func() Death
}

// A Death is how a Process ended.
type Death struct {
	Words string // the beginning of its standard error
	State string // such as "signal: killed"
}

// Start returns a new Process that may use memory bytes. It does not wait for it to be ready.
func Start(memory int64) (*Process, error) {
	if p := takeSpare(memory); p != nil {
		p.WasSpare = true
		return p, nil
	}
	return start(memory)
}

func start(memory int64) (*Process, error) {
	self, selfErr := executable()
	stdin, requests, inErr := os.Pipe()
	replies, stdout, outErr := os.Pipe()
	words, stderr, errErr := os.Pipe()
	defer closeAll(stdin, stdout, stderr)
	p := &Process{Requests: requests, Replies: replies, words: make(chan string, 1)}
	err := errors.Join(selfErr, inErr, outErr, errErr)
	if err == nil {
		withTimerSlack(func() {
			attributes := os.ProcAttr{Env: environment(memory), Files: []*os.File{stdin, stdout, stderr}}
			p.process, err = os.StartProcess(self, []string{"judge-worker"}, &attributes)
		})
	}
	if err != nil {
		closeAll(requests, replies, words)
		return nil, err
	}
	p.Pid, p.reap = p.process.Pid, sync.OnceValue(p.wait)
	go func() { p.words <- beginning(words) }()
	return p, nil
}

func executable() (string, error) {
	// This name stays good when the file is replaced by an upgrade.
	const self = "/proc/self/exe"
	if _, err := os.Stat(self); err == nil && runtime.GOOS == "linux" {
		return self, nil
	}
	return os.Executable()
}

// environment returns the whole of a worker's. One thread is all that the engine uses.
func environment(memory int64) []string {
	all := []string{MemoryVariable + "=" + strconv.FormatInt(memory, 10), "GOMAXPROCS=1", "GOTRACEBACK=none", "GODEBUG=memprofilerate=0"}
	if MainServes.Load() {
		all = append(all, MainVariable+"=1")
	}
	if runtime.GOOS == "windows" { // whose own libraries need it
		all = append(all, "SYSTEMROOT="+os.Getenv("SYSTEMROOT"))
	}
	return all
}

// beginning reads all of a file, closes it, and returns how it began.
func beginning(file *os.File) string {
	defer closeAll(file)
	text := make([]byte, 4<<10)
	n, err := io.ReadFull(file, text)
	if err == nil {
		_, _ = io.Copy(io.Discard, file)
	}
	return string(text[:n])
}

func closeAll(pipes ...*os.File) {
	for _, pipe := range pipes {
		_ = pipe.Close() // nothing is lost, even if it is nil
	}
}

// Kill ends the process. Any goroutine may call it.
func (p *Process) Kill() { _ = p.process.Kill() } // it fails only if the process is dead

// Wait waits for the process to end, and closes its pipes.
func (p *Process) Wait() Death { return p.reap() }

func (p *Process) wait() Death {
	state, _ := p.process.Wait() // a nil state prints as such
	closeAll(p.Requests, p.Replies)
	return Death{Words: <-p.words, State: state.String()}
}

// dying counts the processes that End has killed, until they are gone.
var dying sync.WaitGroup

// End kills the process, and leaves the wait for it to another goroutine.
func (p *Process) End() {
	p.Kill()
	dying.Go(func() { p.Wait() })
}

// Finish ends the spare, and waits for every process that has been ended.
// A program calls it last of all, so as to leave none behind.
func Finish() {
	endSpare()
	dying.Wait()
}
