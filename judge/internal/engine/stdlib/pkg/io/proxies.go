package io

import (
	"io"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

// There is a type for each set of methods, so that native code which looks for a
// further method finds it only if the program's value has it.
func proxies(p bind.Proxy) []any {
	var writer, reader any = writerProxy{p}, readerProxy{p}
	if p.HasMethod("WriteString", "func(string) (int, error)") {
		writer = stringWriterProxy{writerProxy{p}}
	}
	if p.HasMethod("WriteTo", "func(io.Writer) (int64, error)") {
		reader = writerToProxy{readerProxy{p}}
	} else if p.HasMethod("Close", "func() error") {
		reader = readCloserProxy{readerProxy{p}}
	}
	return []any{writer, reader, runeReaderProxy{p}, byteReaderProxy{p}, readerAtProxy{p}, writerAtProxy{p}, readCloserProxy{readerProxy{p}}, readSeekerProxy{readerProxy{p}}}
}

type (
	readerProxy       struct{ bind.Proxy }
	writerProxy       struct{ bind.Proxy }
	readerAtProxy     struct{ bind.Proxy }
	writerAtProxy     struct{ bind.Proxy }
	runeReaderProxy   struct{ bind.Proxy }
	byteReaderProxy   struct{ bind.Proxy }
	stringWriterProxy struct{ writerProxy }
	writerToProxy     struct{ readerProxy }
	readCloserProxy   struct{ readerProxy }
	readSeekerProxy   struct{ readerProxy }
)

func transfer(p bind.Proxy, method string, args ...any) (int, error) {
	out := p.Call(method, args...)
	return int(out[0].Int()), p.AsError(out[1])
}

// Read makes it dear to read nothing, since ReadAll and Copy would go on for ever at almost no cost.
func (p readerProxy) Read(b []byte) (int, error) {
	const idleSteps = 200
	n, err := transfer(p, "Read", b)
	if n == 0 && err == nil && len(b) > 0 {
		p.Charge(idleSteps)
	}
	return n, err
}

func (p writerProxy) Write(b []byte) (int, error)               { return transfer(p, "Write", b) }
func (p readerAtProxy) ReadAt(b []byte, at int64) (int, error)  { return transfer(p, "ReadAt", b, at) }
func (p writerAtProxy) WriteAt(b []byte, at int64) (int, error) { return transfer(p, "WriteAt", b, at) }

func (p stringWriterProxy) WriteString(s string) (int, error) { return transfer(p, "WriteString", s) }

func (p writerToProxy) WriteTo(w io.Writer) (int64, error) {
	n, err := transfer(p, "WriteTo", w)
	return int64(n), err
}

func (p runeReaderProxy) ReadRune() (rune, int, error) {
	out := p.Call("ReadRune")
	return rune(out[0].Int()), int(out[1].Int()), p.AsError(out[2])
}

func (p readCloserProxy) Close() error { return p.AsError(p.Call("Close")[0]) }

func (p readSeekerProxy) Seek(offset int64, whence int) (int64, error) {
	out := p.Call("Seek", offset, whence)
	return out[0].Int(), p.AsError(out[1])
}

func (p byteReaderProxy) ReadByte() (byte, error) {
	out := p.Call("ReadByte")
	return byte(out[0].Uint()), p.AsError(out[1])
}
