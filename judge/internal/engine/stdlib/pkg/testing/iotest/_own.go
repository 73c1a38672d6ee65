package iotest

import (
	"io"
	"log"
)

func NewReadLogger(prefix string, r io.Reader) io.Reader { return loggedRead(logged(prefix, r.Read)) }
func NewWriteLogger(prefix string, w io.Writer) io.Writer {
	return loggedWrite(logged(prefix, w.Write))
}

type loggedRead func([]byte) (int, error)
type loggedWrite func([]byte) (int, error)

func (f loggedRead) Read(p []byte) (int, error)   { return f(p) }
func (f loggedWrite) Write(p []byte) (int, error) { return f(p) }

func logged(prefix string, transfer func([]byte) (int, error)) func([]byte) (int, error) {
	return func(p []byte) (int, error) {
		n, err := transfer(p)
		reason := ""
		if err != nil {
			reason = ": " + err.Error()
		}
		log.Printf("%s %x%s", prefix, p[:n], reason)
		return n, err
	}
}
