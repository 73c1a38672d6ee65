package judge

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/advice"
	"github.com/judge/judge/judge/internal/worker"
)

// Streams are the arguments and the standard streams of a program.
type Streams struct {
	Args           []string // os.Args, the program's name included
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// FindRaces explains the first data race on Stderr. The program runs on, and
	// then exits with 66 in place of 0.
	FindRaces bool
}

// Run runs a package main on the engine that judges solutions, with no limit on
// steps, output or time, and returns its exit code. Compile errors (1) and
// panics (2) are written to Stderr.
func Run(ctx context.Context, files []File, streams Streams) (int, error) {
	run := protocol.Streams{Args: streams.Args, Stdin: streams.Stdin, Stdout: streams.Stdout, Stderr: streams.Stderr}
	if streams.FindRaces {
		run.Raced = func(race protocol.Race) { explainRace(streams.Stderr, race, files) }
	}
	return worker.Run(ctx, untrusted(files), run)
}

func explainRace(w io.Writer, race protocol.Race, files []File) {
	headline, body := advice.Race(race, func(at protocol.Frame) string {
		for _, file := range files {
			if lines := strings.Split(file.Text, "\n"); file.Name == at.File && at.Line > 0 && at.Line <= len(lines) {
				const widest = 100
				return safetext.Truncate(safetext.Line(strings.TrimSpace(lines[at.Line-1])), widest)
			}
		}
		return ""
	})
	fmt.Fprintf(w, "%s\n\n", safetext.Line(headline))
	for _, line := range body {
		fmt.Fprintf(w, "  %s\n", safetext.Line(line))
	}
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
