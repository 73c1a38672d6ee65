package judge

import (
	"context"
	"io"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/worker"
)

// Streams are the arguments and the standard streams of a program.
type Streams struct {
	Args           []string // os.Args, the program's name included
	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// Run runs a package main on the engine that judges solutions, with no limit on
// steps, output or time, and returns its exit code. Compile errors (1) and
// panics (2) are written to Stderr.
func Run(ctx context.Context, files []File, streams Streams) (int, error) {
	return worker.Run(ctx, untrusted(files), protocol.Streams{
		Args: streams.Args, Stdin: streams.Stdin, Stdout: streams.Stdout, Stderr: streams.Stderr,
	})
}

// Protections names the confinement that solutions get on this machine, and
// what they lack.
func Protections(ctx context.Context) (active, missing []string, err error) {
	return worker.Protections(ctx)
}

func untrusted(files []File) []protocol.File {
	converted := make([]protocol.File, len(files))
	for i, file := range files {
		converted[i] = protocol.File{Name: file.Name, Text: file.Text}
	}
	return converted
}
