package hash

import "github.com/judge/judge/judge/internal/engine/stdlib/bind"

type hashProxy struct{ bind.Proxy }

func (p hashProxy) Write(b []byte) (int, error) {
	out := p.Call("Write", b)
	return int(out[0].Int()), p.AsError(out[1])
}

func (p hashProxy) Sum(b []byte) []byte { return p.Call("Sum", b)[0].Bytes() }
func (p hashProxy) Reset()              { p.Call("Reset") }
func (p hashProxy) Size() int           { return int(p.Call("Size")[0].Int()) }
func (p hashProxy) BlockSize() int      { return int(p.Call("BlockSize")[0].Int()) }
