package worker

import (
	"fmt"
	"os"
	"runtime"

	"github.com/judge/judge/internal/launch"
)

// Main never returns in a worker, but serves its parent. In any other process
// it notes that workers may be left to reach main, and returns.
func Main() {
	serveIfWorker()
	launch.MainServes.Store(calledByMain())
}

// init takes over the workers of programs and tests that do not call Main.
func init() {
	if os.Getenv(launch.MainVariable) == "" {
		serveIfWorker()
	}
}

// calledByMain reports whether the executable's own main function called the
// caller of Main. A test that runs a command's main does not count: a worker
// started from it would run the tests again.
func calledByMain() bool {
	const skip = 4 // Callers, this function, Main and its caller
	var callers [2]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(skip, callers[:])])
	first, _ := frames.Next()
	second, _ := frames.Next()
	return first.Function == "main.main" && second.Function == "runtime.main"
}

func serveIfWorker() {
	if !launch.IsWorker() {
		return
	}
	// During initialisation this goroutine is tied to its thread, which would slow every switch.
	go func() {
		fmt.Fprintln(os.Stderr, serve())
		os.Exit(0)
	}()
	select {}
}
