package http

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

// A message is a request or a response that is ready to be sent.
type message struct {
	start, fields string // the lines before and after those about the connection and the framing
	closes        bool
	framing
	statesZero bool // a length of 0 is sent too
	headOnly   bool
	body       io.Reader // may be nil
}

// probe finds out whether the body is empty, and sets the length to 0 or -1.
func (m *message) probe() error {
	first := make([]byte, 1)
	n, err := io.ReadFull(m.body, first)
	if err != nil && err != io.EOF {
		return err
	}
	if n == 0 {
		m.length, m.body = 0, NoBody
	} else {
		m.length, m.body = -1, io.MultiReader(bytes.NewReader(first), m.body)
	}
	return nil
}

func (m *message) send(w io.Writer) error {
	head, err := m.head()
	if err == nil {
		_, err = io.WriteString(w, head)
	}
	switch {
	case err != nil, m.headOnly, m.body == nil:
	case m.chunked:
		if _, err = io.Copy(chunkWriter{w}, m.body); err == nil {
			_, err = io.WriteString(w, "0\r\n"+m.trailer.lines(func(string) bool { return false })+"\r\n")
		}
	case m.length == -1:
		_, err = io.Copy(w, m.body)
	default:
		err = m.sendExactly(w)
	}
	return err
}

func (m *message) head() (string, error) {
	head := m.start
	if m.closes {
		head += "Connection: close\r\n"
	}
	switch {
	case m.chunked:
		announced, err := announce(m.trailer)
		if err != nil {
			return "", err
		}
		head += "Transfer-Encoding: chunked\r\n" + announced
	case m.length > 0, m.length == 0 && m.statesZero:
		head += fmt.Sprintf("Content-Length: %d\r\n", m.length)
	}
	return head + m.fields + "\r\n", nil
}

// announce returns the line that lists a trailer's fields, if it has any.
func announce(trailer Header) (string, error) {
	if len(trailer) == 0 {
		return "", nil
	}
	names := slices.Sorted(maps.Keys(trailer))
	for i, name := range names {
		if names[i] = CanonicalHeaderKey(name); isFramingField(names[i]) {
			return "", complaint("invalid Trailer key", names[i])
		}
	}
	slices.Sort(names)
	return "Trailer: " + strings.Join(names, ",") + "\r\n", nil
}

func (m *message) sendExactly(w io.Writer) error {
	sent, err := io.Copy(w, io.LimitReader(m.body, m.length))
	if err != nil {
		return err
	}
	extra, err := io.Copy(io.Discard, m.body)
	if err == nil && sent+extra != m.length {
		return fmt.Errorf("http: ContentLength=%d with Body length %d", m.length, sent+extra)
	}
	return err
}
