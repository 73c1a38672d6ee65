package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/judge/judge/cmd/judge/internal/listing"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/internal/textfile"
	"github.com/judge/judge/internal/trace/page"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/report/text"
)

// About how many lines of a run are kept.
const terminalLines, pageLines, mostLines = 150, 1500, 5000

type traceOptions struct {
	callOptions
	output string
	lines  int
}

func newTraceCommand(a *app) *cobra.Command {
	var options traceOptions
	cmd := &cobra.Command{
		Use:   "trace [PATH] [CALL]",
		Short: "Follow your solution line by line",
		Long: `Show each line of your solution as it runs, with the variables that it changes.
With no CALL, it follows the case that fails, or else the first example. A file
that solves no level is followed from its func main. CALL is as for "judge try".

The exit code is 0 if the run went well, 1 if it was wrong or crashed or the
solution fails, and 2 if the call has a mistake or there is nothing to run.`,
		Example: `  judge trace
  judge trace 'CombinedPower([]Gem{{"ruby", 1}, {"ruby", 1}})'
  judge trace gems-power --output trace.html
  echo 2 3 | judge trace main.go`,
		GroupID: forStudents,
		RunE: func(cmd *cobra.Command, args []string) error {
			options.args = args
			return a.trace(cmd.Context(), options)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	options.addFlags(a, cmd)
	flags.StringVar(&options.seed, "seed", judge.DefaultSeed, "draw the generated cases from this `TEXT`")
	flags.StringVar(&options.output, "output", "", "write a page that steps both ways to `FILE.html`")
	flags.IntVar(&options.lines, "lines", 0, fmt.Sprintf("keep about `N` lines of a long run (%d, or %d in a page)", terminalLines, pageLines))
	return cmd
}

func (o traceOptions) check() error {
	if o.lines < 0 || o.lines > mostLines {
		return fmt.Errorf("--lines takes a number from 1 to %d; for more than that, trace a call with a smaller input", mostLines)
	}
	if extension := strings.ToLower(filepath.Ext(o.output)); o.output != "" && extension != ".html" && extension != ".htm" {
		return fmt.Errorf("--output writes a page, so its name must end in .html, and %s does not; to keep the text, use > trace.txt", o.output)
	}
	return nil
}

func (a *app) trace(ctx context.Context, options traceOptions) error {
	if err := options.check(); err != nil {
		return err
	}
	target, err := a.callTarget(options.callOptions)
	if err != nil {
		return err
	}
	defer target.task.Close()
	if err := a.pipeInput(target); err != nil {
		return err
	}
	if options.lines == 0 {
		if options.lines = terminalLines; options.output != "" {
			options.lines = pageLines
		}
	}
	target.task.OnSearch(searching(a.stderr, target.id))
	traced, err := target.task.Trace(ctx, target.solution, target.call, options.lines)
	switch {
	case err != nil:
		return err
	case options.output == "" || traced.Trace == nil:
		fmt.Fprintln(a.stdout, traceText(ctx, target, traced, a.stdout.Look()))
		if options.output != "" {
			a.warn("nothing was traced, so %s was not written", options.output)
		}
	default:
		if err := writeTracePage(options.output, target, traced); err != nil {
			return err
		}
		a.say("%s", strings.TrimSpace(safetext.Line(traced.About+" Open "+options.output+" in a browser to step through it.")))
	}
	switch {
	case traced.Verdict != "":
		return exitCodeOf(traced.Trial)
	case traced.Trace == nil:
		return exitTrouble
	}
	return nil
}

// pipeInput gives a program that solves no level what is piped to the command, if the program reads it.
func (a *app) pipeInput(target *callTarget) error {
	reads := regexp.MustCompile(`\bos\.Stdin\b|\bfmt\.Scan`)
	if target.id != "" || target.call != "" || !slices.ContainsFunc(target.solution.Files, func(file judge.File) bool { return reads.MatchString(file.Text) }) {
		return nil
	}
	if info, _ := a.stdin.Stat(); info == nil || info.Mode()&os.ModeCharDevice != 0 {
		a.warn("the program gets no input; give it some, as in: echo 2 3 | judge trace %s", shellWord(target.path))
		return nil
	}
	const longest = judge.MaxCall / 5 // a byte may take four in quotes
	input, err := textfile.ReadAll(a.stdin, longest)
	if err != nil {
		return fmt.Errorf("the program's input cannot be read: %w", err)
	}
	target.call = "input " + strconv.Quote(input)
	return nil
}

// traceText returns a trace and how the run ended, with no final newline.
func traceText(ctx context.Context, target *callTarget, traced judge.Traced, look text.Look) string {
	parts := []string{safetext.Wrap(strings.TrimSpace(safetext.Line(traced.About)), look.Width)}
	if traced.Trace != nil {
		parts = append(parts, listing.Text(traced.Trace, traced.Files, look))
		if traced.Trace.Omitted == 0 && traced.Failure.Board == nil {
			traced.Failure.Output = "" // it is all in the listing
		}
	}
	parts = append(parts, traceEnding(target, traced, look))
	if traced.BadCall || traced.NeedsCall {
		parts = append(parts, "A call looks like this:\n  "+look.Code(safetext.Clean(target.command(ctx, "trace"))))
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n\n")
}

func traceEnding(target *callTarget, traced judge.Traced, look text.Look) string {
	failure := traced.Failure
	switch {
	case traced.Verdict == "", failure.Call == "" && failure.Message == "":
		return ""
	case target.id == "" && strings.HasPrefix(failure.Call, "input ") && traced.Verdict == judge.Passed && traced.Values == nil:
		return "The program has ended."
	case target.id == "" && target.call == "":
		traced.Failure.Call = ""
	}
	return text.Trial(traced.Trial, look)
}

func writeTracePage(path string, target *callTarget, traced judge.Traced) error {
	run := page.Run{
		Title: strings.TrimSpace("Trace of " + target.id), Call: traced.Failure.Call, Trace: traced.Trace,
		Result: traceEnding(target, traced, text.Look{Width: text.MaxWidth}), Failed: traced.Verdict != judge.Passed && traced.Verdict != "",
	}
	for _, file := range traced.Files {
		run.Files = append(run.Files, page.File(file))
	}
	if target.id == "" {
		run.Title += " " + traced.Files[0].Name
	}
	return writePage(path, func(w io.Writer) error { return page.Write(w, run) })
}
