package worker

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/judge/judge/judge/internal/engine"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// memoryVariable marks a process as a worker, and holds its memory limit.
const memoryVariable = "JUDGE_WORKER_MEMORY"

// A worker takes the process over here, before any main or test can run.
func init() {
	memory, err := strconv.ParseInt(os.Getenv(memoryVariable), 10, 64)
	if err != nil {
		return
	}
	// This goroutine is tied to its thread, which would slow every switch.
	go func() {
		fmt.Fprintln(os.Stderr, serve(memory))
		os.Exit(0)
	}()
	select {}
}

// A server is a worker's process, as it sees itself.
type server struct {
	*conn
	memory      int64
	confinement confinement
	program     *engine.Program
	busy        atomic.Bool
}

// serve answers requests until the connection fails.
func serve(memory int64) error {
	signal.Ignore(os.Interrupt) // Ctrl-C is for the parent to act on
	time.Local = time.UTC
	debug.SetMaxStack(int(memory))
	debug.SetGCPercent(200)
	// With the hard limit alone, a fair program dies whenever the collector is late.
	debug.SetMemoryLimit(memory / 2)
	s := &server{conn: &conn{r: bufio.NewReader(os.Stdin), w: os.Stdout}, memory: memory}
	s.confinement = confine(memory)
	go s.watch()
	for {
		request, err := s.receive()
		if err != nil {
			return err
		}
		s.busy.Store(true)
		reply := s.answer(request)
		s.busy.Store(false)
		if err := s.send(&reply); err != nil {
			return err
		}
	}
}

func (s *server) answer(request message) message {
	reply := message{Kind: done}
	switch request.Kind {
	case describe:
		reply.Confinement = s.confinement
	case load:
		if s.program != nil {
			s.program.Close()
		}
		s.program, reply.Diagnostics = engine.Compile(request.Source, s.memory)
	case call:
		if s.program == nil {
			reply.Outcome.Fault = &protocol.Fault{Kind: protocol.JudgeError, Message: "the source was called, but it does not compile"}
		} else {
			reply.Outcome = s.program.Call(request.Call)
		}
	case runMain:
		reply.Kind = exited
		reply.Code = s.program.Main(protocol.Streams{
			Args:  request.Args,
			Stdin: &remoteInput{conn: s.conn}, Stdout: remoteOutput{s.conn, wrote}, Stderr: remoteOutput{s.conn, wroteError},
		})
	default:
	}
	return reply
}

// watch ends a busy worker whose parent is gone, as an idle one finds out by
// reading. It also enforces the memory limit where the system does not.
func (s *server) watch() {
	for range time.Tick(50 * time.Millisecond) {
		if !s.busy.Load() {
			continue
		}
		if err := s.send(&message{Kind: heartbeat}); err != nil {
			os.Exit(0)
		}
		if !s.confinement.memoryLimited && memoryInUse() > s.memory {
			fmt.Fprintln(os.Stderr, protocol.OutOfMemory)
			os.Exit(0)
		}
	}
}

type remoteOutput struct {
	*conn
	kind kind
}

func (o remoteOutput) Write(b []byte) (int, error) {
	for chunk := range slices.Chunk(b, 1<<20) {
		if err := o.send(&message{Kind: o.kind, Text: string(chunk)}); err != nil {
			return 0, err
		}
	}
	return len(b), nil
}

type remoteInput struct {
	*conn
	unread string
}

func (in *remoteInput) Read(b []byte) (int, error) {
	if in.unread == "" {
		if err := in.send(&message{Kind: wantsInput}); err != nil {
			return 0, err
		}
		reply, err := in.receive()
		if in.unread = reply.Text; in.unread == "" {
			return 0, cmp.Or(err, io.EOF)
		}
	}
	n := copy(b, in.unread)
	in.unread = in.unread[n:]
	return n, nil
}
