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

const (
	// workerVariable marks a process as a worker.
	workerVariable = "JUDGE_WORKER_PROCESS"
	// MainVariable tells a worker that its main function will serve.
	MainVariable = "JUDGE_WORKER_IN_MAIN"
)

// MainServes says that this executable's main function serves as a worker.
var MainServes atomic.Bool

// IsWorker reports whether this process is one that Start or Spare has started.
func IsWorker() bool { return os.Getenv(workerVariable) != "" }

// limitSize is the length of a worker's memory limit, which is the first thing on its input.
const limitSize = 20 // decimal digits

// AwaitLimit returns the bytes of memory that this worker may use. A spare learns that when it is taken.
func AwaitLimit() (int64, error) {
	digits := make([]byte, limitSize)
	if _, err := io.ReadFull(os.Stdin, digits); err != nil {
		return 0, err
	}
	return strconv.ParseInt(string(digits), 10, 64)
}

func (p *Process) sendLimit(memory int64) error {
	digits := strconv.FormatInt(memory, 10)
	for len(digits) < limitSize {
		digits = "0" + digits
	}
	_, err := p.Requests.WriteString(digits)
	return err
}

// A Process is a worker's, as its parent sees it.
type Process struct {
	Requests, Replies *os.File // its standard input and output
	Pid               int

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
	if p := spare.Swap(nil); p != nil {
		if p.sendLimit(memory) == nil {
			return p, nil
		}
		p.End() // it has died waiting
	}
	p, err := start()
	if err == nil {
		_ = p.sendLimit(memory) // if it is dead already, its first request will show that
	}
	return p, err
}

func start() (*Process, error) {
	self, selfErr := executable()
	stdin, requests, inErr := os.Pipe()
	replies, stdout, outErr := os.Pipe()
	words, stderr, errErr := os.Pipe()
	defer closeAll(stdin, stdout, stderr)
	p := &Process{Requests: requests, Replies: replies, words: make(chan string, 1)}
	err := errors.Join(selfErr, inErr, outErr, errErr)
	if err == nil {
		withTimerSlack(func() {
			attributes := os.ProcAttr{Env: environment(), Files: []*os.File{stdin, stdout, stderr}}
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
func environment() []string {
	all := []string{workerVariable + "=1", "GOMAXPROCS=1", "GOTRACEBACK=none", "GODEBUG=memprofilerate=0"}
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
	EndSpare()
	dying.Wait()
}
