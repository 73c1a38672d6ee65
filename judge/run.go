package judge

import (
	"context"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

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
	// Files are what the program finds in its working folder, which is in memory.
	Files []File
	// FindRaces explains the first data race on Stderr. The program runs on, and
	// then exits with 66 in place of 0.
	FindRaces bool
	// Advise, unless it is nil, is given the first compile error, the panic or what go vet finds,
	// with its line and its hint. What it returns is written to Stderr, after Go's own message.
	Advise func(Failure) string
}

// Run runs a package main on the engine that judges solutions, with no limit on
// steps, output or time, and returns its exit code. Compile errors (1) and
// panics (2) are written to Stderr.
func Run(ctx context.Context, files []File, streams Streams) (int, error) {
	run := protocol.Streams{Args: streams.Args, Stdin: streams.Stdin, Stdout: streams.Stdout, Stderr: streams.Stderr}
	for _, file := range streams.Files {
		run.System.Files = append(run.System.Files, protocol.DataFile{Path: file.Name, Text: file.Text})
	}
	if streams.FindRaces {
		run.Raced = func(race protocol.Race) { explainRace(streams.Stderr, race, files) }
	}
	return worker.Run(ctx, untrusted(files), run, adviser{files, streams.Advise})
}

func explainRace(w io.Writer, race protocol.Race, files []File) {
	deeds, remedy := advice.Accesses(race)
	fmt.Fprintf(w, "data race on %s\n\n", safetext.Line(race.Variable))
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	for _, deed := range deeds {
		fmt.Fprintf(table, "  goroutine %d %s\t%s:%d\t %s\n", deed.Goroutine, deed.Does, safetext.Line(deed.Place.File), deed.Place.Line, sourceAt(deed.Place, files))
	}
	_ = table.Flush()
	fmt.Fprintf(w, "  %s\n", remedy)
}

// sourceAt returns the start of a line of source, safe to print.
func sourceAt(at protocol.Frame, files []File) string {
	const widest = 100
	for _, file := range files {
		if lines := strings.Split(file.Text, "\n"); file.Name == at.File && at.Line > 0 && at.Line <= len(lines) {
			return safetext.Truncate(safetext.Line(strings.TrimSpace(lines[at.Line-1])), widest)
		}
	}
	return ""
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
