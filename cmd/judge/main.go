// Judge runs coding challenges in Go: students solve levels, teachers write
// them, and a class is graded with one command. Run "judge help" for the commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/judge/judge/cmd/judge/internal/display"
	_ "github.com/judge/judge/cmd/judge/internal/early" // starts a worker
	"github.com/judge/judge/internal/collector"
	"github.com/judge/judge/internal/launch"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
)

// An exitCode is the error of a command that has already said all there is to say.
// Any other error is printed, and ends the program with exitTrouble.
type exitCode int

const (
	exitNotPassed   exitCode = 1 // judged but not passed, or a check found a fault
	exitTrouble     exitCode = 2 // bad usage, an unreadable level, or our own fault
	exitInterrupted exitCode = 130
)

func (c exitCode) Error() string { return fmt.Sprintf("exit code %d", int(c)) }

func main() {
	judge.ServeWorker()
	if os.Getenv("GOGC") == "" {
		collector.Pace{Percent: 100, LeastRoom: 20 << 20, MostRoom: 48 << 20}.Keep()
	}
	code := execute()
	launch.Finish()
	os.Exit(int(code))
}

func execute() exitCode {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	// stop is not deferred: the process is about to end, and would only wait for it.
	// The first signal ends the command in good order, and a second one at once.
	context.AfterFunc(ctx, stop)
	// A closed pipe is then a failed write, and not the end of the process.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	a := &app{stdin: os.Stdin, stdout: display.NewStream(os.Stdout), stderr: display.NewStream(os.Stderr)}
	a.warnings = a.stderr
	root := newRootCommand(a)
	root.SetArgs(withGoFlags(os.Args[1:]))
	err := root.ExecuteContext(ctx)
	if writeErr := a.stdout.Err(); writeErr != nil {
		err = fmt.Errorf("the output was cut short: %w", errors.Unwrap(writeErr))
	}

	var code exitCode
	switch {
	case err == nil, errors.As(err, &code):
		return code
	case ctx.Err() != nil:
		fmt.Fprintln(a.stderr, "\njudge: interrupted")
		return exitInterrupted
	}
	fmt.Fprintln(a.stderr, a.stderr.Look().Bad("judge:"), strings.TrimSpace(safetext.Clean(err.Error())))
	return exitTrouble
}
