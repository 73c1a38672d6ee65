package worker

import (
	"cmp"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"sync/atomic"
	"time"

	"github.com/judge/judge/internal/collector"
	"github.com/judge/judge/internal/launch"
	"github.com/judge/judge/judge/internal/engine"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A server is a worker's process, as it sees itself.
type server struct {
	*conn
	memory      int64
	confinement confinement
	source      protocol.Source
	program     *engine.Program
	shelf       shelf // holds the arguments of calls
	busy        atomic.Bool
	beat        bool // a heartbeat was sent after the last outcome; guarded by sending
}

// serve answers requests until the connection fails.
func serve() error {
	signal.Ignore(os.Interrupt) // Ctrl-C is for the parent to act on
	time.Local = time.UTC
	log.SetOutput(io.Discard) // where native code, such as that for cookies, complains of a program's values
	collector.Pace{Percent: 200, LeastRoom: 14 << 20, MostRoom: 14 << 20}.Keep()
	growStack(0)
	memory, err := launch.AwaitLimit()
	if err != nil {
		return err
	}
	debug.SetMaxStack(int(memory))
	// With the hard limit alone, a fair program dies whenever the collector is late.
	debug.SetMemoryLimit(memory / 2)
	s := &server{conn: newConn(os.Stdin, os.Stdout), memory: memory}
	s.confinement = confine(memory)
	go s.watch()
	for {
		request, err := s.receive()
		if err != nil {
			return err
		}
		s.busy.Store(true)
		err = s.answer(request)
		s.busy.Store(false)
		if err != nil {
			return err
		}
	}
}

// growStack gives the goroutine at once the stack that compiling takes. Otherwise
// it doubles again and again deep in a recursion, where moving it is slow.
//
//go:noinline
func growStack(i int) byte {
	var frame [96 << 10]byte
	return frame[i]
}

func (s *server) answer(request message) error {
	switch request.kind {
	case describe:
		return s.send(reply, &s.confinement)
	case load:
		return handle(request, s.load)
	case runCalls:
		return s.serveBatch(request.body)
	case compileAhead:
		return handle(request, s.compileAhead)
	case runMain:
		return handle(request, s.runMain)
	case listTests:
		return s.listTests()
	case runTests:
		return handle(request, s.serveTests)
	case reviewSource:
		return s.review()
	case explainError:
		return handle(request, s.explainError)
	case findTraps:
		return handle(request, s.findTraps)
	default:
		return errMalformed
	}
}

func handle[Body any](request message, handler func(Body) error) error {
	var body Body
	if err := decode(request.body, &body); err != nil {
		return err
	}
	return handler(body)
}

func (s *server) load(src protocol.Source) error {
	if s.program != nil {
		s.program.Close()
	}
	var diagnostics []protocol.Diagnostic
	s.source = src
	s.program, diagnostics = engine.Compile(src, s.memory)
	return s.send(reply, &diagnostics)
}

func (s *server) call(call protocol.Call) protocol.Outcome {
	if s.program == nil {
		return protocol.Outcome{Fault: &protocol.Fault{Kind: protocol.JudgeError, Message: "the source was called, but it does not compile"}}
	}
	return s.program.Call(call)
}

func (s *server) runMain(l invocation) error {
	streams := protocol.Streams{
		Args: l.Args, System: l.System,
		Stdin: &remoteInput{conn: s.conn}, Stdout: remoteOutput{s.conn, wrote}, Stderr: remoteOutput{s.conn, wroteError},
	}
	streams.Crashed = func(fault *protocol.Fault) { _ = s.send(crashed, fault) } // the reply would fail too
	if l.FindRaces {
		streams.Raced = func(race protocol.Race) { _ = s.send(raced, &race) } // the reply would fail too
	}
	code := s.program.Main(streams)
	return s.send(reply, &code)
}

// watch ends a busy worker whose parent is gone, as an idle one finds out by
// reading. It also enforces the memory limit where the system does not.
func (s *server) watch() {
	for range time.Tick(heartbeatInterval) {
		if !s.busy.Load() {
			continue
		}
		if err := s.sendHeartbeat(); err != nil {
			os.Exit(0)
		}
		if !s.confinement.MemoryLimited && memoryInUse() > s.memory {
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
		if err := o.send(o.kind, new(string(chunk))); err != nil {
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
		if err := in.send(wantsInput, nil); err != nil {
			return 0, err
		}
		m, err := in.receive()
		if err == nil {
			err = decode(m.body, &in.unread)
		}
		if in.unread == "" {
			return 0, cmp.Or(err, io.EOF)
		}
	}
	n := copy(b, in.unread)
	in.unread = in.unread[n:]
	return n, nil
}
