package console

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/judge/judge/internal/textfile"
)

// The limits on the input, in bytes. That on a whole script applies only where it must be read at once.
const (
	maxLine   = 4 << 10
	maxScript = 4 << 20
)

// A line is one of the input, or the error that ended it.
type line struct {
	text string
	err  error
}

// readLines delivers each line as soon as it is typed, and closes the channel at
// the end of the input. It reads in the background, so that a signal can end the wait.
func readLines(ctx context.Context, in io.Reader) <-chan line {
	lines := make(chan line)
	send := func(l line) bool {
		select {
		case lines <- l:
			return true
		case <-ctx.Done():
			return false
		}
	}
	go func() {
		defer close(lines)
		if err := scan(in, func(text string) bool { return send(line{text: text}) }); err != nil {
			send(line{err: fmt.Errorf("reading the commands: %w", err)})
		}
	}()
	return lines
}

// scan yields the lines of text in any encoding that package textfile knows.
func scan(in io.Reader, yield func(string) bool) error {
	buffered := bufio.NewReader(in)
	if isUTF16(buffered) { // so it is a file, in which a byte 10 need not end a line
		script, err := textfile.ReadAll(buffered, maxScript)
		if err != nil {
			return err
		}
		buffered = bufio.NewReader(strings.NewReader(script))
	}
	scanner := bufio.NewScanner(buffered)
	scanner.Buffer(nil, maxLine)
	for scanner.Scan() {
		text, err := textfile.Decode(scanner.Bytes())
		if err != nil {
			return err
		}
		for each := range strings.SplitSeq(text, "\n") {
			if !yield(each) {
				return nil
			}
		}
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("a line is longer than %s; put each command on a line of its own", textfile.Size(maxLine))
	}
	return scanner.Err()
}

// isUTF16 looks for a byte order mark or a zero byte. It waits for no more than the first line.
func isUTF16(in *bufio.Reader) bool {
	if start, err := in.Peek(1); err != nil || start[0] == '\n' {
		return false
	}
	start, err := in.Peek(2)
	return err == nil && (start[0] >= 0xfe || start[0] == 0 || start[1] == 0)
}
