// Package display is how things look in a terminal: results, statements and lists.
package display

import (
	"bytes"
	"io"
	"math"
	"os"
	"sync"

	"golang.org/x/term"

	"github.com/judge/judge/judge/report/text"
)

// A Stream is standard output or standard error. It remembers the first write
// that failed, so that commands need not check each one. It is safe for concurrent use.
type Stream struct {
	file     *os.File
	terminal bool
	escapes  bool // the terminal understands escape sequences
	colour   bool

	mutex sync.Mutex
	err   error
	raw   bool
}

// NewStream writes to file, in colour if it is a terminal and NO_COLOR is not set.
func NewStream(file *os.File) *Stream {
	s := &Stream{file: file, terminal: term.IsTerminal(int(file.Fd()))}
	s.escapes = s.terminal && os.Getenv("TERM") != "dumb" && enableEscapes(file)
	s.colour = s.escapes && os.Getenv("NO_COLOR") == ""
	return s
}

// Write implements io.Writer.
func (s *Stream) Write(data []byte) (n int, err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	sent := data
	if s.raw {
		sent = bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))
	}
	if s.err == nil {
		n, s.err = s.file.Write(sent)
	}
	return min(n, len(data)), s.err
}

// SetRaw says whether the terminal is in raw mode, where a new line does not
// return to the margin by itself.
func (s *Stream) SetRaw(raw bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.raw = raw && s.terminal
}

// File returns the file under the stream, for a child process to write to.
func (s *Stream) File() *os.File { return s.file }

// Status shows text on a terminal until the next Status; "" removes it.
func (s *Stream) Status(text string) {
	if s.escapes {
		_, _ = io.WriteString(s, "\r\x1b[K"+text) // kept for Err
	}
}

// Err returns the error of the first write that failed.
func (s *Stream) Err() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.err
}

// IsTerminal reports whether a person is watching, so that a progress bar makes sense.
func (s *Stream) IsTerminal() bool { return s.terminal }

// Look returns the colours and the width that suit the stream now.
func (s *Stream) Look() text.Look {
	look := text.Look{Colour: s.colour, Width: text.MaxWidth}
	if width, _, err := term.GetSize(int(s.file.Fd())); err == nil && width > 0 {
		look.Width = min(max(width, 40), text.MaxWidth)
	}
	return look
}

// Rows returns the height of a terminal that can be redrawn, or else math.MaxInt.
func (s *Stream) Rows() int {
	if _, rows, err := term.GetSize(int(s.file.Fd())); err == nil && rows > 0 && s.escapes {
		return rows
	}
	return math.MaxInt
}

// Clear empties a terminal's screen, and otherwise leaves a blank line.
func (s *Stream) Clear() {
	text := "\n"
	if s.escapes {
		text = "\x1b[H\x1b[J"
	}
	_, _ = io.WriteString(s, text) // kept for Err
}
